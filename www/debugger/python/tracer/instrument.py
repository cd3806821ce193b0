"""Adds the recorder's hooks to a program's syntax tree. Every node keeps its line.

A hook's name starts with `$`, so the program's own names cannot shadow it.
"""

import ast
from collections.abc import Callable, Iterator
from typing import NamedTuple

from .syntax import CHANGING, is_pause, site, site_of

SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Lambda)
SILENT = (ast.Global, ast.Nonlocal, ast.AsyncFunctionDef)


class Scope(NamedTuple):
    # The function's local variables, and the name of its first parameter if it is a method.
    names: set[str]
    instance: str | None


def name(identifier: str) -> ast.Name:
    return ast.Name(identifier, ast.Load())


def hook(identifier: str, *arguments: ast.expr | int) -> ast.Call:
    nodes = [each if isinstance(each, ast.expr) else ast.Constant(each) for each in arguments]
    return ast.Call(name(f"${identifier}"), nodes, [])


def within(node: ast.AST) -> Iterator[ast.AST]:
    """Yields a node's descendants, except those in a nested scope."""
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, (*SCOPES, ast.comprehension)):
            yield child
            yield from within(child)


def root_of(node: ast.expr) -> ast.expr | None:
    """Returns `self.grid` for `self.grid[r][c]`, if it can be reread without side effects."""
    while isinstance(node, ast.Subscript):
        node = node.value
    base = node.value if isinstance(node, ast.Attribute) else node
    if not isinstance(base, ast.Name):
        return None
    return name(base.id) if base is node else ast.Attribute(name(base.id), node.attr, ast.Load())


class Instrumenter(ast.NodeTransformer):
    def __init__(self, intern: Callable[[str], int]) -> None:
        self.intern = intern
        # The functions that enclose the current node, outermost first.
        self.scopes: list[Scope] = []
        self.is_in_class = False
        self.is_in_try = False

    def frame(self, depth: int | None = None) -> ast.Name:
        return name(f"$frame{len(self.scopes) if depth is None else depth}")

    def visit(self, node: ast.AST) -> ast.AST | list[ast.stmt]:
        is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        if isinstance(node, SILENT) or is_docstring:
            return node
        if not isinstance(node, ast.stmt) or isinstance(node, (*SCOPES, ast.While, ast.Try, ast.Import, ast.ImportFrom)):
            return super().visit(node)
        if is_pause(node):
            node.value.func = name("$wait")
        is_assignment = isinstance(node, (ast.Assign, ast.AugAssign, ast.AnnAssign, ast.Delete))
        targets = getattr(node, "targets", None) or [getattr(node, "target", None)]
        after = self.after_assigning(targets) if is_assignment and getattr(node, "value", True) else []
        lines = [ast.Expr(hook("line", site_of(node))), super().visit(node), *after]
        return [ast.copy_location(line, node) for line in lines]

    def after_assigning(self, targets: list[ast.expr]) -> list[ast.stmt]:
        lines: list[ast.stmt] = []
        for target in targets:
            root = root_of(target)
            if isinstance(target, (ast.Tuple, ast.List)):
                lines += self.after_assigning(target.elts)
            elif isinstance(target, ast.Starred):
                lines += self.after_assigning([target.value])
            elif isinstance(target, ast.Subscript):
                lines.append(ast.Expr(hook("changed", 0, root or 0)))
            elif root and isinstance(target.ctx, ast.Store):
                lines.append(ast.Expr(hook("assign", *self.variable(root), root)))
        return lines

    def variable(self, root: ast.expr) -> tuple[ast.Name, int]:
        """Returns a variable's frame and interned name. Fields belong to the top-level frame."""
        if isinstance(root, ast.Attribute):
            is_field = any(scope.instance == root.value.id for scope in self.scopes)
            return self.frame(0), self.intern(f"{'self' if is_field else root.value.id}.{root.attr}")
        if self.is_in_class:
            return self.frame(0), self.intern(f"self.{root.id}")
        owners = [depth for depth, scope in enumerate(self.scopes, 1) if root.id in scope.names]
        return self.frame(max(owners, default=0)), self.intern(root.id)

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        was_in_class, self.is_in_class = self.is_in_class, True
        self.generic_visit(node)
        self.is_in_class = was_in_class
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        parameters = [each.arg for each in within(node.args) if isinstance(each, ast.arg)]
        inner = list(within(node))
        assigned = {each.id for each in inner if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store)}
        outer = {word for each in inner if isinstance(each, (ast.Global, ast.Nonlocal)) for word in each.names}
        instance = parameters[0] if parameters[:1] in (["self"], ["cls"]) else None
        self.scopes.append(Scope({*parameters, *assigned} - outer, instance))
        was_in_class, self.is_in_class = self.is_in_class, False

        frame = self.frame()
        call = hook("call", self.intern(node.name), site_of(node), site(node.end_lineno, node.end_col_offset))
        arguments = self.after_assigning([ast.Name(each, ast.Store()) for each in parameters])
        body = self.generic_visit(ast.Module(node.body, [])).body
        node.body = [
            ast.Assign([ast.Name(frame.id, ast.Store())], call),
            ast.Try([*arguments, *body], [], [], [ast.Expr(hook("leave", frame))]),
        ]
        self.scopes.pop()
        self.is_in_class = was_in_class
        return node

    def visit_Try(self, node: ast.Try) -> ast.AST:
        was_in_try, self.is_in_try = self.is_in_try, True
        self.generic_visit(node)
        self.is_in_try = was_in_try
        return node

    def visit_Import(self, node: ast.Import | ast.ImportFrom) -> ast.AST | list[ast.stmt]:
        """A module that the sandbox lacks ends the run only when it is used."""
        origin = getattr(node, "module", None)
        if self.is_in_try or origin == "__future__" or node.names[0].name == "*":
            return node
        lines: list[ast.stmt] = []
        for alias in node.names:
            single = ast.ImportFrom(origin, [alias], node.level) if isinstance(node, ast.ImportFrom) else ast.Import([alias])
            target = ast.Name(alias.asname or alias.name.partition(".")[0], ast.Store())
            stand_in = ast.Assign([target], hook("missing", ast.Constant(origin or alias.name)))
            handler = ast.ExceptHandler(name("ImportError"), None, [stand_in])
            lines.append(ast.copy_location(ast.Try([single], [handler], [], []), node))
        return lines

    visit_ImportFrom = visit_Import

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        return node

    def visit_Return(self, node: ast.Return) -> ast.AST:
        self.generic_visit(node)
        node.value = node.value and hook("result", self.frame(), node.value)
        return node

    def visit_For(self, node: ast.For) -> ast.AST:
        self.generic_visit(node)
        is_simple = isinstance(node.target, ast.Name)
        variable = self.variable(node.target) if is_simple else (self.frame(), -1)
        turns = hook("turns", site_of(node), hook("iter", node.iter), *variable)
        node.iter = ast.copy_location(turns, node.iter)
        node.body[:0] = [] if is_simple else self.after_assigning([node.target])
        return node

    def visit_While(self, node: ast.While) -> ast.AST:
        self.generic_visit(node)
        node.test = ast.BoolOp(ast.Or(), [hook("turn", site_of(node)), node.test])
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        function = node.func
        is_changing = (getattr(function, "attr", None) or getattr(function, "id", None)) in CHANGING
        root = root_of(function.value) if isinstance(function, ast.Attribute) else None
        self.generic_visit(node)
        return ast.copy_location(hook("changed", node, root or 0), node) if is_changing else node

    def visit_Yield(self, node: ast.Yield) -> ast.AST:
        self.generic_visit(node)
        node.value = hook("pause", self.frame(), node.value or ast.Constant(None))
        return hook("resume", self.frame(), node)

    def visit_YieldFrom(self, node: ast.YieldFrom) -> ast.AST:
        self.generic_visit(node)
        node.value = hook("relay", self.frame(), hook("iter", node.value))
        return node
