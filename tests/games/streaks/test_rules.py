from hypothesis import given
from hypothesis import strategies as st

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
