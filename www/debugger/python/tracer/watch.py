"""Detects changes to a container that a variable holds."""

from collections.abc import Callable
from itertools import compress, count
from operator import ne
from typing import Any

from . import values
from .values import COLLECTIONS, FIRST_ITEMS, MAX_ITEMS, MAX_NESTING, MAX_ROWS, SCALARS, describe


class Anything:
    def __eq__(self, other: object) -> bool:
        return True


ANYTHING = Anything()


class Start:
    """Equals any list that starts with these items. Only a long row's start is serialized."""

    def __init__(self, items: list[object]) -> None:
        self.items = items

    def __eq__(self, other: object) -> bool:
        return isinstance(other, list) and other[:FIRST_ITEMS] == self.items


class Claim:
    """Marks a watch's containers. It is separate from the watch so that it keeps none alive."""

    __slots__ = ("holders", "is_shared")

    def __init__(self) -> None:
        self.holders = 0
        # Whether another watch shares one of the containers, so that a change may affect both.
        self.is_shared = False


class Watch:
    """Tracks one container. Only the items that have changed are serialized again."""

    __slots__ = ("id", "value", "claim", "claims", "intern", "copies", "parts", "length", "text")

    def __init__(
        self, number: int, value: Any, claims: dict[int, Claim], intern: Callable[[str], int]
    ) -> None:
        """`claims` holds the claims of the whole run, keyed by each container's `id`."""
        self.id = number
        self.value = value
        self.claim = Claim()
        self.claims = claims
        self.intern = intern
        self.copies: list[object] = []
        self.parts: list[str] = []
        self.length = -1
        self.text = -1
        self.lay_claim(value)
        self.update()

    def lay_claim(self, container: object) -> None:
        other = self.claims.get(id(container))
        if other is not None and other is not self.claim and (other.holders or other.is_shared):
            other.is_shared = self.claim.is_shared = True
        self.claims[id(container)] = self.claim

    def update(self) -> bool:
        """Updates `text`, and returns whether it has changed."""
        value = self.value
        length = len(value)
        items = value if type(value) is list and length <= MAX_ROWS else None
        if length == self.length and items == self.copies:
            return False
        if items and length == self.length and self.parts:
            text = values.enclose(value, self.parts_of(items))
        elif values.is_short_and_flat(value):
            self.copies, self.parts = list(value), []
            text = values.describe_flat(type(value), *value)
        else:
            items = items or values.items_of(value)
            if length == self.length and items == self.copies:
                return False
            # Items after the first few are not tracked, so assume that another watch shares them.
            self.claim.is_shared |= len(items) < length
            text = values.enclose(value, self.parts_of(items))
        self.length = length
        before, self.text = self.text, self.intern(text)
        return before != self.text

    def parts_of(self, items: list[object]) -> list[str]:
        copies, parts = self.copies, self.parts
        if len(items) != len(parts):
            kept = min(len(items), len(parts))
            copies[kept:] = [self.copy_of(item) for item in items[kept:]]
            parts[kept:] = [describe(item, 1) for item in items[kept:]]
        for at in compress(count(), map(ne, copies, items)):
            item = items[at]
            # A grid's row is the usual case.
            if type(item) is list and values.is_short_and_flat(item):
                self.lay_claim(item)
                copies[at], parts[at] = item.copy(), values.describe_flat(list, *item)
            else:
                copies[at], parts[at] = self.copy_of(item), describe(item, 1)
        return parts

    def copy_of(self, value: Any, nesting: int = 0) -> Any:
        """Returns a copy that equals the value until the value's serialized form changes."""
        if not isinstance(value, COLLECTIONS) or isinstance(value, frozenset):
            return value
        if type(value) is list and len(value) > MAX_ITEMS:
            self.lay_claim(value)
            return Start(value[:FIRST_ITEMS])
        if nesting >= MAX_NESTING or len(value) > MAX_ITEMS:
            return ANYTHING
        if isinstance(value, tuple):
            return tuple([self.copy_of(item, nesting + 1) for item in value])
        self.lay_claim(value)
        if isinstance(value, dict):
            return {key: self.copy_of(item, nesting + 1) for key, item in value.items()}
        if isinstance(value, list) and not SCALARS.issuperset(map(type, value)):
            return [self.copy_of(item, nesting + 1) for item in value]
        return value.copy()


class SetWatch(Watch):
    """Caches a set's texts, because a search takes it through the same few states many times."""

    __slots__ = ("known",)

    def __init__(self, *arguments: Any) -> None:
        self.known: dict[frozenset[object], int] = {}
        super().__init__(*arguments)

    def update(self) -> bool:
        if len(self.value) > MAX_ROWS:
            self.length = -1
            return super().update()
        state = frozenset(self.value)
        text = self.known.get(state)
        if text is None:
            text = self.known[state] = self.intern(describe(state))
        before, self.text = self.text, text
        return before != text
