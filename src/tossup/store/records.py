"""What sittings add up to: records, leaderboards, bests, and how two players stand."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from tossup.core.played import Tally, Turn
from tossup.core.rules import Rules
from tossup.store import Store
from tossup.store.columns import read_name, read_rules, write_rules
from tossup.store.schema import SOUND

_SOLO = "practice = 0 AND seat = 0"


class Record(NamedTuple):
    """All of one player's solo sittings under one set of rules, practice aside.

    The best sitting is a finished one, and None if there is none.
    """

    player: str
    rules: Rules[Turn]
    best_sitting: int | None
    best_sitting_turns: int | None
    tally: Tally


class Place(NamedTuple):
    """A line of a leaderboard. Equal scores share a rank."""

    rank: int
    score: int
    turns: int
    record: Record


def records(
    store: Store, name: str | None = None, rules: Rules[Turn] | None = None
) -> list[Record]:
    """Sum up the sittings of each player or of one, for each set of rules or for one."""
    where, values = _SOLO, dict[str, object]()
    if name:
        where += " AND player_id = :player"
        values["player"] = store.id_of(name)
    if rules:  # Naming every player lets SQLite jump through its index.
        where += " AND player_id IN (SELECT id FROM players) AND game = :game AND rules = :rules"
        values |= {"game": rules.game, "rules": write_rules(rules)}
    if store.fetch(f"SELECT 1 FROM sittings WHERE NOT {SOUND} LIMIT 1", {}):
        store.leave_out()
        where += f" AND {SOUND}"
    return store.rows(
        f"""SELECT name, game, rules, best,
            (SELECT min(turns) FROM sittings WHERE {where} AND (player_id, game, rules, score)
                = (summed.player_id, summed.game, summed.rules, best) AND unfinished = 0),
            all_turns, all_score, wins, losses, best_turn, longest_run
        FROM (
            SELECT player_id, game, rules, max(CASE unfinished WHEN 0 THEN score END) AS best,
                sum(turns) AS all_turns, sum(score) AS all_score, sum(wins) AS wins,
                sum(losses) AS losses, max(best_turn) AS best_turn, max(longest_run) AS longest_run
            FROM sittings WHERE {where} GROUP BY player_id, game, rules
        ) AS summed LEFT JOIN players ON players.id = player_id""",
        values,
        partial(_record, store),
    )


def _record(
    store: Store, name: Any, game: Any, rules: Any, best: int, turns: int, *sums: int
) -> Record:
    return Record(read_name(name), read_rules(store, game, rules), best, turns, Tally(*sums))


def boards(store: Store, only: Rules[Turn] | None = None) -> dict[Rules[Turn], list[Place]]:
    """Rank the players under each set of rules: by score, then fewest turns, then name."""
    entries = []
    for record in records(store, rules=only):
        if not record.rules.ranks_by_best:
            entries.append(Place(0, record.tally.score, record.tally.turns, record))
        elif record.best_sitting is not None and record.best_sitting_turns:
            entries.append(Place(0, record.best_sitting, record.best_sitting_turns, record))
    found: dict[Rules[Turn], list[Place]] = {}
    for entry in sorted(entries, key=lambda each: (-each.score, each.turns, each.record.player)):
        board = found.setdefault(entry.record.rules, [])
        is_level = board and board[-1].score == entry.score
        board.append(entry._replace(rank=board[-1].rank if is_level else len(board) + 1))
    return found


def board(store: Store, rules: Rules[Turn]) -> list[Place]:
    return boards(store, only=rules).get(rules, [])


def personal_bests(store: Store, name: str, boards: Sequence[Rules[Turn]]) -> list[int | None]:
    """Give the score of a player's best finished sitting under each of these rules."""
    query = f"""SELECT score FROM sittings WHERE {_SOLO} AND player_id = :player AND game = :game
        AND rules = :rules AND unfinished = 0 AND {SOUND} ORDER BY score DESC LIMIT 1"""
    player, bests = store.id_of(name), []
    for rules in boards:
        values = {"player": player, "game": rules.game, "rules": write_rules(rules)}
        bests.append(next(iter(store.rows(query, values, int)), None))
    return bests


def leads(store: Store, name: str, other: str, practice: bool) -> list[int]:
    """Give one player's lead over another at the end of each game that they have finished."""
    one, two = (store.id_of(each) for each in (name, other))
    return store.rows(
        f"""SELECT CASE player_id WHEN :one THEN 1 ELSE -1 END * (score - versus_score)
        FROM sittings WHERE versus_id IN (:one, :two) AND +player_id IN (:one, :two)
        AND +practice = :practice AND unfinished = 0 AND {SOUND}""",
        {"one": one, "two": two, "practice": practice},
        int,
    )
