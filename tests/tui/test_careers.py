"""The challenge and games of two on the full screen: their records, and leaving them."""

import re
import sqlite3
from contextlib import closing

import pytest

from arcade import arcade, play, turns_saved, words
from saved import in_sequence, save
from support import finish, on_terminal, run_json
from tossup.core.chance import Chance
from tossup.display.blocks import BAD, GOOD, width_of
from tossup.engine.board import View
from tossup.games import CHALLENGE, game_of, rules_for
from tossup.store import database
from tossup.tui.page import SMALLEST_HEIGHT, SMALLEST_WIDTH

SMALLEST = SMALLEST_WIDTH, SMALLEST_HEIGHT


@pytest.mark.parametrize("size", [SMALLEST, (80, 24)])
def test_a_challenge_shows_every_round_and_leaves_a_career(size):
    save("Ada", "rps", (0, 1), opponent="learner", turns=30)

    async def script(player):
        assert "Challenges won 0, lost 0, drawn 0, left 1 unfinished." in player.sees
        await player.press("up")
        assert re.search(r"(?s)> c\) ★ The challenge.*rock, paper, scissors", player.sees)
        await player.press("enter p" + " r" * 28)
        assert f"You P{' R' * 28} ·" in player.sees
        assert re.search(r"1 turn left. Your score: -\d+\. No score", player.sees)
        await player.press("question_mark")
        assert "need not be what beats the likeliest" in words(player.sees)
        for keys in "escape r", "m", "t":
            await player.press(keys)
            assert "Latest results, oldest first: - L" in player.sees
        await player.press("escape s 6")
        assert re.search(r"(?s)The challenge.*1 +Ada", player.sees)

    play(arcade(), script, size)


@pytest.mark.parametrize("key", ["escape", "n"])
@pytest.mark.parametrize(
    ("rules", "versus", "turn"),
    [
        (CHALLENGE.game().rules, None, "r"),
        (rules_for("evens", {"turns": 5}), None, "space"),
        (rules_for("rps", {}), "Bo", "r r"),
    ],
)
def test_a_stray_key_asks_once_before_it_ends_a_game_with_an_end(rules, versus, turn, key):
    async def script(player):
        await player.press(f"enter {turn}")
        before, turns = player.sees, turns_saved()
        await player.press(f"{key} r")
        assert "Leave this game unfinished (Y/N)?" in player.sees
        await player.press("n")
        assert (player.sees, turns_saved()) == (before, turns)
        await player.press(f"{key} escape")
        assert "Stopped before the end." in player.sees
        await player.press(f"a {turn} {key} q")

    assert play(arcade(rules=rules, versus=versus), script).return_code == 0


def test_the_menu_for_two_has_their_record_and_the_evening_ends_on_its_tally():
    save("Ada", "rps", (1, 0), versus="Bo", turns=1)
    terminal = on_terminal("--versus Bo --fast")
    for awaited, keys in [
        ("Record: Ada 1, Bo 0, tied 0", "5"),
        ("House rules", "1\r"),
        ("Ada, your move", "rp"),
        ("Record: Ada 1, Bo 1", "a"),
        ("Bo, your move", "pr"),
        ("Record: Ada 1, Bo 2", "a"),
        ("Ada, your move", "pr"),
        ("Record: Ada 2, Bo 2", "q"),
    ]:
        terminal.expect_exact(awaited)
        terminal.send(keys)
    results = finish(terminal)[1].partition("Games won")
    assert "Winner" not in results[0].split("\x1b[?1049l")[1] + results[2]
    assert results[2].splitlines()[:2] == [": Ada 1, Bo 2", "Your scores:"]


def test_results_are_printed_once_on_leaving():
    terminal = on_terminal("rps --rolls 2,2 --fast")
    for awaited, keys in ("House rules", "\r"), ("Your move", "r"), ("You win", "q"):
        terminal.expect(awaited)
        terminal.send(keys)
    printed = re.sub(r"\x1b\[[\d;?<]*\w", "", finish(terminal)[1].split("\x1b[?1049l")[1])
    assert printed.strip().splitlines() == ["Your scores:", "Player, rps: won 1, lost 0, tied 0"]


def board_after(rules, rolls, names, width=80, height=20):
    *_, last = in_sequence(rules, [rules.play(turn, [0] * 9) for turn in rolls], len(names))
    return game_of(rules).board().draw(View([last], names, None, width, height, is_live=True))


@pytest.mark.parametrize("rolls", [[10, 11], [11, 10]])
def test_both_players_of_a_duel_are_drawn_alike(rolls):
    lines = board_after(rules_for("duel", {"rounds": 1}), [rolls], ["Ada", "Bo"])
    styles = " ".join(str(span.style) for line in lines for span in line.spans)
    assert (styles.count(GOOD), BAD in styles) == (9, False)


def test_a_duel_has_one_name_for_its_player_and_a_coin_row_only_with_a_coin():
    async def script(player):
        assert "heads Computer, tails Ada" in player.sees
        await player.press("enter")
        assert re.search(r"Ada wins round 1.*Ada Score: 1 Grand Winner: Ada", words(player.sees))
        assert not re.search("User|Coin", player.sees)
        await player.press("enter")
        assert re.search(r"Coin +(heads|tails)", player.sees)

    play(arcade(rules=rules_for("duel", {"rounds": 1}), rolls=[10, 11, 12, 12]), script)


def test_a_rematch_at_the_duel_names_who_rolls_first():
    async def script(player):
        await player.press("enter")
        assert "Rematch, Ada first" in player.sees
        await player.press("a")

    play(arcade(rules=rules_for("duel", {}), versus="Bo"), script)
    assert run_json("replay 2")["played"][0]["player"] == "Bo"  # So Ada has the first die.


@pytest.mark.parametrize("size", [SMALLEST, (100, 40)])
@pytest.mark.parametrize("names", [["Ada"], ["Ada", "Bo"]])
def test_no_total_is_too_long_for_the_board(names, size):
    rules, chance = rules_for("triples", {"sides": 100, "turns": 100}), Chance(1)
    last = rules.follow(None, rules.play(chance.rolls(rules.die)), len(names))
    last = last._replace(tallies=[last.tally._replace(score=-123_456_789)] * len(names))
    lines = game_of(rules).board().draw(View([last], names, None, *size, is_live=True))
    assert width_of(lines) <= size[0]


def test_the_card_cuts_no_figure():
    async def script(player):
        await player.press("enter " * 50)
        assert "Winner: " in player.sees
        assert "…" not in player.sees
        (sitting,) = run_json("history Bo")
        assert sitting["score"] < -10_000_000
        assert re.search(rf"║ +-\d+ +{sitting['score']} +║", player.sees)

    rules = rules_for("triples", {"sides": 100, "turns": 25})
    play(arcade(rules=rules, versus="Bo", seed=1), script)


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
    assert [(each["player"], each["versus"]) for each in run_json("history")] == [("Ada", None)]
