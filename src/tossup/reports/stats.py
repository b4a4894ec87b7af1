"""One player's statistics."""

from typing import Any

from tossup import games
from tossup.analysis import FEWEST_TURNS_FOR_LUCK, chance_of_leading, luck
from tossup.core.house import CHALLENGE_ROUNDS
from tossup.core.wording import NOT_COUNTED, nothing_saved
from tossup.display.document import Document, Report, Sheet, decimal, separated
from tossup.engine.verdict import career_lines
from tossup.reports.leaderboard import board_order
from tossup.store import Store, players
from tossup.store.columns import read_name
from tossup.store.records import Career, Record, career, records, rivals

_VERDICTS = {
    "ordinary": "That is ordinary luck.",
    "lucky": "That is good luck: few players do so well.",
    "unlucky": "That is bad luck: few players do so badly.",
}
_GAMES_OF_TWO = "A game of two counts once it is finished, unless the rival is forgotten."


def report(store: Store, name: str | None) -> Report:
    """Sum up a player's games, or the last player's."""
    name = name or next(iter(store.rows(players.RECENT, {"limit": 1}, read_name)), "")
    found = sorted(records(store, name) if name else [], key=lambda each: board_order(each.rules))
    challenges = career(store, name, games.CHALLENGE.game().rules)
    met = list(rivals(store, name).values())
    player = store.database.read(players.spelling, name) if found or met else name
    figures = [_figures(record) for record in found]
    played = {record.rules.game for record in found}
    habit = next(filter(None, (games.find(game).habit(store, player) for game in played)), None)

    sections: list[Document] = [
        [_table(player, found)] if found else [],
        _challenge_lines(challenges),
        [Sheet(f"Rivals of {player}", ["Rival", "Won", "Lost", "Tied"], "<>>>", met)]
        if met
        else [],
        _luck_lines(found, figures),
        [habit] if habit else [],
    ]
    data = {
        "player": player or None,
        "games": figures,
        "habit": habit,
        "challenges": challenges.counts,
        "rivals": [rival._asdict() for rival in met],
    }
    return Report(separated([each for each in sections if each]) or _nothing(store, name), data)


def _nothing(store: Store, name: str) -> Document:
    if name and store.database.read(players.count_sittings, name):
        return [f"No statistics for {name} yet.", NOT_COUNTED, _GAMES_OF_TWO]
    return [nothing_saved(name)]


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


def _table(player: str, found: list[Record]) -> Sheet:
    rows: list[list[object]] = [["Game", "Turns", "Win rate", "Best turn", "Longest run"]]
    for record in found:
        rules, tally = record.rules, record.tally
        best = tally.best_turn if rules.scoring.ranks_by_best else ""  # Else it is just "a win".
        rate = f"{tally.wins / tally.turns:.1%}"
        rows.append([rules.label, tally.turns, rate, best, tally.longest_run])
    if not any(record.rules.scoring.ranks_by_best for record in found):
        rows = [row[:3] + row[4:] for row in rows]
    columns = list(map(str, rows[0]))
    return Sheet(f"Statistics for {player}", columns, "<>>>>"[: len(columns)], rows[1:])


def _challenge_lines(challenges: Career) -> Document:
    lines: Document = [*career_lines(challenges)]
    if finished := sum(challenges.counts.values()) - challenges.counts["left"]:
        one_round = games.theory_of(games.CHALLENGE.game().rules).odds
        chance = chance_of_leading(one_round, CHALLENGE_ROUNDS)
        lines.append(
            f"Random play would have won about {chance * finished:,.1f} of the {finished:,} "
            f"that you finished ({chance:.0%})."
        )
    return lines


def _luck_lines(found: list[Record], figures: list[dict[str, Any]]) -> Document:
    lines: Document = []
    for rules, each in zip((record.rules for record in found), figures, strict=True):
        odds = "" if each["expected"] is None else f"; the odds say {decimal(each['expected'])}"
        lines.append(
            f"{rules.label}: your average score is {decimal(each['average'])} a turn{odds}."
        )
        if rules.skilled_opponent:
            lines.append(f"  Against the {rules.skilled_opponent} that is skill as well as luck.")
        elif each["luck"]:
            lines.append(f"  {_VERDICTS[each['luck']]}")
    if any(each["expected"] is not None and not each["luck"] for each in figures):
        lines.append(f"Luck gets a verdict after {FEWEST_TURNS_FOR_LUCK} turns of a game.")
    return lines
