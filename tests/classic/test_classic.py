import io
import random

import pytest

import transcripts
from support import assert_in_order, run
from tossup.chance import Chance
from tossup.classic import dice, duel, rps
from tossup.games.duel import DuelRules
from tossup.games.played import in_sequence
from tossup.games.streaks import StreakRules
from tossup.wording.turns import tell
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
    assert lines[-2:] == ["Your scores:", "Ada: 1 point"]


def test_get_player(typing):
    typing("", " Ada ")
    assert dice.get_player() == ("Ada", 0)


@pytest.mark.parametrize("game", ["doubles", "triples", "evens"])
def test_dice_agrees_with_the_rules(game, typing, monkeypatch, capsys):
    rules = StreakRules(game)
    stream = Chance(7).rolls(rules.die)
    sequence = in_sequence(rules, [rules.play(stream) for _ in range(200)])
    monkeypatch.setattr(dice, "dice_roll", Chance(7).rolls(rules.die).__next__)
    typing("Ada", game, *["y"] * 200)
    dice.main()
    expected = [line for played in sequence for part in tell(game, played) for line in part]
    assert_in_order(capsys.readouterr().out.splitlines(), "\n".join(expected))


@pytest.mark.parametrize("seed", range(30))
def test_duel_agrees_with_the_rules(seed, monkeypatch, capsys):
    chance, rules = Chance(seed), DuelRules()
    turn = rules.play(chance.rolls(range(10, 14)), chance.draws(range(2)))
    rolls, coins = iter(turn.rolls), iter(turn.coins)
    monkeypatch.setattr(random, "randint", lambda low, high: next(rolls))
    monkeypatch.setattr(random, "choice", lambda sides: next(coins))
    duel.main()
    steps, result = tell("duel", in_sequence(rules, [turn])[0])
    assert capsys.readouterr().out == "\n".join([*steps, *result, ""])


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


@pytest.mark.parametrize("wrong", [3, -1, "0", 1.0, True, None])
def test_any_other_choice_is_refused(wrong):
    for pair in (wrong, 0), (0, wrong):
        with pytest.raises(ValueError, match="from 0 to 2"):
            rps.playRound(*pair)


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
