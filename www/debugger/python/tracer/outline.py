"""What a program's syntax tree says about it. src/diagnose/outline.rs defines the terms."""

import ast
import json
from collections.abc import Iterator

from .entries import callables, has_script
from .syntax import CHANGING, is_pause, name_of, site_of, words_in

APPENDING = {"append", "appendleft", "extend", "insert", "add"}
PRINTING = {"print", "pprint", "write", "debug", "info"}
RANDOM = {"random", "randint", "randrange", "shuffle", "choice", "choices", "sample"}


def outline(program: str) -> str:
    tree = ast.parse(program)
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    own = {function.name for function in functions}
    return json.dumps(
        {
            "statements": [facts_of(node, own) for node in ast.walk(tree) if isinstance(node, ast.stmt)],
            "functions": [
                {"name": each.name, "site": site_of(each), "isRecursive": each.name in words_in(each)}
                for each in functions
            ],
            "entries": [each.facts for each in callables(tree, program)],
            "hasScript": has_script(tree),
            "readsInput": reads_input(tree),
            "isRandom": not RANDOM.isdisjoint(name_of(node.func) for node in ast.walk(tree) if is_call(node)),
        }
    )


def is_call(node: ast.AST, names: set[str] | None = None) -> bool:
    return isinstance(node, ast.Call) and (names is None or name_of(node.func) in names)


def paths(path: list[ast.AST]) -> Iterator[list[ast.AST]]:
    """Yields a path for each node outside a statement's body: the node, then its ancestors."""
    yield path
    for child in ast.iter_child_nodes(path[0]):
        if not isinstance(child, ast.stmt):
            yield from paths([child, *path])


def is_written(path: list[ast.AST]) -> bool:
    """Whether a variable, or a part of it, is assigned or changed in place."""
    target, *above = path
    while isinstance(above[0], ast.Subscript) and above[0].value is target:
        target, *above = above
    is_changed = isinstance(above[0], ast.Attribute) and is_call(above[1], CHANGING)
    return is_changed or not isinstance(target.ctx, ast.Load)


def facts_of(statement: ast.stmt, own: set[str]) -> dict[str, object]:
    """`own` has the names of the program's functions."""
    reads, writes, tests = [], [], []
    everything = list(paths([statement]))
    for path in everything:
        node = path[0]
        is_field = isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name)
        if not (isinstance(node, ast.Name) or is_field) or any(is_call(each, PRINTING) for each in path):
            continue
        if is_written(path):
            writes.append(name_of(node))
        elif not is_call(path[1], own):
            reads.append(name_of(node))
        pairs = zip(path, path[1:])
        if any(child is getattr(parent, "test", None) or child in getattr(parent, "ifs", ()) for child, parent in pairs):
            tests.append(name_of(node))
    return {
        "site": site_of(statement),
        "reads": reads,
        "writes": writes,
        "tests": tests,
        "prints": any(is_call(path[0], PRINTING) for path in everything),
        "raises": isinstance(statement, (ast.Raise, ast.Assert)),
        "appends": any(is_call(path[0], APPENDING) for path in everything),
        "isLoop": isinstance(statement, (ast.For, ast.While)),
    }


def reads_input(tree: ast.Module) -> bool:
    pauses = [node.value.func for node in ast.walk(tree) if is_pause(node)]
    names = {name_of(node) for node in ast.walk(tree) if node not in pauses}
    opened = (node.args[0] for node in ast.walk(tree) if is_call(node, {"open", "read"}) and node.args)
    opens_input = any(getattr(path, "value", None) in (0, "/dev/stdin") for path in opened)
    return opens_input or not names.isdisjoint({"input", "raw_input", "stdin", "argv", "fileinput", "argparse"})
