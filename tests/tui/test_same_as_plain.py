"""The full screen saves the same games as plain play."""

import pytest

from arcade import PAPER, ROCK, SCISSORS, arcade, play
from support import call, call_json

VERSUS = ["v versus", "> Bo"]


# The same visit as answers, keys and clicks, and what its card says.
MODES = {
    "finish line": (
        ("evens --turns 2", "y y"),
        "3 down down 2 enter enter",
        ["My third", "Turns", "   off   ", "    1    ", "[ Play ]", "Roll again"],
        "in 2 turns.",
    ),
    "challenge": (
        ("challenge", "r p " * 15),
        "c" + " r p" * 15,
        ["The challenge", *[ROCK, PAPER] * 15],
        "The learner wins",
    ),
    "dice for two": (
        ("", "v Bo 1" + " y" * 10),
        "v enter 1" + " enter" * 10,
        [*VERSUS, "My first", "[ Play ]", *["Roll for Bo", "Roll for Ada"] * 4, "Roll for Bo"],
        "Winner: ",
    ),
    "duel for two": (
        ("", "v Bo 4"),
        "v enter 4 enter",
        [*VERSUS, "The duel", "[ Play ]"],
        "Bo Score: ",
    ),
    "rps for two, twice": (
        ("", "v Bo 5 r s p r y s r p s"),
        "v enter 5 enter r enter s enter p enter r a s enter r enter p enter s",
        [
            *VERSUS,
            "Rock, paper",
            "[ Play ]",
            *[ROCK, "Pass to Bo", SCISSORS, "Pass to Ada", PAPER, "Pass to Bo", ROCK],
            "Rematch, Bo first",
            *[SCISSORS, "Pass to Ada", ROCK, "Pass to Bo", PAPER, "Pass to Ada", SCISSORS],
        ],
        "Record in practice: Ada 2, Bo 0, tied 0.",
    ),
}


def stored():
    replays = [call_json(f"replay {each['id']}") for each in call_json("history")]
    return [replay | {"started": None} for replay in replays]


@pytest.mark.parametrize("by", ["keyboard", "mouse"])
@pytest.mark.parametrize("mode", MODES)
def test_each_mode_stores_the_same_as_through_a_pipe(mode, by, monkeypatch, tmp_path):
    (arguments, answers), keys, clicks, on_the_card = MODES[mode]

    async def script(player):
        await (player.press(keys) if by == "keyboard" else player.click(*clicks))
        assert "Result: " in player.sees
        assert on_the_card in player.sees
        await (player.press("m") if by == "keyboard" else player.click("Menu ]"))
        assert "Choose a game" in player.sees

    call("--name Bo")
    play(arcade(seed=8, practice=True), script)
    full_screen = stored()
    monkeypatch.setenv("TOSSUP_HOME", str(tmp_path / "plain"))
    call(f"{arguments} --name Ada --seed 8", answers.replace(" ", "\n"))
    assert full_screen
    assert stored() == full_screen


@pytest.mark.parametrize("opponent", ["random", "learner"])
def test_both_front_ends_store_the_same_results(opponent, monkeypatch, tmp_path):
    async def script(player):
        await player.press("5 down down" + " right" * (opponent == "learner"))
        await player.press("enter r right enter s escape escape")
        await player.press(
            "up up up up enter enter enter escape escape 4 enter escape escape 3 enter"
        )

    play(arcade(seed=8, practice=True), script)
    full_screen = stored()
    monkeypatch.setenv("TOSSUP_HOME", str(tmp_path / "plain"))
    call("--name Ada --seed 8", f"5 {opponent} r y p y s n 1 y y n 4 n 3 y n q".replace(" ", "\n"))
    assert len(full_screen) == 4
    assert stored() == full_screen
