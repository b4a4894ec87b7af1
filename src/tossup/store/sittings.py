"""Save a sitting turn by turn, and read it back."""

import time
from collections.abc import Iterator
from datetime import datetime
from functools import partial
from sqlite3 import Connection
from typing import Any, NamedTuple

from tossup.core.played import Facts, Played, T, Turn
from tossup.core.rules import Rules
from tossup.store import columns, players
from tossup.store.columns import read_name, read_rules, read_turn
from tossup.store.schema import SOUND
from tossup.store.store import NONSENSE, Store

FORGOTTEN = "(forgotten)"
# A player's order of play in a sitting. The file keeps it in the column `seat`.
# It differs from `Played.seat`, where 0 is the first player and 1 the second.
ALONE, FIRST, SECOND = 0, 1, 2

_LARGEST_INTEGER = 2**63 - 1
_TURNS_AT_ONCE = 50  # One turn can hold 100,000 rolls.
_TURN = "rolls, coins, player_move, computer_move"
_SITTINGS = f"""SELECT {SOUND}, versus_id = :player, sittings.id, player.name, versus.name, seat,
        game, rules, practice, started, turns, score, versus_score, unfinished
    FROM sittings LEFT JOIN players AS player ON player.id = player_id
    LEFT JOIN players AS versus ON versus.id = versus_id"""


class Opening(NamedTuple):
    """What is known of a sitting before its first turn.

    `token` is random. After a backup is restored, another sitting may have the same id, and the
    token tells the two apart.
    """

    player: str
    rules: Rules[Turn]
    practice: bool
    started: float
    token: bytes
    versus: str | None = None
    order_of_play: int = ALONE


def save_turn(
    db: Connection, sitting_id: int | None, opening: Opening, played: Played[Turn]
) -> int | None:
    """Save a turn and the new tally, and return the sitting's id. An id of None adds a sitting.

    If the file does not hold this sitting up to the previous turn, save nothing and return None.
    """
    sitting_id = sitting_id or _add_sitting(db, opening)
    own, *other = played.tallies[::-1] if opening.order_of_play == SECOND else played.tallies
    updated = db.execute(
        """UPDATE sittings SET turns = :number, score = :score, wins = :wins, losses = :losses,
            best_turn = :best_turn, longest_run = :longest_run, versus_score = :versus_score,
            unfinished = :unfinished
        WHERE id = :id AND token = :token AND seat = :order_of_play
            AND turns = :number - 1""",
        {
            **own._asdict(),
            "number": played.number,
            "versus_score": other[0].score if other else None,
            "unfinished": opening.rules.is_unfinished(played),
            "id": sitting_id,
            "token": opening.token,
            "order_of_play": opening.order_of_play,
        },
    )
    if not updated.rowcount:
        return None
    db.execute(
        """INSERT INTO turns (sitting_id, number, score, rolls, coins, player_move, computer_move)
        VALUES (?, ?, ?, ?, ?, ?, ?)""",
        (sitting_id, played.number, played.turn.score, *columns.write_turn(played.turn)),
    )
    return sitting_id


def _add_sitting(db: Connection, opening: Opening) -> int:
    players.use(db, opening.player)
    inserted = db.execute(
        """INSERT INTO sittings (player_id, versus_id, seat, game, rules, practice, started, token)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?)""",
        (
            players.add(db, opening.player),
            players.add(db, opening.versus) if opening.versus else None,
            opening.order_of_play,
            opening.rules.game,
            columns.write_rules(opening.rules),
            opening.practice,
            time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(opening.started)),
            opening.token,
        ),
    )
    return inserted.lastrowid or 0


class SavedSitting(NamedTuple):
    """One sitting of the history. `names` are in order of play.

    `score` is that of `player`. In a game of two, `versus_score` is that of `versus`.
    """

    id: int
    player: str
    versus: str | None
    names: tuple[str, ...]
    rules: Rules[Turn]
    practice: bool
    started: datetime
    turns: int
    score: int
    versus_score: int | None
    unfinished: bool


class _Unread(NamedTuple):
    """Stands in for a damaged or missing turn, with its score if that can still be read."""

    score: int
    facts: Facts = Facts()


def history(store: Store, name: str | None, limit: int | None) -> list[SavedSitting]:
    """Return everybody's sittings, or one player's, newest first."""
    player = store.id_of(name) if name else None
    newest = "SELECT id FROM sittings WHERE {} = :player ORDER BY id DESC LIMIT :limit".format
    either_side = f"""WHERE sittings.id IN ({newest("player_id")})
        OR sittings.id IN ({newest("versus_id")})"""
    return store.rows(
        f"{_SITTINGS} {either_side if name else ''} ORDER BY sittings.id DESC LIMIT :limit",
        {"player": player, "limit": min(limit or -1, _LARGEST_INTEGER)},
        partial(_saved_sitting, store),
    )


def oldest_first(store: Store, name: str | None) -> Iterator[SavedSitting]:
    """Yield everybody's sittings, or one player's, fetching a few at a time."""
    values = {"player": store.id_of(name) if name else None, "after": 0}
    later = "sittings.id > :after" + (" AND :player IN (player_id, versus_id)" if name else "")
    next_ids = f"SELECT id FROM sittings WHERE {later} ORDER BY id LIMIT 200"
    query = f"{_SITTINGS} WHERE {later} AND sittings.id <= :last ORDER BY sittings.id"
    while ids := store.fetch(next_ids, values):
        yield from store.rows(query, values | {"last": ids[-1][0]}, partial(_saved_sitting, store))
        values["after"] = ids[-1][0]


def find(store: Store, sitting_id: int) -> SavedSitting | None:
    values = {"player": None, "id": min(sitting_id, _LARGEST_INTEGER)}
    found = store.rows(
        f"{_SITTINGS} WHERE sittings.id = :id", values, partial(_saved_sitting, store)
    )
    return found[0] if found else None


def replay(
    store: Store, sitting: SavedSitting, last: Played[Turn] | None = None
) -> Iterator[Played[Turn]]:
    """Yield the saved turns after `last`, each played through the rules again.

    A damaged or missing turn is left out, and the later ones keep their number and player.
    """
    rules, seats = sitting.rules, len(sitting.names)
    query = f"""SELECT number, score, {_TURN} FROM turns
        WHERE sitting_id = :id AND number > :done AND number <= :turns
            AND typeof(number) = 'integer'
        ORDER BY number LIMIT {_TURNS_AT_ONCE}"""
    done = last.number if last else 0
    while done < sitting.turns:
        rows = store.fetch(query, {"id": sitting.id, "done": done, "turns": sitting.turns})
        if not rows:
            store.leave_out()
            return
        for number, score, *facts in rows:
            for _missing in range(done + 1, number):
                store.leave_out()
                last = rules.follow(last, _Unread(0), seats)
            done = number
            try:
                last = rules.follow(last, read_turn(rules, score, *facts), seats)
            except NONSENSE:
                store.leave_out()
                last = rules.follow(last, _Unread(score if type(score) is int else 0), seats)
            else:
                yield last


def recent_turns(store: Store, name: str, like: Rules[T], limit: int) -> list[list[T]]:
    """Return a player's last `limit` solo turns of the same game and die as `like`.

    There is a list of turns for each sitting, oldest first. Practice is left out.
    """
    player = store.id_of(name)
    rows = store.rows(
        """SELECT id, rules, turns FROM sittings
        WHERE player_id = :player AND game = :game AND practice = 0 AND +seat = 0
        ORDER BY id DESC LIMIT :limit""",
        {"player": player, "game": like.game, "limit": limit},
        lambda id, rules, turns: (id, read_rules(store, like.game, rules), max(1, turns)),
    )
    wanted, counted = [], 0
    for sitting_id, rules, turns in rows:
        if counted < limit and rules.die == like.die:
            wanted.append(sitting_id)
            counted += turns
    found: dict[int, list[T]] = {}
    for sitting_id, turn in reversed(
        store.rows(
            f"""SELECT sitting_id, score, {_TURN} FROM turns
            WHERE sitting_id IN ({", ".join(map(str, wanted))})
            ORDER BY sitting_id DESC, number DESC LIMIT :limit""",
            {"limit": limit},
            lambda id, *columns: (id, read_turn(like, *columns)),
        )
    ):
        found.setdefault(sitting_id, []).append(turn)
    return list(found.values())


def _saved_sitting(
    store: Store, is_sound: int, is_other_side: int | None, id: int, *row: Any
) -> SavedSitting:
    player, versus, order, game, rules, practice, started, turns, score, other, unfinished = row
    if not is_sound or (order != ALONE and type(other) is not int):
        raise ValueError("a figure makes no sense")
    player = read_name(player)
    names: tuple[str, ...] = (player,)
    if order == ALONE:
        versus = other = None
    else:
        versus = read_name(FORGOTTEN if versus is None else versus)
        names = (player, versus) if order == FIRST else (versus, player)
        if is_other_side:
            player, versus = versus, player
            score, other = other, score
    return SavedSitting(
        id,
        player,
        versus,
        names,
        read_rules(store, game, rules),
        bool(practice),
        columns.read_time(started),
        turns,
        score,
        other,
        bool(unfinished),
    )
