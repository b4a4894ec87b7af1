"""The results of `tossup tournament`: the standings, or how a lone bot did on the ladder."""

from rich.cells import cell_len, set_cell_size

from tossup.core.moves import MOVE_LETTERS, outcome
from tossup.core.wording import MARKS, counted
from tossup.display.document import Document, Report, Sheet, separated
from tossup.opponents.files.tournament import FileTournament
from tossup.opponents.ladder import RUNGS
from tossup.reports.mark_sheet import MarkSheet

_FIGURES = ["Score", "Wins", "Ties", "Losses"]
_LONGEST_LABEL = 16  # So that a name and 30 moves fit in 80 columns.
_ABOUT_THE_LEARNER = "Expect to lose to the learner, which finds the pattern in any simple rule."
_ONE_BOT_FOR_ALL = "One bot must beat every rung. Their moves can tell it which one it faces."


def report(marks: MarkSheet, file_lines: list[str], seed_line: list[str]) -> Report:
    """Show the standings or, for a lone bot, its result against each opponent and its next goal."""
    played = marks.played
    sections: list[Document] = [[_table(marks)], Document(file_lines)]
    if played.lone_bot and played.is_complete and not marks.result.forfeits:
        # These follow the table with no blank line, so that the report fits a 24-line terminal.
        sections[0] += [_ABOUT_THE_LEARNER, *seed_line]
        sections += _goal(marks)
    else:
        sections += [[line] for line in marks.forfeit_lines.values()]
        if played.lone_bot and played.is_complete:
            sections += _first_forfeit(marks)
        elif len(played.pairs) == 1 and played.is_complete:
            sections.append(_opening(played, played.pairs[0]))
        sections.append(Document(seed_line))
    return Report(separated([each for each in sections if each]), _data(marks))


def _data(marks: MarkSheet) -> dict[str, object]:
    data: dict[str, object] = {
        "standings": marks.rows(),
        "forfeits": [each._asdict() for each in marks.result.forfeits],
        "seed": marks.played.seed,
        "pairs": [
            {"name": name, "opponent": opponent, **each._asdict()}
            for (name, opponent), each in marks.result.pairs.items()
        ],
        "passed_over": [
            {"path": path, "reason": reason} for path, reason in marks.lineup.passed_over().items()
        ],
    }
    if marks.played.lone_bot:
        data["rungs_beaten"] = marks.rungs_beaten(marks.played.lone_bot)
    return data


def _table(marks: MarkSheet) -> Sheet:
    played = marks.played
    incomplete = "" if played.is_complete else f" (incomplete: {played.matches_finished})"
    if played.lone_bot:
        return _lone_bots_table(marks, f"Results of {played.lone_bot}{incomplete}")
    columns = [*_FIGURES, "Forfeits"]
    if not played.ladder:
        return Sheet(f"Standings{incomplete}", ["Bot", *columns], "<>>>>>", marks.standings)
    rows = [(name, len(marks.rungs_beaten(name)), *figures) for name, *figures in marks.standings]
    title = f"Each bot against the rungs and the learner{incomplete}"
    return Sheet(title, ["Bot", "Rungs beaten", *columns], "<>>>>>>", rows)


def _lone_bots_table(marks: MarkSheet, title: str) -> Sheet:
    rows = {
        other: [other, each.wins - each.losses, *each]
        for (name, other), each in marks.result.pairs.items()
        if name == marks.played.lone_bot
    }
    if not marks.result.forfeits:
        return Sheet(title, ["Against", *_FIGURES], "<>>>>", list(rows.values()))
    first_forfeits = {each.opponent: each for each in reversed(marks.result.forfeits)}
    for other, forfeit in first_forfeits.items():
        rows[other].append(f"forfeited in round {forfeit.round:,}")
    return Sheet(title, ["Against", *_FIGURES, ""], "<>>>><", list(rows.values()))


def _first_forfeit(marks: MarkSheet) -> list[Document]:
    """Return the sections that follow the cause of a lone bot's first forfeit."""
    name, opponent, *_ = marks.result.forfeits[0]
    return [
        [f"That was against {opponent}. Fix it first: it loses the rest of the match."],
        _opening(marks.played, (name, opponent)),
        [_how_many(marks.rungs_beaten(name))],
    ]


def _goal(marks: MarkSheet) -> list[Document]:
    """Return the sections that help with the next rung, and say how many rungs are beaten."""
    played = marks.played
    beaten, rounds = marks.rungs_beaten(played.lone_bot), played.rounds * played.repeats
    length = "1 round" if rounds == 1 else f"{rounds:,} rounds"
    mark = f"A score of {marks.lead_needed:,} in {length} beats a rung."
    left = [number for number in range(1, len(RUNGS) + 1) if number not in beaten]
    if not left:
        return [[mark, f"Beats all {len(RUNGS)} rungs! Next: lose less to the learner."]]
    hints = [f"Hint: {RUNGS[left[0] - 1].hint}", *([_ONE_BOT_FOR_ALL] if beaten else [])]
    return [
        _opening(played, played.pairs[left[0] - 1]),
        [*hints, mark, f"{_how_many(beaten)} Next: rung {left[0]}."],
    ]


def _how_many(beaten: list[int]) -> str:
    return f"Beats {len(beaten)} of {len(RUNGS)} rungs."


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
