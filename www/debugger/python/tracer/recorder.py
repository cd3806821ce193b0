"""Hooks that an instrumented program calls. They write the events of www/debugger/protocol.ts."""

import json
from array import array
from collections.abc import Generator, Iterator
from typing import Any

from .constants import ASSIGN, BIND, CALL, CHANGE, ENTER, PRINT, RETURN, SWITCH
from .values import CONTAINERS, UNSHOWN, describe
from .watch import Claim, SetWatch, Watch

# Chunks of events start small and double up to this size, so that a program that hangs early has
# still sent its first steps.
MAX_CHUNK = 40_000
MAX_CHUNK_CHARACTERS = 200_000


class Ended(BaseException):
    """Raised to unwind the program after the run's ending has been sent."""


class Frame:
    __slots__ = ("id", "caller", "depth", "result", "watches")

    def __init__(self, id: int, caller: "Frame | None") -> None:
        self.id = id
        self.caller = caller
        self.depth: int = caller.depth + 1 if caller else 0
        self.result: object = None
        # The watched containers, keyed by the names of the variables that hold them.
        self.watches: dict[int, Watch] = {}


class Recorder:
    def __init__(self, reporter: Any) -> None:
        self.reporter = reporter
        self.events: list[int] = []
        self.chunk = 16
        self.is_full = False
        self.max_depth: int = reporter.depth
        self.max_output: int = reporter.output
        self.text_ids: dict[str, int] = {}
        self.number_ids: dict[int, int] = {}
        self.new_texts: list[str] = []
        self.new_characters = 0
        self.running = Frame(0, None)
        self.frames = 1
        self.objects = 0
        # The containers that are held by variables of the active calls, keyed by `id`.
        self.watches: dict[int, Watch] = {}
        self.claims: dict[int, Claim] = {}

    def hooks(self) -> dict[str, object]:
        names = "turn turns call result leave assign changed pause resume relay".split()
        hooks = {name: getattr(self, name) for name in names}
        hooks.update(line=self.events.append, iter=iter, frame0=self.running)
        return {f"${name}": hook for name, hook in hooks.items()}

    def intern(self, text: str) -> int:
        known = self.text_ids.get(text)
        if known is None:
            known = self.text_ids[text] = len(self.text_ids)
            self.new_texts.append(text)
            self.new_characters += len(text)
            if self.new_characters > MAX_CHUNK_CHARACTERS:
                self.chunk = 0
        return known

    def flush(self) -> None:
        self.is_full = self.reporter.send(array("i", self.events), json.dumps(self.new_texts))
        self.chunk = min(2 * self.chunk + 16, MAX_CHUNK)
        self.events.clear()
        self.new_texts.clear()
        self.new_characters = 0

    def end(self, ending: dict[str, object]) -> None:
        self.flush()
        self.reporter.end(json.dumps(ending))

    def print(self, text: str, channel: int) -> None:
        self.events += (PRINT, self.intern(text[: self.max_output + 1]), channel)
        if len(self.events) > self.chunk:
            self.flush()

    def enter(self) -> None:
        self.events.append(ENTER)

    def turn(self, site: int) -> None:
        self.events.append(site)
        if len(self.events) > self.chunk:
            self.flush()

    def turns(self, site: int, items: Iterator[object], frame: Frame, name: int) -> Iterator[object]:
        """Wraps a loop's iterator. If `name` >= 0, it records the variable too, saving a call."""
        events, numbers, watches = self.events, self.number_ids, frame.watches
        for item in items:
            if len(events) > self.chunk:
                self.flush()
            if type(item) is int and item in numbers and name >= 0 and name not in watches:
                events += (ASSIGN, frame.id, name, numbers[item])
            elif name >= 0:
                self.assign(frame, name, item)
            yield item
            events.append(site)

    def call(self, name: int, first: int, last: int) -> Frame:
        if self.running.depth >= self.max_depth:
            self.end({"kind": "limit", "limit": "depth"})
            raise Ended
        if len(self.events) > self.chunk:
            self.flush()
        self.events += (CALL, name, first, last)
        self.running = Frame(self.frames, self.running)
        self.frames += 1
        return self.running

    def result(self, frame: Frame, value: object) -> object:
        frame.result = value
        return value

    def leave(self, frame: Frame) -> None:
        for watch in frame.watches.values():
            self.release(watch)
        frame.watches.clear()
        # An abandoned generator may be closed while another call is running.
        if frame is self.running:
            self.running = frame.caller
            self.events += (RETURN, 0 if self.is_full else self.intern(describe(frame.result)))

    def pause(self, frame: Frame, value: object) -> object:
        self.running = frame.caller
        self.events += (SWITCH, self.running.id)
        return value

    def resume(self, frame: Frame, value: object = None) -> object:
        frame.caller, self.running = self.running, frame
        self.events += (SWITCH, frame.id)
        return value

    def relay(self, frame: Frame, items: Iterator[object]) -> Generator[object, None, object]:
        while True:
            try:
                item = next(items)
            except StopIteration as stop:
                return stop.value
            yield self.pause(frame, item)
            self.resume(frame)

    def assign(self, frame: Frame, name: int, value: object) -> None:
        if self.is_full:
            return
        if type(value) is int and name not in frame.watches:
            text = self.number_ids.get(value)
            if text is None:
                text = self.number_ids[value] = self.intern(describe(value))
            self.events += (ASSIGN, frame.id, name, text)
            return
        before = frame.watches.pop(name, None)
        if isinstance(value, CONTAINERS):
            watch = frame.watches[name] = self.watch(value)
            self.events += (BIND, frame.id, name, watch.id)
        elif not isinstance(value, UNSHOWN) and type(value).__repr__ is not object.__repr__:
            self.events += (ASSIGN, frame.id, name, self.intern(describe(value)))
        if before:
            self.release(before)
            # `path += [col]` changes the list that it assigns.
            if before.value is value:
                self.changed(None, value)

    def watch(self, value: Any) -> Watch:
        watch = self.watches.get(id(value))
        if watch is None:
            kind = SetWatch if isinstance(value, set) else Watch
            watch = self.watches[id(value)] = kind(self.objects, value, self.claims, self.intern)
            self.objects += 1
            self.events += (CHANGE, watch.id, watch.text)
        watch.claim.holders += 1
        return watch

    def release(self, watch: Watch) -> None:
        watch.claim.holders -= 1
        if watch.claim.holders == 0:
            del self.watches[id(watch.value)]

    def changed(self, result: object, root: object) -> object:
        """Records a possible change to `root` or to a part of it, and returns `result`."""
        if not self.is_full:
            own = self.watches.get(id(root))
            for watch in self.watches.values() if own is None or own.claim.is_shared else (own,):
                if watch.update():
                    self.events += (CHANGE, watch.id, watch.text)
        return result
