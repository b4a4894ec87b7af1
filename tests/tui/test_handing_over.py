"""Rock, paper, scissors for two on the full screen: no key plays for the other player."""

import io
import re

import pytest
from textual import events

from arcade import PAPER, ROCK, SCISSORS, SMALLEST, arcade, play, turns_saved, words
from support import call_json, finish, on_terminal
from tossup.games.table import rules_for


def sam_against_bo(script, size=(80, 24), fast=True, **house):
    play(arcade("Sam", rules_for("rps", house), versus="Bo", fast=fast, at_once=True), script, size)


def moves_saved():
    rounds = call_json("replay 1")["played"]
    return [(each["player_move"], each["computer_move"]) for each in rounds]


@pytest.mark.parametrize("size", [SMALLEST, (80, 24), (120, 50)])
@pytest.mark.parametrize("ready", ["enter", "space"])
def test_the_screen_says_who_is_next_and_keeps_the_last_round_in_view(ready, size):
    last_round = ["Sam: Rock", "Bo: Scissors", "Sam wins!", "Match score: Sam 1, Bo 0."]

    async def script(player):
        assert "Sam, your move! It stays hidden." in player.sees
        for key, shown, buttons in [
            ("r", ["Sam has chosen. Bo, press Enter."], ["Bo"]),
            (ready, ["Bo, your move!"], []),
            ("s", [*last_round, "Next round: Sam, press Enter."], ["Sam"]),
            (ready, [*last_round, "Sam, your move! It stays hidden."], []),
            ("p", ["Sam has chosen. Bo, press Enter."], ["Bo"]),
            (ready, ["Bo, your move!"], []),
            ("r", ["Winner: Sam"], []),
        ]:
            await player.press(key)
            assert [each for each in shown if each not in player.sees] == []
            assert re.findall(r"\[ Pass to (\w+) \]", player.sees) == buttons

    sam_against_bo(script, size)
    assert moves_saved() == [(0, 2), (1, 0)]


def test_a_held_key_is_not_the_next_players_move():
    async def script(player):
        await player.press("r enter")
        await player.tap("p", 60, *(60.5 + repeat * 0.03 for repeat in range(15)))
        assert "That didn't count. Sam, press Enter first." in player.sees
        await player.press("enter s enter p")

    sam_against_bo(script)
    assert moves_saved() == [(0, 1), (2, 1)]


def test_a_correction_is_not_the_next_players_move():
    async def script(player):
        await player.press("r p")
        assert "Sam's move stands. Bo, press Enter first." in player.sees
        assert ("didn't count" in player.sees, turns_saved()) == (False, 0)
        await player.press("enter s")
        assert "Next round: Sam, press Enter." in player.sees

    sam_against_bo(script)
    assert moves_saved() == [(0, 2)]


def test_a_move_that_comes_too_early_gets_the_same_answer_whatever_both_moves_are():
    screens = set()
    for first, early in "rr", "rp", "pp", "sr", "00", "kl":

        async def script(player, first=first, early=early):
            await player.tap(first, 60)
            await player.tap(early, 60.1)
            screens.add(player.sees)

        sam_against_bo(script, lizard_spock=True)
    (screen,) = screens
    assert "Sam's move stands. Bo, press Enter first." in screen


@pytest.mark.parametrize("fast", [True, False], ids=["fast", "during the reveal"])
@pytest.mark.usefixtures("stopped_clock")
def test_equal_moves_typed_at_once_all_count_with_enter_between(fast):
    async def script(player):
        for key in ["r", "enter"] * 3 + ["r"]:
            player.app.post_message(events.Key(key, "r" if key == "r" else None))
        await player.until(lambda: turns_saved() == 2)

    sam_against_bo(script, fast=fast)
    assert moves_saved() == [(0, 0), (0, 0)]


def test_enter_is_never_a_move_and_cannot_be_pressed_in_advance():
    async def script(player):
        await player.press("enter enter")
        assert "Sam, your move!" in player.sees
        await player.press("r s")
        assert "Sam's move stands. Bo," in player.sees
        await player.press("enter enter enter")
        assert ("Bo, your move!" in player.sees, turns_saved()) == (True, 0)

    sam_against_bo(script)


@pytest.mark.parametrize("size", [SMALLEST, (80, 24), (120, 50)])
@pytest.mark.parametrize("speed", ["quick", "slow"])
def test_a_double_click_acts_for_one_player(speed, size):
    async def script(player):
        if speed == "slow":  # Textual then takes them for two single clicks.
            player.app.CLICK_CHAIN_TIME_THRESHOLD = -1
        for label, shown in [
            (ROCK, "Sam's move stands. Bo,"),
            ("Pass to", "Bo, your move!"),
            (SCISSORS, "That didn't count. Sam,"),
            ("Pass to", "Sam, your move!"),
            (PAPER, "Sam's move stands. Bo,"),
        ]:
            ((y, row),) = [each for each in enumerate(player.sees.splitlines()) if label in each[1]]
            assert ("Pass to" in row) != (PAPER in row)
            await player.double_click(row.index(label), y)
            assert shown in player.sees

    sam_against_bo(script, size)
    assert moves_saved() == [(0, 2)]


def test_the_last_round_asks_nobody_to_be_ready(monkeypatch):
    monkeypatch.setattr("tossup.tui.play._LAST_LOOK_SECONDS", 1000)

    async def script(player):
        await player.press("r enter s")
        await player.until(lambda: "Sam wins!" in player.sees)
        await player.press("s")
        assert not re.search("press Enter|Pass to|your move", player.sees)
        await player.press("enter")
        assert "Winner: Sam" in player.sees

    sam_against_bo(script, fast=False, best_of=1)


def test_the_help_gives_the_step():
    async def script(player):
        await player.press("question_mark")
        assert "After each move, the next player presses Enter or Space" in words(player.sees)

    sam_against_bo(script)


def test_what_reaches_the_terminal_is_the_same_whatever_the_first_move():
    def drawn_after(key):
        terminal = on_terminal("rps --name Ada --versus Bo --no-save")
        terminal.expect("House rules")
        terminal.send("\r")
        terminal.expect("It stays hidden")
        terminal.logfile_read = shown = io.StringIO()
        terminal.send(key)
        terminal.expect("Bo, press Enter")
        terminal.send("q")
        finish(terminal)
        # Frames may be drawn more than once, so compare the lines that ever appeared.
        lines = re.split(r"\x1b\[\d+;\d+H|\r\n", shown.getvalue().partition("Bo, press Enter")[2])
        return {line for line in lines if re.search("Rock|Paper|Scissors|█", line)}

    rock, paper = drawn_after("r"), drawn_after("p")
    assert rock == paper
    assert [line.count("Rock") + line.count("Paper") for line in rock] == [2]
