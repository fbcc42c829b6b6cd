import threading
class Solver(threading.Thread):
    def run(self):
        with threading.Lock():
            print(7)
Solver().start()
