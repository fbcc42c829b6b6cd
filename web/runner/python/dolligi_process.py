"""Makes one interpreter look like a new process on a judge's Linux, run after run."""

import builtins
import io
import os
import site
import sys
from types import ModuleType, SimpleNamespace
from typing import IO, Any

from dolligi_deep import BUILT_INS
from dolligi_source import FILE, REPORT_ANNOTATION, learners_line
from dolligi_threads import adapt_threading

INPUT = "/tmp/input"
FOLDER = "/tmp/solution"
UNLIMITED = -1
JUDGE_SYSTEM = {"platform": "linux", "maxsize": 2**63 - 1}

real_open = io.open
real_import = builtins.__import__
real_stdout = os.dup(1)
real_system = {name: getattr(sys, name) for name in JUDGE_SYSTEM}

os.mkdir(FOLDER)
site.setquit()


class Ended(BaseException):
    """Raised by `os._exit`."""


def resource_module() -> ModuleType:
    """Solutions use it only to raise the limit of the stack, or to measure themselves."""
    module = ModuleType("resource")
    vars(module).update(RLIMIT_CPU=0, RLIMIT_DATA=2, RLIMIT_STACK=3, RLIMIT_AS=9, RLIM_INFINITY=UNLIMITED, error=OSError)
    vars(module).update(getrlimit=lambda _kind: (UNLIMITED, UNLIMITED), setrlimit=lambda _kind, _limits: None)
    usage = SimpleNamespace(ru_maxrss=0, ru_utime=0.0, ru_stime=0.0)
    vars(module).update(RUSAGE_SELF=0, getrusage=lambda _whose: usage)
    return module


sys.modules["resource"] = resource_module()


class Process:
    """`host` is the object that `worker.ts` makes."""

    def __init__(self, text: str, host: Any) -> None:
        self.host = host
        self.blockers: list[dict[str, Any]] = []
        self.exit_code: int | None = None
        self.thread_error: Exception | None = None
        self.has_asked_for_file = False
        # What each module that the solution can have changed held before this run.
        self.snapshots: dict[ModuleType, dict[str, Any]] = {}
        self.main = ModuleType("__main__")
        self.main.__file__ = FILE
        sys.modules["__main__"] = self.main

        self.empty_folder()
        self.stdout = self.connect_streams(text)
        self.replace(builtins, {"open": self.open, "__import__": self.import_module})
        self.replace(builtins, {**BUILT_INS, REPORT_ANNOTATION: self.report_annotation})
        self.replace(io, {"open": self.open})
        self.replace(sys, {"argv": [FILE], **JUDGE_SYSTEM})

    def replace(self, module: ModuleType, members: dict[str, Any]) -> None:
        """Changes a module until the process ends."""
        if module not in self.snapshots:
            self.snapshots[module] = vars(module).copy()
        vars(module).update(members)

    def empty_folder(self) -> None:
        os.chdir(FOLDER)
        for name in os.listdir():
            if os.path.isfile(name):
                os.remove(name)

    def connect_streams(self, text: str) -> IO[str]:
        with real_open(INPUT, "w") as file:
            file.write(text)
        descriptor = os.open(INPUT, os.O_RDONLY)
        if descriptor != 0:
            os.dup2(descriptor, 0)
            os.close(descriptor)
        os.dup2(real_stdout, 1)
        stdin = real_open(0, closefd=False)
        stdout = real_open(1, "w", buffering=65536, encoding="utf-8", closefd=False)
        vars(sys).update(stdin=stdin, __stdin__=stdin, stdout=stdout, __stdout__=stdout)
        return stdout

    def open(self, file: Any, mode: str = "r", *values: Any, **options: Any) -> IO[Any]:
        if file in (0, 1):
            options["closefd"] = False
        elif "r" in mode and isinstance(file, (str, os.PathLike)):
            file = self.file_to_read(os.fsdecode(file))
        return real_open(file, mode, *values, **options)

    def file_to_read(self, path: str) -> str:
        if self.host.isStandardInput(path):
            self.host.noteInputRead()
            return INPUT
        if os.path.exists(path):
            return path
        self.has_asked_for_file = True
        return INPUT if self.host.lends(path, learners_line()) else path

    def import_module(self, name: str, scope: Any = None, *values: Any, **options: Any) -> ModuleType:
        if scope is not None and scope.get("__name__") != "__main__":
            return real_import(name, scope, *values, **options)
        # The library must know where it really is while it sets itself up.
        vars(sys).update(real_system)
        try:
            module = real_import(name, scope, *values, **options)
        finally:
            vars(sys).update(JUDGE_SYSTEM)
        self.replace(module, self.stand_ins(module))
        if "threading" in sys.modules:
            adapt_threading(sys.modules["threading"], self.note_thread_error)
        return module

    def stand_ins(self, module: ModuleType) -> dict[str, Any]:
        if module is os:
            return {"_exit": self.exit_at_once}
        if module.__name__ == "platform":
            return {"system": lambda: "Linux"}
        return {}

    def exit_at_once(self, code: int) -> None:
        """What has not been flushed is lost, and so is all that a program prints after catching `Ended`."""
        if self.exit_code is None:
            self.exit_code = code
        self.host.mute()
        raise Ended

    def note_thread_error(self, error: Exception) -> None:
        self.thread_error = self.thread_error or error

    def report_annotation(self, line: int) -> None:
        blocker = {"kind": "undefined-annotation", "line": line, "detail": getattr(sys.exception(), "name", None)}
        if blocker not in self.blockers:
            self.blockers.append(blocker)

    def end(self) -> None:
        streams = (sys.stdout, self.stdout)
        self.restore_modules()
        for stream in streams:
            try:
                stream.flush()
            except (OSError, ValueError, AttributeError):
                pass  # The solution closed it, replaced it or flooded it.
        if self.has_asked_for_file and self.has_read_input():
            self.host.noteInputRead()

    def has_read_input(self) -> bool:
        try:
            return os.lseek(0, 0, os.SEEK_CUR) > 0
        except OSError:
            return True  # The solution has closed it.

    def restore_modules(self) -> None:
        for module, snapshot in self.snapshots.items():
            scope = module.__dict__
            scope.update(snapshot)
            for name in scope.keys() - snapshot.keys():
                if not isinstance(scope[name], ModuleType):
                    del scope[name]
