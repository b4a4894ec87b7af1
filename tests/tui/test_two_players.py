"""Two players on the full screen."""

import re

import pytest

from arcade import SMALLEST, arcade, play, turns_saved, words
from saved import save
from support import call_json, finish, on_terminal
from tossup.games.table import rules_for


def test_the_second_player_is_someone_else_and_v_ends_the_pairing():
    async def script(player):
        await player.press("v a d a enter")
        assert "Ada is already playing." in player.sees
        await player.press("m enter")
        assert "Ada against adam" in player.sees
        await player.press("5")
        assert "Opponent" not in player.sees
        await player.press("escape v")
        assert "The challenge" in player.sees

    play(arcade(), script)


def test_each_rematch_swaps_the_players():
    async def script(player):
        for start, first in ("enter", "Ada"), ("a", "Bo"), ("a", "Ada"), ("a", "Bo"):
            await player.press(start)
            assert f"{first}, your move! It stays hidden." in player.sees
            await player.press("r enter s")

    play(arcade(rules=rules_for("rps", {"best_of": 1}), versus="Bo"), script)


@pytest.mark.parametrize(
    ("game", "steps"),
    [
        ("evens", [("enter", r"… -?\d+, 名+ ?… 0\. 1 turn left.*… \]"), ("enter", "Last turn")]),
        ("duel", [("enter", r"… Score: \d.*… Score: \d")]),
        (
            "rps",
            [
                ("enter r", r"W… has chosen\. 名+ ?…, press Enter\..*Pass to 名+ ?… \]"),
                ("enter s", r"… wins!.*… 1, 名+ ?… 0\..*Next round: W+…, press Enter\."),
                ("enter", r"… wins!.*… 1, 名+ ?… 0\..*It stays hidden"),
                ("r enter s", "Last turn"),
            ],
        ),
    ],
)
def test_long_names_leave_every_figure_in_view(game, steps):
    async def script(player):
        assert "[ Play ]" in player.sees
        assert not any(line.rstrip().endswith("…") for line in player.sees.splitlines()[1:])
        for keys, shown in steps:
            await player.press(keys)
            assert re.search(shown, words(player.sees))
        assert re.search(
            r"Record: W+ ?W* \d, [名 ]+ \d, tied \d\..*first \].*Menu \]", words(player.sees)
        )
        await player.press("a")
        assert "q quit" in player.sees

    rules = rules_for(game, {"turns": 1} if game == "evens" else {})
    play(arcade("W" * 40, rules, versus="名" * 40), script, SMALLEST)


@pytest.mark.parametrize("size", [SMALLEST, (120, 40)])
@pytest.mark.parametrize(
    ("first", "second"), [("Alexander B", "Alexander K"), ("Alexander Bell A", "Alexander Bell Z")]
)
@pytest.mark.usefixtures("stopped_clock")
def test_the_boards_show_names_of_up_to_16_characters_whole(first, second, size, monkeypatch):
    monkeypatch.setattr("tossup.tui.play._LAST_LOOK_SECONDS", 1000)

    async def rps(player):
        await player.press("enter s enter p")
        assert re.search(rf"{first} 1 S( ·)+ {second} 0 P( ·)+ Tied 0", words(player.sees))
        assert "…" not in player.sees

    async def duel(player):
        await player.press("enter x")  # The second key skips the animation.
        table = rf"Round [\d ]+ 20 {first}( \[11\])+ {second}( 10)+ {first} Score: 20"
        assert re.search(table, words(player.sees))
        assert "…" not in player.sees

    play(arcade(first, rules_for("rps", {}), versus=second), rps, size)
    rules, rolls = rules_for("duel", {"rounds": 20}), [11, 10] * 20
    play(arcade(second, rules, rolls, fast=False, versus=first), duel, size)


@pytest.mark.parametrize(
    ("times", "turns", "next_up"),
    [([60, 60.15], 2, "Ada"), ([60, 60.2, 60.39], 2, "Ada"), ([60, 60.41], 3, "Bo")],
)
def test_a_double_press_rolls_for_one_player(times, turns, next_up):
    async def script(player):
        await player.press("enter")  # This rolls Ada's turn.
        await player.tap("enter", *times)
        assert (turns_saved(), f"Roll for {next_up}" in player.sees) == (turns, True)

    play(arcade(rules=rules_for("evens", {}), versus="Bo"), script)


def test_against_the_computer_a_double_press_is_two_throws():
    async def script(player):
        await player.press("enter")
        await player.tap("r", 60, 60.15)
        assert turns_saved() == 2

    play(arcade(rules=rules_for("rps", {})), script)


def test_the_menu_for_two_has_their_record_and_the_evening_ends_on_its_tally():
    save("Ada", "rps", (1, 0), versus="Bo", turns=1)
    terminal = on_terminal("--versus Bo --fast")
    for awaited, keys in [
        ("Record: Ada 1, Bo 0, tied 0", "5"),
        ("House rules", "1\r"),
        ("Ada, your move", "r\rp"),
        ("Record: Ada 1, Bo 1", "a"),
        ("Bo, your move", "p\rr"),
        ("Record: Ada 1, Bo 2", "a"),
        ("Ada, your move", "p r"),
        ("Record: Ada 2, Bo 2", "q"),
    ]:
        terminal.expect_exact(awaited)
        terminal.send(keys)
    results = finish(terminal)[1].partition("Games won")
    assert "Winner" not in results[0].split("\x1b[?1049l")[1] + results[2]
    assert results[2].splitlines()[:2] == [": Ada 1, Bo 2", "Your scores:"]


def test_a_rematch_at_the_duel_names_who_rolls_first():
    async def script(player):
        await player.press("enter")
        assert "Rematch, Ada first" in player.sees
        await player.press("a")

    play(arcade(rules=rules_for("duel", {}), versus="Bo"), script)
    assert call_json("replay 2")["played"][0]["player"] == "Bo"  # So Ada has the first die.


@pytest.mark.parametrize("name", ["B o", "C y"])
def test_changing_player_ends_the_pairing(name):
    async def script(player):
        await player.press(f"p {name} enter")
        assert "Two players" not in player.sees
        await player.press("4 enter")

    play(arcade(versus="Bo"), script)
    saved = [(each["player"], each["versus"]) for each in call_json("history")]
    assert saved == [(name.replace(" ", ""), None)]


def test_the_menu_for_two_describes_games_for_two():
    async def script(player):
        assert "duel: a die each" in player.sees
        assert not re.search("computer|opponent", player.sees)

    play(arcade(versus="Bo"), script)
