"""The file's format, as the steps that build it.

Step N takes a file from version N to N + 1, so a new file and an old one follow the same path.
A released step never changes: add another, and a sample of its version to the tests.
"""

APPLICATION_ID = int.from_bytes(b"Toss")

# Separate statements, because `executescript` would commit the transaction that they run in.
MIGRATIONS: list[tuple[str, ...]] = [
    (
        f"PRAGMA application_id = {APPLICATION_ID}",
        """CREATE TABLE players (
            id INTEGER PRIMARY KEY,
            key TEXT NOT NULL UNIQUE,
            name TEXT NOT NULL,
            last_used INTEGER NOT NULL
        )""",
        """CREATE TABLE sittings (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
            game TEXT NOT NULL,
            rules TEXT NOT NULL,
            practice INTEGER NOT NULL,
            started TEXT NOT NULL,
            turns INTEGER NOT NULL DEFAULT 0,
            score INTEGER NOT NULL DEFAULT 0,
            wins INTEGER NOT NULL DEFAULT 0,
            losses INTEGER NOT NULL DEFAULT 0,
            best_turn INTEGER NOT NULL DEFAULT 0,
            longest_run INTEGER NOT NULL DEFAULT 0
        )""",
        """CREATE TABLE turns (
            sitting_id INTEGER NOT NULL REFERENCES sittings ON DELETE CASCADE,
            number INTEGER NOT NULL,
            score INTEGER NOT NULL,
            rolls TEXT,
            coins TEXT,
            player_move INTEGER,
            computer_move INTEGER,
            PRIMARY KEY (sitting_id, number)
        ) WITHOUT ROWID""",
        "CREATE INDEX players_by_last_use ON players (last_used)",
        "CREATE INDEX sittings_by_player ON sittings (player_id, game, practice)",
        """CREATE INDEX sittings_by_board ON sittings (
            practice, player_id, game, rules, score, turns, wins, losses, best_turn, longest_run
        )""",
    ),
]
