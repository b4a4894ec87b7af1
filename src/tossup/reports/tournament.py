"""The results of `tossup tournament`: the standings, or how a lone bot did on the ladder."""

from collections.abc import Iterator
from math import ceil

from rich.cells import cell_len, set_cell_size

from tossup.core.moves import MOVE_LETTERS, outcome
from tossup.core.wording import MARKS, counted
from tossup.display.document import Document, Report, Sheet, separated
from tossup.opponents.blame import forfeit_line
from tossup.opponents.files.tournament import FileTournament
from tossup.opponents.ladder import LADDER_ROUNDS, LEAD_TO_PASS, RUNGS
from tossup.opponents.results import Forfeit, Standing, Tournament
from tossup.reports.spreadsheet import as_text, csv_lines

_FIGURES = ["Score", "Wins", "Ties", "Losses"]
_LONGEST_LABEL = 16  # So that a name and 30 moves fit in 80 columns.
_ABOUT_THE_LEARNER = (
    "Expect to lose to the learner, which finds the pattern in any simple rule.\n"
    "Random play draws level with it, but beats no rung."
)
_ONE_BOT_FOR_ALL = "One bot must beat every rung. Their moves can tell it which one it faces."


def report(played: FileTournament, passed_over: dict[str, str], notes: list[str]) -> Report:
    """Show the standings or, for a lone bot, its result against each opponent and its next goal."""
    result = played.result()
    data: dict[str, object] = {
        "standings": [each._asdict() for each in result.standings],
        "forfeits": [each._asdict() for each in result.forfeits],
        "seed": played.seed,
        "pairs": [
            {"name": name, "opponent": opponent, **each._asdict()}
            for (name, opponent), each in result.pairs.items()
        ],
        "passed_over": [{"path": path, "reason": reason} for path, reason in passed_over.items()],
    }
    sections: list[Document] = [[_table(played, result)]]
    forfeits = [Document([line]) for line in forfeit_lines(result)]
    if played.lone_bot:
        data["rungs_beaten"] = beaten = _rungs_beaten(played, result)
        sections.append([_ABOUT_THE_LEARNER, *notes])
        sections += _goal(played, beaten, result) if played.is_complete else forfeits
    else:
        sections += forfeits
        if len(played.pairs) == 1 and played.is_complete:
            sections.append(_opening(played, played.pairs[0]))
        sections.append(Document(notes))
    return Report(separated([each for each in sections if each]), data)


def _table(played: FileTournament, result: Tournament) -> Sheet:
    incomplete = "" if played.is_complete else f" (incomplete: {played.matches_finished})"
    if not played.lone_bot:
        columns = ["Bot", *_FIGURES, "Forfeits"]
        return Sheet(f"Standings{incomplete}", columns, "<>>>>>", result.standings)
    rows = [
        (other, each.wins - each.losses, *each)
        for (name, other), each in result.pairs.items()
        if name == played.lone_bot
    ]
    return Sheet(f"Results of {played.lone_bot}{incomplete}", ["Against", *_FIGURES], "<>>>>", rows)


def _lead_needed(rounds: int) -> int:
    """Return the lead that beats a rung: the same share of the rounds as on the ladder."""
    return ceil(rounds * LEAD_TO_PASS / LADDER_ROUNDS)


def _rungs_beaten(played: FileTournament, result: Tournament) -> list[int]:
    beaten = []
    for number, pair in enumerate(played.pairs[: len(RUNGS)], 1):
        wins, _, losses = result.pairs.get(pair, (0, 0, 0))
        if wins - losses >= _lead_needed(played.rounds * played.repeats):
            beaten.append(number)
    return beaten


def _goal(played: FileTournament, beaten: list[int], result: Tournament) -> list[Document]:
    """Return the sections that help with the next rung, and say how many rungs are beaten."""
    fault: Document = []
    if result.forfeits:
        where = f"That was against {result.forfeits[0].opponent}"
        fault = [*forfeit_lines(result), f"{where}. Fix it first: it loses the rest of the match."]
    rounds = played.rounds * played.repeats
    mark = f"A score of {_lead_needed(rounds):,} in {rounds:,} rounds beats a rung."
    left = [number for number in range(1, len(RUNGS) + 1) if number not in beaten]
    if not left:
        return [fault, [mark, f"Beats all {len(RUNGS)} rungs! Next: lose less to the learner."]]
    return [
        _opening(played, played.pairs[left[0] - 1]),
        [f"Hint: {RUNGS[left[0] - 1].hint}", *([_ONE_BOT_FOR_ALL] if beaten else [])],
        fault,
        [mark, f"Beats {len(beaten)} of {len(RUNGS)} rungs. Next: rung {left[0]}."],
    ]


def _opening(played: FileTournament, pair: tuple[str, str]) -> Document:
    """Return both sides' first moves in a pair's first match, and who won each round."""
    rounds = played.openings[pair]
    if not rounds:
        return []
    first, second = (name[:_LONGEST_LABEL] for name in pair)
    rows = [
        (first, [MOVE_LETTERS[mine].upper() for mine, _ in rounds]),
        (second, [MOVE_LETTERS[theirs].upper() for _, theirs in rounds]),
        ("Result", [MARKS[outcome(mine, theirs)] for mine, theirs in rounds]),
    ]
    width = max(cell_len(label) for label, _ in rows)
    title = f"The first {counted(len(rounds), 'round')} (+ is a win for {pair[0]}):"
    return [title, *(f"{set_cell_size(label, width)}  {' '.join(cells)}" for label, cells in rows)]


def forfeit_lines(result: Tournament) -> list[str]:
    """Return a line for each bot that forfeited, with the cause of its first forfeit."""
    by_bot: dict[str, list[Forfeit]] = {}
    for forfeit in result.forfeits:
        by_bot.setdefault(forfeit.name, []).append(forfeit)
    return [
        forfeit_line(name, forfeits[0].round, forfeits[0].cause, len(forfeits))
        for name, forfeits in by_bot.items()
    ]


def spreadsheet(result: Tournament) -> Iterator[str]:
    rows = [each._replace(name=as_text(each.name)) for each in result.standings]
    return csv_lines([Standing._fields, *rows])
