"""Read a bot's file, without running it, for a silent mistake such as `theirs[-1] == "rock"`.

Reading starts at `move`, and follows its two lists through assignments, loops and calls of the
file's own functions. Whatever cannot be followed has the value None, and never gets a warning.
"""

import ast
import warnings
from collections.abc import Iterator, Sequence

from tossup.core.moves import MOVE_OF_WORD
from tossup.opponents import blame
from tossup.opponents.files.bot_file import BotFile

_LIST, _MOVE = object(), object()  # These stand for one of the bot's lists, and for an entry of it.
_Names = dict[str, object]  # The value of each name.


def warning_for(file: BotFile) -> str:
    """Return a warning about the file's first comparison that can never match, or else ""."""
    try:
        with warnings.catch_warnings(action="ignore"):  # The bot's own process shows these.
            top = _top_level_names(ast.parse(file.path.read_bytes()))
        comparisons = list(_comparisons(top.get("move"), (_LIST, _LIST), top, set()))
    except (OSError, SyntaxError, ValueError, RecursionError, MemoryError):
        return ""
    for line, left, right in comparisons:
        never = f"({blame.place(file.path.name, line)}), which never matches."
        for one, other in (left, right), (right, left):
            if one is _MOVE and isinstance(other, str) and other:  # "" may mean "no move yet".
                text = f"the text {blame.shortened(other)!r}"
                return f"{file.name} compares a move with {text} {never} {blame.LISTS_HOLD_NUMBERS}"
            if one is _LIST and _is_a_move(other):
                advice = "For the other side's last move, write theirs[-1]."
                return f"{file.name} compares a whole list with a move {never} {advice}"
    return ""


def _comparisons(
    function: object, arguments: tuple[object, ...], top: _Names, seen: set[object]
) -> Iterator[tuple[int, object, object]]:
    """Yield the line and the two values of each comparison that a call of `function` makes."""
    if not isinstance(function, ast.FunctionDef) or (function, arguments) in seen:
        return
    seen.add((function, arguments))
    names = top | _names_set_by(function, top, arguments)
    for node in _in_order(function):
        match node:
            case ast.Compare(one, [ast.Eq() | ast.NotEq()], [other]):
                left, right = _value(one, names), _value(other, names)
                yield node.lineno, left, right
                yield node.lineno, _entry(left), _entry(right)
            case ast.Compare(one, [ast.In() | ast.NotIn()], [whole]):
                yield node.lineno, _value(one, names), _entry(_value(whole, names))
            case ast.Call(ast.Attribute(whole, "count"), [one]):
                yield node.lineno, _value(one, names), _entry(_value(whole, names))
            case ast.Subscript(one, ctx=ast.Store()) | ast.Call(ast.Name("isinstance"), [one, _]):
                if _value(one, names) in (_LIST, _MOVE):
                    raise ValueError("the bot may have text in its lists, so give no warning")
            case ast.Call(ast.Name(name), given):
                yield from _comparisons(names.get(name), _values(given, names), top, seen)


def _top_level_names(tree: ast.Module) -> _Names:
    """Return the file's functions and constants. A name that `global` may change is unknown."""
    names: _Names = {}
    for statement in tree.body:
        if isinstance(statement, ast.FunctionDef):
            names[statement.name] = None if statement.decorator_list else statement
        elif not isinstance(statement, ast.ClassDef):
            names |= _names_set_by(statement, names)
    changing = [node.names for node in ast.walk(tree) if isinstance(node, ast.Global)]
    return names | {name: None for each in changing for name in each}


def _names_set_by(code: ast.stmt, top: _Names, arguments: tuple[object, ...] = ()) -> _Names:
    """Return the names that some code sets. A function's result is under the name "return"."""
    parameters = code.args.args if isinstance(code, ast.FunctionDef) else []
    given: dict[ast.AST, object] = dict(zip(parameters, arguments, strict=False))
    names: _Names = {}
    for node in _in_order(code):
        match node:
            case ast.Assign([ast.Tuple(targets)], ast.Tuple(sources)):
                given.update(zip(targets, _values(sources, top | names), strict=False))
            case ast.Assign([target], source):
                given[target] = _value(source, top | names)
            case ast.For(target, source) | ast.comprehension(target, source):
                given[target] = _entry(_value(source, top | names))
            case ast.Name(name, ast.Store()) | ast.arg(name) | ast.alias(name):
                names[name] = _either(names.get(name, given.get(node)), given.get(node))
            case ast.Return(ast.expr() as source):
                result = _value(source, top | names)
                names["return"] = _either(names.get("return", result), result)
            case ast.Global(shared) | ast.Nonlocal(shared):
                names |= dict.fromkeys(shared)
    return names


def _value(node: ast.expr | None, names: _Names) -> object:
    """Return an expression's value: _LIST, _MOVE, a constant, a function, a tuple, or None."""
    match node:
        case ast.Constant(value):
            return -1 if value is None else value  # A bot's None means "no move yet", as -1 does.
        case ast.Name(name):
            return names.get(name)
        case ast.Tuple(parts) | ast.List(parts) | ast.Set(parts) | ast.Dict(parts):
            # Inner lists are left unknown. A recursive function could nest them without end.
            return tuple(None if type(each) is tuple else each for each in _values(parts, names))
        case ast.IfExp(_, one, other):
            return _either(_value(one, names), _value(other, names))
        case ast.Subscript(whole, index) if _value(whole, names) is _LIST:
            return _LIST if isinstance(index, ast.Slice) else _MOVE
        case ast.Call(ast.Name(name), given) if isinstance(own := names.get(name), ast.FunctionDef):
            return _names_set_by(own, {}, _values(given, names)).get("return")
        case ast.Call(ast.Name(name), [whole]) if _value(whole, names) is _LIST:
            return {"reversed": _LIST, "set": _LIST, "max": _MOVE}.get(name)
    return None


def _values(nodes: Sequence[ast.expr | None], names: _Names) -> tuple[object, ...]:
    return tuple(_value(node, names) for node in nodes)


def _entry(whole: object) -> object:
    """Return the value that a loop over `whole` gives first, if it gives moves of one type."""
    if isinstance(whole, tuple) and len(set(map(type, whole))) == 1 and all(map(_is_a_move, whole)):
        return whole[0]
    return _MOVE if whole is _LIST else None


def _either(one: object, other: object) -> object:
    """Return the value of something that is sometimes `one` and sometimes `other`."""
    if _MOVE in (one, other) and int in (type(one), type(other)):
        return _MOVE
    return one if one == other else None


def _is_a_move(value: object) -> bool:
    return value is _MOVE or str(value).lower() in MOVE_OF_WORD


def _in_order(node: ast.AST) -> Iterator[ast.AST]:
    """Yield the same nodes as `ast.walk`, but in the order in which they are written."""
    yield node
    for child in ast.iter_child_nodes(node):
        yield from _in_order(child)
