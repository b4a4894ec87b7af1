"""Operations on the list of players: all that the name question needs of the store."""

import unicodedata
from sqlite3 import Connection


def key(name: str) -> str:
    """Give the form that all spellings of one player's name share."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())


def recent(db: Connection, limit: int) -> list[str]:
    """List names, from the last one used."""
    rows = db.execute("SELECT name FROM players ORDER BY last_used DESC LIMIT ?", (limit,))
    return [name for (name,) in rows]


def last(db: Connection) -> str | None:
    """Give the last name used."""
    return next(iter(recent(db, 1)), None)


def find(db: Connection, name: str) -> tuple[str, int] | None:
    """Give a player's name as it was first typed, and their number of sittings."""
    found: tuple[str, int] | None = db.execute(
        """SELECT name, (SELECT count(*) FROM sittings WHERE player_id = players.id)
        FROM players WHERE key = ?""",
        (key(name),),
    ).fetchone()
    return found


def use(db: Connection, name: str) -> str:
    """Note a name as the last one used, adding it if it is new. Give it as it was first typed."""
    named = {"key": key(name), "name": name}
    db.execute(
        "INSERT OR IGNORE INTO players (key, name, last_used) VALUES (:key, :name, 0)", named
    )
    db.execute(
        "UPDATE players SET last_used = (SELECT max(last_used) + 1 FROM players) WHERE key = :key",
        named,
    )
    return str(db.execute("SELECT name FROM players WHERE key = :key", named).fetchone()[0])


def forget(db: Connection, name: str) -> None:
    """Delete a player, and with them their sittings and turns."""
    db.execute("DELETE FROM players WHERE key = ?", (key(name),))
