"""The finish line, the challenge, two players and the result card, on the full screen."""

import gc
import io
import re

import pytest
from textual import events

from arcade import arcade, play, turns_saved, words
from saved import execute, save
from support import finish, on_terminal, run, run_json
from tossup.display.pictures import trend
from tossup.games import rules_for
from tossup.opponents import Learner
from tossup.tui import play as play_screen
from tossup.tui.page import SMALLEST_HEIGHT, SMALLEST_WIDTH

ROCK, PAPER, SCISSORS = "0/r Rock", "1/p Paper", "2/s Scissors"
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
        "v enter 5 enter r s p r a s r p s",
        [
            *VERSUS,
            "Rock, paper",
            "[ Play ]",
            ROCK,
            SCISSORS,
            PAPER,
            ROCK,
            "Rematch, Bo first",
            SCISSORS,
            ROCK,
            PAPER,
            SCISSORS,
        ],
        "Record in practice: Ada 2, Bo 0, tied 0.",
    ),
}


def stored():
    replays = [run_json(f"replay {each['id']}") for each in run_json("history")]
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

    run("--name Bo")
    play(arcade(seed=8, practice=True), script)
    full_screen = stored()
    monkeypatch.setenv("TOSSUP_HOME", str(tmp_path / "plain"))
    run(f"{arguments} --name Ada --seed 8", answers.replace(" ", "\n"))
    assert full_screen
    assert stored() == full_screen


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


@pytest.mark.parametrize(("game", "versus"), [({"turns": 3}, None), ({}, "Bo")])
def test_a_game_left_early_gets_no_verdict(game, versus):
    async def script(player):
        await player.press("enter escape y")
        assert "Stopped before the end." in player.sees

    play(arcade(rules=rules_for("evens", game), versus=versus), script)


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


@pytest.mark.parametrize("size", [(SMALLEST_WIDTH, SMALLEST_HEIGHT), (80, 24), (140, 45)])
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


def test_a_won_match_gets_its_moment_and_a_tally():
    async def script(player):
        await player.press("enter p s p")
        assert "★ You win the match! ★ Matches: you 2, computer 1." in words(player.sees)
        await player.press("escape")
        assert "Matches: you 2, computer 1." in player.sees

    play(arcade(rules=rules_for("rps", {"best_of": 1}), rolls=[0] * 3), script)


@pytest.mark.usefixtures("stopped_clock")
def test_a_move_key_ends_the_reveal_and_throws_and_the_guess_waits_for_the_reveal():
    async def script(player):
        await player.press("c r p s enter")
        assert (turns_saved(), "learner" in player.sees) == (4, False)
        await player.press("x")
        assert re.search(
            r"The learner expected rock \d+%, .* guessed \d of 3 right", words(player.sees)
        )

    play(arcade(fast=False), script)


@pytest.mark.usefixtures("stopped_clock")
def test_the_key_bar_lists_no_key_that_only_skips():
    async def script(player):
        await player.press("1 enter")
        assert player.sees.splitlines()[-1].split() == ["Any", "key", "skips", "q", "quit"]

    play(arcade(fast=False), script)


def test_the_button_stays_put_and_a_first_sitting_gets_no_banner():
    async def script(player):
        places, banners = set(), []
        for keys in "1 enter", "enter", "escape a", "enter", "enter":
            await player.press(keys)
            places.add(player.sees.index("[ Roll again ]"))
            banners.append("personal best, up from 4! Leave with Esc to keep it." in player.sees)
        assert (len(places), banners) == (1, [False, False, False, True, False])
        assert "(This is" not in player.sees

    play(arcade(rolls=[1, 1, 1, 1, 1, 1, 6, 6, *[1, 2] * 15, 2]), script)


def test_a_long_trend_shows_all_of_it_as_a_line():
    totals = [*range(1000), *range(1000, -1000, -1)]
    lines = [line.plain[7:] for line in trend(totals, 60, 4)]
    peaks = [x for x, cell in enumerate(lines[0]) if cell in "▀█"]
    assert peaks[0] < 53 / 3 < peaks[-1] < 53 / 2
    assert lines[-1][-1] != " "
    assert all(sum(line[x] != " " for line in lines) in (1, 2) for x in range(53))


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
    assert [each["rules"] for each in run_json("history")] == [{"sides": 8}, rps, rps]


def test_your_row_is_marked_even_below_the_top_ten():
    for n in range(11):
        save(f"P{n}", "doubles", [6, 6])
    save("Ada", "doubles", [1, 1])

    async def script(player):
        await player.press("s")
        assert re.findall(r"(\d+) +(\w+) .*< you", player.sees) == [("12", "Ada")]
        assert "and 1 more" in player.sees

    play(arcade(), script)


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
            await player.press("r s")

    play(arcade(rules=rules_for("rps", {"best_of": 1}), versus="Bo"), script)


@pytest.mark.parametrize(
    ("game", "steps"),
    [
        ("evens", [("enter", r"… -?\d+, 名+ ?… 0\. 1 turn left.*… \]"), ("enter", "Last turn")]),
        ("duel", [("enter", r"… Score: \d.*… Score: \d")]),
        (
            "rps",
            [("enter r s", r"… wins!.*… 1, 名+ ?… 0\..*It stays hidden"), ("r s", "Last turn")],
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
    play(arcade("W" * 40, rules, versus="名" * 40), script, (SMALLEST_WIDTH, SMALLEST_HEIGHT))


def test_the_odds_of_a_finish_line_are_those_of_its_total():
    async def script(player):
        await player.press("o")
        assert re.search(r"Odds after 10 turns of evens\s(?s:.*)Ahead +82.15%", player.sees)
        await player.press("end")
        assert "turns 10" not in player.sees

    play(arcade(rules=rules_for("evens", {"turns": 10})), script)


def test_two_moves_typed_at_once_both_count():
    async def script(player):
        await player.press("enter")
        for event in [events.Key(key, key) for key in "rs"]:
            player.app.post_message(event)
        await player.until(lambda: "Ada wins!" in player.sees)

    play(arcade(rules=rules_for("rps", {}), versus="Bo"), script)


def test_what_reaches_the_terminal_is_the_same_whatever_the_first_move():
    def drawn_after(key):
        terminal = on_terminal("rps --name Ada --versus Bo --no-save")
        terminal.expect("House rules")
        terminal.send("\r")
        terminal.expect("It stays hidden")
        terminal.logfile_read = shown = io.StringIO()
        terminal.send(key)
        terminal.expect("Bo, your move")
        terminal.send("q")
        finish(terminal)
        # Frames may be drawn more than once, so compare the lines that ever appeared.
        lines = re.split(r"\x1b\[\d+;\d+H|\r\n", shown.getvalue().partition("Bo, your move")[2])
        return {line for line in lines if re.search("Rock|Paper|Scissors|█", line)}

    rock, paper = drawn_after("r"), drawn_after("p")
    assert rock == paper
    assert [line.count("Rock") + line.count("Paper") for line in rock] == [2]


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
