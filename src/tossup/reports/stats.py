"""One player's statistics."""

from typing import Any

from tossup import games
from tossup.analysis import FEWEST_TURNS_FOR_LUCK, luck
from tossup.core.wording import NOT_COUNTED, nothing_saved
from tossup.display.document import Document, Report, Sheet, decimal, separated
from tossup.reports.leaderboard import board_order
from tossup.store import Store, players
from tossup.store.columns import read_name
from tossup.store.records import Record, records

_VERDICTS = {
    None: f"Too few turns to judge luck: that takes {FEWEST_TURNS_FOR_LUCK}.",
    "ordinary": "That is ordinary luck.",
    "lucky": "That is good luck: few players do so well.",
    "unlucky": "That is bad luck: few players do so badly.",
}
_RESULTS = {1: "win", 0: "tie", -1: "loss"}


def report(store: Store, name: str | None) -> Report:
    """Sum up a player's games, or the last player's."""
    name = name or next(iter(store.rows(players.RECENT, {"limit": 1}, read_name)), None)
    found = records(store, name) if name else []
    if not found:
        has_played = name and store.database.read(players.count_sittings, name)
        none = (
            [f"No statistics for {name} yet.", NOT_COUNTED] if has_played else [nothing_saved(name)]
        )
        return Report([*none], {"player": name, "games": [], "habit": None})
    player = found[0].player
    found.sort(key=lambda record: board_order(record.rules))
    figures = [_figures(record) for record in found]
    columns = ["Game", "Turns", "Win rate", "Best turn", "Longest run"]
    sections: list[Document] = [
        [Sheet(f"Statistics for {player}", columns, "<>>>>", [_row(record) for record in found])],
        [line for pair in zip(found, figures, strict=True) for line in _luck_lines(*pair)],
    ]
    played = {record.rules.game for record in found}
    habit = next(filter(None, (games.find(name).habit(store, player) for name in played)), None)
    if habit:
        sections.append([habit])
    return Report(separated(sections), {"player": player, "games": figures, "habit": habit})


def _figures(record: Record) -> dict[str, Any]:
    rules, tally = record.rules, record.tally
    # Against an opponent with skill there is no expectation to judge luck by.
    theory = None if rules.skilled_opponent else games.game_of(rules).theory()
    moments = theory.moments() if theory else None
    return {
        "game": rules.game,
        "rules": rules.in_force,
        "turns": tally.turns,
        "win_rate": tally.wins / tally.turns,
        "best_turn": tally.best_turn,
        "longest_run": tally.longest_run,
        "average": tally.score / tally.turns,
        "expected": float(moments.mean) if moments else None,
        "luck": luck(moments, tally) if moments else None,
    }


def _row(record: Record) -> list[object]:
    rules, tally = record.rules, record.tally
    best = tally.best_turn if rules.scoring.ranks_by_best else _RESULTS.get(tally.best_turn)
    return [rules.label, tally.turns, f"{tally.wins / tally.turns:.1%}", best, tally.longest_run]


def _luck_lines(record: Record, figures: dict[str, Any]) -> list[str]:
    opening = f"{record.rules.label}: your average score is {decimal(figures['average'])} a turn"
    if opponent := record.rules.skilled_opponent:
        return [f"{opening}.", f"  Against the {opponent} that is down to skill as well as luck."]
    if figures["expected"] is None:
        return [f"{opening}."]
    expected = decimal(figures["expected"])
    return [f"{opening}; the odds say {expected}.", f"  {_VERDICTS[figures['luck']]}"]
