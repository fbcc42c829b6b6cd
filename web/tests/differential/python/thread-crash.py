import threading
def main():
    print(1 // 0)  # error
threading.Thread(target=main).start()
