"""Redirects standard output and standard error to the recorder, in order with the steps."""

import builtins
import codecs
import io
import sys

from .constants import ERROR, OUTPUT, PROMPT
from .recorder import Recorder


class Sink(io.RawIOBase):
    def __init__(self, recorder: Recorder, descriptor: int, channel: int) -> None:
        self.recorder = recorder
        self.descriptor = descriptor
        self.channel = channel
        self.decode = codecs.getincrementaldecoder("utf-8")("replace").decode

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self.descriptor

    def write(self, data: bytes) -> int:
        self.recorder.print(self.decode(data), self.channel)
        return len(data)


def connect(recorder: Recorder) -> list[Sink]:
    """Redirects the streams. Returns the sinks, for output written to their file descriptors."""
    sinks = [Sink(recorder, 1, OUTPUT), Sink(recorder, 2, ERROR)]
    output, error = (io.TextIOWrapper(sink, "utf-8", write_through=True) for sink in sinks)
    sys.stdout = sys.__stdout__ = output
    sys.stderr = sys.__stderr__ = error
    read_line = builtins.input

    def ask(prompt: object = "") -> str:
        if prompt != "":
            recorder.print(str(prompt), PROMPT)
        return read_line()

    builtins.input = ask
    return sinks


def flush(values: list[object]) -> None:
    """Flushes the open files, as Python does when it exits."""
    for value in values:
        if isinstance(value, io.IOBase) and not value.closed:
            value.flush()


def pause(prompt: object = "") -> None:
    """Replaces an `input()` whose result is unused. At end of input it acts like Enter."""
    try:
        input(prompt)
    except EOFError:
        pass
