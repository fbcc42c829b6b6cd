"""Reports a solution's lines and variables to the recorder."""

import json
from collections import deque
from collections.abc import Callable
from itertools import islice
from types import FrameType
from typing import Any

DEEPEST = 4
LONGEST_TEXT = 80
SCALARS = (int, float, bool, type(None))
LISTS = (list, tuple, deque, set, bytes, bytearray)

encode = json.JSONEncoder(default=lambda _: None, check_circular=False).encode


class Full(BaseException):
    """Ends a program whose recording has reached its limit."""


def is_learners(value: object) -> bool:
    return type(value).__module__ == "__main__"


def is_data(name: str, value: object) -> bool:
    return (isinstance(value, (*SCALARS, *LISTS, str, dict)) or is_learners(value)) and not name.startswith("__")


def plain(value: Any, breadth: int, depth: int) -> Any:
    if isinstance(value, str):
        return value[:LONGEST_TEXT]
    if isinstance(value, SCALARS):
        return value
    if depth == 0:
        return None
    if isinstance(value, LISTS):
        return [item if type(item) in SCALARS else plain(item, breadth, depth - 1) for item in islice(value, breadth)]
    if isinstance(value, dict):
        return {str(key): plain(item, breadth, depth - 1) for key, item in islice(value.items(), breadth)}
    if is_learners(value):
        return {name: plain(item, breadth, depth - 1) for name, item in getattr(value, "__dict__", {}).items()}
    return None


class Tracer:
    """`recorder` is the object that `worker.ts` makes."""

    def __init__(self, file: str, recorder: Any) -> None:
        self.file, self.recorder, self.breadth = file, recorder, recorder.breadth
        self.outer_frames: int = recorder.outer_frames
        self.frames: list[FrameType] = []

    def on_call(self, frame: FrameType, _event: str, _argument: Any) -> Callable[..., Any] | None:
        name = frame.f_code.co_name
        # A lambda or a generator expression is part of the line that holds it.
        if frame.f_code.co_filename != self.file or (name.startswith("<") and self.frames):
            return None
        if self.frames:
            self.recorder.enter(name)
        self.frames.append(frame)
        return self.on_event

    def on_event(self, frame: FrameType, event: str, _argument: Any) -> Callable[..., Any]:
        if event == "line":
            if not self.recorder.step(frame.f_lineno, self.variables()):
                raise Full
        elif event == "return":
            self.recorder.leave(self.variables())
            self.frames.pop()
        return self.on_event

    def variables(self) -> str:
        scopes: dict[int, dict[str, Any]] = {}
        innermost = len(self.frames) - 1
        for depth in {*range(min(innermost, self.outer_frames + 1)), innermost} if self.breadth else ():
            names = self.frames[depth].f_locals if depth else self.frames[depth].f_globals
            scopes[depth] = {
                name: value if type(value) in SCALARS else plain(value, self.breadth, DEEPEST)
                for name, value in names.items()
                if is_data(name, value)
            }
        return encode(scopes)
