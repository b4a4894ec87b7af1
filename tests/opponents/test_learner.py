import math
import pickle
import random
from pathlib import Path
from statistics import fmean

import numpy as np
import pytest

from tossup.core.moves import outcome
from tossup.opponents import Learner
from tossup.opponents.learner import strategy
from tossup.opponents.mixer import QUICK, Blend
from tossup.opponents.predictors import THEIRS, History, Predictor

both_games = pytest.mark.parametrize("moves", [3, 5])


# A player picks a move from the number of moves, its own last move and the learner's.
def constant(moves, own, other):
    return 1


def cyclic(moves, own, other):
    return (own + 1) % moves


def win_stay_lose_shift(moves, own, other):
    return own if outcome(own, other) == 1 else (own + 1) % moves


def beat_my_last(moves, own, other):
    return next(move for move in range(moves) if outcome(move, other) == 1)


def uniform(seed):
    generator = random.Random(seed)
    return lambda moves, own, other: int(generator.random() * moves)


def scripted(script):
    remaining = iter(script)
    return lambda moves, own, other: next(remaining)


def play(learner, player, rounds, moves=3):
    """Return the rounds as (the learner's move, the player's move)."""
    played = []
    mine = theirs = 0
    for _ in range(rounds):
        mine, theirs = learner.move(), player(moves, theirs, mine)
        learner.observe(mine, theirs)
        played.append((mine, theirs))
    return played


def score(rounds):
    return fmean(outcome(mine, theirs) for mine, theirs in rounds)


@both_games
@pytest.mark.parametrize("player", [constant, cyclic, win_stay_lose_shift, beat_my_last])
def test_beats_a_simple_habit(player, moves):
    assert score(play(Learner(1, moves), player, 60, moves)[20:]) >= 0.9


@both_games
def test_beats_a_long_repeated_sequence(moves):
    generator = random.Random(2)
    sequence = [int(generator.random() * moves) for _ in range(40)]
    assert score(play(Learner(1, moves), scripted(sequence * 4), 160, moves)[120:]) >= 0.9


@both_games
def test_beats_a_player_who_counts_its_moves(moves):
    seen = [0] * moves

    def beat_my_favourite(moves, own, other):
        seen[other] += 1
        return beat_my_last(moves, own, seen.index(max(seen)))

    assert score(play(Learner(1, moves), beat_my_favourite, 200, moves)[100:]) >= 0.7


@both_games
def test_adapts_after_a_switch(moves):
    learner = Learner(1, moves)
    play(learner, cyclic, 200, moves)
    assert score(play(learner, beat_my_last, 60, moves)[30:]) >= 0.9


@both_games
def test_learns_from_rounds_that_it_did_not_play(moves):
    learner = Learner(1, moves)
    generator = random.Random(3)
    mine = 0
    for _ in range(100):
        mine, theirs = int(generator.random() * moves), beat_my_last(moves, 0, mine)
        learner.observe(mine, theirs)
    for _ in range(10):
        mine, theirs = learner.move(), beat_my_last(moves, 0, mine)
        assert outcome(mine, theirs) == 1
        learner.observe(mine, theirs)


@both_games
def test_breaks_even_with_uniform_play_in_bounded_memory(moves):
    learner, player = Learner(1, moves), uniform(4)
    rounds = play(learner, player, 100, moves)
    early_size = len(pickle.dumps(learner))
    rounds += play(learner, player, 1100, moves)
    assert abs(score(rounds)) < 0.08  # three standard errors
    # Keeping one more byte a round would exceed this.
    assert len(pickle.dumps(learner)) - early_size < 1000


def test_asking_twice_changes_nothing():
    learner = Learner(5)
    for mine, theirs in play(Learner(5), uniform(6), 30):
        assert learner.forecast() == learner.forecast()
        assert learner.move() == learner.move() == mine
        learner.observe(mine, theirs)


@pytest.mark.parametrize(("moves", "favourite"), [(3, 2), (5, 3), (5, 4)])
def test_the_forecast_is_indexed_by_move(moves, favourite):
    learner = Learner(1, moves)
    assert learner.forecast() == pytest.approx([1 / moves] * moves)
    play(learner, scripted([favourite] * 40), 40, moves)
    forecast = learner.forecast()
    assert (type(forecast), {type(chance) for chance in forecast}) == (tuple, {float})
    assert sum(forecast) == pytest.approx(1)
    assert forecast[favourite] > 0.8


def test_the_worked_example_in_the_docs():
    learner = Learner(1)
    history = learner._history = History([Predictor(THEIRS, (THEIRS,), 1, math.inf)], 3)
    for theirs in (0, 1, 0, 1, 0, 2, 0):
        history.record(0, theirs)
    learner._blend, learner._bank = Blend(np.array([0.5, 0.0]), (QUICK,)), 3.0
    learner._begin_round()
    evidence, forecast = history.evidence().T, np.array(learner.forecast())
    rows = [*history.counts(), *evidence, forecast, history.payoffs @ forecast, strategy(learner)]
    rows.append([1, 0, 0] - forecast)
    learner.observe(learner.move(), 0)

    page = (Path(__file__).parents[2] / "docs" / "learner.md").read_text("utf-8")
    for row in rows:
        assert " | ".join(f"{value:z.2f}" for value in row) in page
    assert "become {:.3f} and {:.3f}".format(*learner._blend.mixers[0].weights) in page
    assert f"= {learner._bank:.3f}" in page


def test_a_winning_opening_does_not_win_every_time():
    def crush(seed):
        learner, script = Learner(seed), []
        for _ in range(15):
            mine = learner.move()
            script.append(beat_my_last(3, 0, mine))
            learner.observe(mine, script[-1])
        return script

    # Among the seeds with the same first move, so that a random first move alone does not pass.
    seeds = [seed for seed in range(90) if Learner(seed).move() == 0]
    script = crush(seeds[0])
    assert fmean(score(play(Learner(seed), scripted(script), 15)) for seed in seeds[1:]) > -0.4


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        (3, "022210111022200001121021122222202220110222220001120110010012"),
        (5, "001012401110233133230230223320204020420301140012303042210341"),
    ],
)
def test_a_seeded_game_is_pinned(moves, expected):
    rounds = play(Learner(7, moves), uniform(8), 60, moves)
    assert "".join(str(mine) for mine, _ in rounds) == expected
