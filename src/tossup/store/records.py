"""Queries that add up sittings: leaderboards, personal bests, outcomes and rivals."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from tossup.core.played import Tally, Turn
from tossup.core.rules import Rules
from tossup.store.columns import read_name, read_rules, write_rules
from tossup.store.schema import SOUND
from tossup.store.store import Store

_SOLO = "practice = 0 AND seat = 0"
_OWN_SITTINGS = f"""FROM sittings
    WHERE {_SOLO} AND player_id = :player AND game = :game AND rules = :rules AND {SOUND}"""


class Record(NamedTuple):
    """The sum of one player's solo sittings under one set of rules, without practice.

    The `best_sitting` fields describe the best finished sitting, and are None if there is none.
    """

    player: str
    rules: Rules[Turn]
    best_sitting: int | None
    best_sitting_turns: int | None
    best_sitting_id: int | None
    last_sitting_id: int
    tally: Tally


class Place(NamedTuple):
    """A line of a leaderboard. Equal scores share a rank."""

    rank: int
    score: int
    turns: int
    record: Record


class Outcomes(NamedTuple):
    """A player's results at one game.

    `counts` says how many sittings were "won", "lost", "drawn" and "left". `latest` has those words
    for the last ten, oldest first.
    """

    counts: dict[str, int]
    latest: list[str]


class Rival(NamedTuple):
    """Another player, and the games won, lost and tied against them."""

    player: str
    won: int
    lost: int
    tied: int


def records(
    store: Store, name: str | None = None, rules: Rules[Turn] | None = None
) -> list[Record]:
    """Return a record for each player and set of rules. `name` and `rules` narrow the list."""
    where, values = _SOLO, dict[str, object]()
    if name:
        where += " AND player_id = :player"
        values["player"] = store.id_of(name)
    if rules:
        # The condition on player_id is always true, but it lets SQLite use its index.
        where += " AND player_id IN (SELECT id FROM players) AND game = :game AND rules = :rules"
        values |= {"game": rules.game, "rules": write_rules(rules)}
    if store.fetch(f"SELECT 1 FROM sittings WHERE NOT {SOUND} LIMIT 1", {}):
        store.leave_out()
        where += f" AND {SOUND}"
    return store.rows(
        f"""SELECT name, summed.game, summed.rules, best, held.turns, held.id, last_id,
            all_turns, all_score, all_wins, all_losses, top_turn, top_run
        FROM (
            SELECT player_id, game, rules, max(CASE unfinished WHEN 0 THEN score END) AS best,
                max(id) AS last_id, sum(turns) AS all_turns, sum(score) AS all_score,
                sum(wins) AS all_wins, sum(losses) AS all_losses, max(best_turn) AS top_turn,
                max(longest_run) AS top_run
            FROM sittings WHERE {where} GROUP BY player_id, game, rules
        ) AS summed LEFT JOIN players ON players.id = summed.player_id
        LEFT JOIN sittings AS held ON held.id = (
            SELECT id FROM sittings WHERE {where} AND (player_id, game, rules, score)
                = (summed.player_id, summed.game, summed.rules, best) AND unfinished = 0
            ORDER BY turns, id LIMIT 1
        )""",
        values,
        partial(_record, store),
    )


def _record(store: Store, name: Any, game: Any, rules: Any, *figures: int) -> Record:
    best, turns, best_id, last_id, *sums = figures
    rules = read_rules(store, game, rules)
    return Record(read_name(name), rules, best, turns, best_id, last_id, Tally(*sums))


def leaderboards(store: Store, only: Rules[Turn] | None = None) -> dict[Rules[Turn], list[Place]]:
    """Rank the players under each set of rules: by score, fewest turns, then who came first."""
    entries = []
    for each in records(store, rules=only):
        if not each.rules.is_ranked:
            continue
        if not each.rules.ranks_by_best_sitting:
            entries.append((each.tally.score, each.tally.turns, each.last_sitting_id, each))
        elif each.best_sitting is not None and each.best_sitting_turns and each.best_sitting_id:
            entries.append((each.best_sitting, each.best_sitting_turns, each.best_sitting_id, each))
    found: dict[Rules[Turn], list[Place]] = {}
    for score, turns, _, record in sorted(entries, key=lambda entry: (-entry[0], *entry[1:3])):
        places = found.setdefault(record.rules, [])
        rank = places[-1].rank if places and places[-1].score == score else len(places) + 1
        places.append(Place(rank, score, turns, record))
    return found


def leaderboard(store: Store, rules: Rules[Turn]) -> list[Place]:
    return leaderboards(store, only=rules).get(rules, [])


def personal_bests(store: Store, name: str, rule_sets: Sequence[Rules[Turn]]) -> list[int | None]:
    """Return the score of a player's best finished sitting under each of these rules."""
    query = f"SELECT score {_OWN_SITTINGS} AND unfinished = 0 ORDER BY score DESC LIMIT 1"
    player = store.id_of(name)
    return [
        next(iter(store.rows(query, _query_values(player, rules), int)), None)
        for rules in rule_sets
    ]


def outcomes(store: Store, name: str, rules: Rules[Turn]) -> Outcomes:
    values = _query_values(store.id_of(name), rules)
    result = """CASE WHEN unfinished THEN 'left'
        WHEN score > 0 THEN 'won' WHEN score < 0 THEN 'lost' ELSE 'drawn' END"""
    counts = dict.fromkeys(["won", "lost", "drawn", "left"], 0)
    counts.update(store.fetch(f"SELECT {result}, count(*) {_OWN_SITTINGS} GROUP BY 1", values))
    latest = store.rows(f"SELECT {result} {_OWN_SITTINGS} ORDER BY +id DESC LIMIT 10", values, str)
    return Outcomes(counts, latest[::-1])


def _query_values(player: int | None, rules: Rules[Turn]) -> dict[str, object]:
    return {"player": player, "game": rules.game, "rules": write_rules(rules)}


def rivals(store: Store, name: str, practice: bool = False) -> dict[int | None, Rival]:
    """Return a player's results against each other player, keyed by id, the most played first."""
    counts = f"unfinished = 0 AND {SOUND}"
    found = store.rows(
        f"""SELECT id, name, sum(lead > 0), sum(lead < 0), sum(lead = 0) FROM (
            SELECT versus_id AS rival, score - versus_score AS lead FROM sittings
            WHERE practice = :practice AND seat IN (1, 2) AND player_id = :player AND {counts}
            UNION ALL SELECT player_id, versus_score - score FROM sittings
            WHERE versus_id = :player AND +practice = :practice AND {counts}
        ) JOIN players ON id = rival GROUP BY id ORDER BY count(*) DESC, name""",
        {"player": store.id_of(name), "practice": practice},
        lambda id, rival, *games: (id, Rival(read_name(rival), *map(int, games))),
    )
    return dict(found)


def against(store: Store, name: str, other: str, practice: bool) -> Rival:
    return rivals(store, name, practice).get(store.id_of(other), Rival(other, 0, 0, 0))
