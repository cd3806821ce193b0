"""Syntax tree helpers that the outline and the instrumentation share."""

import ast

from .constants import COLUMN_BITS

# The methods and functions that change a container in place.
CHANGING = set(
    """append appendleft add clear discard extend extendleft insert pop popleft popitem remove reverse rotate
    setdefault sort update difference_update intersection_update symmetric_difference_update
    heappush heappop heapify insort shuffle""".split()
)


def site(line: int, column: int) -> int:
    return line << COLUMN_BITS | min(column, 2**COLUMN_BITS - 1)


def site_of(node: ast.stmt) -> int:
    return site(node.lineno, node.col_offset)


def name_of(node: ast.AST) -> str:
    """Returns a variable's name, or the last part of an attribute such as `self.board`."""
    return getattr(node, "id", None) or getattr(node, "attr", "")


def words_in(tree: ast.AST) -> set[str]:
    return set(map(name_of, ast.walk(tree)))


def is_pause(node: ast.AST) -> bool:
    """Whether the node is an `input()` whose result is unused, which only waits for Enter."""
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Call) and name_of(node.value.func) == "input"
