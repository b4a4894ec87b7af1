"""What play and the reports cost on a large score file, against a nearly empty one."""

import os
import random
import tempfile
from functools import partial
from sqlite3 import Connection

from timing import TOSSUP, medians, seconds, until_line, whole_run
from tossup.core.chance import Chance
from tossup.core.played import COIN
from tossup.engine.visit import Visit
from tossup.games.table import find, numbered, rules_for
from tossup.store import sittings
from tossup.store.database import Database
from tossup.store.store import Store

# turns, players, turns in a sitting
FILES = {
    "nearly empty": (10, 1, 2),
    "100,000": (100_000, 30, 10),
    "1,000,000": (1_000_000, 30, 10),
    "100,000, worst case": (100_000, 1, 1),
}


def fill(db: Connection, turns: int, players: int, length: int) -> None:
    chance, choose = Chance(1), random.Random(1)
    for number in range(turns // length):
        rules = rules_for(numbered()[number % len(numbered())], {})
        opening = sittings.Opening(f"P{choose.randrange(players)}", rules, False, number, b"")
        played = saved = None
        for _ in range(length):
            played = rules.follow(played, rules.play(chance.rolls(rules.die), chance.draws(COIN)))
            saved = sittings.save_turn(db, saved, opening, played)


def save_turns(home: str) -> float:
    os.environ["TOSSUP_HOME"] = home
    sitting = find("doubles").start(Visit(Chance(), Store(rules_for, print)))
    return seconds(lambda: [sitting.roll() for _ in range(20)]) / 20


def command(home: str, arguments: str) -> list[str]:
    return ["env", f"TOSSUP_HOME={home}", TOSSUP, *arguments.split()]


MEASURES = {
    "start a game": lambda home: until_line(command(home, "rps --name P0"), "Please choose"),
    "start the learner": lambda home: until_line(
        command(home, "rps --name P0 --opponent learner"), "Please choose"
    ),
    "scores": lambda home: whole_run(command(home, "scores"))[0],
    "stats": lambda home: whole_run(command(home, "stats P0"))[0],
    "history": lambda home: whole_run(command(home, "history"))[0],
    "history NAME": lambda home: whole_run(command(home, "history P0"))[0],
    "save a turn": save_turns,
}

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        homes = {name: f"{folder}/{number}" for number, name in enumerate(FILES)}
        for name, home in homes.items():
            Database(f"{home}/scores.sqlite3").write(fill, *FILES[name])
        print(f"{'':<18}" + "".join(f"{name:>21}" for name in FILES))
        for label, measure in MEASURES.items():
            times = medians({name: partial(measure, home) for name, home in homes.items()}, 9)
            empty, *others = times.values()
            ratios = "".join(f"{elapsed / empty:20.2f}x" for elapsed in others)
            print(f"{label:<18}{empty * 1e3:18.1f} ms{ratios}")
        for name in "nearly empty", "1,000,000":
            elapsed, peak = whole_run(command(homes[name], "export"))
            print(f"export, {name}: {elapsed:.1f} s, {peak:.0f} MB")
