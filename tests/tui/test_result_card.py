"""The card that ends a sitting."""

import gc
import re

import pytest
from textual import events

from arcade import ROCK, SMALLEST, arcade, play, turns_saved, words
from saved import execute, save
from support import call_json
from tossup.games.table import rules_for
from tossup.opponents import Learner
from tossup.tui import play as play_screen


@pytest.mark.parametrize(
    ("rolls", "lines"),
    [
        (
            [6, 6],
            "New personal best, up from 6! This score ranks 1 of 3, 2 ahead of Bo. "
            "Out of 100 games of random play, 97 would score less than you.",
        ),
        ([5, 5], "up from 6! This score ranks 1 of 3, level with Bo."),
        ([4, 4], "up from 6! This score ranks 2 of 3, 2 behind Bo."),
        ([3, 3], "6 points. This score ranks 2 of 3, 4 behind Bo."),
        ([1, 1], "2 points. Your best (6) ranks 2 of 3, 4 behind Bo."),
    ],
)
def test_the_card_sets_a_score_against_the_board_and_the_odds(rolls, lines):
    for name, face in ("Ada", 3), ("Bo", 5), ("Cy", 1):
        save(name, "doubles", [face, face], turns=1)

    async def script(player):
        await player.press("enter")
        assert lines in words(player.sees)

    play(arcade(rules=rules_for("doubles", {"turns": 1}), rolls=rolls), script)


def test_a_sitting_that_was_not_saved_whole_gets_no_rank():
    save("Ada", "doubles", [1, 1])
    save("Bo", "doubles", [1, 1])

    async def script(player):
        await player.press("enter")
        execute("DELETE FROM sittings WHERE id = 3")
        await player.press("enter escape")
        assert "Your result" in player.sees
        assert "ranks" not in player.sees
        assert "personal best" not in player.sees

    play(arcade(rules=rules_for("doubles", {}), rolls=[6] * 4), script)


@pytest.mark.parametrize("size", [SMALLEST, (80, 24), (140, 45)])
def test_no_key_or_click_of_play_dismisses_the_card(size):
    async def script(player):
        await player.press("c" + " r" * 29)
        row = next(y for y, line in enumerate(player.sees.splitlines()) if ROCK in line)
        await player.press("r r p s l k 0 1 2 3 4 y enter space")
        for x in range(0, size[0], 8):
            await player.pilot.click(offset=(x, row))
        for line in "The learner wins", "Habit", "Another go", "╚═":
            assert line in player.sees
        await player.press("left enter")
        assert "30 turns left" in player.sees

    play(arcade(), script, size)


@pytest.mark.usefixtures("stopped_clock")
@pytest.mark.parametrize(("seconds", "keys"), [(0.01, ""), (1000, "r enter")])
def test_the_last_turn_is_shown_before_the_card(seconds, keys, monkeypatch):
    monkeypatch.setattr(play_screen, "_LAST_LOOK_SECONDS", seconds)

    async def script(player):
        await player.press("enter r r")
        if keys:
            assert "Computer: Paper" in player.sees
        await player.press(keys)
        await player.until(lambda: "Result: " in player.sees)

    play(arcade(rules=rules_for("rps", {"turns": 1}), rolls=[1], fast=False), script)
    assert turns_saved() == 1


def test_a_key_typed_before_the_card_came_up_does_not_act_on_it():
    async def script(player):
        early = events.Key("m", "m")
        await player.press("enter r")
        player.app.post_message(early)
        await player.press("left")
        assert "Enter choose" in player.sees

    play(arcade(rules=rules_for("rps", {"turns": 1})), script)


def test_a_finished_game_lets_go_of_its_learner():
    def learners():
        gc.collect()
        return sum(type(each) is Learner for each in gc.get_objects())

    async def script(player):
        await player.press("enter r a r a")
        before = learners()
        await player.press("r a " * 6)
        assert len(player.app.visit.results) == 8
        assert learners() <= before

    play(arcade(rules=rules_for("rps", {"opponent": "learner", "turns": 1})), script)


def test_the_card_cuts_no_figure():
    async def script(player):
        await player.press("enter " * 50)
        assert "Winner: " in player.sees
        assert "…" not in player.sees
        (sitting,) = call_json("history Bo")
        assert sitting["score"] < -10_000_000
        assert re.search(rf"║ +-\d+ +{sitting['score']} +║", player.sees)

    rules = rules_for("triples", {"sides": 100, "turns": 25})
    play(arcade(rules=rules, versus="Bo", seed=1), script)


@pytest.mark.parametrize("spare", ["a", "m", "n", "escape", "left enter"])
def test_a_key_typed_for_the_game_does_nothing_if_it_arrives_after_the_card(spare):
    async def script(player):
        typed_early = [events.Key(key, None) for key in spare.split()]
        await player.press("enter")
        for event in typed_early:
            player.app.post_message(event)
        await player.settle()
        await player.settle()
        assert ("Another go" in player.sees, turns_saved()) == (True, 1)
        await player.press(spare)  # Typed for the card, it leaves or plays again.
        assert ("Another go" in player.sees, turns_saved()) != (True, 1)

    play(arcade(rules=rules_for("doubles", {"turns": 1})), script)
