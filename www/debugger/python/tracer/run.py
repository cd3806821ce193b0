"""Runs a program once. Each run has an interpreter of its own."""

import ast
import atexit
import builtins
import importlib
import json
import sys
import time
import traceback
import types
from collections.abc import Iterator
from typing import Any

from . import streams
from .entries import callables
from .instrument import Instrumenter
from .limitations import Missing, missing_feature
from .outline import outline
from .recorder import Ended, Recorder
from .values import in_full

__all__ = ["outline", "run"]

FILE = "solution.py"

# What LeetCode has imported before it calls a function.
PRELUDE: dict[str, Any] = {"sys": sys}
for module in "string re collections heapq bisect copy math itertools functools operator typing".split():
    exec(f"from {module} import *", PRELUDE)
    PRELUDE[module] = importlib.import_module(module)

# Programs only sleep to animate their moves in a terminal, so skip the delay.
time.sleep = lambda seconds: None


def run(program: str, job_as_json: str, reporter: Any) -> None:
    job = json.loads(job_as_json)
    recorder = Recorder(reporter)
    sinks = streams.connect(recorder)
    sys.argv = [FILE, *map(str, job["sizes"][-1:])]
    sys.setrecursionlimit(4 * reporter.depth)
    try:
        try:
            result = in_full(execute(program, job, recorder))
        except SystemExit as stop:
            result = "null"
            if isinstance(stop.code, str):
                print(stop.code, file=sys.stderr)
        atexit._run_exitfuncs()
        streams.flush([sys.stdout, *vars(sys.modules["__main__"]).values()])
        for sink in sinks:
            if text := reporter.written(sink.descriptor):
                recorder.print(text, sink.channel)
        ending = {"kind": "finished", "result": result}
    except RecursionError:
        ending = {"kind": "limit", "limit": "depth"}
    except MemoryError:
        ending = {"kind": "limit", "limit": "memory"}
    except Ended:
        return
    except BaseException as error:
        ending = ending_of(error)
    recorder.end(ending)


def execute(program: str, job: dict[str, Any], recorder: Recorder) -> object:
    # Compile the unmodified source first, so that a syntax error refers to the student's text.
    compile(program, FILE, "exec")
    tree = ast.parse(program)
    entry = next((each for each in callables(tree, program) if each.facts["name"] == job.get("entry")), None)
    if entry:
        tree.body = [line for line in tree.body if line not in entry.driver]
        vars(builtins).update({**PRELUDE, **vars(builtins)})
    vars(builtins).update({**recorder.hooks(), "$missing": Missing, "$wait": streams.pause})
    if job["isRecorded"]:
        tree = ast.fix_missing_locations(Instrumenter(recorder.intern).visit(tree))
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = FILE
    exec(compile(tree, FILE, "exec"), vars(main))
    result = None
    for n in job["sizes"] if entry else []:
        recorder.enter()
        result = entry.call(vars(main), n)
        result = list(result) if isinstance(result, Iterator) else result
    return result


def ending_of(error: BaseException) -> dict[str, object]:
    if isinstance(error, SyntaxError) and error.filename == FILE:
        lines, text = [error.lineno], f"{type(error).__name__}: {error.msg}"
    else:
        stack = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in stack if frame.f_code.co_filename == FILE]
        text = traceback.format_exception_only(error)[0].strip().partition("\n")[0]
    where = {"line": lines[-1]} if any(lines) else {}
    if isinstance(error, EOFError):
        return {"kind": "outOfInput", **where}
    if feature := missing_feature(error):
        return {"kind": "unsupported", "feature": feature, **where}
    return {"kind": "error", "text": text, **where}
