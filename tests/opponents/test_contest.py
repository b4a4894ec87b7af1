import sys

import numpy as np
import pytest

from support import finish, on_terminal, run
from tossup.opponents import Uniform, match, tournament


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


@pytest.mark.parametrize("move", [3, -1, 1.0, True, "stone", "lizard", None, np.array([1])])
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


class Rock:
    """Plays rock, and calls `fail` when asked to `method` in the third round."""

    def __init__(self, method="", fail=None):
        self.rounds, self.method, self.fail = 0, method, fail

    def move(self):
        self.rounds += 1
        return self.fail() if (self.method, self.rounds) == ("move", 3) else 0

    def observe(self, mine, theirs):
        if (self.method, self.rounds) == ("observe", 3):
            self.fail()


@pytest.mark.parametrize("method", ["move", "observe"])
@pytest.mark.parametrize("side", ["first", "second"])
def test_a_bots_own_error_gains_a_note(side, method):
    with pytest.raises(ZeroDivisionError) as raised:
        match(**{"first": Rock(), "second": Rock(), side: Rock(method, lambda: 1 / 0)})
    assert raised.value.__notes__ == [f"Raised by the {side} bot in round 3."]


def test_one_object_on_both_sides_gets_a_warning():
    bot = Rock()
    with pytest.warns(UserWarning, match="one object plays both sides") as caught:
        assert match(bot, bot).ties == 1000
    assert caught[0].filename == __file__


def test_every_pair_meets_with_fresh_bots():
    bots = {
        "rock": Rock,
        "paper": lambda: Scripted([1] * 4),
        "mixed": lambda: Scripted([2, 2, 1, 4]),
    }
    result = tournament(bots, rounds=4, repeats=2, moves=5)
    assert [tuple(each) for each in result.standings] == [
        ("paper", 6, 10, 2, 4, 0),
        ("mixed", 2, 8, 2, 6, 0),
        ("rock", -8, 4, 0, 12, 0),
    ]
    assert result.standings[0]._fields == ("name", "score", "wins", "ties", "losses", "forfeits")
    assert (result.pairs["paper", "mixed"], result.pairs["mixed", "paper"]) == (
        (2, 2, 4),
        (4, 2, 2),
    )
    assert (result.forfeits, str(result).splitlines()[1].split()[:2]) == ([], ["paper", "6"])


@pytest.mark.parametrize(
    ("make", "ties", "round_", "cause"),
    [
        (lambda: Rock("move", lambda: 1 / 0), 2, 3, "ZeroDivisionError: division by zero"),
        (lambda: Rock("move", sys.exit), 2, 3, "SystemExit"),
        (lambda: Rock("move", lambda: "stone"), 2, 3, "'stone' is not a move"),
        (lambda: Rock("observe", lambda: sys.exit(3)), 3, 3, "SystemExit: 3"),
        (lambda: 1 / 0, 0, 1, "ZeroDivisionError"),
        (object, 0, 1, "no attribute 'move'"),
    ],
)
def test_a_bot_that_fails_loses_the_rest_of_that_match(make, ties, round_, cause):
    result = tournament({"before": Rock, "bad": make, "after": Rock}, rounds=10)
    assert result.standings[-1] == ("bad", 2 * (ties - 10), 0, 2 * ties, 2 * (10 - ties), 2)
    assert result.pairs["before", "bad"] == result.pairs["after", "bad"] == (10 - ties, ties, 0)
    assert [each[:3] for each in result.forfeits] == [
        ("bad", name, round_) for name in ("before", "after")
    ]
    assert cause in result.forfeits[0].cause
    assert cause in str(result)


def test_equal_scores_stay_in_the_order_of_entry():
    result = tournament({"zed": Rock, "paper": lambda: 1, "al": Rock}, 3)
    assert [each.name for each in result.standings] == ["paper", "zed", "al"]


def test_two_bots_that_fail_at_once_both_lose():
    assert [each[1:] for each in tournament({"a": object, "b": object}, 5).standings] == [
        (-5, 0, 0, 5, 1)
    ] * 2


def test_ctrl_c_stops_a_tournament():
    def interrupt():
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt) as raised:
        tournament({"a": Rock, "b": lambda: Rock("move", interrupt)})
    line = interrupt.__code__.co_firstlineno + 1
    assert raised.value.__notes__ == [
        f"Stopped while the bot b was running (test_contest.py, line {line})."
    ]
    with pytest.raises(KeyboardInterrupt) as raised:
        match(Rock, Rock("observe", interrupt))
    assert "the second bot was running" in raised.value.__notes__[0]


@pytest.mark.parametrize("bots", [{"a": Rock}, {"a": Rock, "b": 0}, [Rock, Rock]])
def test_wrong_bots(bots):
    with pytest.raises(ValueError, match="two or more names to bots"):
        tournament(bots)


def test_progress_shows_on_a_terminal_and_in_a_notebook_only():
    program = (
        "from tossup.opponents import *; from tossup.opponents import progress;"
        "progress._SECONDS_BETWEEN_UPDATES = 0;"
        "tournament({'a': Uniform, 'b': Uniform}, 2, repeats=3)"
    )
    assert run(["-c", program]).err == ""
    like_idle = (
        "import io, sys; sys.stderr = io.StringIO(); sys.stderr.isatty = lambda: True;"
        f"{program}; print(repr(sys.stderr.getvalue()))"
    )
    assert run(["-c", like_idle]).lines == ["''"]
    assert "Match 3 of 3" in run(["-c", f"import sys; sys.modules['ipykernel'] = 1; {program}"]).err
    *_, last, blank, end = finish(on_terminal(["-c", program]))[1].split("\r")
    assert (last, blank.strip(), end) == ("Match 3 of 3, round 2", "", "")
