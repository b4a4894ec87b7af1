"""Read and change the table of players."""

from sqlite3 import Connection

from tossup.core import names

# True if `last_used` is a number, since SQLite sorts numbers before text. It skips damaged rows.
_COUNTED = "last_used < ''"
RECENT = f"SELECT name FROM players WHERE {_COUNTED} ORDER BY last_used DESC LIMIT :limit"


def id_of(db: Connection, name: str) -> int | None:
    """Return a player's id, or None if there is no such player.

    Keys saved in format 1 may contain invisible characters, so those keys are compared too.
    """
    key = names.key(name)
    # Select `rowid`, not `id`. They are the same, but `id` is null if the table is damaged.
    for wanted in names.folded(name), key:
        for (found,) in db.execute("SELECT rowid FROM players WHERE key = ?", (wanted,)):
            return int(found)
    beyond_ascii = "typeof(key) = 'text' AND length(key) < length(CAST(key AS BLOB))"
    for found, old_key in db.execute(f"SELECT rowid, key FROM players WHERE {beyond_ascii}"):
        if key and names.key(old_key) == key:
            return int(found)
    return None


def recent(db: Connection, limit: int) -> list[str]:
    """Return the names that were used most recently, the latest first."""
    return [name for (name,) in db.execute(RECENT, {"limit": limit}) if names.is_text(name)]


def last(db: Connection) -> str | None:
    return next(iter(recent(db, 1)), None)


def spelling(db: Connection, name: str) -> str:
    """Return the saved spelling of a name, or the name itself if there is none."""
    row = db.execute("SELECT name FROM players WHERE id = ?", (id_of(db, name),)).fetchone()
    return str(row[0]) if row and names.is_text(row[0]) else name


def count_sittings(db: Connection, name: str) -> int | None:
    """Count a player's sittings, or return None if there is no such player."""
    if (player := id_of(db, name)) is None:
        return None
    query = "SELECT count(*) FROM sittings WHERE player_id = :id OR versus_id = :id"
    return int(db.execute(query, {"id": player}).fetchone()[0])


def has_shared_games(db: Connection, name: str) -> bool:
    """Return whether a player has games of two, which `forget` keeps for the other player."""
    query = "SELECT 1 FROM sittings WHERE versus_id = :id OR (player_id = :id AND versus_id > 0)"
    return db.execute(query, {"id": id_of(db, name)}).fetchone() is not None


def add(db: Connection, name: str) -> int:
    """Return a player's id, adding them if they are new."""
    if (player := id_of(db, name)) is not None:
        return player
    query = "INSERT INTO players (key, name, last_used) VALUES (?, ?, 0)"
    return db.execute(query, (names.key(name) or names.folded(name), name)).lastrowid or 0


def use(db: Connection, name: str) -> str:
    """Record a name as the last one used, adding it if it is new. Return its saved spelling."""
    player, name = add(db, name), spelling(db, name)
    db.execute(
        f"""UPDATE players SET name = ?, last_used =
        (SELECT coalesce(max(last_used), 0) + 1 FROM players WHERE {_COUNTED}) WHERE id = ?""",
        (name, player),
    )
    return name


def forget(db: Connection, name: str) -> None:
    """Delete a player and their sittings. A game of two passes to the other player."""
    player = {"id": id_of(db, name)}
    db.execute(
        """UPDATE sittings SET player_id = versus_id, versus_id = NULL, seat = 3 - seat,
        score = coalesce(versus_score, 0), versus_score = score
        WHERE player_id = :id AND versus_id IS NOT NULL""",
        player,
    )
    db.execute("DELETE FROM players WHERE id = :id", player)
