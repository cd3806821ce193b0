"""How a program is to be given its n. docs/your-code.md has the rules."""

import ast
import re
import symtable
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

SOLVER = re.compile(r"^(?!.*(print|create|init|make|show|draw|empty)).*(queen|sol[uv]|search|count|main)", re.I)
SIZE = re.compile(r"(n|k|a|dim\w*|\w*size|\w*queens)$", re.I)
DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)

Call = Callable[[dict[str, Any], int], object]


class Entry(NamedTuple):
    kind: str
    # Takes the program's globals and n. A script has none.
    call: Call | None = None


class Solver(NamedTuple):
    # The top-level name through which it is reached.
    name: str
    function: ast.FunctionDef
    call: Call


def find_entry(tree: ast.Module, program: str) -> Entry:
    """Takes out of the tree the lines by which the student tries the solver."""
    solver = min(solvers(tree), key=lambda each: rank(each, tree), default=None)
    if solver:
        is_leetcode = (solver.name, solver.function.name) == ("Solution", "solveNQueens")
        uses = (at for at, line in enumerate(tree.body) if is_driver(line, solver.name, tree))
        driver = next(uses, None)
        # A function that leans on the script around it may be right for that script's size only.
        if is_leetcode or driver is None or not shares_variables(tree, program):
            if driver is not None:
                tree.body[driver:] = [line for line in tree.body[driver:] if isinstance(line, DEFINITIONS)]
            return Entry("leetcode" if is_leetcode else "function", solver.call)
    return Entry("input" if reads_input(tree) else "fixed")


def solvers(tree: ast.Module) -> Iterator[Solver]:
    for node in tree.body:
        if isinstance(node, ast.ClassDef):
            yield from methods_that_solve(node)
        elif isinstance(node, ast.FunctionDef) and SOLVER.match(node.name):
            if takes_size(required(node)):
                yield Solver(node.name, node, lambda names, n, name=node.name: names[name](n))
            elif required(node)[:1] == ["self"] and takes_size(required(node)[1:]):
                yield Solver(node.name, node, lambda names, n, name=node.name: names[name](self_of(names), n))


def methods_that_solve(owner: ast.ClassDef) -> Iterator[Solver]:
    methods = [node for node in owner.body if isinstance(node, ast.FunctionDef)]
    constructor = next((node for node in methods if node.name == "__init__"), None)
    given = required(constructor)[1:] if constructor else []
    for method in methods:
        # One that the constructor calls would run twice.
        if constructor and method.name in words_in(constructor):
            continue
        asked = [name for name in required(method) if name not in ("self", "cls")]
        is_leetcode = method.name == "solveNQueens" and len(asked) == 1 and not given
        if is_leetcode or SOLVER.match(method.name) and takes_size(given + asked):

            def call(names: dict[str, Any], n: int, name: str = method.name) -> object:
                instance = names[owner.name](*[n for _ in given])
                return getattr(instance, name)(*([] if given else [n]))

            yield Solver(owner.name, method, call)


def self_of(names: dict[str, Any]) -> object:
    """For methods that were pasted without their class."""
    return type("Solution", (), {name: value for name, value in names.items() if callable(value)})()


def required(function: ast.FunctionDef) -> list[str]:
    names = [argument.arg for argument in function.args.posonlyargs + function.args.args]
    return names[: len(names) - len(function.args.defaults)] or names[:1]


def takes_size(names: list[str]) -> bool:
    return len(names) == 1 and SIZE.match(names[0]) is not None


def rank(solver: Solver, tree: ast.Module) -> tuple[bool, bool, bool]:
    """LeetCode's name comes first, then one that is no other function's helper, then a telling name."""
    name = solver.function.name
    others = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef) and node.name not in (name, "main")]
    return name != "solveNQueens", any(name in words_in(node) for node in others), "queen" not in name.lower()


def words_in(tree: ast.AST) -> set[str]:
    return {getattr(node, "id", None) or getattr(node, "attr", "") for node in ast.walk(tree)}


def is_driver(line: ast.stmt, name: str, tree: ast.Module) -> bool:
    """Whether a top-level line uses the name, itself or through a function such as `main`."""
    users = {node.name for node in tree.body if isinstance(node, ast.FunctionDef) and name in words_in(node)}
    return not isinstance(line, DEFINITIONS) and not words_in(line).isdisjoint({name, *users})


def shares_variables(tree: ast.Module, program: str) -> bool:
    """Whether a function uses a top-level variable that is more than a piece of text."""
    top = symtable.symtable(program, "", "exec")
    texts = [line for line in tree.body if isinstance(getattr(getattr(line, "value", None), "value", None), str)]
    variables = {symbol.get_name() for symbol in top.get_symbols() if symbol.is_assigned() and not symbol.is_namespace()}
    variables.difference_update(*map(words_in, texts))

    def uses(scope: symtable.SymbolTable) -> bool:
        used = {symbol.get_name() for symbol in scope.get_symbols() if symbol.is_global()}
        return not variables.isdisjoint(used) or any(map(uses, scope.get_children()))

    return any(map(uses, top.get_children()))


def reads_input(tree: ast.Module) -> bool:
    # An `input()` on a line of its own only waits for Enter.
    pauses = [node.value.func for node in ast.walk(tree) if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call)]
    names = (getattr(node, "id", None) or getattr(node, "attr", "") for node in ast.walk(tree) if node not in pauses)
    return not {"input", "stdin", "argv"}.isdisjoint(names)
