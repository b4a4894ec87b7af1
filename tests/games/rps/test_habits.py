import random

import pytest

from support import call
from tossup.games.rps.habits import Habits
from tossup.games.rps.rules import Round
from tossup.games.rps.words import habit


def rounds_of(choose, count, seed, moves=3):
    chance, rounds = random.Random(seed), []
    for _ in range(count):
        guess = int(chance.random() * moves)
        move = choose(rounds[-1], guess) if rounds else guess
        rounds.append(Round(move, int(chance.random() * moves)))
    return rounds


@pytest.mark.parametrize("moves", [3, 5])
def test_at_most_5_percent_of_random_players_are_ever_told_of_a_habit(moves):
    def told(seed):
        rounds = rounds_of(lambda last, guess: guess, 160, seed, moves)
        return any(Habits(moves, [rounds[:seen]]).strongest() for seen in (10, 20, 40, 80, 160))

    assert sum(map(told, range(200))) <= 10


@pytest.mark.parametrize(
    ("choose", "sentence"),
    [
        (lambda last, guess: 0, "You play rock"),
        (lambda last, guess: last.player if last.score > 0 else guess, "After a win, you repeat"),
        (lambda last, guess: (last.player + 1) % 3, "you play what beats your last move 100%"),
        (lambda last, guess: last.computer, "you copy the computer's last move"),
        (lambda last, guess: (last.player + 1 + guess % 2) % 3, "you change your move 100%"),
        (lambda last, guess: 2 if last.player == 1 else guess, "After paper, you play scissors"),
    ],
)
def test_a_strong_habit_is_named(choose, sentence):
    assert sentence in habit(Habits(3, [rounds_of(choose, 90, seed=1)]).strongest())


def test_a_few_rounds_prove_nothing():
    assert Habits(3).strongest() is None
    assert Habits(3, [[Round(0, 1)] * 5]).strongest() is None


def test_one_sitting_does_not_lead_into_the_next():
    assert Habits(3, [[Round(n % 3, 0)] for n in range(60)]).strongest() is None


def test_a_habit_is_told_after_a_sitting():
    assert (
        call("rps --no-save", "s\ny\n" * 20).lines[-5].startswith("Habit: You play scissors 100%")
    )


def test_a_habit_in_play_can_depend_on_the_round_before():
    habit = call("rps --seed 1", "r\ny\np\ny\ns\ny\n" * 8).lines[-5]
    assert "you play what beats your last move 100% of the time (23 of 23)" in habit


@pytest.mark.parametrize("computer", [[1] * 30, [0, 2] + [1] * 28])
def test_the_simplest_habit_that_fits_is_named_from_the_first_time(computer):
    rounds = [Round(*pair) for pair in zip([1] + [0] * 29, computer, strict=True)]
    told = [habit(Habits(3, [rounds[:seen]]).strongest()) for seen in range(1, 31)]
    assert {line[:20] for line in told} == {"", "Habit: You play rock"}
    assert told[-1] == "Habit: You play rock 97% of the time (29 of 30); chance would give 33%."
