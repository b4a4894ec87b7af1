"""The learner's reason for a move never contradicts the figures beside it."""

import random
import re
from collections import Counter

import pytest

from support import call, typed
from tossup.games.rps.computer import Guess
from tossup.games.rps.forecasts import explain
from tossup.opponents.learner import Learner, plays_safe

BEATS = {
    "rock": ["scissors", "lizard"],
    "paper": ["rock", "spock"],
    "scissors": ["paper", "lizard"],
    "lizard": ["paper", "spock"],
    "spock": ["rock", "scissors"],
}


@pytest.mark.parametrize(
    ("percents", "move", "reason"),
    [
        ([60, 20, 20], 1, ""),
        ([45, 15, 40], 0, "Paper was too risky: scissors was almost as likely."),
        ([58, 2, 40], 0, "Paper was too risky: it had a 40% chance of losing."),
        ([42, 25, 33], 0, "It was a close call between rock and paper."),
        ([42, 24, 34], 1, "It was a close call between paper and rock."),
    ],
)
def test_the_sentences(percents, move, reason):
    guess = Guess(tuple(percent / 100 for percent in percents), move, False, 0, 0)
    assert explain(guess)[1] == reason


def check(move, forecast, reason):
    """Check a reason against the printed figures alone, and return what kind it is."""
    shown = {name: int(n) for name, n in re.findall(r"(\w+) (\d+)%", forecast.lower())}
    wins = {its: sum(shown.get(yours, 0) for yours in BEATS[its]) for its in shown}
    losses = {its: sum(shown[yours] for yours in shown if its in BEATS[yours]) for its in shown}
    gains = {its: wins[its] - losses[its] for its in shown}
    is_favoured = all(gains[move] > gains[other] for other in shown if other != move)
    top, reason = max(shown.values()), reason.lower()
    obvious = [its for its in shown if any(shown.get(yours) == top for yours in BEATS[its])]
    assert len(reason) <= 76
    if "to be safe" in reason or "no guess" in reason:
        return "no reason"
    if found := re.fullmatch(rf"it was a close call between {move} and (\w+)\.", reason):
        assert 0 <= gains[found[1]] - gains[move] <= 5
        return "close"
    assert is_favoured
    assert (move in obvious) == (reason == "")
    if found := re.fullmatch(r"(\w+) was too risky: (\w+) was almost as likely\.", reason):
        assert (found[1] in obvious, found[1] in BEATS[found[2]]) == (True, True)
        assert (top - shown[found[2]] <= 10, losses[found[1]] > losses[move]) == (True, True)
        return "risky"
    if found := re.fullmatch(r"(\w+) was too risky: it had a (\d+)% chance of losing\.", reason):
        assert found[1] in obvious
        assert int(found[2]) == losses[found[1]] > losses[move]
        return "risky"
    if found := re.fullmatch(rf"{move} was likelier to win than (\w+): (\d+)% to (\d+)%\.", reason):
        assert int(found[2]) == wins[move] > wins[found[1]] == int(found[3])
        return "likelier"
    assert reason == ""
    return "obvious"


@pytest.mark.parametrize("moves", [3, 5])
def test_no_line_in_3000_rounds_contradicts_its_figures(moves):
    kinds = Counter()
    for seed in range(100):
        learner, player = Learner(seed, moves), random.Random(seed)
        for _ in range(30):
            its = learner.move()
            guess = Guess(learner.forecast(), its, plays_safe(learner), 0, 0)
            kinds[check(list(BEATS)[its], *explain(guess))] += 1
            learner.observe(its, int(moves * player.random() ** (1 + seed % 3)))
    assert min(kinds["close"], kinds["risky"], kinds["obvious"]) > 20


def test_plain_play_prints_those_lines():
    moves = "r p s s p r r s p p r s s r p r r p s p s s r p r s p p s r"
    out = call("challenge --seed 4", typed(moves)).out
    rounds = re.findall(
        r"chose (\w+)\.\n.*\n(The learner expected .*)\n((?:\w+ (?:was|had|played) .*)?)", out
    )
    assert len(rounds) == 30
    assert {check(move.lower(), *lines) for move, *lines in rounds} >= {"risky", "obvious"}
