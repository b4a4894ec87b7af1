"""Plain play's menu, and the ways back to it."""

import pytest

from saved import save
from support import assert_in_order, call, call_json, typed


def test_q_in_place_of_a_move_leaves_that_game_with_its_results():
    result = call("--name Ada --seed 2", typed("5 1 r y QUIT v Bo 5 r s p q 1 y n q"))
    assert_in_order(
        result.lines,
        "Thanks for playing!\nStopped before the end.\nAda 1, Bo 0.\nMy first dice game:",
    )
    assert result.lines[-1] == call("--seed 2", typed("Ada 5 1 r n 1 y")).lines[-1]
    left = call("rps --versus Bo", typed("r s q"))
    assert (left.status, left.lines[-1]) == (0, "rps (best of 3): Ada 1, Bo 0 (unfinished)")


@pytest.mark.parametrize(("keys", "other"), [("c", "the learner"), ("v Bo 5", "--versus")])
def test_scripted_rolls_are_refused_where_they_would_be_ignored(keys, other):
    result = call("--name Ada --rolls 0,1", typed(f"{keys} 5 p n q"))
    assert f"--rolls sets the computer's moves, so it cannot go with {other}." in result.lines
    assert result.lines[-2:] == ["Your scores:", "Ada, rps: won 1, lost 0, tied 0 in 1 round"]


@pytest.mark.parametrize("q", ["q", " Quit "])
@pytest.mark.parametrize(
    "before",
    ["1", "2 y", "4", "5 1 r", "v Bo 3", "v Bo 3 y", "v Bo 4", "l" + " s" * 10, "l" + " r" * 30],
)
def test_q_at_a_yes_or_no_question_leaves_the_game_like_no(before, q):
    arguments, before = "--name Ada --seed 1 --no-save", typed(before)
    result = call(arguments, f"{before}\n{q}\nq\n")
    assert result == call(arguments, f"{before}\nn\nq\n")
    assert (result.out.count("q) Quit") > 1, "Please type" in result.out) == (True, False)


def test_a_dice_game_that_is_left_early_says_so():
    lines = call("--name Ada --rolls 2,2,4,4", typed("v Bo 3 y q q")).lines
    assert_in_order(lines, "Stopped before the end.\nAda 4, Bo 0.\nq) Quit")


@pytest.mark.parametrize("rival", ["", "--versus Cy"])
@pytest.mark.parametrize(
    ("letter", "word", "command"),
    [
        ("s", "scores", "scores"),
        ("t", "stats", "stats Ada"),
        ("h", "history", "history Ada"),
        ("o", "odds", "odds"),
    ],
)
def test_the_menu_shows_each_report(letter, word, command, rival):
    save("Ada", "doubles", [1, 1])
    save("Bo", "evens", [2, 2])
    assert call(f"--name Ada {rival}", f"{letter}\n{word}\n").out.count(call(command).out) == 2


def test_the_menu_for_two_describes_games_for_two_and_leads_back_to_one():
    result = call("--name Ada --versus Bo --seed 1", typed("s 4 n v 4 n v Cy s 4 n 4 n"))
    for_two = result.out.partition("q) Quit")[0]
    assert ("a die each" in for_two, "computer" in for_two) == (True, False)
    saved = [each["versus"] for each in call_json("history")]
    assert saved[::-1] == ["Bo", None, "Cy", None]


def test_changing_player_ends_the_pairing():
    call("--name Ada --versus Bo", typed("p Bo 4"))
    assert [(each["player"], each["versus"]) for each in call_json("history")] == [("Bo", None)]
