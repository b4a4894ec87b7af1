from itertools import chain, product, repeat

import pytest
from hypothesis import given
from hypothesis import strategies as st

from saved import in_sequence
from tossup.core.moves import LIZARD, PAPER, ROCK, SCISSORS, SPOCK, circle, outcome
from tossup.core.played import HEADS, TAILS, Tally
from tossup.games import rules_for
from tossup.games.duel.rules import DuelRules
from tossup.games.rps.rules import Round, RpsRules
from tossup.games.streaks.rules import Doubles, Evens, Triples

STREAKS = [Doubles(), Triples(), Evens(), Evens(in_a_row=True)]


def has_pattern(rules, rolls):
    if rules.game == "evens" and not rules.in_a_row:
        return sum(roll % 2 == 0 for roll in rolls) >= 2
    size = 3 if rules.game == "triples" else 2
    windows = [rolls[at : at + size] for at in range(len(rolls) - size + 1)]
    if rules.game == "evens":
        return any(all(roll % 2 == 0 for roll in window) for window in windows)
    return any(len(set(window)) == 1 for window in windows)


@given(st.sampled_from(STREAKS), st.lists(st.integers(1, 6)))
def test_a_turn_ends_at_the_first_moment_it_can_and_accounts_for_every_die(rules, start):
    rolls = [*start, 2, 2, 2]
    stream = iter(rolls)
    turn = rules.play(stream)
    assert [*turn.rolls, *stream] == rolls
    assert has_pattern(rules, turn.rolls)
    assert not has_pattern(rules, turn.rolls[:-1])
    assert has_pattern(rules, turn.won_dice)
    assert len(turn.won_dice) == (3 if rules.game == "triples" else 2)
    assert turn.won + turn.lost == sum(turn.rolls)
    assert turn.score == sum(turn.won_dice) - sum(turn.lost_dice)


def test_evens_in_a_row_loses_a_lone_even_number():
    turn = STREAKS[3].play([2, 1, 4, 6])
    assert (turn.won, turn.lost) == (10, 3)


def test_rolls_that_stop_short_are_refused():
    with pytest.raises(ValueError, match="stop before"):
        STREAKS[0].play([1, 2])
    with pytest.raises(ValueError, match="stop before"):
        DuelRules().play([10, 11, 12], [])


@pytest.mark.parametrize(
    ("ties", "coins", "score"), [("coin", [HEADS], -1), ("coin", [TAILS], 1), ("count", [], 0)]
)
def test_a_tied_round(ties, coins, score):
    assert DuelRules(rounds=3, ties=ties).play([10, 11, 11, 10, 15, 15], coins).score == score


def test_all_twenty_five_pairs():
    beats = {
        ROCK: {SCISSORS, LIZARD},
        PAPER: {ROCK, SPOCK},
        SCISSORS: {PAPER, LIZARD},
        LIZARD: {PAPER, SPOCK},
        SPOCK: {ROCK, SCISSORS},
    }
    for one, other in product(beats, repeat=2):
        assert outcome(one, other) == (other in beats[one]) - (one in beats[other])


@pytest.mark.parametrize("moves", [3, 5])
def test_in_the_circle_a_move_beats_those_an_odd_number_of_steps_behind(moves):
    order = circle(moves)
    assert sorted(order) == list(range(moves))
    for at, steps in product(range(moves), range(1, moves, 2)):
        assert outcome(order[at], order[at - steps]) == 1


def test_a_match_skips_ties_and_starts_again_once_decided():
    win, tie, loss = Round(PAPER, ROCK), Round(ROCK, ROCK), Round(ROCK, PAPER)
    sequence = list(in_sequence(RpsRules(best_of=3), [win, tie, loss, win, loss]))
    assert [played.match[1:3] for played in sequence] == [(1, 0), (1, 0), (1, 1), (2, 1), (0, 1)]
    assert [played.match.score for played in sequence] == [0, 0, 0, 1, 0]
    assert [played.match.matches_won for played in sequence] == [0, 0, 0, 1, 1]


def test_tally():
    tally = Tally().after(-5)
    assert tally.best_turn == -5
    for score in chain(repeat(2, 3), [0, 9]):
        tally = tally.after(score)
    assert tally == Tally(turns=6, score=10, wins=4, losses=1, best_turn=9, longest_run=3, run=1)
    assert tally.ties == 1


@pytest.mark.parametrize(
    ("game", "house"),
    [
        ("doubles", {"sides": 2}),
        ("evens", {"sides": 100, "in_a_row": True}),
        ("duel", {"rounds": 1000, "faces": (0, 1000), "ties": "count"}),
        ("rps", {"best_of": 999, "lizard_spock": True, "opponent": "learner"}),
    ],
)
def test_house_rules_at_their_limits(game, house):
    assert rules_for(game, house).in_force == house
