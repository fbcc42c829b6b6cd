"""Solutions start a thread only to get a deeper stack. Here it runs to its end when it is started."""

import sys
from collections.abc import Callable
from typing import Any

from dolligi_source import FILE


class NoThreads(BaseException):
    """The program needs threads that run at the same time."""


def adapt_threading(threading: Any, on_death: Callable[[Exception], None]) -> None:
    def start(thread: Any) -> None:
        # A library's threads, such as a pool's, wait for work.
        if sys._getframe(1).f_code.co_filename != FILE:
            raise NoThreads
        try:
            thread.run()
        except SystemExit:
            pass  # It ends only its own thread.
        except Exception as error:
            on_death(error)

    def wait(_condition: Any, timeout: float | None = None) -> bool:
        if timeout is None:
            raise NoThreads
        return False

    threading.stack_size = lambda _size=0: 0
    threading.Thread.start = start
    threading.Thread.join = lambda _thread, timeout=None: None
    threading.Condition.wait = wait
