import re

import pytest
from textual import events

import transcripts
from arcade import SMALLEST, arcade, play, turns_saved, words
from saved import save
from support import call, call_json
from tossup.core.chance import RollsError
from tossup.games.table import rules_for
from tossup.tui import stage
from tossup.tui.page import SMALLEST_WIDTH


@pytest.mark.parametrize("by", ["keyboard", "mouse"])
@pytest.mark.parametrize(
    ("number", "title", "rolls", "sentence"),
    [
        (1, "My first", [1, 1, 1, 3, 4, 5, 5], "You rolled two 5s. You won 10 points, you lost 8"),
        (2, "My second", [1, 1, 1, 2, 2, 6, 4, 4, 4], "You rolled three 4s. You won 12 points"),
        (3, "My third", [2, 2, 3, 2, 1, 6], "You rolled two even numbers, 2 and 6. You won 8"),
        (
            4,
            "The duel",
            transcripts.DUEL_ROLLS * 2,
            "Computer Score: 3 Ada Score: 2 Grand Winner: Computer",
        ),
        (5, "Rock, paper", [1, 2], "Scissors cut paper. Computer wins!"),
    ],
)
def test_each_game(by, number, title, rolls, sentence):
    async def script(player):
        if by == "keyboard":
            await player.press(f"{number} enter " + ("0 p" if number == 5 else "space"))
        else:
            moves = ["0/r Rock", "1/p Paper"] if number == 5 else ["Roll again"]
            await player.click(title, "[ Play ]", *moves)
        assert sentence in words(player.sees)
        await (player.press("escape escape") if by == "keyboard" else player.click("Esc", "Esc"))
        assert "your best" in player.sees

    play(arcade(rolls=rolls), script)
    assert [sitting["turns"] for sitting in call_json("history")] == [2]


def test_house_rules_by_key_and_by_click():
    async def script(player):
        await player.press("3 1")
        assert "Sides must be a whole number from 2 to 100" in player.sees
        await player.press("enter")
        assert "House rules" in player.sees
        await player.press("2 down space")
        assert "12 sides until you get two even numbers in a row" in player.sees
        await player.press("enter escape escape 4 left down 1 down 6")
        await player.click("coin ", "[ Play ]")
        await player.press("escape escape 5 right right right left")
        await player.click("random", "[ Play ]", "0/r Rock")

    play(arcade(), script)
    assert [sitting["rules"] for sitting in call_json("history")] == [
        {"best_of": 3, "lizard_spock": False, "opponent": "learner"},
        {"rounds": 4, "faces": [1, 6], "ties": "count"},
        {"sides": 12, "in_a_row": True},
    ]


def test_faces_can_pass_through_a_wrong_range():
    async def script(player):
        await player.click("Lowest face")
        await player.press("2 2")
        assert "Faces must be a range within 0 to 1000, with at least two faces." in player.sees
        await player.press("down right right")
        assert "numbered 22 to 23" in player.sees
        await player.press("3 question_mark escape 4 0")
        assert "numbered 22 to 40" in player.sees

    play(arcade(rules=rules_for("duel", {})), script)


def test_escape_leads_to_the_menu_and_never_quits():
    async def script(player):
        await player.press("enter escape escape escape escape")
        assert "Choose a game" in player.sees

    play(arcade(rules=rules_for("duel", {})), script)


def test_keys_that_follow_enter_stay_out_of_the_name():
    async def script(player):
        for key, character in ("B", "B"), ("o", "o"), ("enter", "\r"), ("x", "x"):
            player.app.post_message(events.Key(key, character))
        await player.until(lambda: "Choose a game" in player.sees)

    assert play(arcade(name=None), script).visit.player == "Bo"


def test_a_wide_name_leaves_room_for_the_heading():
    async def script(player):
        assert re.search(r"and Enter.*… \(practice\)", player.sees)

    play(arcade(name="名" * 40, practice=True), script)


def test_who_is_playing():
    save("Bo", "doubles", [1, 1])
    save("Cy", "doubles", [1, 1])

    async def script(player):
        await player.press("q ? " + "x " * 39 + "enter")
        assert "A name has 1 to 40 characters." in player.sees
        await player.press("backspace " * 39 + "enter")
        assert player.app.visit.player == "q?"
        await player.press("p down enter")
        assert player.app.visit.player == "Cy"
        await player.click("p player", "Bo")
        assert re.search(r"Bo *\n(?s:.*)your best 2", player.sees)

    play(arcade(name=None), script)


def test_a_name_that_looks_like_markup_works_on_every_screen():
    async def script(player):
        await player.press("left_square_bracket slash")
        games = [keys for n in "12345" for keys in (n, "enter r", "?", "escape escape escape")]
        for keys in ["enter", *games, "escape h", "enter", "escape escape o"]:
            await player.press(keys)
            assert player.sees.splitlines()[0].endswith("[/ ")
        for key, shown in ("s", "1  [/"), ("t", "Statistics for [/"), ("p", "> [/"):
            await player.press(f"escape {key}")
            assert shown in player.sees

    play(arcade(name=None), script)


@pytest.mark.usefixtures("stopped_clock")
@pytest.mark.parametrize("key", ["enter", "escape", "question_mark", "x"])
def test_a_key_skips_an_animation_and_does_nothing_else(key):
    async def script(player):
        await player.press("enter")
        assert "You rolled" not in player.sees
        assert "Total after 0 turns" in player.sees
        assert call_json("history")[0]["turns"] == 1, "saved before it is shown"
        await player.press(key)
        assert "Total after 1 turn" in player.sees

    play(arcade(rules=rules_for("doubles", {}), fast=False), script)


@pytest.mark.usefixtures("stopped_clock")
@pytest.mark.parametrize(("key", "status"), [("q", 0), ("ctrl+c", 130)])
def test_the_quit_keys_work_during_an_animation(key, status):
    app = arcade(rules=rules_for("duel", {}), fast=False)
    assert play(app, lambda player: player.press(f"enter {key}")).return_code == status


@pytest.mark.usefixtures("stopped_clock")
def test_the_computers_hand_is_face_down_until_it_is_revealed():
    async def script(player):
        for keys in "enter", "r":
            await player.press(keys)
            assert "░░░" in player.sees
            assert "Computer: " not in player.sees
        await player.press("x")
        assert "Computer: Paper" in player.sees

    play(arcade(rules=rules_for("rps", {}), rolls=[1], fast=False), script)


@pytest.mark.usefixtures("stopped_clock")
def test_the_duel_shows_one_die_at_a_time(monkeypatch):
    now = stage.now

    async def script(player):
        await player.press("enter")
        rolls = transcripts.DUEL_ROLLS
        for step, shown in (0, []), (2, rolls[:2]), (3, rolls[:2]), (8, rolls[:8]):
            monkeypatch.setattr(stage, "now", lambda step=step: now() + 1000 * step)
            await player.until(lambda step=step: player.app.screen.step == step)
            await player.pilot.pause()
            table = player.sees[player.sees.rindex("Round") : player.sees.index("Duels")]
            assert sorted(map(int, re.findall(r"\d\d", table))) == sorted(shown)
            assert "Grand Winner" not in player.sees

    rules = rules_for("duel", {})
    play(arcade(rules=rules, rolls=transcripts.DUEL_ROLLS, fast=False), script)


@pytest.mark.parametrize("opponent", ["random", "learner"])
@pytest.mark.parametrize(
    ("typed", "played"),
    [("rpps0", "01120"), ("r" * 30 + "p", "0" * 10 + "1")],
    ids=["taps", "held"],
)
def test_queued_moves_are_played_in_order_except_a_held_keys_backlog(typed, played, opponent):
    async def script(player):
        await player.press("enter")
        for event in [events.Key(key, key) for key in typed]:
            player.app.post_message(event)
        await player.until(lambda: player.app.visit.results and turns_saved() >= len(played))
        await player.settle()
        await player.press("question_mark")  # It queues behind them all.
        await player.until(lambda: "Help" in player.sees)

    play(arcade(rules=rules_for("rps", {"opponent": opponent})), script)
    assert "".join(str(turn["player_move"]) for turn in call_json("replay 1")["played"]) == played


def test_a_turn_of_300_rolls_fits_and_ends_by_itself():
    async def script(player):
        await player.press("enter")
        await player.until(lambda: "three 6s" in player.sees)
        tray = player.sees[: player.sees.index("╭")]
        assert len(re.findall(r"[123]", tray)) + player.sees.count("╭") + 3 == 300

    play(arcade(rules=rules_for("triples", {}), rolls=[1, 2, 3] * 99 + [6] * 3, fast=False), script)


@pytest.mark.parametrize("practice", [False, True])
def test_a_personal_best_is_noticed_while_it_stands(practice):
    save("Ada", "doubles", [3, 3])

    async def script(player):
        for is_best in False, True, False:
            await player.press("enter")
            assert ("personal best, up from 6" in player.sees) == (is_best and not practice)

    rolls = [3, 3, 1, 1, 6, 5, 1, 1]
    play(arcade(rules=rules_for("doubles", {}), rolls=rolls, practice=practice), script)


def test_a_personal_best_leaves_out_practice_house_rules_and_other_players():
    save("Ada", "doubles", [3, 3])
    save("Ada", "doubles", [8, 8], sides=8)
    save("Bo", "doubles", [5, 5])
    call("doubles --name Ada --rolls 6,6", "y\n")

    async def script(player):
        assert re.findall(r"your best (\d+)", player.sees) == ["6"]
        await player.press("1 enter")
        assert "personal best, up from 6" in player.sees

    play(arcade(rolls=[4, 4]), script)


def test_rolls_that_run_out_end_the_app_only_when_they_are_needed():
    async def script(player):
        await player.press("enter r")
        assert "Computer wins!" in player.sees
        await player.press("r")

    assert isinstance(
        play(arcade(rules=rules_for("rps", {}), rolls=[1]), script).failure, RollsError
    )


def test_history_replays_a_sitting_turn_by_turn():
    save("Ada", "doubles", [1, 3, 4, 5, 5], [2, 5, 3, 3])
    save("Ada", "rps", (0, 1))

    async def script(player):
        await player.click("h history", "doubles")
        assert "Your total is 2 points." in player.sees
        await player.press("right right")
        assert "Your total is 1 points." in player.sees
        await player.press("left left")
        assert "Turn 1 of 2" in player.sees

    play(arcade(), script)


def test_a_store_warning_shows_in_the_app(score_file):
    score_file.write_text("not scores")

    async def script(player):
        for keys in "", "3 enter", "escape escape s", "escape h":
            await player.press(keys)
            assert "Scores are not being saved." in words(player.sees)

    play(arcade(), script)


def test_resizing():
    async def script(player):
        await player.press("1 enter")
        for size in (40, 10), (1, 1), (SMALLEST_WIDTH - 1, 50):
            await player.pilot.resize_terminal(*size)
            await player.press("enter")
        assert "too small" in player.sees
        for size in (200, 60), SMALLEST:
            await player.pilot.resize_terminal(*size)
            await player.pilot.pause()
            assert "Total after 1 turn" in player.sees

    play(arcade(), script)


@pytest.mark.parametrize("size", [SMALLEST, (80, 24), (140, 45)])
@pytest.mark.parametrize(
    ("game", "house", "last_line"),
    [
        ("triples", {"sides": 100}, "[ Roll again ]"),
        ("duel", {"rounds": 1000, "faces": (998, 1000)}, "[ Roll again ]"),
        ("rps", {"lizard_spock": True, "best_of": 999}, "chance would give 20%."),
    ],
)
def test_the_largest_house_rules_fit(size, game, house, last_line):
    async def script(player):
        assert "[ Play ]" in player.sees
        await player.press("enter" + " r" * (9 if game == "rps" else 1))
        assert last_line in words(player.sees)
        assert "q quit" in player.sees

    play(arcade(name="W" * 40, rules=rules_for(game, house)), script, size)
