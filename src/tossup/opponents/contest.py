"""Play bots against each other: in one match, or in a tournament."""

import copy
import warnings
from collections.abc import Mapping
from functools import partial
from itertools import combinations
from typing import SupportsIndex

from tossup.core.house import MOST_BOT_ROUNDS, count_of
from tossup.core.moves import count_of_moves, outcome
from tossup.opponents import blame
from tossup.opponents.bots import Bot, Opponent, Side, reseed
from tossup.opponents.contestant import Contestant, is_a_bot
from tossup.opponents.progress import Progress
from tossup.opponents.results import Meeting, Result, Tournament, add_up, settle

_OUTCOMES = {(one, other): outcome(one, other) for one in range(5) for other in range(5)}
_SAME_EACH_TIME = (
    "an object is copied for each match, with its random numbers, so its repeats may be identical: "
    "enter its class instead"
)


def match(
    first: Bot, second: Bot, rounds: SupportsIndex | float = 1000, moves: SupportsIndex = 3
) -> Result:
    """Play two bots against each other, and count the wins, ties and losses of `first`.

    A bot is a function such as `move(mine, theirs)`, which receives two lists of earlier moves
    and returns the next. It may also be a function with no arguments, an object with `move()`
    and optionally `observe(mine, theirs)`, or the class of such objects.

    An illegal move raises a ValueError that names the side and the round. A bot's own error is
    raised with a note that names them.
    """
    moves, rounds = count_of_moves(moves), count_of("rounds", rounds, MOST_BOT_ROUNDS)
    if first is second and _is_an_object(first):
        warnings.warn("one object plays both sides: make a bot for each", stacklevel=2)
    sides = Contestant("the first bot", first, moves), Contestant("the second bot", second, moves)
    result, last_round = _play(*sides, rounds)
    for side in sides:
        if side.made_an_illegal_move:
            fault = f"{side.error} {side.advice}".rstrip()
            raise ValueError(f"illegal move by {side.title} in round {last_round}: {fault}")
        if side.error is not None:
            side.error.add_note(f"Raised by {side.title} in round {last_round}.")
            if hint := blame.hint(side.error) or side.advice:
                side.error.add_note(hint)
            raise side.error
    return result


def tournament(
    bots: Mapping[str, Bot],
    rounds: SupportsIndex | float = 1000,
    repeats: SupportsIndex | float = 1,
    moves: SupportsIndex = 3,
) -> Tournament:
    """Have every pair of bots meet, as in `tournament({"mine": move, "learner": Learner})`.

    `bots` maps each name to a bot of any kind that `match` takes. For each match, a class or a
    function that returns a bot is called again, and an object is copied.

    A bot that raises, exits or plays an illegal move loses the rest of that match. Bots are
    trusted code, run in this process. The result has `standings`, `pairs` and `forfeits`.
    """
    moves, rounds = count_of_moves(moves), count_of("rounds", rounds, MOST_BOT_ROUNDS)
    repeats = count_of("repeats", repeats, MOST_BOT_ROUNDS)
    if not isinstance(bots, Mapping) or len(bots) < 2 or not all(map(is_a_bot, bots.values())):
        raise ValueError('bots must map two or more names to bots, as in {"a": move, "b": Learner}')
    objects = filter(_is_an_object, bots.values())
    if repeats > 1 and any(not type(each).__module__.startswith("tossup.") for each in objects):
        warnings.warn(_SAME_EACH_TIME, stacklevel=2)
    pairs, meetings = list(combinations(bots, 2)), []
    progress = Progress(len(pairs) * repeats)
    try:
        for pair in pairs:
            for repeat in range(repeats):
                progress.match += 1
                sides = {name: _contestant(name, bots[name], moves, repeat) for name in pair}
                meetings.append(meet(sides, rounds, progress))
    finally:
        progress.clear()
    return add_up(bots, meetings)


def _is_an_object(bot: Bot) -> bool:
    return hasattr(bot, "move") and not isinstance(bot, type)


def _contestant(name: str, bot: Bot, moves: int, repeat: int) -> Contestant:
    # The copy is made when `Contestant` calls `entered`. So a bot that cannot be copied forfeits,
    # and does not stop the tournament.
    entered = partial(_copy_of, bot, repeat) if _is_an_object(bot) else bot
    return Contestant(f"the bot {name}", entered, moves)


def _copy_of(bot: Bot, repeat: int) -> Bot:
    try:
        twin = copy.deepcopy(bot)
    except TypeError as error:
        raise TypeError(f"the bot cannot be copied ({error}), so enter its class") from None
    if repeat > 0 and isinstance(twin, Opponent):
        reseed(twin, repeat)
    return twin


def meet(sides: Mapping[str, Side], rounds: int, progress: Progress) -> Meeting:
    """Play one match of a tournament between two named sides."""
    first, second = sides.values()
    result, last_round = _play(first, second, rounds, progress if progress.is_shown else None)
    causes = {name: side.cause for name, side in sides.items() if side.cause}
    return settle(list(sides), result, rounds, last_round, causes)


def _play(
    first: Side, second: Side, rounds: int, progress: Progress | None = None
) -> tuple[Result, int]:
    """Play every round, or until a side fails. Return the result and the last round's number."""
    # times[a][b] counts the rounds in which the first side played a and the second played b.
    # Scoring those counts once, at the end, is quicker than scoring every round.
    times = [[0] * 5 for _ in range(5)]
    # A bot in another process has this method, so that it can think while the first side does.
    start_thinking = getattr(second, "start_thinking", None)
    for number in range(1, rounds + 1):
        if progress:
            progress.update(number)
        if start_thinking:
            start_thinking()
        first_move, second_move = first.move(), second.move()
        if first.cause or second.cause:
            break
        times[first_move][second_move] += 1
        first.observe(first_move, second_move)
        second.observe(second_move, first_move)
        if first.cause or second.cause:
            break
    counts = {1: 0, 0: 0, -1: 0}
    for (one, other), result in _OUTCOMES.items():
        counts[result] += times[one][other]
    return Result(wins=counts[1], ties=counts[0], losses=counts[-1]), number
