import pytest

from tossup.games.duel.rules import DuelRules
from tossup.games.streaks.rules import Doubles
from tossup.games.table import rules_for


def test_rolls_that_stop_short_are_refused():
    with pytest.raises(ValueError, match="stop before"):
        Doubles().play([1, 2])
    with pytest.raises(ValueError, match="stop before"):
        DuelRules().play([10, 11, 12], [])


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
