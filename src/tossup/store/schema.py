"""The file's format, as the list of steps that build it.

Step N takes a file from version N to N + 1. A new file runs them all, and an old one runs those
that it lacks. Never change a released step: add another, and add a sample file of the new version
to the tests.
"""

APPLICATION_ID = int.from_bytes(b"Toss")

# An SQL condition that is true of a sitting whose figures are undamaged. An index of format 2
# contains it, so it must never change.
SOUND = """(
    typeof(turns + score + wins + losses + best_turn + longest_run) = 'integer'
    AND turns BETWEEN 1 AND 1e9 AND wins BETWEEN 0 AND turns AND losses BETWEEN 0 AND turns - wins
    AND longest_run BETWEEN 0 AND wins
    AND score BETWEEN -1e12 AND 1e12 AND best_turn BETWEEN -1e12 AND 1e12
    AND practice IN (0, 1) AND unfinished IN (0, 1) AND seat IN (0, 1, 2)
)"""

# Each step is a tuple of statements. One script would need `executescript`, which commits early.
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
    (
        "ALTER TABLE sittings ADD COLUMN token BLOB",
        "ALTER TABLE sittings ADD COLUMN unfinished INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE sittings ADD COLUMN seat INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE sittings ADD COLUMN versus_id INTEGER REFERENCES players ON DELETE SET NULL",
        "ALTER TABLE sittings ADD COLUMN versus_score INTEGER",
        "DROP INDEX sittings_by_board",
        """CREATE INDEX sittings_by_board ON sittings (
            practice, seat, player_id, game, rules,
            score, unfinished, turns, wins, losses, best_turn, longest_run
        )""",
        "CREATE INDEX sittings_by_versus ON sittings (versus_id) WHERE versus_id IS NOT NULL",
        # This index lists the damaged sittings, so a report can see at once that there are none.
        f"CREATE INDEX unsound_sittings ON sittings (id) WHERE NOT {SOUND}",
    ),
]
