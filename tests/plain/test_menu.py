"""Plain play's menu, and the ways back to it."""

import pytest

from support import assert_in_order, run, typed


def test_q_in_place_of_a_move_leaves_that_game_with_its_results():
    result = run("--name Ada --seed 2", typed("5 1 r y QUIT v Bo 5 r s p q 1 y n q"))
    assert_in_order(
        result.lines,
        "Thanks for playing!\nStopped before the end.\nAda 1, Bo 0.\nMy first dice game:",
    )
    assert result.lines[-1] == run("--seed 2", typed("Ada 5 1 r n 1 y")).lines[-1]
    left = run("rps --versus Bo", typed("r s q"))
    assert (left.status, left.lines[-1]) == (0, "rps (best of 3): Ada 1, Bo 0 (unfinished)")


@pytest.mark.parametrize(("keys", "other"), [("c", "the learner"), ("v Bo 5", "--versus")])
def test_scripted_rolls_are_refused_where_they_would_be_ignored(keys, other):
    result = run("--name Ada --rolls 0,1", typed(f"{keys} 5 p n q"))
    assert f"--rolls sets the computer's moves, so it cannot go with {other}." in result.lines
    assert result.lines[-2:] == ["Your scores:", "Ada, rps: won 1, lost 0, tied 0"]
