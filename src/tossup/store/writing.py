"""Operations that change the file. Run them with `Database.write`."""

import time
from sqlite3 import Connection
from typing import NamedTuple

from tossup.games import Rules, Turn
from tossup.games.tally import Tally
from tossup.store.columns import player_key, write_rules, write_turn


class Opening(NamedTuple):
    """What is known of a sitting before its first turn."""

    player: str
    rules: Rules
    practice: bool
    started: float


def use_player(db: Connection, name: str) -> str:
    """Note a name as the last one used, and give it as it was first typed."""
    return _touch_player(db, name)[1]


def save_turn(
    db: Connection, sitting_id: int | None, opening: Opening, turn: Turn, tally: Tally
) -> int:
    """Save a turn with the tally after it, and give the sitting's id. No id opens a sitting."""
    sitting_id = sitting_id or _add_sitting(db, opening)
    db.execute(
        """INSERT INTO turns (sitting_id, number, score, rolls, coins, player_move, computer_move)
        VALUES (?, ?, ?, ?, ?, ?, ?)""",
        (sitting_id, tally.turns, turn.score, *write_turn(turn)),
    )
    db.execute(
        """UPDATE sittings SET turns = :turns, score = :score, wins = :wins, losses = :losses,
        best_turn = :best_turn, longest_run = :longest_run WHERE id = :id""",
        {**tally._asdict(), "id": sitting_id},
    )
    return sitting_id


def forget(db: Connection, name: str) -> None:
    """Delete a player, and with them their sittings and turns."""
    db.execute("DELETE FROM players WHERE key = ?", (player_key(name),))


def _add_sitting(db: Connection, opening: Opening) -> int:
    player_id, _ = _touch_player(db, opening.player)
    started = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(opening.started))
    inserted = db.execute(
        "INSERT INTO sittings (player_id, game, rules, practice, started) VALUES (?, ?, ?, ?, ?)",
        (player_id, opening.rules.game, write_rules(opening.rules), opening.practice, started),
    )
    return inserted.lastrowid or 0


def _touch_player(db: Connection, name: str) -> tuple[int, str]:
    key = player_key(name)
    db.execute("INSERT OR IGNORE INTO players (key, name, last_used) VALUES (?, ?, 0)", (key, name))
    db.execute(
        "UPDATE players SET last_used = (SELECT max(last_used) + 1 FROM players) WHERE key = ?",
        (key,),
    )
    player: tuple[int, str] = db.execute(
        "SELECT id, name FROM players WHERE key = ?", (key,)
    ).fetchone()
    return player
