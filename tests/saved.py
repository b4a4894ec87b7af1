"""Fill the score file with chosen results that are not practice."""

import sqlite3
from contextlib import closing

from tossup.games.table import rules_for
from tossup.store.database import Database, scores_path
from tossup.store.sittings import ALONE, FIRST, Opening, save_turn

NEW_YEAR = 1_767_225_600
WIN, TIE, LOSS = (1, 0), (0, 0), (0, 1)  # Rounds of rock, paper, scissors.


def in_sequence(rules, turns, players=1):
    sequence = []
    for turn in turns:
        sequence.append(rules.follow(sequence[-1] if sequence else None, turn, players))
    return sequence


def save(player, game, *rolls, versus=None, **house):
    """Save a sitting. Each turn is its rolls, or the player's move and the computer's."""
    rules = rules_for(game, house)
    opening = Opening(player, rules, False, NEW_YEAR, b"", versus, FIRST if versus else ALONE)

    def save_all(db):
        sitting = None
        for played in in_sequence(rules, map(rules.play, rolls), 2 if versus else 1):
            sitting = save_turn(db, sitting, opening, played)

    Database(scores_path()).write(save_all)


def execute(sql, *values):
    """Change the file behind Tossup's back, or look into it."""
    with closing(sqlite3.connect(scores_path(), isolation_level=None)) as db:
        return db.execute(sql, values).fetchall()
