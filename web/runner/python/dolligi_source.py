"""Compiles a solution as the judge's Python would."""

import ast
import linecache
import sys
from collections.abc import Iterator
from types import CodeType, FrameType

from dolligi_deep import deepen

FILE = "solution.py"
JUDGE_VERSION = (3, 13)
# The built-in that is called with the line of an annotation that names nothing.
REPORT_ANNOTATION = "__undefined_annotation__"
# Defined by `crates/core/src/fix/builds/fuel.rs` in each program that the search for a fix tries.
FUEL_GAUGE = "def dolligi_tick("

Function = ast.FunctionDef | ast.AsyncFunctionDef


def learners_line() -> int:
    """The line of the solution that is running, or that called what is."""
    frame: FrameType | None = sys._getframe()
    while frame and frame.f_code.co_filename != FILE:
        frame = frame.f_back
    return frame.f_lineno if frame else 0


def annotations_of(function: Function) -> Iterator[ast.expr]:
    for parameter in ast.iter_child_nodes(function.args):
        if isinstance(parameter, ast.arg) and parameter.annotation:
            yield parameter.annotation
    if function.returns:
        yield function.returns


def evaluation_of(annotation: ast.expr) -> ast.stmt:
    """A statement that evaluates an annotation, and reports a name that does not exist."""
    report = f"{REPORT_ANNOTATION}({annotation.lineno})"
    statement = ast.parse(f"try: pass\nexcept (NameError, AttributeError): {report}").body[0]
    assert isinstance(statement, ast.Try)
    for node in ast.walk(statement):
        ast.copy_location(node, annotation)
    statement.body = [ast.copy_location(ast.Expr(annotation), annotation)]
    return statement


class EagerAnnotations(ast.NodeTransformer):
    """The judge's Python evaluates an annotation where it stands. Pyodide's would never look at it."""

    def __init__(self) -> None:
        self.is_in_function = False

    def visit_body(self, node: ast.AST, is_function: bool) -> None:
        outer = self.is_in_function
        self.is_in_function = is_function
        self.generic_visit(node)
        self.is_in_function = outer

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.stmt:
        self.visit_body(node, is_function=False)
        return node

    def visit_FunctionDef(self, node: Function) -> list[ast.stmt]:
        self.visit_body(node, is_function=True)
        # A type parameter exists only inside the definition.
        if getattr(node, "type_params", None):
            return [node]
        plain = [annotation for annotation in annotations_of(node) if not isinstance(annotation, ast.Starred)]
        return [*map(evaluation_of, plain), node]

    visit_AsyncFunctionDef = visit_FunctionDef

    def visit_AnnAssign(self, node: ast.AnnAssign) -> list[ast.stmt]:
        return [node] if self.is_in_function else [node, evaluation_of(node.annotation)]


def postpones_annotations(tree: ast.Module) -> bool:
    futures = [node for node in tree.body if isinstance(node, ast.ImportFrom) and node.module == "__future__"]
    return any(alias.name == "annotations" for node in futures for alias in node.names)


def has_annotations(tree: ast.Module) -> bool:
    return any(getattr(node, "annotation", None) or getattr(node, "returns", None) for node in ast.walk(tree))


def compile_solution(code: str) -> CodeType:
    code = code.removeprefix("\ufeff")
    linecache.cache[FILE] = (len(code), None, [f"{line}\n" for line in code.split("\n")], FILE)
    if code.startswith(FUEL_GAUGE):
        # There are thousands of these, and walking the tree would take most of their time. The fix is judged in full.
        return compile(code, FILE, "exec")
    tree = ast.parse(code, FILE, feature_version=JUDGE_VERSION)
    if has_annotations(tree) and not postpones_annotations(tree):
        EagerAnnotations().visit(tree)
    deepen(tree)
    return compile(tree, FILE, "exec")
