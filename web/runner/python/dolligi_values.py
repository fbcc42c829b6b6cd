"""Turns a solution's values into the JSON of a recording."""

import json
import math
from array import array
from collections import deque
from collections.abc import Callable
from itertools import islice
from typing import Any

DEEPEST = 5
LONGEST_TEXT = 80
# Copying a longer list at each change costs more than writing its start at each line.
LONGEST_COPIED = 128
SCALARS = frozenset((int, float, bool, str, type(None)))
LISTS = (list, tuple, deque, set, frozenset, bytes, bytearray, array)

encode = json.JSONEncoder(check_circular=False, separators=(",", ":"), ensure_ascii=False).encode


class NotCopied(Exception):
    """Whether the value has changed cannot be told by comparing it with a copy."""


def is_learners(value: object) -> bool:
    return type(value).__module__ == "__main__"


def is_data(value: object) -> bool:
    return type(value) in SCALARS or isinstance(value, (*LISTS, dict)) or is_learners(value)


def copy_of(value: Any, depth: int = DEEPEST) -> Any:
    """A copy that equals `value` for as long as that stays the same."""
    kind = type(value)
    if kind in SCALARS:
        return value
    if depth == 0 or not isinstance(value, (*LISTS, dict)) or is_learners(value) or len(value) > LONGEST_COPIED:
        raise NotCopied
    if isinstance(value, dict):
        return {key: copy_of(item, depth - 1) for key, item in value.items()}
    if isinstance(value, array):
        return value[:]
    if kind not in LISTS:
        raise NotCopied
    if SCALARS.issuperset(map(type, value)):
        return kind(value)
    return kind([copy_of(item, depth - 1) for item in value])


def fields_of(value: object) -> dict[str, Any]:
    slots = [name for kind in type(value).__mro__ for name in vars(kind).get("__slots__", ())]
    return {**{name: getattr(value, name, None) for name in slots}, **getattr(value, "__dict__", {})}


def links_of(node: object) -> list[str]:
    return [name for name, item in fields_of(node).items() if type(item) is type(node)]


class Writer:
    """Writes the first `breadth` entries of any list. `forward_link` chooses among a node's links."""

    def __init__(self, breadth: int, forward_link: Callable[[str], str]) -> None:
        self.breadth = breadth
        self.forward_link = forward_link

    def json(self, value: Any) -> str:
        return encode(self.plain(value, DEEPEST))

    def plain(self, value: Any, depth: int, is_entry: bool = False) -> Any:
        if isinstance(value, str):
            return value[:LONGEST_TEXT]
        if isinstance(value, float) and not math.isfinite(value):
            return json.dumps(value)
        if isinstance(value, int) and value.bit_length() > 1000:
            return None
        if isinstance(value, (int, float)):
            return value
        if depth == 0:
            return None
        if isinstance(value, LISTS):
            return [self.plain(item, depth - 1, is_entry=True) for item in islice(value, self.breadth)]
        if isinstance(value, dict):
            # A dictionary with pairs for keys holds a whole board.
            entries = islice(value.items(), self.breadth**2)
            return {str(key): self.plain(item, depth - 1, is_entry=True) for key, item in entries}
        return self.instance(value, depth, is_entry) if is_learners(value) else None

    def instance(self, value: Any, depth: int, is_entry: bool) -> Any:
        links = links_of(value)
        # Gears in a list that know their neighbours are still one gear each.
        has_parts = any(type(item) not in SCALARS for name, item in fields_of(value).items() if name not in links)
        if not links or (is_entry and has_parts):
            return self.without(links, value, depth)
        link = self.forward_link(" ".join(links))
        nodes: dict[int, Any] = {}
        node = value
        while type(node) is type(value) and id(node) not in nodes and len(nodes) < self.breadth:
            nodes[id(node)] = node
            node = getattr(node, link, None)
        all_links = [name for node in nodes.values() for name in links_of(node)]
        return [self.without(all_links, node, depth) for node in nodes.values()]

    def without(self, links: list[str], node: Any, depth: int) -> dict[str, Any]:
        return {name: self.plain(item, depth - 1) for name, item in fields_of(node).items() if name not in links}
