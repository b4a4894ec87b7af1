"""Find a `def move` that never plays, because another one further down the file replaces it."""

import ast

_Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
_Scope = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda | _Comprehension


def lines_of_repeated_move(tree: ast.Module) -> list[int]:
    """Return the lines of the top-level `def move`s that replace each other, or else [].

    A statement between them that uses the name, as in `wrapped_bot = move`, may keep the earlier
    function in play, so those two do not count as a repeat.
    """
    groups: list[list[int]] = [[]]  # Each use of the name starts a new group of lines.
    for statement in tree.body:
        if isinstance(statement, ast.FunctionDef) and statement.name == "move":
            if _uses_move(_heading(statement)):  # Its body cannot reach an earlier `move`.
                groups.append([])
            groups[-1].append(statement.lineno)
        elif _uses_move([statement]):
            groups.append([])
    return next((lines for lines in groups if len(lines) > 1), [])


def _uses_move(nodes: list[ast.AST]) -> bool:
    """Return whether this code reads the file's own `move`, and not a local variable."""
    to_visit = list(nodes)
    while to_visit:
        node = to_visit.pop()
        if isinstance(node, ast.Name) and node.id == "move" and isinstance(node.ctx, ast.Load):
            return True
        if isinstance(node, _Scope) and _has_a_local_move(node):
            to_visit += _heading(node)
        else:
            to_visit += ast.iter_child_nodes(node)
    return False


def _heading(node: _Scope) -> list[ast.AST]:
    """Return the parts of a function or comprehension that cannot see its local variables."""
    if isinstance(node, _Comprehension):
        return [node.generators[0].iter]
    return [*getattr(node, "decorator_list", []), node.args]


def _has_a_local_move(node: _Scope) -> bool:
    is_set = False
    for each in ast.walk(node):
        match each:
            case ast.Global(names) if "move" in names:
                return False
            case ast.arg("move") | ast.Name("move", ast.Store()):
                is_set = True
    return is_set
