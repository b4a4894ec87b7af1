import io
import random

import numpy as np
import pytest

import transcripts
from support import assert_in_order, run
from tossup.classic import dice, duel, rps
from uniformity import assert_uniform


@pytest.fixture(params=["stdin", "input"])
def typing(request, monkeypatch):
    """Supply answers in both of the ways that a teacher's test might."""

    def supply(*answers):
        left = list(answers)

        def fake_input(_prompt):
            if not left:
                raise EOFError
            return left.pop(0)

        if request.param == "stdin":
            monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{a}\n" for a in answers)))
        else:
            monkeypatch.setattr("builtins.input", fake_input)

    return supply


def test_dice_transcript(typing, monkeypatch, capsys):
    monkeypatch.setattr(dice, "dice_roll", iter(transcripts.DOUBLES_ROLLS).__next__)
    typing("Ada", "1", "Y", "Y", "N", "4", "q")
    dice.main()
    lines = capsys.readouterr().out.splitlines()
    assert_in_order(lines, transcripts.DOUBLES.format(numbers="1, 2 or 3"))
    assert lines[-2:] == ["Your scores:", "Ada: 1 point in doubles"]


def test_get_player(typing):
    typing("", " Ada ")
    assert dice.get_player() == ("Ada", 0)


def test_the_score_list_names_each_game(typing, monkeypatch, capsys):
    monkeypatch.setattr(dice, "dice_roll", iter([2, 1, 4, 3, 1, 1, 6, 6, 6, 2, 2]).__next__)
    typing("Ada", "3", "y", "n", "2", "n", "1", "y", "n", "2", "y", "n", "3", "y")
    dice.main()
    assert capsys.readouterr().out.splitlines()[-5:] == [
        "Your scores:",
        "Ada: 5 points in evens",
        "Ada: -1 point in doubles",
        "Ada: 18 points in triples",
        "Ada: 4 points in evens",
    ]


def test_further_turns_change_only_the_score_of_their_own_game(typing, monkeypatch, capsys):
    monkeypatch.setattr(dice, "dice_roll", iter([1, 1, 2, 2, 2, 4, 6, 6, 3, 3, 5, 5]).__next__)
    typing("Ada", "1", "y", "y", "n", "3", "y", "y", "n", "1", "y", "y", "n", "q")
    dice.main()
    assert capsys.readouterr().out.splitlines()[-3:] == [
        "Ada: 6 points in doubles",
        "Ada: 18 points in evens",
        "Ada: 16 points in doubles",
    ]


def test_rps_prints_exactly_the_transcript(typing, monkeypatch, capsys):
    monkeypatch.setattr(rps, "getComputerChoice", iter([1, 2]).__next__)
    typing("0", "y", "1", "n")
    rps.main()
    assert capsys.readouterr().out == transcripts.RPS


def test_rps_calls_its_five_functions_in_order(monkeypatch):
    names = ["displayMenu", "getComputerChoice", "getPlayerChoice", "playRound", "continueGame"]
    called = []
    for name in names:
        monkeypatch.setattr(rps, name, lambda *_, name=name: called.append(name))
    rps.main()
    assert called == names


@pytest.mark.parametrize(("player", "computer", "score", "sentence"), transcripts.NINE_PAIRS)
def test_all_nine_pairs(player, computer, score, sentence, capsys):
    assert rps.playRound(computer, player) == score
    assert capsys.readouterr().out.splitlines()[-1] == sentence


@pytest.mark.parametrize("wrong", [3, -1, "0", 1.5, None])
def test_any_other_choice_is_refused(wrong):
    for pair in (wrong, 0), (0, wrong):
        with pytest.raises(ValueError, match="from 0 to 2"):
            rps.playRound(*pair)


@pytest.mark.parametrize("paper", [np.int8(1), True, 1.0])
def test_whatever_equals_a_choice_is_that_choice(paper):
    assert (rps.playRound(0, paper), rps.playRound(paper, 0)) == (1, -1)


def test_end_of_input(typing):
    typing()
    assert rps.continueGame() is False
    with pytest.raises(EOFError):
        rps.getPlayerChoice()


def test_chance_is_uniform(capsys):
    random.seed(1)
    assert_uniform([dice.dice_roll() for _ in range(3000)], range(1, 7))
    assert_uniform([rps.getComputerChoice() for _ in range(3000)], range(3))
    for _ in range(1000):
        duel.main()
    lines = capsys.readouterr().out.splitlines()
    assert_uniform([int(line.split()[-1]) for line in lines if "rolled" in line], range(10, 22))
    assert_uniform(["heads" in line for line in lines if "coin" in line], [False, True])


@pytest.mark.parametrize(
    ("module", "typed", "ending"),
    [("duel", "", "Grand Winner"), ("dice", "Ada\n3\ny\n", "Ada: "), ("rps", "r\nNo\n", "Thanks")],
)
def test_they_run_as_programs_and_save_nothing(module, typed, ending, home):
    result = run(f"-m tossup.classic.{module}", typed)
    assert (result.status, result.err, home.exists()) == (0, "", False)
    assert result.lines[-1].startswith(ending)
