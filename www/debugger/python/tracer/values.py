"""Serializes values in the JSON format that www/debugger/protocol.ts describes."""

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
FIRST_ITEMS = 14
MAX_NESTING = 4
MAX_TEXT = 1100
MAX_NUMBER = 2**63
MAX_BOARDS = 400_000


def describe(value: Any, nesting: int = 0) -> str:
    if isinstance(value, str):
        return json.dumps(value[:MAX_TEXT])
    if value is None:
        return "null"
    if isinstance(value, int) and abs(value) < MAX_NUMBER:
        return str(value).lower() if isinstance(value, bool) else int.__repr__(value)
    if isinstance(value, COLLECTIONS) and nesting < MAX_NESTING:
        if is_short_and_flat(value):
            return describe_flat(type(value), *value)
        return enclose(value, [describe(item, nesting + 1) for item in items_of(value)])
    # Do not call the `__repr__` of the program's own classes, because the call would be recorded.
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
    value = set(items) if is_set else items if issubclass(kind, tuple) else list(items)
    if {int}.issuperset(map(type, items)) and max(map(abs, items), default=0) < MAX_NUMBER:
        return enclose(value, list(map(str, sorted(items) if is_set else items)))
    if is_set:
        items = sorted(items, key=lambda item: (type(item).__name__, item))
    return enclose(value, [describe(item) for item in items])


def items_of(value: Any) -> list[Any]:
    """Returns the items to serialize: all of them, or the first few of a long collection."""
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
