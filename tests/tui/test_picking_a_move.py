"""Against the computer, Enter throws only a move that an arrow has picked."""

import pytest

from arcade import PAPER, ROCK, arcade, play
from support import call_json, finish, on_terminal

WAYS_IN = {"rps": "5 enter", "ladder": "l", "challenge": "c"}


def thrown():
    return "".join("rps"[each["player_move"]] for each in call_json("replay 1")["played"])


def highlighted(player):
    """Return the letters of the move buttons that are drawn in reverse."""
    parts = [part for row in player.app.screen._compositor.render_strips() for part in row]
    return [part.text[4] for part in parts if part.text[3:4] == "/" and part.style.reverse]


@pytest.mark.parametrize("fast", [True, False], ids=["fast", "during the reveal"])
@pytest.mark.parametrize("game", WAYS_IN)
@pytest.mark.parametrize(
    ("keys", "moves"),
    [
        ("enter space r enter space 1 enter", "rp"),
        ("right enter space enter", "ppp"),
        ("left enter s enter r right space", "ssrp"),
    ],
    ids=["by habit", "the pick stays", "a move key drops it"],
)
def test_enter_and_space(keys, moves, game, fast):
    async def script(player):
        await player.press(f"{WAYS_IN[game]} {keys}")

    play(arcade(fast=fast), script)
    assert thrown() == moves


@pytest.mark.parametrize("button", [ROCK, PAPER])
def test_a_click_drops_the_pick(button):
    async def script(player):
        await player.press("c right")
        await player.click(button)
        await player.press("enter")

    play(arcade(), script)
    assert thrown() == {ROCK: "r", PAPER: "p"}[button]


def test_the_screen_offers_enter_only_with_a_pick():
    async def script(player):
        for key, buttons in ("c", []), ("right", ["p"]), ("enter", ["p"]), ("s", []):
            await player.press(key)
            assert (highlighted(player), "Enter throw" in player.sees) == (buttons, buttons != [])

    play(arcade(), script)


def test_moves_typed_with_enter_on_a_terminal_count_once():
    terminal = on_terminal("challenge --name Ada --fast")
    terminal.expect("Rock")
    terminal.send("r\rp\rs\r" * 10)
    terminal.expect("Result: ")
    terminal.send("q")
    finish(terminal)
    assert thrown() == "rps" * 10
