"""Reports a solution's lines and variables. `relay.ts` passes them to the recorder, and defines the events."""

from collections.abc import Callable
from functools import cache
from types import FrameType
from typing import Any

from dolligi_source import FILE
from dolligi_values import NotCopied, Writer, copy_of, encode, is_data

# A call into JavaScript is slow, so events go in batches.
EVENTS_PER_BATCH = 256
# Equals no value.
NO_COPY = object()


class Full(BaseException):
    """Ends a program whose recording has reached its limit."""


class Scope:
    """A running function, or the globals, and what its variables held when they were last reported."""

    def __init__(self, frame: FrameType, depth: int, only: list[str]) -> None:
        self.depth = depth
        self.variables = frame.f_locals if depth else frame.f_globals
        code = frame.f_code
        own = (*code.co_varnames, *code.co_cellvars, *code.co_freevars)
        # `None` stands for all.
        self.wanted = [name for name in only if depth == 0 or name in own] if only else None
        self.copies: dict[str, Any] = {}


def is_unchanged(value: Any, copy: Any) -> bool:
    if copy is NO_COPY:
        return False
    try:
        return bool(value == copy) and (type(value) is bool) == (type(copy) is bool)
    except Exception:
        return False  # The solution's own `__eq__` was reached.


class Tracer:
    def __init__(self, relay: Any) -> None:
        self.relay = relay
        self.only: list[str] = relay.only.split()
        self.outer_frames: int = relay.outerFrames
        self.wants_variables: bool = relay.breadth > 0
        self.writer = Writer(relay.breadth, cache(relay.forwardLink))
        self.scopes: list[Scope] = []
        self.watched: list[Scope] = []
        self.events: list[Any] = []

    def on_call(self, frame: FrameType, _event: str, _argument: Any) -> Callable[..., Any] | None:
        code = frame.f_code
        # A lambda or a generator expression is part of the line that holds it.
        if code.co_filename != FILE or (code.co_name.startswith("<") and self.scopes):
            return None
        if self.scopes:
            self.events.append(("enter", code.co_name))
        self.scopes.append(Scope(frame, len(self.scopes), self.only))
        self.choose_watched()
        return self.on_event

    def on_event(self, frame: FrameType, event: str, _argument: Any) -> Callable[..., Any]:
        if event == "line":
            for scope in self.watched:
                self.report(scope)
            self.events.append(frame.f_lineno)
            if len(self.events) > EVENTS_PER_BATCH and not self.flush():
                raise Full
        elif event == "return":
            for scope in self.watched:
                self.report(scope)
            self.events.append(("leave",))
            self.scopes.pop()
            self.choose_watched()
        return self.on_event

    def flush(self) -> bool:
        """False once the recording is full."""
        has_room: bool = self.relay.send(encode(self.events))
        self.events.clear()
        return has_room

    def choose_watched(self) -> None:
        if self.wants_variables:
            outer = self.scopes[: min(self.outer_frames + 1, len(self.scopes) - 1)]
            self.watched = [scope for scope in (*outer, *self.scopes[-1:]) if scope.wanted != []]

    def report(self, scope: Scope) -> None:
        variables = scope.variables
        copies = scope.copies
        if scope.wanted is None:
            names = [name for name in {**copies, **variables} if not name.startswith("__")]
        else:
            names = scope.wanted
        for name in names:
            value = variables.get(name, NO_COPY)
            if is_unchanged(value, copies.get(name, NO_COPY)):
                continue
            if is_data(value):
                self.events.append(("set", scope.depth, name, self.writer.json(value)))
                try:
                    copies[name] = copy_of(value)
                except NotCopied:
                    copies[name] = NO_COPY
            elif name in copies:
                self.events.append(("forget", scope.depth, name))
                del copies[name]
