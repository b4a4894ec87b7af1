"""Decide what kind of bot something is, play it, and catch whatever goes wrong in it."""

from __future__ import annotations

import sys
from types import FunctionType, MethodType

from tossup.core.moves import MOVE_OF_WORD, check_move
from tossup.opponents import blame

TYPE_CHECKING = False  # Not imported from `typing`, which would slow every bot's process.
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from tossup.opponents.bots import Bot

WHAT_A_BOT_IS = (
    "A bot looks like def move(mine, theirs). Both lists hold numbers, and it returns one every "
    "time: 0 for rock, 1 for paper or 2 for scissors."
)
NO_MOVE = -1
# What to add to an IndexError, by the length of the bot's lists.
_SHORT_LISTS = {
    0: ". In round 1, both lists are empty.",
    1: ". In round 2, each list has one move.",
}
_HAS_STAR_ARGS = 4  # The flag of a function that takes *args: `inspect.CO_VARARGS`.


class Contestant:
    """One bot in one match. `title` names it in messages, as in "the first bot".

    With `afresh`, a bot that is an object is left as it is, and a copy of it plays.

    Only Ctrl-C is raised from here. After any other failure, `error` holds the exception and
    `cause` describes it, and the bot is not called again.
    """

    def __init__(self, title: str, bot: Bot, moves: int, afresh: bool = False) -> None:
        self.title = title
        self.error: BaseException | None = None
        self.cause = ""
        self.made_an_illegal_move = False
        self._moves = moves
        # These lists are for this bot alone, so a bot that changes them harms only itself.
        self._lists: tuple[list[int], list[int]] | None = None  # None if the bot takes no lists.
        self._function: object = None  # The bot's own function, to point to in a message.
        self._observe: Callable[[int, int], object] | None = None
        self._first_move: list[object] = []  # Holds the first move, if `_set_up` already has it.
        try:
            self._choose = self._set_up(_afresh(bot) if afresh else bot)
        except BaseException as error:
            self._fail(error)

    def start_thinking(self) -> None:
        """Do nothing: only a bot in another process can think while the other side does."""

    def move(self) -> int:
        """Return the bot's next move. If this sets `cause`, the result means nothing."""
        if self.cause:
            return NO_MOVE
        try:
            move = self._first_move.pop() if self._first_move else self._choose()
            if type(move) is int and 0 <= move < self._moves:  # The usual case, made quick.
                return move
            return self._read(move)
        except BaseException as error:  # `Exception` would miss a bot that calls `sys.exit`.
            self._fail(error)
            return NO_MOVE

    def observe(self, mine: int, theirs: int) -> None:
        """Tell the bot the moves of a finished round."""
        if self._lists:
            self._lists[0].append(mine)
            self._lists[1].append(theirs)
        if self._observe:
            try:
                self._observe(mine, theirs)
            except BaseException as error:
                self._fail(error)

    def _set_up(self, bot: Any) -> Callable[[], object]:
        """Work out what kind of bot this is, and return a function that gets its next move."""
        if isinstance(bot, type):
            bot = _from_class(bot)
        if hasattr(bot, "move") or not callable(bot):
            self._function, self._observe = bot.move, getattr(bot, "observe", None)
            return bot.move if _accepts(bot.move, 0) else self._with_lists(bot.move)

        self._function = bot
        if not _accepts(bot, 0):
            return self._with_lists(bot)
        # A function that needs no arguments may return a move or a bot. Only a call can tell.
        takes_lists = _accepts(bot, 2) and _accepts(_unwrapped(bot), 2)
        try:
            result = bot()
        except Exception:
            if not takes_lists:
                raise
            return self._with_lists(bot)  # It has defaults for its lists, but needs real ones.
        if is_a_bot(result):
            return self._set_up(result)
        if result is not None or not takes_lists:
            self._first_move.append(result)
        return self._with_lists(bot) if takes_lists else bot

    def _with_lists(self, function: Callable[..., object]) -> Callable[[], object]:
        if not _accepts(function, 2):
            raise TypeError(f"the bot must take two parameters, or none. {WHAT_A_BOT_IS}")
        mine, theirs = self._lists = [], []
        return lambda: function(mine, theirs)

    def _read(self, move: object) -> int:
        try:
            if move is None:
                raise ValueError("the bot returned nothing")
            if isinstance(move, str):
                return _read_word(move, self._moves)
            return check_move(move, self._moves)
        except (TypeError, ValueError) as error:
            self.made_an_illegal_move = True
            raise ValueError(f"{error}. {WHAT_A_BOT_IS}") from None

    def _fail(self, error: BaseException) -> None:
        if isinstance(error, KeyboardInterrupt):
            error.add_note(blame.stopped_line(self.title, blame.where(error, None)))
            raise error
        self.error, self.cause = error, blame.describe(error, self._function)
        if isinstance(error, IndexError) and self._lists:
            self.cause += _SHORT_LISTS.get(len(self._lists[1]), "")


def is_a_bot(thing: object) -> bool:
    """Return whether something could be a bot. Only play can tell whether it works."""
    return hasattr(thing, "move") or callable(thing)


def _from_class(kind: Any) -> Any:
    """Return a new object of a class. If only `kind.move()` works, return the class itself."""
    if not (hasattr(kind, "move") and _accepts(kind.move, 0)):
        return kind()
    # `move` can be called with no object: it takes no `self`, or a decorator hides its parameters.
    bot = kind() if _accepts(kind, 0) else kind
    return bot if _accepts(bot.move, 0) else kind


def _afresh(bot: Any) -> Any:
    """Return a copy of an object that has `move`. Any other kind of bot is returned as it is."""
    if isinstance(bot, type) or not hasattr(bot, "move"):
        return bot
    try:
        makes_bots = callable(bot) and is_a_bot(_copy(bot)())
    except Exception:  # Its `__call__` is for something else.
        makes_bots = False
    return bot() if makes_bots else _copy(bot)


def _copy(bot: Any) -> Any:
    import copy

    try:
        return copy.deepcopy(bot)
    except TypeError as error:
        if callable(bot):  # It can still play as a function does, with no copy.
            return bot
        raise TypeError(f"the bot cannot be copied ({error}), so enter its class") from None


def _accepts(function: Callable[..., object], arguments: int) -> bool:
    """Return whether a function can be called with this many arguments."""
    if isinstance(function, MethodType):
        return _accepts(function.__func__, arguments + 1)
    # A plain function needs no help from `inspect`, which is slow to import.
    if isinstance(function, FunctionType):
        code = function.__code__
        if not (code.co_flags & _HAS_STAR_ARGS or code.co_kwonlyargcount):
            return 0 <= code.co_argcount - arguments <= len(function.__defaults__ or ())
    import inspect

    options: dict[str, Any] = {"follow_wrapped": False}
    if sys.version_info >= (3, 14):  # Otherwise it evaluates annotations, which may fail.
        from annotationlib import Format

        options["annotation_format"] = Format.STRING
    try:
        inspect.signature(function, **options).bind(*range(arguments))
    except TypeError:
        return False
    except ValueError:  # Some built-in functions do not say what they take.
        return arguments == 0
    return True


def _unwrapped(function: Any) -> Any:
    """Return the function inside any decorators."""
    import inspect

    return inspect.unwrap(function)


def _read_word(word: str, moves: int) -> int:
    if MOVE_OF_WORD.get(word.lower(), moves) < moves:  # The usual case needs no slow import.
        return MOVE_OF_WORD[word.lower()]
    from tossup.core import answers

    try:
        return answers.move(word, moves)
    except ValueError:
        raise ValueError(f"{word!r} is not a move") from None
