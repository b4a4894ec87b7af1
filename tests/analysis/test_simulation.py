import math
import statistics
from itertools import islice, product

import numpy as np
import pytest

import tossup
from saved import in_sequence
from support import posix_only, run
from tossup.analysis import simulation
from tossup.analysis.simulation import roller
from tossup.games.streaks import arrays
from tossup.games.table import rules_for, theory_of
from uniformity import assert_uniform

STREAKS = [("doubles", {}), ("triples", {}), ("evens", {}), ("evens", {"in_a_row": True})]


class Recorded:
    """The simulator's dice, keeping what each kind of die showed."""

    def __init__(self, seed=1):
        self._roll = roller(np.random.SFC64(seed))
        self.shown = {}

    def __call__(self, faces, count):
        rolls = self._roll(faces, count)
        self.shown.setdefault(faces, []).extend(rolls.tolist())
        return rolls


def scores_of(rules, dice, turns):
    blocks = theory_of(rules).arrays().blocks(dice, turns)
    return [score for scores, _ in blocks for score in scores.tolist()]


@pytest.mark.parametrize("block", [1, 2, 7, 1000])
@pytest.mark.parametrize("sides", [2, 6, 100])
@pytest.mark.parametrize(("game", "house"), STREAKS)
def test_the_same_rolls_give_the_same_scores_across_block_edges(game, house, sides, block):
    rules, dice = rules_for(game, house | {"sides": sides}), Recorded()
    blocks = islice(arrays.scan(rules, dice, block), 100 if block == 1000 else 1500)
    scores = [score for scores, _ in blocks for score in scores.tolist()]
    rolls = iter(dice.shown[rules.die])
    assert scores == [rules.play(rolls).score for _ in scores]
    with pytest.raises(ValueError, match="stop before"):
        rules.play(rolls)


@pytest.mark.parametrize(("game", "house"), STREAKS)
def test_totals_count_exactly_the_turns_asked_for(game, house, monkeypatch):
    monkeypatch.setattr(arrays, "BLOCK_ROLLS", 64)
    rules, dice = rules_for(game, house), Recorded()
    totals = simulation.add_up(theory_of(rules).arrays().blocks(dice, 501))
    rolls = iter(dice.shown[rules.die])
    turns = [rules.play(rolls) for _ in range(501)]
    scores, found = [turn.score for turn in turns], totals.simulation()
    assert (found.turns, found.rolls) == (501, sum(len(turn.rolls) for turn in turns))
    assert (found.win, found.draw) == (sum(s > 0 for s in scores) / 501, scores.count(0) / 501)
    assert found.mean == pytest.approx(statistics.mean(scores))
    assert found.variance == pytest.approx(statistics.pvariance(scores))
    squares = [(score - found.mean) ** 2 for score in scores]
    assert totals.variance_error() == pytest.approx(statistics.pstdev(squares) / 501**0.5)


@pytest.mark.parametrize(("ties", "faces"), list(product(["coin", "count"], [(1, 3), (998, 1000)])))
def test_the_same_rolls_give_the_same_duels(ties, faces):
    rules, dice = rules_for("duel", {"rounds": 4, "ties": ties, "faces": faces}), Recorded()
    scores = scores_of(rules, dice, 300)
    rolls, coins = iter(dice.shown[rules.die]), iter(dice.shown.get(range(2), []))
    assert scores == [rules.play(rolls, coins).score for _ in scores]


@pytest.mark.parametrize("house", [{}, {"lizard_spock": True}, {"best_of": 5}])
def test_the_same_moves_give_the_same_rounds_and_matches(house):
    rules = rules_for("rps", house)
    for seed in range(100):
        dice = Recorded(seed)
        (score,) = scores_of(rules, dice, 1)
        moves = dice.shown[range(rules.moves)]
        *earlier, last = in_sequence(
            rules, map(rules.play, zip(moves[::2], moves[1::2], strict=True))
        )
        assert score == (last.match or last.turn).score
        assert not any(played.match.score for played in earlier)


@pytest.mark.parametrize("faces", [range(1, 7), range(1, 101), range(2), range(1001)])
def test_dice_have_no_modulo_bias(faces):
    assert_uniform(roller(np.random.SFC64(3))(faces, 2_000_000).tolist(), faces)


def test_one_seed_gives_one_result_on_any_number_of_cores():
    triples = theory_of(rules_for("triples", {})).arrays()
    runs = [list(simulation.running_sums(triples, 1_500_000, 9, cores)) for cores in (1, 2, 5)]
    assert len(runs[0]) == 4
    assert runs[0] == runs[1] == runs[2]
    assert runs[0][1].score != 2 * runs[0][0].score, "each batch has dice of its own"
    assert tossup.simulate("evens", 999, seed=1) != tossup.simulate("evens", 999, seed=2)


@pytest.mark.parametrize(
    ("game", "house"),
    [
        *STREAKS,
        ("evens", {"sides": 7, "in_a_row": True}),
        ("doubles", {"sides": 100}),
        ("duel", {"ties": "count"}),
        ("duel", {"rounds": 4}),
        ("rps", {"lizard_spock": True}),
        ("rps", {"best_of": 7}),
    ],
)
def test_simulation_agrees_with_the_exact_odds(game, house):
    turns = 200_000
    found, odds = tossup.simulate(game, turns, seed=13, **house), tossup.odds(game, **house)
    for share, chance in (found.win, odds.win), (found.draw, odds.draw), (found.lose, odds.lose):
        assert abs(share - chance) <= 4 * math.sqrt(chance * (1 - chance) / turns)
    if isinstance(odds, tossup.StreakOdds):
        assert abs(found.mean - odds.mean) < 4 * math.sqrt(odds.variance / turns)
        assert found.rolls / turns == pytest.approx(odds.mean_rolls, rel=0.01)


@pytest.mark.parametrize(
    "wrong",
    [
        {"turns": 0},
        {"turns": 1.5},
        {"turns": True},
        {"turns": math.inf},
        {"turns": 10**12 + 1},
        {"seed": -1},
    ],
)
@pytest.mark.parametrize("function", [tossup.simulate, tossup.sample])
def test_wrong_arguments(function, wrong):
    with pytest.raises(ValueError, match=next(iter(wrong))):
        function("rps", **{"turns": 1} | wrong)


@pytest.mark.parametrize(
    ("game", "turns", "house"),
    [("triples", 1_000_001, {}), ("duel", 20_000, {"rounds": 1000}), ("rps", 999, {"best_of": 3})],
)
def test_a_sample_is_the_very_turns_that_are_simulated(game, turns, house):
    scores = tossup.sample(game, turns, seed=3, **house)
    found = tossup.simulate(game, turns, seed=3, **house)
    assert (scores.shape, scores.dtype) == ((turns,), np.int64)
    assert (np.mean(scores > 0), np.mean(scores < 0)) == (found.win, found.lose)
    assert found.mean in (None, scores.mean())


@pytest.mark.parametrize(("game", "house"), STREAKS)
def test_sampled_rolls_are_those_of_the_same_turns(game, house):
    rolls = tossup.sample(game, 500_000, seed=3, of="rolls", **house)
    assert rolls.sum() == tossup.simulate(game, 500_000, seed=3, **house).rolls
    rules = rules_for(game, house)
    dice = roller(np.random.SFC64(np.random.SeedSequence(3, spawn_key=[0])))
    dice(rules.die, 0)  # As the scan begins. Even no rolls use up one word.
    stream = iter(dice(rules.die, simulation.BLOCK_ROLLS).tolist())
    turns = [rules.play(stream) for _ in range(200)]
    assert rolls[:200].tolist() == [len(turn.rolls) for turn in turns]
    assert tossup.sample(game, 200, seed=3, **house).tolist() == [turn.score for turn in turns]


@pytest.mark.parametrize(("game", "of"), [("duel", "rolls"), ("rps", "rolls"), ("evens", "dice")])
def test_what_cannot_be_sampled(game, of):
    with pytest.raises(ValueError, match=of):
        tossup.sample(game, 5, of=of)


def test_a_seed_gives_these_simulated_turns_for_ever():
    assert tossup.simulate("triples", 1_000_000, seed=1).rolls == 43012568


@posix_only
def test_ctrl_c_stops_it_wherever_it_lands():
    program = """
import faulthandler, random, signal, sys, tossup
from tossup.analysis import simulation
from tossup.games.streaks import arrays
simulation._BATCH_ROLLS = arrays.BLOCK_ROLLS = 700
tossup.sample("doubles", 1000)
signal.signal(signal.SIGALRM, signal.default_int_handler)
moments, stopped = random.Random(1), 0
for roll in [tossup.simulate, tossup.sample] * 500:
    faulthandler.dump_traceback_later(30, exit=True)
    try:
        signal.setitimer(signal.ITIMER_REAL, moments.uniform(0.002, 0.006))
        roll("doubles", 1e7)
    except KeyboardInterrupt:
        stopped += 1
print(stopped)
"""
    assert run(["-c", program]) == (0, "1000\n", "")


def test_an_error_on_another_thread_reaches_the_caller(monkeypatch):
    monkeypatch.setattr(simulation, "add_up", lambda _: {}["lost"])
    with pytest.raises(KeyError, match="lost"):
        tossup.simulate("doubles", 1e8)


def test_a_sample_has_a_limit():
    with pytest.raises(ValueError, match="1 to 100,000,000"):
        tossup.sample("rps", 10**8 + 1)


def test_numpy_integers_and_1e3_are_integers():
    one, six = np.uint8(1), np.int64(6)
    assert tossup.odds("evens", sides=six, in_a_row=np.True_) == tossup.odds("evens", in_a_row=True)
    assert tossup.odds("duel", faces=np.array([1, 6]), rounds=six) == tossup.odds(
        "duel", faces=(one, six), rounds=6
    )
    assert tossup.simulate("rps", 1e3, seed=one, best_of=one) == tossup.simulate(
        "rps", np.int16(1000), seed=1, best_of=1
    )
    assert len(tossup.sample("doubles", np.float64(1e3), seed=one)) == 1000
    assert tossup.odds_after("doubles", six) == tossup.odds_after("doubles", 6.0)
    assert tossup.score("triples", np.array([100] * 3, dtype=np.uint8), sides=np.uint8(100)) == 300
