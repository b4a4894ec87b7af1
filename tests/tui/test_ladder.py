"""The ladder on the full screen."""

import inspect
import re

import pytest

from arcade import SMALLEST, arcade, play, words
from rungs import moves_for, passing
from saved import LOSS, WIN, save
from support import call_json, finish, on_terminal
from tossup.games.table import GAMES
from tossup.opponents import LADDER


def code_of(bot):
    return "\ndef move(mine, theirs):\n" + inspect.getsource(bot).split("\n", 1)[1]


def as_copied(screen):
    return "\n".join(line.rstrip() for line in screen.splitlines())


def test_every_pass_shows_its_whole_function_and_leads_on_in_the_smallest_window():
    async def script(player):
        await player.press("l")
        for rung, bot in enumerate(LADDER, 1):
            assert f"Rung {rung}. Lead 0, goal 10. 30 rounds left." in player.sees
            await player.press(passing(rung))
            assert code_of(bot) in as_copied(player.sees)
            assert player.sees.count("═" * 70) == 2
            for line in "mybot.py", f"tossup replay {rung}", "Go on to":
                assert line in player.sees
            await player.press("a")
        assert "The challenge" in player.sees.splitlines()[0]

    play(arcade(), script, SMALLEST)
    assert call_json("stats")["ladder"] == [1, 2, 3, 4, 5, 6, 7]


def test_only_the_replay_of_a_pass_ends_with_the_rule_and_the_code():
    save("Ada", "ladder", *[WIN] * 9, rung=7)
    save("Ada", "ladder", *[WIN] * 10, rung=7)

    async def script(player):
        for keys in "h enter end", "right right":
            await player.press(keys)
            assert code_of(LADDER[6]) in as_copied(player.sees)
            assert "The rule: If your last two" in player.sees
            await player.press("left")
            assert "Turn 10 of 10, and then the rule and the code" in player.sees
        await player.press("escape down enter end right")
        assert ("Turn 9 of 9" in player.sees, "rule" in player.sees) == (True, False)

    play(arcade(), script, SMALLEST)


@pytest.mark.parametrize("options", ["", "--fast"])
def test_moves_sent_together_are_all_played_and_spare_keys_leave_the_card_alone(options):
    terminal = on_terminal(f"ladder 2 {options}")
    terminal.expect("Rung 2. Lead 0")
    left = "\x1b[D"
    terminal.send(passing(2).replace(" ", "") + f"rps{left}\ram")
    terminal.expect("You passed rung 2 in 10 rounds!")
    terminal.send("q")
    assert not re.search("Rung 3|Choose a game", finish(terminal)[1])
    assert [sitting["turns"] for sitting in call_json("history")] == [10]


def test_a_miss_shows_every_move_with_the_hint_and_offers_another_try():
    save("Ada", "ladder", *[WIN] * 10, rung=1)

    async def script(player):
        await player.click("The ladder")
        assert "one hidden rule" in player.sees
        await player.press("r " * 29)
        assert f"Computer{' R R P S' * 7} R ·" in player.sees
        await player.press("r")
        assert f"You{' R' * 30}" in player.sees
        assert f"Computer{' R R P S' * 7} R R" in player.sees
        assert re.search(r"Not this time.*Hint: .*Try rung 2 again", words(player.sees))
        assert "Habit" not in player.sees
        await player.press(f"a {moves_for(2, 'WW')}")
        assert "Rung 2. Lead 2, goal 10. 28 rounds left." in player.sees

    play(arcade(), script, SMALLEST)


@pytest.mark.parametrize("size", [SMALLEST, (80, 24), (100, 30), (140, 45)])
def test_the_fullest_menu_shows_every_game(size):
    for rung in 1, 2, 3, 4, 5, 7:
        save("Ada", "ladder", *[WIN] * 10, rung=rung)
    save("Ada", "rps", *[LOSS] * 30, opponent="learner", turns=30)

    async def script(player):
        for line in [*(row.title for row in GAMES.values()), "Next is rung 6.", "Latest", "╔═"]:
            assert line in player.sees
        assert list(GAMES.values())[4].blurb in player.sees
        await player.press("up up enter r escape y m h enter")
        assert "Replay: The ladder (rung 6)" in player.sees

    play(arcade(), script, size)


def test_the_command_starts_at_once():
    terminal = on_terminal("ladder 4")
    terminal.expect("Rung 4. Lead 0")
    terminal.send("q")
    assert finish(terminal)[0] == 0
