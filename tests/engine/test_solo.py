"""One player in plain play: the finish line, the score to beat and the verdict."""

import pytest

from saved import save
from support import assert_in_order, call, call_json, typed
from tossup.games.table import rules_for
from tossup.store.records import personal_bests, records
from tossup.store.store import Store


def test_a_finish_line_counts_down_and_ends_with_no_question():
    save("Bo", "doubles", [6, 6], [1, 1], turns=2)
    save("Cy", "doubles", [6, 6], turns=2)
    result = call("doubles --turns 2 --rolls 1,3,4,5,5,2,5,3,3", "y\n" * 9)
    assert_in_order(
        result.lines,
        "2 turns left. Your score: 0. Score to beat: 14, by Bo.\n"
        "1 turn left. Your score: 2. Score to beat: 14, by Bo.",
    )
    assert result.out.count("Press Y") == 1
    assert result.lines[-3:] == [
        "You finish ahead: 1 point in 2 turns.",
        "Practice counts on no leaderboard.",
        "Out of 100 games of random play, 77 would score less than you.",
    ]


@pytest.mark.parametrize(
    ("moves", "verdict", "better_than"),
    [
        ("p p", "You beat the computer, 2 to 0!", 88),
        ("p s", "You finish level, 1 to 1.", 33),
        ("s r", "The computer wins, 1 to 0.", 11),
        ("s s", "The computer wins, 2 to 0.", "hardly any"),
    ],
)
def test_rounds_follow_one_another_to_the_verdict(moves, verdict, better_than):
    result = call("rps --turns 2 --rolls 0,0", typed(moves))
    assert (result.out.count("Welcome"), "continue" in result.out) == (1, False)
    assert_in_order(
        result.lines,
        f"{verdict}\nOut of 100 games of random play, {better_than} would score less than you.\n"
        "Thanks for playing!",
    )


def test_the_score_to_beat_is_from_the_same_game():
    save("Bo", "triples", [6, 6, 6], turns=1)
    save("Cy", "doubles", [1, 1], turns=1)
    save("Cy", "triples", [5, 5, 5], turns=1)
    store = Store(rules_for, pytest.fail)
    found = records(store, rules=rules_for("doubles", {"turns": 1}))
    assert [(each.player, each.best_sitting) for each in found] == [("Cy", 2)]
    assert "Score to beat: 2, by Cy." in call("doubles --turns 1").out


def test_only_standard_dice_are_compared_with_all_games():
    assert "random play" not in call("evens --sides 8 --turns 1", "y\n").out
    assert (
        "1,000 games of random play, 999 would"
        in call("evens --turns 3 --rolls 6,6,6,6,6,6", "y\n" * 3).out
    )


def test_a_share_above_99_percent_is_rounded_down():
    # 1 - 1/216 - 1/1296 of the turns score less than 17, which is 99.46%.
    out = call("triples --turns 1 --rolls 1,6,6,6", "y\n").out
    assert "Out of 1,000 games of random play, 994 would score less than you." in out


def test_an_unfinished_sitting_is_no_personal_best():
    save("Ada", "rps", (0, 1), (0, 1), turns=2)
    save("Ada", "rps", (1, 0), turns=2)
    store = Store(rules_for, pytest.fail)
    assert personal_bests(store, "Ada", [rules_for("rps", {"turns": 2})]) == [-2]


@pytest.mark.parametrize(
    ("game", "win", "loss"), [("doubles", [1, 1], [3, 1, 1]), ("rps", (1, 0), (0, 1))]
)
def test_each_length_has_a_board_of_best_finished_sittings(game, win, loss):
    save("Ada", game, win, win, turns=3)
    save("Ada", game, win, loss, loss, turns=3)
    save("Ada", game, loss, loss, loss, turns=3)
    save("Bo", game, win, turns=3)
    save("Bo", game, win, turns=1)
    save("Bo", game, win)
    boards = [
        (e["rules"].get("turns"), e["player"], e["score"], e["turns"]) for e in call_json("scores")
    ]
    one, best = (2, 0) if game == "doubles" else (1, -1)
    assert boards == [(None, "Bo", one, 1), (1, "Bo", one, 1), (3, "Ada", best, 3)]
    assert call("history").out.count("[unfinished]") == 2
    assert "turns" not in call_json("history")[0]["rules"]
