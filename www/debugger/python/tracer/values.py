"""Values as the JSON of www/debugger/protocol.ts, and the changes of containers."""

import json
import reprlib
from collections import deque
from functools import lru_cache
from itertools import islice
from types import BuiltinFunctionType, FunctionType, GeneratorType, MethodType, ModuleType
from typing import Any

CONTAINERS = (list, set, dict, deque, bytearray)
COLLECTIONS = (*CONTAINERS, tuple, frozenset)
UNSHOWN = (FunctionType, BuiltinFunctionType, MethodType, GeneratorType, ModuleType, type)
SCALARS = frozenset({int, bool, str, type(None)})

# A collection with more items is described by its first few and its length.
MAX_ITEMS = 64
MAX_ROWS = 33
FIRST_ITEMS = 8
MAX_NESTING = 4
MAX_TEXT = 1100
MAX_NUMBER = 2**63
MAX_BOARDS = 400_000


def describe(value: Any, nesting: int = 0) -> str:
    if isinstance(value, str):
        return json.dumps(value[:MAX_TEXT])
    if value is None or isinstance(value, int) and abs(value) < MAX_NUMBER:
        return json.dumps(value)
    if isinstance(value, COLLECTIONS) and nesting < MAX_NESTING:
        if is_short_and_flat(value):
            return describe_flat(type(value), *value)
        return enclose(value, [describe(item, nesting + 1) for item in items_of(value)])
    # A class of the program's own would have its `__repr__` recorded.
    is_plain = isinstance(value, (int, float, range))
    return json.dumps({"other": reprlib.repr(value) if is_plain else f"<{type(value).__name__}>"})


def in_full(result: Any) -> str:
    if not isinstance(result, COLLECTIONS):
        return describe(result)
    items = result.items() if isinstance(result, dict) else result
    is_pair = isinstance(result, tuple) and len(result) == 2
    return enclose(result, [(in_full if is_pair else describe)(item) for item in islice(items, MAX_BOARDS)])


def is_short_and_flat(value: Any) -> bool:
    return len(value) <= MAX_ITEMS and not isinstance(value, dict) and SCALARS.issuperset(map(type, value))


@lru_cache(maxsize=20_000, typed=True)
def describe_flat(kind: type, *items: object) -> str:
    is_set = issubclass(kind, (set, frozenset))
    if is_set:
        items = sorted(items, key=lambda item: (type(item).__name__, item))
    value = set(items) if is_set else items if issubclass(kind, tuple) else list(items)
    return enclose(value, [describe(item) for item in items])


def items_of(value: Any) -> list[Any]:
    """Those that are described."""
    most = MAX_ITEMS if isinstance(value, dict) else MAX_ROWS
    items = value.items() if isinstance(value, dict) else value
    return list(items if len(value) <= most else islice(items, FIRST_ITEMS))


def enclose(value: Any, parts: list[str]) -> str:
    if isinstance(value, (set, frozenset)):
        kind = "set"
    elif isinstance(value, dict):
        kind = "map"
    elif isinstance(value, tuple):
        kind = "tuple"
    elif len(value) > 1 and value[0] is value[1] and isinstance(value[0], list):
        kind = "aliased"
    elif len(parts) == len(value):
        return f"[{','.join(parts)}]"
    else:
        kind = "list"
    return f'{{"kind":"{kind}","items":[{",".join(parts)}],"length":{len(value)}}}'


def copy_of(value: Any, inner: set[int], nesting: int = 0) -> Any:
    """Equal to the value until that changes, as far as its description would show."""
    if not isinstance(value, COLLECTIONS) or isinstance(value, frozenset):
        return value
    if nesting >= MAX_NESTING or len(value) > MAX_ITEMS:
        return ANYTHING
    inner.add(id(value))
    if isinstance(value, dict):
        return {key: copy_of(item, inner, nesting + 1) for key, item in value.items()}
    if isinstance(value, (list, tuple)) and not SCALARS.issuperset(map(type, value)):
        items = [copy_of(item, inner, nesting + 1) for item in value]
        return items if isinstance(value, list) else tuple(items)
    return value if isinstance(value, tuple) else value.copy()


class Anything:
    def __eq__(self, other: object) -> bool:
        return True


ANYTHING = Anything()


class Watch:
    """A container that a variable holds. Only the items that have changed are described anew."""

    __slots__ = ("id", "value", "inner", "holders", "is_flat", "length", "copies", "parts", "text")

    def __init__(self, id: int, value: Any, inner: set[int]) -> None:
        self.id = id
        self.value = value
        self.inner = inner
        self.holders = 0
        self.length = -1
        self.copies: list[object] = []
        self.parts: list[str] = []
        self.text = ""
        self.update()

    def update(self) -> bool:
        """Whether its text is another."""
        value, copies = self.value, self.copies
        length = len(value)
        items = value if type(value) is list and length <= MAX_ROWS else None
        if length == self.length and items == copies:
            return False
        self.is_flat = is_short_and_flat(value)
        if self.is_flat:
            self.copies, self.parts = list(value), []
            text = describe_flat(type(value), *value)
        else:
            items = items or items_of(value)
            if length == self.length and items == copies:
                return False
            text = enclose(value, self.parts_of(items))
        self.length = length
        is_new, self.text = text != self.text, text
        return is_new

    def parts_of(self, items: list[object]) -> list[str]:
        copies, parts = self.copies, self.parts
        kept = min(len(items), len(parts))
        del copies[kept:], parts[kept:]
        for at, item in enumerate(items):
            if at >= kept or copies[at] != item:
                copies[at : at + 1] = [copy_of(item, self.inner)]
                parts[at : at + 1] = [describe(item, 1)]
        return parts
