"""The menu, and the screens that it leads to."""

import re
import sqlite3
from contextlib import closing

import pytest

from arcade import SMALLEST, arcade, play, words
from saved import save
from support import call, call_json
from tossup.games.table import ranked, rules_for
from tossup.store import database


def test_a_replay_can_jump():
    save("Ada", "doubles", *[[1, 1]] * 120)

    async def script(player):
        await player.press("h enter")
        for key, turn in (
            ("pagedown", 11),
            ("end", 120),
            ("pagedown", 120),
            ("pageup", 110),
            ("home", 1),
            ("pageup", 1),
        ):
            await player.press(key)
            assert f"Turn {turn} of 120" in player.sees
            assert f"Your total is {2 * turn} points." in player.sees

    play(arcade(), script)


def test_house_rules_and_the_opponent_outlast_the_menu():
    async def script(player):
        await player.press("1 8 escape 5 3 down down right down 7 enter r escape y escape")
        assert "My first dice game (sides 8)" in player.sees
        await player.press("5 enter r escape y escape 1 enter")

    play(arcade(), script)
    rps = {"best_of": None, "lizard_spock": False, "opponent": "learner", "turns": 7}
    assert [each["rules"] for each in call_json("history")] == [{"sides": 8}, rps, rps]


@pytest.mark.parametrize(
    ("keys", "title", "odds"),
    [
        ("1 8", "My first dice game", "win 34%, average -10.5"),
        ("5 3", "Rock, paper, scissors", "win 33%"),
    ],
)
def test_the_menu_shows_odds_only_beside_the_standard_rules(keys, title, odds):
    def entry(player):
        return re.search(rf"\d\) {title}.*\n.*", player.sees)[0]

    async def script(player):
        assert odds in entry(player)
        await player.press(f"{keys} enter")
        await player.to_menu()
        assert (f"{title} (" in entry(player), "%" in entry(player)) == (True, False)
        assert "win 50%" in player.sees  # The duel still has its standard rules.

    play(arcade(), script)


def test_your_row_is_marked_even_below_the_top_ten():
    for n in range(11):
        save(f"P{n}", "doubles", [6, 6])
    save("Ada", "doubles", [1, 1])

    async def script(player):
        await player.press("s")
        assert re.findall(r"(\d+) +(\w+) .*< you", player.sees) == [("12", "Ada")]
        assert "and 1 more" in player.sees

    play(arcade(), script)


def test_the_odds_of_a_finish_line_are_those_of_its_total():
    async def script(player):
        await player.press("o")
        assert re.search(r"Odds after 10 turns of evens\s(?s:.*)Ahead +82.15%", player.sees)
        await player.press("end")
        assert "turns 10" not in player.sees

    play(arcade(rules=rules_for("evens", {"turns": 10})), script)


@pytest.mark.parametrize("size", [SMALLEST, (80, 24)])
def test_a_challenge_shows_every_round_and_leaves_a_career(size):
    save("Ada", "rps", (0, 1), opponent="learner", turns=30)

    async def script(player):
        assert "Challenges won 0, lost 0, left 1 unfinished." in player.sees
        await player.press("up")
        assert "> c) ★ The challenge" in player.sees
        await player.press("enter p" + " r" * 28)
        assert f"You P{' R' * 28} ·" in player.sees
        assert re.search(r"1 turn left. Your score: -\d+\. No score", player.sees)
        await player.press("question_mark")
        assert "not always what beats your likeliest move" in words(player.sees)
        for keys in "escape r", "m", "t":
            await player.press(keys)
            assert "Latest results, oldest first: U L" in player.sees
        await player.press(f"escape s {ranked().index('challenge') + 1}")
        assert re.search(r"(?s)The challenge.*1 +Ada", player.sees)

    play(arcade(), script, size)


@pytest.mark.parametrize(("keys", "other"), [("c", "the learner"), ("v B o enter 5", "--versus")])
def test_scripted_rolls_are_refused_where_they_would_be_ignored(keys, other):
    async def script(player):
        await player.press(keys)
        assert f"so it cannot go with {other}." in words(player.sees)
        assert "Choose a game" in player.sees

    play(arcade(rolls=[0, 1]), script, SMALLEST)


@pytest.mark.parametrize("key", ["v", "p"])
def test_a_name_screen_that_was_left_changes_nothing(key, score_file, monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT_SECONDS", 120)

    async def script(player):
        with closing(sqlite3.connect(score_file, isolation_level=None)) as other:
            other.execute("BEGIN EXCLUSIVE")
            await player.pilot.press(key, "B", "o", "enter")
            await player.until(lambda: player.app.screen.is_waiting)
            await player.pilot.press("escape", "c")
        await player.settle()
        await player.press("r")

    play(arcade(), script)
    assert [(each["player"], each["versus"]) for each in call_json("history")] == [("Ada", None)]


def test_the_history_says_who_won_and_a_replay_does_not_give_it_away():
    save("Ada", "rps", (1, 0), versus="Bo", best_of=1)
    save("Bo", "rps", (1, 0), versus="Ada", best_of=1)
    save("Bo", "doubles", [1, 1], [1, 1], versus="Ada", turns=1)

    async def script(player):
        await player.press("h")
        assert re.findall(r"vs Bo \[(\w+)\]", player.sees) == ["tied", "lost", "won"]
        await player.press("enter")
        assert "Replay: doubles (turns 1) vs Bo, " in player.sees

    play(arcade(), script)


@pytest.mark.parametrize("size", [SMALLEST, (80, 24)])
def test_the_history_never_cuts_a_mark(size):
    save("Ada", "rps", (0, 1), versus="Bo", best_of=3)
    call("evens --name Ada --sides 100 --in-a-row --turns 100 --seed 1", "y\n")

    async def script(player):
        await player.press("h")
        assert "rps (best of 3) vs Bo [unfinished] " in player.sees
        assert re.search(r"evens \(sid.*… \[unfinished\] \[practice\] +1 +-?\d+", player.sees)

    play(arcade(), script, size)
