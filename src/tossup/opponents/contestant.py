"""Play one bot, of whatever kind, and catch whatever goes wrong in it."""

from __future__ import annotations

from types import MethodType

from tossup.core.moves import MOVE_OF_WORD, check_move
from tossup.opponents import blame
from tossup.opponents.lent_lists import LentList
from tossup.opponents.parameters import accepts, takes_lists

TYPE_CHECKING = False  # Not imported from `typing`, which would slow every bot's process.
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from tossup.opponents.bots import Bot

WHAT_A_BOT_IS = (
    "A bot looks like def move(mine, theirs). It receives two lists of moves, and must always "
    "return a move. A move is 0 for rock, 1 for paper or 2 for scissors."
)
_FOR_A_MAKER = "The function was given the two lists. If it makes a bot, enter `lambda: maker()`."
NO_MOVE = -1
# What to add to an IndexError, by the length of the bot's lists.
_SHORT_LISTS = {
    0: ". In round 1, both lists are empty.",
    1: ". In round 2, each list has one move.",
}
_append = list.append  # Adds to a LentList without marking it as changed.


class Contestant:
    """One bot in one match. `title` names it in messages, as in "the first bot".

    Only KeyboardInterrupt escapes. After any other failure, `error` holds the exception and
    `cause` describes it, and the bot is not called again.
    """

    def __init__(self, title: str, bot: Bot, moves: int) -> None:
        self.title = title
        self.error: BaseException | None = None
        self.cause = ""
        self.advice = ""  # Set if the failure may come from giving the lists to a maker of bots.
        self.made_an_illegal_move = False
        self._entered = bot  # The bot as it was given, before any class or maker is called.
        self._moves = moves
        self._function: Any = None  # What to call for a move.
        self._observe: Callable[[int, int], object] | None = None
        self._first_move: list[object] = []  # Holds the first move, if `_set_up` already has it.
        self._has_lists = False
        # The true history, and the copies of it that the bot receives.
        self._mine: list[int] = []
        self._theirs: list[int] = []
        self._lent_mine, self._lent_theirs = LentList([]), LentList([])
        try:
            self._set_up(bot)
        except BaseException as error:
            self._fail(error)

    def move(self) -> int:
        """Return the bot's next move. If this sets `cause`, the result means nothing."""
        if self.cause:
            return NO_MOVE
        try:
            if self._has_lists:
                move = self._function(self._lent_mine, self._lent_theirs)
            else:
                move = self._first_move.pop() if self._first_move else self._function()
            if type(move) is int and 0 <= move < self._moves:  # The usual case, made quick.
                return move
            return self._read(move)
        except BaseException as error:  # `Exception` would miss a bot that calls `sys.exit`.
            self._fail(error)
            return NO_MOVE

    def observe(self, mine: int, theirs: int) -> None:
        """Tell the bot the moves of a finished round."""
        if self._has_lists:
            self._mine.append(mine)
            self._theirs.append(theirs)
            if self._lent_mine.is_changed or self._lent_theirs.is_changed:
                self._lent_mine, self._lent_theirs = LentList(self._mine), LentList(self._theirs)
            else:
                _append(self._lent_mine, mine)
                _append(self._lent_theirs, theirs)
        if self._observe:
            try:
                self._observe(mine, theirs)
            except BaseException as error:
                self._fail(error)

    def _set_up(self, bot: Any) -> None:
        """Decide how to ask for a move. Each branch is one of the four kinds of bot."""
        if isinstance(bot, type):  # A class.
            if not accepts(bot, 0):
                raise TypeError(f"the class {bot.__name__} needs arguments. {WHAT_A_BOT_IS}")
            self._set_up(bot())
        elif hasattr(bot, "move") or not callable(bot):  # An object.
            self._function, self._observe = bot.move, getattr(bot, "observe", None)
            self._has_lists = takes_lists(bot.move)
        elif takes_lists(bot):  # A function of two lists.
            self._function, self._has_lists = bot, True
        else:  # A function with no arguments. It returns either a bot or its first move.
            self._function, result = bot, bot()
            if is_a_bot(result):
                self._set_up(result)
            else:
                self._first_move.append(result)
        if self._has_lists and not accepts(self._function, 2):
            raise TypeError(f"the bot must take two parameters, or none. {WHAT_A_BOT_IS}")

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
        if isinstance(error, IndexError) and self._has_lists:
            self.cause += _SHORT_LISTS.get(len(self._theirs), "")
        if self._has_lists and not self._theirs and self._may_be_a_maker():
            self.advice = _FOR_A_MAKER
            self.cause = f"{self.cause.removesuffix('.')}. {self.advice}"

    def _may_be_a_maker(self) -> bool:
        """Return whether the bot was entered as a function that can be called with no arguments.

        The answer is always False for a bot file. There, the function that was entered is the one
        in runner.py that loads the file. The function that plays is another: the file's `move`.
        """
        is_function = self._function is self._entered and not isinstance(self._entered, MethodType)
        return is_function and accepts(self._function, 0)


def is_a_bot(thing: object) -> bool:
    """Return whether something could be a bot. Only play can tell whether it works."""
    return hasattr(thing, "move") or callable(thing)


def _read_word(word: str, moves: int) -> int:
    if (move := MOVE_OF_WORD.get(word.lower(), moves)) < moves:  # This needs no slow import.
        return move
    from tossup.core import answers

    try:
        return answers.move(word, moves)
    except ValueError:
        raise ValueError(f"{word!r} is not a move") from None
