"""The classic programs against `tossup --plain`, so that the two copies cannot drift apart."""

import io
import random
import re

import pytest

from support import assert_in_order, run
from tossup.classic import dice, duel, rps
from transcripts import NINE_PAIRS, as_option

WRONG = ["", "9", "1.5", "rocks", "y n"]
REQUIRED = re.compile(
    r"What is your name|Choose which|[123]\) My|My \w+ dice game:|[123]\. |   \w"
    r"|Please|Do you want|Rolling|You |\(This is|Press Y|Round|Equal dice|Computer|User|Grand"
)


@pytest.fixture
def classic(monkeypatch, capsys):
    def play(program, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        program.main()
        return capsys.readouterr().out

    return play


def plain(arguments, typed=""):
    result = run(f"{arguments} --plain --no-save", typed)
    assert (result.status, result.err) == (0, "")
    return result.out


def assert_same_lines(classic_text, plain_text):
    """Plain play says all that the classic program says, and adds no required line."""
    classic_lines, plain_lines = classic_text.splitlines(), plain_text.splitlines()
    assert list(filter(REQUIRED.match, classic_lines)) == list(filter(REQUIRED.match, plain_lines))
    assert_in_order(plain_lines, classic_text)


def shared_part(text):
    """Leave out the closing scores, and the entries that only the longer menu has."""
    text = re.sub(r"\(press 1, 2, 3, 4.*\)", "(press 1, 2 or 3)", text)
    text = re.sub(r"1 to \d, a game's name, .* or q", "1 to 3, a game's name or q", text)
    return text.partition("Your scores:")[0]


@pytest.mark.parametrize(("number", "game"), [("1", "doubles"), ("2", "triples"), ("3", "evens")])
def test_dice(number, game, classic, monkeypatch):
    long_sitting = [number, *WRONG, "y", *WRONG, *["Y", "yes"] * 100, "n"]
    two_more = [game.upper(), "No", game, "ｙ", "N"]
    typed = "\n".join(["Ada", *WRONG, *long_sitting, *two_more, "quit"])
    expected = plain("--seed 7", typed)
    rolls = [int(roll) for roll in re.findall(r"(?m)^You rolled (\d)$", expected)]
    monkeypatch.setattr(dice, "dice_roll", lambda: rolls.pop(0))
    assert_same_lines(shared_part(classic(dice, typed)), shared_part(expected))
    assert (rolls, expected.count("Rolling the dice")) == ([], 202)


def test_duel(classic, monkeypatch):
    rolls, coins, seen = [], [], ""
    monkeypatch.setattr(random, "randint", lambda _low, _high: rolls.pop(0))
    monkeypatch.setattr(random, "choice", lambda _sides: coins.pop(0))
    for seed in range(6):
        rolls += [10, 21, 15, 12, 20, 20, 13, 13, 19, 19]
        expected = plain(f"duel --seed {seed} {as_option(rolls)}")
        coins += re.findall(r"The coin lands (\w+)", expected)
        assert_same_lines(classic(duel), expected)
        seen += expected
    for case in "lands heads", "lands tails", "Grand Winner: Computer", "Grand Winner: User":
        assert case in seen


def test_rps(classic, monkeypatch):
    spellings = [["0", "R", "rock"], ["１", "p", "Paper"], ["2", "s", "SCISSORS"]]
    pairs = [pair[:2] for pair in NINE_PAIRS] + [(0, 2), (1, 0), (1, 1)]  # Three unequal counts.
    rounds = [[spellings[player][computer], "y"] for player, computer in pairs[1:]]
    answers = [*WRONG, "r", *WRONG, "YES", *[answer for pair in rounds for answer in pair]]
    typed = "\n".join([*answers[:-1], "no"])
    moves = [computer for _player, computer in pairs]
    expected = plain(f"rps {as_option(moves)}", typed)
    monkeypatch.setattr(rps, "getComputerChoice", lambda: moves.pop(0))
    assert_same_lines(classic(rps, typed), expected)
    assert moves == []
