"""One player's statistics."""

from typing import NamedTuple

from tossup.analysis.luck import FEWEST_TURNS_FOR_LUCK, Luck, luck
from tossup.core.wording import NOT_COUNTED, nothing_saved
from tossup.display.document import Document, Report, Sheet, decimal, separated
from tossup.games import table
from tossup.reports.leaderboard import menu_order
from tossup.store import players
from tossup.store.columns import read_name
from tossup.store.records import Record, records, rivals
from tossup.store.store import Store

_VERDICTS: dict[Luck, str] = {
    "ordinary": "That is ordinary luck.",
    "lucky": "That is good luck: few players do so well.",
    "unlucky": "That is bad luck: few players do so badly.",
}
_GAMES_OF_TWO = "A game of two counts once it is finished, unless the rival is forgotten."
_THE_LADDER = "The ladder counts once a rung is passed."


class Figures(NamedTuple):
    """A player's figures for one game and set of rules. The field names are keys of the JSON."""

    game: str
    rules: dict[str, object]
    turns: int
    win_rate: float
    best_turn: int
    longest_run: int
    average: float
    expected: float | None  # The exact mean score of a turn, if the game has one.
    luck: Luck | None


def report(store: Store, name: str | None) -> Report:
    """Sum up a player's games, or the last player's."""
    name = name or next(iter(store.rows(players.RECENT, {"limit": 1}, read_name)), "")
    found = [each for each in (records(store, name) if name else []) if each.rules.is_ranked]
    found.sort(key=lambda each: menu_order(each.rules))
    careers = [table.find(game).career(store, name, in_full=True) for game in table.GAMES]
    met = list(rivals(store, name).values())
    has_played = found or met or any(lines for lines, _ in careers)
    player = store.database.read(players.spelling, name) if has_played else name
    figures = [_figures(record) for record in found]

    sections: list[Document] = [
        [_table(player, found)] if found else [],
        *(Document(lines) for lines, _ in careers),
        [Sheet(f"Rivals of {player}", ["Rival", "Won", "Lost", "Tied"], "<>>>", met)]
        if met
        else [],
        _luck_lines(found, figures),
    ]
    data = {
        "player": player or None,
        "games": [each._asdict() for each in figures],
        **{key: value for _, keys in careers for key, value in keys.items()},
        "rivals": [rival._asdict() for rival in met],
    }
    return Report(separated([each for each in sections if each]) or _nothing(store, name), data)


def _nothing(store: Store, name: str) -> Document:
    if name and store.database.read(players.count_sittings, name):
        return [f"No statistics for {name} yet.", NOT_COUNTED, _GAMES_OF_TWO, _THE_LADDER]
    return [nothing_saved(name)]


def _figures(record: Record) -> Figures:
    rules, tally = record.rules, record.tally
    # The exact odds assume a random opponent, so luck cannot be judged against a skilled one.
    theory = None if rules.skilled_opponent else table.game_of(rules).theory()
    moments = theory.moments() if theory else None
    return Figures(
        game=rules.game,
        rules=rules.in_force,
        turns=tally.turns,
        win_rate=tally.wins / tally.turns,
        best_turn=tally.best_turn,
        longest_run=tally.longest_run,
        average=tally.score / tally.turns,
        expected=float(moments.mean) if moments else None,
        luck=luck(moments, tally) if moments else None,
    )


def _table(player: str, found: list[Record]) -> Sheet:
    rows: list[list[object]] = [["Game", "Turns", "Win rate", "Best turn", "Longest run"]]
    for record in found:
        rules, tally = record.rules, record.tally
        # "Best turn" is left blank in win-or-lose games, where no turn scores more than 1.
        best = tally.best_turn if rules.scoring.counts_points else ""
        rate = f"{tally.wins / tally.turns:.1%}"
        rows.append([rules.label, tally.turns, rate, best, tally.longest_run])
    if not any(record.rules.scoring.counts_points for record in found):
        rows = [row[:3] + row[4:] for row in rows]
    columns = list(map(str, rows[0]))
    return Sheet(f"Statistics for {player}", columns, "<>>>>"[: len(columns)], rows[1:])


def _luck_lines(found: list[Record], figures: list[Figures]) -> Document:
    lines: Document = []
    for rules, each in zip((record.rules for record in found), figures, strict=True):
        odds = "" if each.expected is None else f"; the odds say {decimal(each.expected)}"
        lines.append(f"{rules.label}: your average score is {decimal(each.average)} a turn{odds}.")
        if rules.skilled_opponent:
            lines.append(f"  Against the {rules.skilled_opponent} that is skill as well as luck.")
        elif each.luck:
            lines.append(f"  {_VERDICTS[each.luck]}")
    if any(each.expected is not None and not each.luck for each in figures):
        lines.append(f"Luck gets a verdict after {FEWEST_TURNS_FOR_LUCK} turns of a game.")
    return lines
