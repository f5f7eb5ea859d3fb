"""Source text with known values put in, and what they rule out cut away.

It edits the text where the parser points, so comments and layout survive.
"""

import ast
import json
from collections.abc import Iterator, Mapping
from itertools import accumulate
from textwrap import dedent, indent

REMOVED = "..."
"""Stands for a statement that has gone, until it is clear whether its block can do without."""
_TRUTHS = ("True", "False")
_PLAIN = (ast.Constant, ast.Tuple, ast.Compare, ast.BinOp, ast.UnaryOp, ast.BoolOp)

_Edit = tuple[int, int, str]


def specialise(
    text: str, known: Mapping[str, object], tables: Mapping[str, Mapping[str, str]]
) -> str:
    """Put the values into a function, and cut until nothing more will go.

    Args:
        text: Its source, with no indent.
        known: The value of each `self.name` that is fixed.
        tables: What to write for each `*NAME[key]`.
    """
    while True:
        simplifier = _Simplifier(text, known, tables)
        if not (edits := sorted(simplifier.edits(ast.parse(text)), reverse=True)):
            return text
        data = simplifier.data
        for start, stop, new in edits:
            data = data[:start] + new.encode() + data[stop:]
        text = data.decode()


def literal(value: object) -> str:
    return json.dumps(value, ensure_ascii=False) if isinstance(value, str) else repr(value)


def own_name(node: ast.AST) -> str:
    """`name`, if the node is `self.name`."""
    if isinstance(node, ast.Attribute) and getattr(node.value, "id", "") == "self":
        return node.attr
    return ""


def is_removed(node: ast.stmt) -> bool:
    return isinstance(node, ast.Expr) and getattr(node.value, "value", None) is ...


class _Simplifier:
    """One pass. The parser counts columns in bytes, so this does too."""

    def __init__(
        self, text: str, known: Mapping[str, object], tables: Mapping[str, Mapping[str, str]]
    ) -> None:
        self.data, self.known, self.tables = text.encode(), known, tables
        self.lines = text.splitlines(keepends=True)
        self.starts = [0, 0, *accumulate(len(line.encode()) for line in self.lines)]

    def edits(self, node: ast.AST) -> Iterator[_Edit]:
        """The outermost changes, which cannot overlap."""
        if isinstance(node, ast.expr) and (new := self.expression(node)) is not None:
            yield *self.span(node), new
        elif edit := (isinstance(node, ast.If) and self.branch(node)) or self.tidy(node):
            yield edit
        # Before Python 3.12, the places within an f-string cannot be trusted.
        elif not isinstance(node, ast.JoinedStr):
            for child in ast.iter_child_nodes(node):
                yield from self.edits(child)

    def expression(self, node: ast.expr) -> str | None:
        if (name := own_name(node)) in self.known:
            return literal(self.known[name])
        if isinstance(node, ast.Compare | ast.BinOp | ast.UnaryOp) and _is_plain(node):
            new = literal(eval(self.text(node), {}))
            return None if new == self.text(node) else new
        if isinstance(node, ast.IfExp) and isinstance(node.test, ast.Constant):
            return self.text(node.body if node.test.value else node.orelse)
        if isinstance(node, ast.BoolOp):
            return self.either(node)
        if isinstance(node, ast.Starred) and isinstance(item := node.value, ast.Subscript):
            rows = self.tables.get(self.text(item.value), {})
            return rows.get(getattr(item.slice, "value", ""))
        return None

    def either(self, node: ast.BoolOp) -> str | None:
        """An `and` or an `or`, of which some part has come to True or False."""
        decisive = isinstance(node.op, ast.Or)
        fixed = [self.text(one) == "True" for one in node.values if self.text(one) in _TRUTHS]
        rest = [one for one in node.values if self.text(one) not in _TRUTHS]
        if not fixed:
            return None
        if decisive in fixed or not rest:
            return repr(decisive if decisive in fixed else not decisive)
        loose = ast.BoolOp | ast.NamedExpr if len(rest) > 1 else ()
        parts = [
            f"({self.text(one)})" if isinstance(one, loose) else self.text(one) for one in rest
        ]
        return (" or " if decisive else " and ").join(parts)

    def branch(self, node: ast.If) -> _Edit | None:
        if not isinstance(node.test, ast.Constant):
            return None
        margin, start, stop = " " * node.col_offset, *self.whole_lines(node, node)
        is_elif = self.text(node).startswith("elif")
        if node.test.value and is_elif:
            return start, stop, f"{margin}else:\n{self.block(node.body)}"
        if node.test.value:
            return start, stop, indent(dedent(self.block(node.body)), margin)
        if is_elif:
            return start, self.whole_lines(node, node.body[-1])[1], ""
        if not node.orelse:
            return start, stop, f"{margin}{REMOVED}\n"
        if self.text(node.orelse[0]).startswith("elif"):
            return start, self.span(node.orelse[0])[0] + len("el"), margin
        return start, stop, indent(dedent(self.block(node.orelse)), margin)

    def tidy(self, node: ast.AST) -> _Edit | None:
        """Take out a mark of removal, or what follows a return."""
        for block in (getattr(node, "body", []), getattr(node, "orelse", [])):
            for place, one in enumerate(block if isinstance(block, list) else []):
                if is_removed(one) and len(block) > 1:
                    return *self.whole_lines(one, one), ""
                if isinstance(one, ast.Return) and block[place + 1 :]:
                    return self.whole_lines(one, one)[1], self.whole_lines(one, block[-1])[1], ""
        if isinstance(node, ast.If | ast.For) and not node.orelse and is_removed(node.body[0]):
            return *self.whole_lines(node, node), f"{' ' * node.col_offset}{REMOVED}\n"
        return None

    def span(self, node: ast.expr | ast.stmt) -> tuple[int, int]:
        assert node.end_lineno and node.end_col_offset
        starts = self.starts
        return starts[node.lineno] + node.col_offset, starts[node.end_lineno] + node.end_col_offset

    def text(self, node: ast.expr | ast.stmt) -> str:
        return self.data[slice(*self.span(node))].decode()

    def whole_lines(self, first: ast.stmt, last: ast.stmt) -> tuple[int, int]:
        assert last.end_lineno
        return self.starts[first.lineno], self.starts[last.end_lineno + 1]

    def block(self, body: list[ast.stmt]) -> str:
        """Its lines, with any comment above the first."""
        top = body[0].lineno - 1
        while self.lines[top - 1].lstrip().startswith("#"):
            top -= 1
        return "".join(self.lines[top : body[-1].end_lineno])


def _is_plain(node: ast.expr) -> bool:
    """Whether it holds only literals."""
    return all(isinstance(one, _PLAIN) for one in ast.walk(node) if isinstance(one, ast.expr))
