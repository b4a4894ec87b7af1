"""Leaving a game before its end."""

import re

import pytest

from arcade import ROCK, arcade, play, turns_saved, words
from saved import save
from support import finish, on_terminal
from tossup.games.table import find, rules_for


@pytest.mark.parametrize(("game", "versus"), [({"turns": 3}, None), ({}, "Bo")])
def test_a_game_left_early_gets_no_verdict(game, versus):
    async def script(player):
        await player.press("enter escape y")
        assert "Stopped before the end." in player.sees

    play(arcade(rules=rules_for("evens", game), versus=versus), script)


@pytest.mark.parametrize("leave", ["n", "escape"])
def test_leaving_leads_to_the_card_and_on_to_the_menu(leave):
    save("Ada", "rps", (1, 0), (1, 0))
    save("Bo", "rps", (1, 0))

    async def script(player):
        await player.press("5 enter" + " r" * 12 + f" {leave}")
        for line in (
            "won 12, lost 0, tied 0",
            "up from 2!",
            "Your overall score (14) ranks 1 of 2, 13 ahead of Bo.",
            "Habit",
        ):
            assert line in words(player.sees)
        await player.press(leave)
        assert "Choose a game" in player.sees

    play(arcade(rolls=[2] * 12), script)


def test_an_unfinished_game_is_no_best_and_has_no_rank():
    save("Ada", "doubles", [1, 1], [1, 1], turns=2)

    async def script(player):
        await player.press("enter")
        assert "1 turn left. Your score: 12. Score to beat: 4, by Ada." in player.sees
        await player.press("escape y")
        assert "An unfinished game counts on no leaderboard." in player.sees
        assert not re.search("best|random play", player.sees)

    play(arcade(rules=rules_for("doubles", {"turns": 2}), rolls=[6, 6]), script)


games_with_an_end = pytest.mark.parametrize(
    ("rules", "versus", "turn"),
    [
        (find("challenge").rules, None, "r"),
        (rules_for("ladder", {"rung": 2}), None, "r"),
        (rules_for("evens", {"turns": 5}), None, "space"),
        (rules_for("rps", {}), "Bo", "r enter r enter"),
    ],
)
QUESTION = "Leave this game unfinished (Y/N)?"


@pytest.mark.parametrize("key", ["escape", "n", "q", "ctrl+q", "question_mark q"])
@games_with_an_end
def test_a_stray_key_asks_and_only_y_leaves(rules, versus, turn, key):
    async def script(player):
        await player.press(turn)
        before, turns = player.sees, turns_saved()
        await player.press(f"{key} r 1 escape escape escape")
        assert QUESTION in player.sees
        await player.press("n")
        assert (player.sees, turns_saved()) == (before, turns)
        await player.press(f"{key} y")
        if not key.endswith("q"):
            assert "Stopped before the end." in player.sees
            await player.press("q")

    assert play(arcade(rules=rules, versus=versus, at_once=True), script).return_code == 0


@pytest.mark.parametrize(
    ("keys", "status"),
    [("c r ctrl+c", 130), ("c q", 0), ("c ctrl+q", 0), ("p ctrl+q", 0), ("5 enter r q", 0)],
)
def test_ctrl_c_never_asks_and_nor_does_q_with_nothing_to_lose(keys, status):
    assert play(arcade(), lambda player: player.press(keys)).return_code == status


@pytest.mark.usefixtures("stopped_clock")
@pytest.mark.parametrize("keys", ["q", "q q q", "escape escape escape"])
def test_keys_during_an_animation_lose_no_game(keys):
    async def script(player):
        await player.press(f"c r {keys}")
        assert QUESTION in player.sees
        await player.click("n play on")
        assert "29 turns left" in player.sees

    play(arcade(fast=False), script)


@pytest.mark.parametrize(("key", "yes"), [("escape", "leave"), ("q", "leave and quit")])
def test_the_question_lists_only_the_keys_that_work(key, yes):
    async def script(player):
        await player.press(f"c r {key}")
        assert player.sees.splitlines()[-1].rstrip() == f" ? help  y {yes}  n play on"
        await player.press("n")
        assert player.sees.splitlines()[-1].endswith(" q quit ")

    play(arcade(), script)


def test_the_move_buttons_are_dim_and_dead_during_the_question():
    def is_dim(player):
        strips = player.app.screen._compositor.render_strips()
        (row,) = [strip for strip in strips if ROCK in strip.text]
        return {
            bool(part.style.dim and not part.style.reverse) for part in row if part.text.strip()
        }

    async def script(player):
        await player.press("c r")
        assert is_dim(player) == {False}
        await player.press("escape")
        assert is_dim(player) == {True}
        await player.click(ROCK, "y leave")
        assert ("Stopped before the end." in player.sees, turns_saved()) == (True, 1)

    play(arcade(), script)


@pytest.mark.usefixtures("stopped_clock")
@pytest.mark.parametrize(
    ("keys", "hint", "shown"),
    [
        ("1 enter x", "Enter roll again", "Any key skips"),
        ("c r x", "Esc leave", QUESTION),
        ("c r x", "q quit", QUESTION),
        ("c r x escape", "y leave", "Stopped before the end."),
    ],
)
def test_the_second_click_of_a_double_click_acts_on_nothing_new(keys, hint, shown):
    async def script(player):
        await player.press(keys)
        bar = player.sees.splitlines()[-1]
        assert bar.endswith("  q quit ") == (hint != "y leave")
        await player.double_click(bar.index(hint) + len(hint) - 1, 23)
        assert player.app.return_code is None
        assert shown in player.sees

    play(arcade(fast=False), script)


def test_results_are_printed_once_on_leaving():
    terminal = on_terminal("rps --rolls 2,2 --fast")
    for awaited, keys in ("House rules", "\r"), ("Your move", "r"), ("You win", "q"):
        terminal.expect(awaited)
        terminal.send(keys)
    printed = re.sub(r"\x1b\[[\d;?<]*\w", "", finish(terminal)[1].split("\x1b[?1049l")[1])
    assert printed.strip().splitlines() == [
        "Your scores:",
        "Player, rps: won 1, lost 0, tied 0 in 1 round",
    ]


@pytest.mark.parametrize("key", ["escape", "n"])
@pytest.mark.parametrize(("versus", "turns"), [(None, "enter x"), ("Bo", "enter x enter x")])
@pytest.mark.usefixtures("stopped_clock")
def test_a_finished_game_is_left_with_no_question(versus, turns, key, monkeypatch):
    monkeypatch.setattr("tossup.tui.play._LAST_LOOK_SECONDS", 1000)

    async def script(player):
        await player.press(turns)
        assert "See the result" in player.sees
        await player.press(key)
        assert "Result: " in player.sees

    play(arcade(rules=rules_for("evens", {"turns": 1}), versus=versus, fast=False), script)
