"""Runs a program for one size, as a judge would."""

import ast
import builtins
import io
import sys
import time
import traceback
from collections.abc import Iterator
from typing import Any

from .entry import find_entry
from .instrument import Instrumenter
from .recorder import Ended, Recorder
from .values import in_full

FILE = "<program>"

# What LeetCode has imported before a solution starts.
PRELUDE: dict[str, Any] = {}
for module in "string re collections heapq bisect copy math itertools functools operator typing".split():
    exec(f"from {module} import *", PRELUDE)
exec("import string, re, collections, heapq, bisect, copy, math, itertools, functools, operator, sys", PRELUDE)
PRELUDE.update(vars(builtins))

# A pause between moves is for watching a terminal.
time.sleep = lambda seconds: None


class Output(io.TextIOBase):
    def __init__(self, recorder: Recorder) -> None:
        self.write = recorder.print


def run(program: str, n: int, reporter: Any) -> None:
    recorder = Recorder(reporter)
    sys.stdin = io.TextIOWrapper(io.BytesIO(f"{n}\n".encode() * 100))
    sys.stdout = sys.stderr = Output(recorder)
    sys.argv = ["solution.py", str(n)]
    sys.setrecursionlimit(4 * reporter.depth)
    try:
        ending = {"kind": "finished", "result": in_full(execute(program, n, recorder))}
    except SystemExit:
        ending = {"kind": "finished", "result": "null"}
    except RecursionError:
        ending = {"kind": "limit", "limit": "depth"}
    except MemoryError:
        ending = {"kind": "limit", "limit": "memory"}
    except Ended:
        return
    except BaseException as error:
        ending = ending_of(error)
    recorder.end(ending)


def execute(program: str, n: int, recorder: Recorder) -> object:
    # Compiled once as it is, so that a syntax error is one of the student's own text.
    compile(program, FILE, "exec")
    tree = ast.parse(program)
    entry = find_entry(tree, program)
    recorder.entry = entry.kind
    tree = ast.fix_missing_locations(Instrumenter(recorder.intern).visit(tree))
    names = {
        "__name__": "solution" if entry.call else "__main__",
        "__builtins__": {**PRELUDE, **recorder.hooks(), "input": read_line},
    }
    exec(compile(tree, FILE, "exec"), names)
    result = entry.call(names, n) if entry.call else None
    return list(result) if isinstance(result, Iterator) else result


def read_line(prompt: object = "") -> str:
    """It runs out, so that a loop that asks for another n ends."""
    line = sys.stdin.readline()
    if not line:
        raise EOFError("it keeps asking for input, and is only ever given n")
    return line.strip()


def ending_of(error: BaseException) -> dict[str, object]:
    if isinstance(error, SyntaxError) and error.filename == FILE:
        lines, text = [error.lineno], f"{type(error).__name__}: {error.msg}"
    else:
        stack = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in stack if frame.f_code.co_filename == FILE]
        text = traceback.format_exception_only(error)[0].strip().partition("\n")[0]
    return {"kind": "error", "text": text, **({"line": lines[-1]} if any(lines) else {})}
