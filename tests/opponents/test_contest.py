import numpy as np
import pytest

from support import run
from tossup.opponents import Uniform, match


class Scripted:
    """Plays the given moves, and notes each call in a diary that two bots can share."""

    def __init__(self, moves, diary=None):
        self.moves = iter(moves)
        self.diary = [] if diary is None else diary

    def move(self):
        self.diary.append("move")
        return next(self.moves)

    def observe(self, mine, theirs):
        self.diary.append((mine, theirs))


def test_counts_for_the_first_side():
    result = match(Scripted([1, 4, 1, 0, 0, 3]), Scripted([0] * 6), rounds=6, moves=5)
    assert (result.wins, result.ties, result.losses) == (3, 2, 1)


def test_either_side_may_play_all_five_moves():
    assert match(Scripted([0, 0, 3]), Scripted([3, 4, 3]), rounds=3, moves=5) == (1, 1, 1)


def test_both_move_before_either_is_told_and_each_hears_its_own_move_first():
    diary = []
    match(Scripted([0, 2], diary), Scripted(np.array([1, 0]), diary), rounds=2)
    assert diary == ["move", "move", (0, 1), (1, 0), "move", "move", (2, 0), (0, 2)]
    assert {type(move) for move in diary[2]} == {int}


@pytest.mark.parametrize("more", [{}, {"rounds": 1e3}, {"rounds": np.int16(1000)}])
def test_a_thousand_rounds(more):
    assert sum(match(Uniform(1), Uniform(2), moves=np.int64(3), **more)) == 1000


@pytest.mark.parametrize("move", [3, -1, 1.0, True, "rock", None, np.array([1])])
@pytest.mark.parametrize("side", ["first", "second"])
def test_an_illegal_move_names_the_side_and_the_round(side, move):
    bots = {"first": Uniform(1), "second": Uniform(2), side: Scripted([0, 1, move])}
    with pytest.raises(ValueError, match=f"the {side} bot in round 3: "):
        match(**bots)


@pytest.mark.parametrize("rounds", [0, -1, 2.5, float("inf"), float("nan"), True, "9", None])
def test_wrong_rounds(rounds):
    with pytest.raises(ValueError, match="rounds must be a whole number"):
        match(Uniform(), Uniform(), rounds)


def test_wrong_moves():
    with pytest.raises(ValueError, match="3 or 5"):
        match(Uniform(), Uniform(), moves=4)


def test_needs_no_numpy():
    program = (
        "import sys; from tossup.opponents import Uniform, match;"
        "match(Uniform(), Uniform()); print('numpy' in sys.modules)"
    )
    assert run(["-c", program]).out == "False\n"


def test_the_uniform_opponent_keeps_its_sequence():
    listener = Scripted([0] * 20)
    match(listener, Uniform(1), rounds=20)
    assert "".join(str(theirs) for _, theirs in listener.diary[1::2]) == "02201112002120120220"
