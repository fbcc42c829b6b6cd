"""Runs a solution many times in one interpreter, each time as if it were a new process."""

import atexit
import builtins
import io
import json
import linecache
import os
import site
import sys
import traceback
from types import CodeType, ModuleType, TracebackType
from typing import IO, Any

from dolligi_tracer import Full, Tracer

NAME = "solution.py"
INPUT = "/tmp/input"
FOLDER = "/tmp/solution"
# The default of 1,000, plus the frames of this harness.
RECURSION_LIMIT = 1005

real_open, real_import, dumps = io.open, builtins.__import__, json.dumps
real_stdout = os.dup(1)
program: CodeType = compile("", NAME, "exec")
# What each module that the solution can have changed held before this run.
snapshots: dict[ModuleType, dict[str, Any]] = {}

os.mkdir(FOLDER)
site.setquit()


def open_for_solution(file: Any, mode: str = "r", *args: Any, **options: Any) -> IO[Any]:
    """Standard input by any name, and any missing file, is the test's input."""
    if "r" in mode and isinstance(file, (str, os.PathLike)) and (file == "/dev/stdin" or not os.path.exists(file)):
        file = INPUT
    elif file in (0, 1):
        options["closefd"] = False
    return real_open(file, mode, *args, **options)


def import_for_solution(name: str, scope: Any = None, *args: Any, **options: Any) -> ModuleType:
    module = real_import(name, scope, *args, **options)
    if module not in snapshots and (scope is None or scope.get("__name__") == "__main__"):
        snapshots[module] = vars(module).copy()
    return module


def restore_modules() -> None:
    for module, snapshot in snapshots.items():
        scope = module.__dict__
        scope.update(snapshot)
        for name in scope.keys() - snapshot.keys():
            if not isinstance(scope[name], ModuleType):
                del scope[name]
    snapshots.clear()


def take_last_frames(trace: TracebackType | None) -> traceback.StackSummary:
    """A runaway recursion's trace is slow to summarise whole, and freeing it as a chain overflows the browser's stack."""
    entries = []
    while trace:
        entries.append(trace)
        trace = trace.tb_next
    frames = traceback.extract_tb(entries[-50:][0] if entries else None)
    for entry in entries:
        entry.tb_next = None
    return frames


def describe(error: BaseException) -> dict[str, Any]:
    frames = [frame for frame in take_last_frames(error.__traceback__) if frame.filename == NAME]
    message = "".join(traceback.format_list(frames[-3:]) + traceback.format_exception_only(error))
    fault = "runtime"
    if isinstance(error, (KeyboardInterrupt, Full)):
        fault, message = "time", ""
    elif isinstance(error, MemoryError):
        fault = "memory"
    elif isinstance(error, RecursionError) and "Stack overflow" in str(error):
        fault = "stack"
    elif isinstance(error, (RuntimeError, ImportError)) and any(sign in str(error) for sign in ("thread", "stack size", "multiprocessing")):
        fault = "threads"
    return {"fault": fault, "message": message, "line": frames[-1].lineno if frames else 0, "fatal": fault == "memory"}


def prepare(code: str) -> str:
    global program
    linecache.cache[NAME] = (len(code), None, code.splitlines(True), NAME)
    try:
        program = compile(code, NAME, "exec")
    except (SyntaxError, ValueError) as error:
        message = "".join(traceback.format_exception_only(error))
        return dumps({"fault": "compile", "message": message, "line": getattr(error, "lineno", None) or 0})
    return "{}"


def connect_streams(text: str) -> IO[str]:
    with real_open(INPUT, "w") as file:
        file.write(text)
    descriptor = os.open(INPUT, os.O_RDONLY)
    if descriptor != 0:
        os.dup2(descriptor, 0)
        os.close(descriptor)
    os.dup2(real_stdout, 1)
    sys.stdin = sys.__stdin__ = real_open(0, closefd=False)  # type: ignore[misc]
    sys.stdout = sys.__stdout__ = real_open(1, "w", buffering=65536, encoding="utf-8", closefd=False)  # type: ignore[misc]
    return sys.stdout


def run(text: str, recorder: Any, stop_clock: Any) -> str:
    os.chdir(FOLDER)
    for name in os.listdir():
        if os.path.isfile(name):
            os.remove(name)
    stdout = connect_streams(text)
    snapshots.update({module: vars(module).copy() for module in (builtins, sys, io)})
    builtins.open = io.open = open_for_solution  # type: ignore[assignment]
    builtins.__import__ = import_for_solution  # type: ignore[assignment]
    main = sys.modules["__main__"] = ModuleType("__main__")
    main.__file__ = NAME
    sys.setrecursionlimit(RECURSION_LIMIT)
    failure: BaseException | None = None
    try:
        try:
            sys.settrace(Tracer(NAME, recorder).on_call if recorder else None)
            exec(program, vars(main))
        finally:
            sys.settrace(None)
            atexit._run_exitfuncs()
            stop_clock()
    except SystemExit as stop:
        failure = stop if stop.code else None
    except BaseException as error:
        failure = error
    streams = (sys.stdout, stdout)
    restore_modules()
    for stream in streams:
        try:
            stream.flush()
        except (OSError, ValueError, AttributeError):
            pass  # The solution closed it, replaced it or flooded it.
    # Frees the solution's memory first: describing a MemoryError needs some.
    vars(main).clear()
    return dumps(describe(failure)) if failure else "{}"
