# limit: threads
import queue, threading
jobs = queue.Queue()
threading.Thread(target=lambda: print(jobs.get())).start()
jobs.put(7)
