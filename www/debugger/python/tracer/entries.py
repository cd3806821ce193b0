"""The functions that can be called with n alone. Rust chooses among them."""

import ast
import symtable
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from .syntax import name_of, words_in

DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)

# Takes the program's globals and n.
Call = Callable[[dict[str, Any], int], object]


class Found(NamedTuple):
    name: str
    # The top-level name through which the function is accessed.
    owner: str
    function: ast.FunctionDef
    is_in_template: bool
    call: Call


class Entry(NamedTuple):
    facts: dict[str, object]
    call: Call
    # The script's own statements that call the function. They are omitted from the run.
    driver: list[ast.stmt]


def callables(tree: ast.Module, program: str) -> list[Entry]:
    found = {each.name: each for node in tree.body for each in found_in(node)}.values()
    definitions = [node for node in tree.body if isinstance(node, (ast.FunctionDef, ast.ClassDef))]
    script = script_of(tree)
    uses_script_variables = shares_variables(tree, program)
    entries = []
    for each in found:
        # The names through which the script can call the function, directly or indirectly.
        users = {each.owner}
        for _ in definitions:
            users |= {node.name for node in definitions if not users.isdisjoint(words_in(node))}
        calls = [at for at, line in enumerate(script) if not users.isdisjoint(words_in(line))]
        guards = [line for line in script if isinstance(line, ast.If) and "__name__" in words_in(line.test)]
        callers = (
            each.function.name in words_in(other.function) or other.owner != each.owner and other.owner in users
            for other in found
            if other is not each
        )
        facts = {
            "name": each.name,
            "isInTemplate": each.is_in_template,
            "isHelper": any(callers),
            "isRecursive": each.function.name in words_in(each.function),
            "isCalledByScript": bool(calls),
            "usesScriptVariables": uses_script_variables,
        }
        entries.append(Entry(facts, each.call, guards + script[min(calls, default=len(script)) :]))
    return entries


def script_of(tree: ast.Module) -> list[ast.stmt]:
    return [line for line in tree.body if not isinstance(line, DEFINITIONS)]


def has_script(tree: ast.Module) -> bool:
    return any(isinstance(node, ast.Call) for line in script_of(tree) for node in ast.walk(line))


def found_in(node: ast.stmt) -> Iterator[Found]:
    if isinstance(node, ast.ClassDef):
        yield from methods_in(node)
    elif isinstance(node, ast.FunctionDef) and takes_size(node):
        name = node.name
        if parameters(node)[0] == "self":
            yield Found(name, name, node, True, lambda names, n: names[name](self_of(names), n))
        else:
            yield Found(name, name, node, False, lambda names, n: names[name](n))


def methods_in(owner: ast.ClassDef) -> Iterator[Found]:
    methods = [node for node in owner.body if isinstance(node, ast.FunctionDef)]
    constructor = next((node for node in methods if node.name == "__init__"), None)
    is_given_size = constructor is not None and takes_size(constructor)
    if constructor and required(constructor) and not is_given_size:
        return
    for method in methods:
        # Skip a method that the constructor calls, because it would run twice.
        if method.name.startswith("__") or constructor and method.name in words_in(constructor):
            continue
        takes_n = takes_size(method) and bool(required(method) or not is_given_size)
        if takes_n and not (constructor and required(constructor)) or is_given_size and not required(method):

            def call(names: dict[str, Any], n: int, name: str = method.name, takes_n: bool = takes_n) -> object:
                kind = names[owner.name]
                return getattr(kind(), name)(n) if takes_n else getattr(kind(n), name)()

            is_in_template = takes_n and owner.name.startswith("Solution")
            yield Found(f"{owner.name}.{method.name}", owner.name, method, is_in_template, call)


def self_of(names: dict[str, Any]) -> object:
    """Builds a `self` for methods that were pasted without their class."""
    return type("Solution", (), {name: value for name, value in names.items() if callable(value)})()


def parameters(function: ast.FunctionDef) -> list[str]:
    return [argument.arg for argument in function.args.posonlyargs + function.args.args]


def required(function: ast.FunctionDef) -> list[str]:
    names = parameters(function)
    return [name for name in names[: len(names) - len(function.args.defaults)] if name not in ("self", "cls")]


def takes_size(function: ast.FunctionDef) -> bool:
    """Whether the function has one required parameter, and never uses it as a container."""
    names = required(function) or [name for name in parameters(function) if name not in ("self", "cls")][:1]
    containers: list[ast.AST] = []
    for node in ast.walk(function):
        if isinstance(node, (ast.Subscript, ast.Attribute)):
            containers.append(node.value)
        elif isinstance(node, (ast.For, ast.comprehension)):
            containers.append(node.iter)
        elif isinstance(node, ast.Call) and name_of(node.func) in ("len", "enumerate"):
            containers += node.args[:1]
    return len(names) == 1 and all(getattr(node, "id", None) != names[0] for node in containers)


def shares_variables(tree: ast.Module, program: str) -> bool:
    """Whether any function uses a top-level variable other than a string constant."""
    top = symtable.symtable(program, "", "exec")
    texts = [line for line in tree.body if isinstance(getattr(getattr(line, "value", None), "value", None), str)]
    variables = {symbol.get_name() for symbol in top.get_symbols() if symbol.is_assigned() and not symbol.is_namespace()}
    variables.difference_update(*map(words_in, texts))

    def uses(scope: symtable.SymbolTable) -> bool:
        used = {symbol.get_name() for symbol in scope.get_symbols() if symbol.is_global()}
        return not variables.isdisjoint(used) or any(map(uses, scope.get_children()))

    return any(map(uses, top.get_children()))
