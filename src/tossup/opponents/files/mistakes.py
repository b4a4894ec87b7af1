"""Read a bot's file, without running it, for a silent mistake such as `theirs[-1] == "rock"`.

Reading starts at `move`, and follows its two lists through names, loops and calls of the file's own
functions. It follows only plain cases. Anything else has the value None, and gets no warning.
"""

import ast
from collections.abc import Iterator, Sequence
from functools import reduce

from tossup.core.moves import MOVE_OF_WORD
from tossup.core.wording import listed
from tossup.opponents import blame
from tossup.opponents.files.bot_file import BotFile
from tossup.opponents.files.redefinition import lines_of_repeated_move
from tossup.opponents.files.sources import Source
from tossup.opponents.files.trusted_names import changed_names, harmless_functions, origins_of_names

_LIST, _MOVE = object(), object()  # These stand for one of the bot's lists, and for an entry of it.
_NO_MOVE_YET = -1  # Stands for None or -1 in the bot's code, since None here means "unknown".
_Names = dict[str, object]  # The value of each name.
_Mistake = tuple[int, str]  # The line, and the word that a move is compared with ("" for a list).


def warning_for(file: BotFile) -> str:
    """Return the warnings about a comparison and about a second `def move`, or "" for neither."""
    tree = Source(file.path).tree
    if tree is None:
        return ""
    return f"{_comparison_warning(file, tree)} {_repeated_move_warning(file, tree)}".strip()


def _repeated_move_warning(file: BotFile, tree: ast.Module) -> str:
    lines = lines_of_repeated_move(tree)
    if not lines:
        return ""
    where = f"{file.path.name}, lines {listed(lines, 'and')}"
    return f"{file.name} defines move more than once ({where}). Only the last one plays."


def _comparison_warning(file: BotFile, tree: ast.Module) -> str:
    """Return a warning about the file's first comparison that can never match, or else ""."""
    try:
        mistake = _Reader(tree).first_mistake()
    except (RecursionError, ValueError):  # The code is too deeply nested, or a number is too long.
        return ""
    if mistake is None:
        return ""
    line, word = mistake
    never = f"({blame.place(file.path.name, line)}), which never matches."
    if word:
        text = f"the text {word!r}"
        return f"{file.name} compares a move with {text} {never} {blame.LISTS_HOLD_NUMBERS}"
    advice = "For the other side's last move, write theirs[-1]."
    return f"{file.name} compares a whole list with a move {never} {advice}"


class _Reader:
    """Reads one file."""

    def __init__(self, tree: ast.Module) -> None:
        self._harmless = harmless_functions(tree)
        self._followed: set[ast.Call] = set()  # Each call is followed once, so recursion ends.
        self._top_level = self._names_in(tree, {}, [])

    def first_mistake(self) -> _Mistake | None:
        return next(self._mistakes_in(self._top_level.get("move"), [_LIST, _LIST]), None)

    def _mistakes_in(self, function: object, given: Sequence[object]) -> Iterator[_Mistake]:
        """Yield the mistakes that a function makes when it is called with the `given` values."""
        if not isinstance(function, ast.FunctionDef):
            return
        names, nodes = self._names_in(function, self._top_level, given), list(ast.walk(function))
        if any(self._value(_whose_type_is_tested(n), names) in (_LIST, _MOVE) for n in nodes):
            return  # The function is meant for text as well as for numbers.
        compared = [each for node in nodes for each in self._comparisons(node, names)]
        # Code such as `x == 0 or x == "rock"` accepts both on purpose.
        pairs = {(ast.dump(code), other) for code, _, other in compared}
        for code, value, other in sorted(compared, key=lambda each: each[0].lineno):
            if value is _LIST and _is_a_move(other):
                yield code.lineno, ""
            elif value is _MOVE and isinstance(other, str) and _is_a_move(other):
                number_or_unknown = MOVE_OF_WORD[other.lower()], None
                if not any((ast.dump(code), each) in pairs for each in number_or_unknown):
                    yield code.lineno, other
        for node in nodes:
            match node:
                case ast.Call(ast.Name(name), [ast.Constant(str())]):
                    # Skip a helper that is also called as `beat("rock")`: it does receive text.
                    names[name] = None
        for node in nodes:
            match node:
                case ast.Call(ast.Name(name), arguments, []) if node not in self._followed:
                    self._followed.add(node)
                    yield from self._mistakes_in(names.get(name), self._values(arguments, names))

    def _comparisons(
        self, node: ast.AST, names: _Names
    ) -> Iterator[tuple[ast.expr, object, object]]:
        """For each operand of a comparison, yield its node, its value, and the other's value."""
        match node:
            case ast.Compare(left, [ast.Eq() | ast.NotEq()], [right]):
                for code, other_code in (left, right), (right, left):
                    value, other = self._value(code, names), self._value(other_code, names)
                    yield code, value, other
                    if value is _LIST:  # As in `theirs[-2:] == ["rock", "rock"]`.
                        yield from ((code, _MOVE, each) for each in _entries(other))
            case ast.Compare(one, [ast.In() | ast.NotIn()], [whole]) | ast.Call(
                ast.Attribute(whole, "count"), [one]
            ):
                value = self._value(one, names)
                for entry in _entries(self._value(whole, names)):
                    yield one, value, entry
                    yield whole, entry, value

    def _names_in(
        self, scope: ast.Module | ast.FunctionDef, outer: _Names, given: Sequence[object]
    ) -> _Names:
        """Return the value of each name that the file, or one call of a function, can use."""
        origins, changed = origins_of_names(scope), changed_names(scope, self._harmless)
        names = outer | dict.fromkeys(origins)
        parameters = (
            scope.args.posonlyargs + scope.args.args if isinstance(scope, ast.FunctionDef) else []
        )
        arguments = dict(zip(parameters, given, strict=False))
        for name, origin in origins.items():
            match origin:
                case ast.arg():
                    value = arguments.get(origin)
                case ast.FunctionDef(decorator_list=[]):
                    value = origin
                case ast.For(_, whole) | ast.comprehension(_, whole):
                    entries = _entries(self._value(whole, names))
                    value = entries[0] if len(set(map(type, entries))) == 1 else None
                case _:
                    value = self._value(origin, names)
            can_change = value is _LIST or isinstance(value, tuple)
            names[name] = None if can_change and name in changed else value
        return names

    def _value(self, node: ast.AST | None, names: _Names) -> object:
        """Return an expression's value: _LIST, _MOVE, a constant, a function, a tuple, or None."""
        match node:
            case ast.Constant(None) | ast.UnaryOp(ast.USub(), ast.Constant(1)):
                return _NO_MOVE_YET
            case ast.Constant(value):
                return value
            case ast.Name(name):
                return names.get(name)
            case ast.Tuple(parts) | ast.List(parts) | ast.Set(parts) | ast.Dict(parts):
                values = self._values(parts, names)  # A list within the list is not followed.
                return tuple(None if isinstance(each, tuple) else each for each in values)
            case ast.IfExp(_, one, other):
                return _either(self._value(one, names), self._value(other, names))
            case ast.Subscript(whole, index) if self._value(whole, names) is _LIST:
                return _LIST if isinstance(index, ast.Slice) else _MOVE
            case ast.Call(ast.Name(name), arguments, []) if name in names:
                return self._result_of(names[name], self._values(arguments, names))
            case ast.Call(ast.Name("reversed" | "set"), [whole], []):
                return _LIST if self._value(whole, names) is _LIST else None
            case ast.Call(ast.Name("max"), [whole], [] | [ast.keyword("key")]):
                return _MOVE if self._value(whole, names) is _LIST else None
        return None

    def _values(self, nodes: Sequence[ast.expr | None], names: _Names) -> list[object]:
        is_plain = not any(isinstance(node, ast.Starred) for node in nodes)
        return [self._value(node, names) if is_plain else None for node in nodes]

    def _result_of(self, function: object, given: Sequence[object]) -> object:
        """Return what one of the file's functions returns. Calls within it are not followed."""
        if not isinstance(function, ast.FunctionDef):
            return None
        names = self._names_in(function, {}, given)
        results = [each.value for each in ast.walk(function) if isinstance(each, ast.Return)]
        return reduce(_either, self._values(results, names) or [None])


def _whose_type_is_tested(node: ast.AST) -> ast.expr | None:
    """Return the x of `isinstance(x, str)` or of `type(x) == str`, or None for other code."""
    match node:
        case ast.Call(ast.Name("isinstance"), [x, _]) | ast.Compare(
            ast.Call(ast.Name("type"), [x])
        ):
            return x
    return None


def _entries(whole: object) -> tuple[object, ...]:
    """Return the values that a loop over `whole` would give."""
    return whole if isinstance(whole, tuple) else (_MOVE if whole is _LIST else None,)


def _either(one: object, other: object) -> object:
    """Return the value of something that is sometimes `one` and sometimes `other`."""
    if _MOVE in (one, other) and int in (type(one), type(other)):
        return _MOVE  # As in `theirs[-1] if theirs else 0`: either way it is a number.
    return one if one == other else None


def _is_a_move(value: object) -> bool:
    if isinstance(value, str):
        return value.lower() in MOVE_OF_WORD
    return value is _MOVE or (type(value) is int and value in MOVE_OF_WORD.values())
