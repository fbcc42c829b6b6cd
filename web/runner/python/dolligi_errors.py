"""Describes what ended a solution, as an `Ending` of `protocol.ts`."""

import sys
import traceback
from types import TracebackType
from typing import Any

from dolligi_source import FILE
from dolligi_threads import NoThreads
from dolligi_tracer import Full

ENTRIES_KEPT = 50
FRAMES_SHOWN = 3
# The standard library has these, but a judge's Linux cannot import them either.
WINDOWS_MODULES = ("msvcrt", "nt", "winreg", "winsound", "_winapi", "_overlapped")
THREAD_SIGNS = ("can't start new thread", "multiprocessing")

Ending = dict[str, Any]


def summarise(error: BaseException) -> traceback.TracebackException:
    """A runaway recursion's trace is slow to summarise whole, and freeing it as a chain overflows the browser's stack."""
    entries: list[TracebackType] = []
    trace = error.__traceback__
    while trace:
        entries.append(trace)
        trace = trace.tb_next
    last_entries = entries[-ENTRIES_KEPT:][0] if entries else None
    summary = traceback.TracebackException(type(error), error, last_entries, compact=True)
    del last_entries
    # The list now frees them one by one, innermost first.
    for entry in entries:
        entry.tb_next = None
    return summary


def missing_feature(error: BaseException) -> str | None:
    """What a judge has and Pyodide lacks, if that is the error's cause."""
    if isinstance(error, ModuleNotFoundError) and error.name in sys.stdlib_module_names:
        return None if error.name in WINDOWS_MODULES else error.name
    if isinstance(error, AttributeError) and error.obj is sys.modules.get("resource"):
        return f"resource.{error.name}"
    if isinstance(error, OverflowError) and "C ssize_t" in str(error):
        return "64-bit sizes"
    return None


def fault_of(error: BaseException) -> str:
    if isinstance(error, (KeyboardInterrupt, Full)):
        return "time"
    if isinstance(error, MemoryError):
        return "memory"
    if isinstance(error, RecursionError) and "Stack overflow" in str(error):
        return "stack"
    if isinstance(error, NoThreads):
        return "threads"
    if isinstance(error, (RuntimeError, ImportError)) and any(sign in str(error) for sign in THREAD_SIGNS):
        return "threads"
    return "unsupported" if missing_feature(error) else "runtime"


def describe_failure(error: BaseException) -> Ending:
    summary = summarise(error)
    frames = [frame for frame in summary.stack if frame.filename == FILE]
    fault = fault_of(error)
    message = ""
    if fault == "unsupported":
        message = missing_feature(error) or ""
    elif fault not in ("time", "threads"):
        shown = traceback.format_list(frames[-FRAMES_SHOWN:])
        message = "".join(["Traceback (most recent call last):\n", *shown, *summary.format_exception_only()])
    return {"fault": fault, "message": message, "line": frames[-1].lineno if frames else None, "fatal": fault == "memory"}


def describe_syntax_error(error: Exception) -> Ending:
    message = "".join(traceback.format_exception_only(error))
    return {"fault": "compile", "message": message, "line": getattr(error, "lineno", None)}
