"""Rewrites a function's syntax tree into a form that numba compiles, and with Python's integer arithmetic."""

import ast
from collections.abc import Collection

from solvers.problems.custom.inspection import FunctionNode

OPERATOR_PREFIX = "_annealab_"  # The global name of a checked operator is this and its key.
_OPERATOR_NAMES = {ast.Add: "add", ast.Sub: "sub", ast.Mult: "mul", ast.Pow: "pow", ast.LShift: "lshift"}


def rewrite_function(node: FunctionNode, numpy_names: Collection[str]) -> None:
    """Change `node` in place. `numpy_names` are variables that hold an array, or numpy itself."""
    assigned = {
        name.id for name in ast.walk(node) if isinstance(name, ast.Name) and isinstance(name.ctx, ast.Store)
    }
    _Rewriter(set(numpy_names) - assigned).visit(node)


def limit_elements(node: FunctionNode, name: str, maximum: int) -> None:
    """Mark each element that is read from the array `name` as being from 0 to `maximum`.

    Using one as an index then needs no bounds check. Nothing is marked if the array might be modified.
    """
    reads: list[ast.Subscript] = []
    safe_uses: set[ast.expr] = set()
    for part in ast.walk(node):
        match part:
            case ast.Subscript(value=ast.Name() as array, ctx=ast.Load(), slice=index) if array.id == name:
                if not isinstance(index, ast.Slice | ast.Tuple):
                    reads.append(part)
                    safe_uses.add(array)
            case ast.Call(func=ast.Name(id="len"), args=[array]) | ast.Attribute(array, "shape" | "size"):
                safe_uses.add(array)
            case ast.Name(id="slice"):
                return
    uses = [part for part in ast.walk(node) if isinstance(part, ast.Name) and part.id == name]
    is_shadowed = sum(isinstance(part, ast.arg) and part.arg == name for part in ast.walk(node)) > 1
    if safe_uses.issuperset(uses) and not is_shadowed:
        _ElementLimiter(set(reads), maximum).visit(node)


class _ElementLimiter(ast.NodeTransformer):
    def __init__(self, reads: set[ast.Subscript], maximum: int) -> None:
        self._reads, self._maximum = reads, maximum

    def visit_Subscript(self, node: ast.Subscript) -> ast.expr:
        self.generic_visit(node)
        return _call_operator("limit", node, ast.Constant(self._maximum)) if node in self._reads else node


class _Rewriter(ast.NodeTransformer):
    def __init__(self, numpy_names: set[str]) -> None:
        self._numpy_names = numpy_names

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        self.generic_visit(node)
        if isinstance(node.op, ast.MatMult):
            return _call_operator("matmul", node.left, node.right)
        is_folded = isinstance(node.left, ast.Constant) and isinstance(node.right, ast.Constant)
        if type(node.op) not in _OPERATOR_NAMES or is_folded or not self._may_be_python_integer(node):
            return node
        return _call_operator(_OPERATOR_NAMES[type(node.op)], node.left, node.right)

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.stmt:
        self.generic_visit(node)
        target, name = node.target, _OPERATOR_NAMES.get(type(node.op))
        if not (name and isinstance(target, ast.Name) and self._may_be_python_integer(node.value)):
            return node
        left = ast.copy_location(ast.Name(target.id, ast.Load()), target)
        return ast.copy_location(ast.Assign([target], _call_operator(f"i{name}", left, node.value)), node)

    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        node.args = [
            ast.copy_location(ast.ListComp(argument.elt, argument.generators), argument)
            if isinstance(argument, ast.GeneratorExp)
            else argument
            for argument in node.args
        ]
        match node:
            case ast.Call(ast.Attribute(ast.Name(id=name), "dot"), [left, right], []) if (
                name in self._numpy_names
            ):
                return _call_operator("matmul", left, right)
            case ast.Call(ast.Attribute(left, "dot"), [right], []):
                return _call_operator("matmul", left, right)
        is_draw = isinstance(node.func, ast.Attribute) and node.func.attr == "integers"
        if is_draw and len(node.args) == 1 and all(keyword.arg != "high" for keyword in node.keywords):
            node.args.insert(0, ast.copy_location(ast.Constant(0), node))
        return node

    def _may_be_python_integer(self, node: ast.expr) -> bool:
        """numpy's integers wrap around as compiled ones do, so a check on them would only cost time."""
        match node:
            case ast.Name(id=name):
                return name not in self._numpy_names
            case ast.Constant(value=value):
                return isinstance(value, int)
            case ast.Subscript(value=operand) | ast.UnaryOp(operand=operand):
                return self._may_be_python_integer(operand)
            case ast.Call(func=ast.Attribute(value=owner, attr=name)) if name not in ("item", "tolist"):
                return self._may_be_python_integer(owner)
            case ast.BinOp(left=left, op=operator, right=right):
                return not isinstance(operator, ast.Div) and all(
                    map(self._may_be_python_integer, (left, right))
                )
        return True


def _call_operator(name: str, left: ast.expr, right: ast.expr) -> ast.expr:
    function = ast.copy_location(ast.Name(OPERATOR_PREFIX + name, ast.Load()), left)
    return ast.copy_location(ast.Call(function, [left, right], []), left)
