"""Operations on the list of players: all that the name question needs of the store."""

from sqlite3 import Connection

from tossup.core import names

# Text sorts after numbers, so this passes over a counter that makes no sense.
_COUNTED = "last_used < ''"
RECENT = f"SELECT name FROM players WHERE {_COUNTED} ORDER BY last_used DESC LIMIT :limit"


def id_of(db: Connection, name: str) -> int | None:
    """Find a player. Format 1 kept unseen characters in its keys, and those players keep theirs."""
    key = names.key(name)
    # `id` is another name for `rowid`, unless the table's definition is damaged: then it is null.
    for wanted in names.folded(name), key:
        for (found,) in db.execute("SELECT rowid FROM players WHERE key = ?", (wanted,)):
            return int(found)
    beyond_ascii = "typeof(key) = 'text' AND length(key) < length(CAST(key AS BLOB))"
    for found, old_key in db.execute(f"SELECT rowid, key FROM players WHERE {beyond_ascii}"):
        if key and names.key(old_key) == key:
            return int(found)
    return None


def recent(db: Connection, limit: int) -> list[str]:
    """List names, from the last one used."""
    return [name for (name,) in db.execute(RECENT, {"limit": limit}) if names.is_text(name)]


def last(db: Connection) -> str | None:
    return next(iter(recent(db, 1)), None)


def spelling(db: Connection, name: str) -> str:
    """Give a name as it was first typed, or as it is now if the file has no better."""
    row = db.execute("SELECT name FROM players WHERE id = ?", (id_of(db, name),)).fetchone()
    return str(row[0]) if row and names.is_text(row[0]) else name


def count_sittings(db: Connection, name: str) -> int | None:
    """Count a player's sittings, or give None if there is no such player."""
    if (player := id_of(db, name)) is None:
        return None
    query = "SELECT count(*) FROM sittings WHERE player_id = :id OR versus_id = :id"
    return int(db.execute(query, {"id": player}).fetchone()[0])


def has_shared_games(db: Connection, name: str) -> bool:
    """Tell whether forgetting a player would leave games with another."""
    query = "SELECT 1 FROM sittings WHERE versus_id = :id OR (player_id = :id AND versus_id > 0)"
    return db.execute(query, {"id": id_of(db, name)}).fetchone() is not None


def add(db: Connection, name: str) -> int:
    """Give a player's id, adding them if they are new."""
    if (player := id_of(db, name)) is not None:
        return player
    query = "INSERT INTO players (key, name, last_used) VALUES (?, ?, 0)"
    return db.execute(query, (names.key(name) or names.folded(name), name)).lastrowid or 0


def use(db: Connection, name: str) -> str:
    """Note a name as the last one used, adding it if it is new. Give it as it was first typed."""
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
