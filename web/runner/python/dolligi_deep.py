"""Lets a solution recurse deeply through built-ins.

Calls between Python functions take none of the browser's small stack, but a call through `sum`, `map` or a
cache does. So in a function that can reach itself, such built-ins are swapped for ones written in Python.
"""

import ast
import functools
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import Any

Function = Callable[..., Any]

# The built-ins that the changed code calls.
STAND_IN = "__stand_in__"
DECORATOR = "__deep_decorator__"


def allow_frames(count: int) -> None:
    """A built-in has no frame, so ours must not count towards the recursion limit."""
    sys.setrecursionlimit(min(sys.getrecursionlimit() + count, 2**30))


def draining(real: Function) -> Function:
    """For a built-in that takes all of its first argument, and perhaps a key."""

    def call(*values: Any, **options: Any) -> Any:
        allow_frames(1)
        try:
            compares_arguments = real in (min, max) and len(values) > 1
            if values and not compares_arguments:
                values = ([item for item in values[0]], *values[1:])
            key = options.get("key")
            if key:
                keys = iter([key(item) for item in (values if compares_arguments else values[0])])
                options["key"] = lambda _item: next(keys)
            return real(*values, **options)
        finally:
            allow_frames(-1)

    return call


def searching(wanted: bool) -> Function:
    """`any` looks for a true item, and `all` for a false one."""

    def call(items: Iterable[Any]) -> bool:
        allow_frames(1)
        try:
            for item in items:
                if bool(item) == wanted:
                    return wanted
            return not wanted
        finally:
            allow_frames(-1)

    return call


def mapping(function: Function, *lists: Iterable[Any]) -> Iterator[Any]:
    for values in zip(*lists, strict=False):
        allow_frames(1)
        try:
            result = function(*values)
        finally:
            allow_frames(-1)
        yield result


def filtering(test: Function | None, items: Iterable[Any]) -> Iterator[Any]:
    for item in items:
        allow_frames(1)
        try:
            is_kept = test(item) if test else item
        finally:
            allow_frames(-1)
        if is_kept:
            yield item


def reducing(function: Function, items: Iterable[Any], *start: Any) -> Any:
    allow_frames(1)
    try:
        values = [*start, *[item for item in items]]
        if not values:
            return functools.reduce(function, values)
        result = values[0]
        for value in values[1:]:
            result = function(result, value)
        return result
    finally:
        allow_frames(-1)


def caching(function: Function, real: Any) -> Function:
    """It forgets nothing, whatever its size."""
    results: dict[Any, Any] = {}

    @functools.wraps(function)
    def call(*values: Any, **options: Any) -> Any:
        key = (values, tuple(options.items()))
        if key not in results:
            allow_frames(1)
            try:
                results[key] = function(*values, **options)
            finally:
                allow_frames(-1)
        return results[key]

    vars(call).update(cache_clear=results.clear, cache_info=real.cache_info)
    return call


DRAINING: tuple[Function, ...] = (sum, min, max, sorted, list, tuple, set, deque)
# By identity, since a solution may call something that has no hash.
STAND_INS = {
    **{id(real): draining(real) for real in DRAINING},
    id(any): searching(True),
    id(all): searching(False),
    id(map): mapping,
    id(filter): filtering,
    id(functools.reduce): reducing,
}


def deep_decorator(decorator: Function) -> Function:
    def decorate(function: Function) -> Any:
        decorated = decorator(function)
        return caching(function, decorated) if isinstance(decorated, functools._lru_cache_wrapper) else decorated

    return decorate


BUILT_INS = {STAND_IN: lambda real: STAND_INS.get(id(real), real), DECORATOR: deep_decorator}


def names_in(tree: ast.AST) -> set[str]:
    nodes = list(ast.walk(tree))
    variables = {node.id for node in nodes if isinstance(node, ast.Name)}
    return variables | {node.attr for node in nodes if isinstance(node, ast.Attribute)}


def reached_from(names: set[str], uses: dict[str, set[str]]) -> set[str]:
    reached: set[str] = set()
    waiting = list(names)
    while waiting:
        name = waiting.pop()
        if name not in reached:
            reached.add(name)
            waiting.extend(uses.get(name, ()))
    return reached


def passed_to(built_in: str, value: ast.expr) -> ast.expr:
    name = ast.copy_location(ast.Name(built_in, ast.Load()), value)
    return ast.copy_location(ast.Call(name, [value], []), value)


def functions_in(tree: ast.Module) -> Iterator[tuple[str, ast.FunctionDef | ast.Lambda]]:
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            yield node.name, node
        elif isinstance(node, ast.Assign) and isinstance(node.value, ast.Lambda):
            for name in names_in(node.targets[0]):
                yield name, node.value


def may_call_back(call: ast.Call) -> bool:
    is_by_name = isinstance(call.func, ast.Name)
    if not is_by_name and getattr(call.func, "attr", None) != "reduce":
        return False
    has_key = any(keyword.arg == "key" for keyword in call.keywords)
    has_generator = any(isinstance(value, ast.GeneratorExp) for value in call.args)
    # What a call gives may be a generator.
    has_only_a_call = len(call.args) == 1 and isinstance(call.args[0], ast.Call)
    return has_key or has_generator or has_only_a_call or not names_in(call).isdisjoint(("map", "filter", "reduce"))


def deepen(tree: ast.Module) -> None:
    """Functions are told apart only by their names. Changing one too many does no harm."""
    functions = list(functions_in(tree))
    uses: dict[str, set[str]] = {}
    for name, function in functions:
        uses.setdefault(name, set()).update(names_in(function))
    for name, function in functions:
        if name not in reached_from(uses[name], uses):
            continue
        if isinstance(function, ast.FunctionDef):
            function.decorator_list = [passed_to(DECORATOR, decorator) for decorator in function.decorator_list]
        for call in [node for node in ast.walk(function) if isinstance(node, ast.Call)]:
            if may_call_back(call) and name in reached_from(names_in(call), uses):
                call.func = passed_to(STAND_IN, call.func)
