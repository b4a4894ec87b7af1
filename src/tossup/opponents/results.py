"""The results of a match and of a tournament."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple


class Result(NamedTuple):
    """The rounds that one bot won, tied and lost. From `match`, that is the first bot."""

    wins: int
    ties: int
    losses: int


class Standing(NamedTuple):
    """One bot's rounds over a whole tournament. `score` is wins minus losses."""

    name: str
    score: int
    wins: int
    ties: int
    losses: int
    forfeits: int


class Forfeit(NamedTuple):
    """A match that the bot `name` broke off by failing: against whom, in which round, and why."""

    name: str
    opponent: str
    round: int
    cause: str


@dataclass(frozen=True, repr=False)
class Tournament:
    """The result of a tournament.

    `standings` runs from the best down. `pairs[a, b]` holds the rounds that a won, tied and lost
    against b.
    """

    standings: list[Standing]
    pairs: dict[tuple[str, str], Result]
    forfeits: list[Forfeit]

    def __repr__(self) -> str:
        rows = [Standing._fields, *([str(cell) for cell in row] for row in self.standings)]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines = [
            "  ".join([name.ljust(widths[0]), *map(str.rjust, figures, widths[1:])])
            for name, *figures in rows
        ]
        for each in {forfeit.name: forfeit for forfeit in self.forfeits}.values():
            lines.append(f"{each.name} last forfeited in round {each.round}: {each.cause}")
        return "\n".join(lines)


class Meeting(NamedTuple):
    """One finished match of a tournament: each side's result by its name, and any forfeits."""

    results: dict[str, Result]
    forfeits: list[Forfeit]


def settle(
    names: Sequence[str], played: Result, rounds: int, last_round: int, causes: Mapping[str, str]
) -> Meeting:
    """Return a match in which each side that is named in `causes` loses the unplayed rounds.

    `played` counts the played rounds for the first of the two `names`.
    """
    (first, second), (wins, ties, losses) = names, played
    unplayed = rounds - wins - ties - losses
    meeting = Meeting({}, [])
    for name, other, won, lost in (first, second, wins, losses), (second, first, losses, wins):
        if name in causes:
            meeting.results[name] = Result(won, ties, lost + unplayed)
            meeting.forfeits.append(Forfeit(name, other, last_round, causes[name]))
        else:
            meeting.results[name] = Result(won + unplayed, ties, lost)
    return meeting


def add_up(names: Iterable[str], meetings: Sequence[Meeting]) -> Tournament:
    """Return the standings after some matches. Equal scores stay in the order of `names`."""
    against: dict[str, dict[str, list[Result]]] = {name: {} for name in names}
    for meeting in meetings:
        first, second = meeting.results
        against[first].setdefault(second, []).append(meeting.results[first])
        against[second].setdefault(first, []).append(meeting.results[second])
    forfeits = [forfeit for meeting in meetings for forfeit in meeting.forfeits]

    pairs, standings = {}, []
    for name, others in against.items():
        for other, results in others.items():
            pairs[name, other] = _sum(results)
        wins, ties, losses = _sum([pairs[name, other] for other in others])
        broken_off = sum(forfeit.name == name for forfeit in forfeits)
        standings.append(Standing(name, wins - losses, wins, ties, losses, broken_off))
    return Tournament(sorted(standings, key=lambda each: -each.score), pairs, forfeits)


def _sum(results: Sequence[Result]) -> Result:
    return Result(
        wins=sum(each.wins for each in results),
        ties=sum(each.ties for each in results),
        losses=sum(each.losses for each in results),
    )
