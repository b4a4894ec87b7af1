from itertools import chain, repeat

from saved import in_sequence
from tossup.core.moves import PAPER, ROCK
from tossup.core.played import Tally
from tossup.games.rps.rules import Round, RpsRules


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
