"""Reports on the sittings that cost them most, against `history` on the same file."""

import os
import tempfile

from timing import TOSSUP, whole_run
from tossup.core.chance import Chance
from tossup.engine.visit import Visit
from tossup.games.table import game_of, rules_for
from tossup.store.store import Store

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["TOSSUP_HOME"]:
        visit = Visit(Chance(1), Store(rules_for, print))
        triples = game_of(rules_for("triples", {"sides": 100})).start(visit)
        for _ in range(1500):
            triples.roll()
        for rounds in range(981, 1001):
            house = {"rounds": rounds, "faces": (0, 1000), "ties": "count"}
            game_of(rules_for("duel", house)).start(visit).roll()
        baseline, _ = whole_run([TOSSUP, "history"])
        for arguments in "history", "stats", "replay 1", "replay 1 --json", "replay 1 --csv":
            elapsed, peak = whole_run([TOSSUP, *arguments.split()])
            print(f"{arguments:<16} {elapsed:6.2f} s {elapsed / baseline:6.1f}x {peak:4.0f} MB")
