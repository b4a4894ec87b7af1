import pytest

from tossup.core.played import HEADS, TAILS
from tossup.games.duel.rules import DuelRules


@pytest.mark.parametrize(
    ("ties", "coins", "score"), [("coin", [HEADS], -1), ("coin", [TAILS], 1), ("count", [], 0)]
)
def test_a_tied_round(ties, coins, score):
    assert DuelRules(rounds=3, ties=ties).play([10, 11, 11, 10, 15, 15], coins).score == score
