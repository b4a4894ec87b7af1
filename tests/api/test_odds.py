import json
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

import tossup
from tossup.core.played import COIN
from tossup.games.duel.rules import USER
from tossup.games.table import rules_for, theory_of

# win, draw, mean, variance, mean rolls, best, and the chances of the five best scores
REFERENCE = [
    (
        "doubles",
        {},
        "3449537/10077696 125807/3779136 -21/2 1565/4 7 12 1/36 1/216 7/216 7/648 301/7776",
    ),
    (
        "triples",
        {},
        "235978879883/2821109907456 109860044827/16926659444736 -259/2 10497725/516 43 18 "
        "1/216 1/1296 7/7776 11/1944 31/15552",
    ),
    (
        "evens",
        {},
        "1451649145/2176782336 3695428237/78364164096 2 140/3 4 12 "
        "1/36 1/108 25/432 55/1944 4325/46656",
    ),
    (
        "evens",
        {"in_a_row": True},
        "6292734505/13060694016 2213792413/78364164096 -5 252 6 12 "
        "1/36 1/216 73/1296 115/7776 4045/46656",
    ),
]
STREAKS = [(game, house) for game, house, _ in REFERENCE]


@pytest.mark.parametrize(("game", "house", "figures"), REFERENCE)
def test_reference_values(game, house, figures):
    odds, expected = tossup.odds(game, **house), list(map(Fraction, figures.split()))
    assert [odds.win, odds.draw, odds.mean, odds.variance, odds.mean_rolls, odds.best] == expected[
        :6
    ]
    assert odds.lose == 1 - expected[0] - expected[1]
    assert list(odds.distribution.values())[:5] == list(map(float, expected[6:]))


def test_reference_values_of_the_other_games():
    for game, house, win, draw in [
        ("duel", {}, "1/2", "0"),
        ("duel", {"ties": "count"}, "588731/1327104", "74821/663552"),
        ("rps", {}, "1/3", "1/3"),
        ("rps", {"lizard_spock": True}, "2/5", "1/5"),
        ("rps", {"best_of": 999}, "1/2", "0"),
    ]:
        odds = tossup.odds(game, **house)
        assert (str(odds.win), str(odds.draw), str(odds.lose)) == (win, draw, win)


def every_turn(rules, most_points, rolls=()):
    """Play every turn whose rolls add up to at most `most_points`."""
    for face in rules.die:
        if sum(rolls) + face <= most_points:
            try:
                yield rules.play((*rolls, face))
            except ValueError:
                yield from every_turn(rules, most_points, (*rolls, face))


@pytest.mark.parametrize("sides", [2, 3])
@pytest.mark.parametrize(("game", "house"), STREAKS)
def test_streak_odds_against_brute_force(game, house, sides):
    odds = tossup.odds(game, sides=sides, **house)
    chances = Counter()
    for turn in every_turn(rules_for(game, house | {"sides": sides}), 2 * odds.best + 2):
        chances[turn.score] += Fraction(1, sides ** len(turn.rolls))
    assert odds.best == max(chances)
    assert odds.win == sum(chance for score, chance in chances.items() if score > 0)
    assert odds.draw == chances[0]
    for score in range(-2, odds.best + 1):
        assert odds.distribution.get(score, 0) == float(chances[score])


@pytest.mark.parametrize("sides", [2, 3, 7, 10])
@pytest.mark.parametrize(("game", "house"), STREAKS)
def test_the_closed_forms_agree_with_the_distribution(game, house, sides):
    odds = tossup.odds(game, sides=sides, **house)
    chances = odds.distribution
    assert list(chances) == sorted(chances, reverse=True)
    assert odds.tail < 1e-6 <= odds.tail + chances[min(chances)]
    assert sum(chances.values()) + odds.tail == pytest.approx(1, abs=1e-12)
    mean = sum(score * chance for score, chance in chances.items())
    variance = sum((score - mean) ** 2 * chance for score, chance in chances.items())
    assert mean == pytest.approx(odds.mean, abs=1e-4 * odds.variance**0.5)
    assert variance == pytest.approx(odds.variance, rel=1e-3)


def test_the_distribution_stops_at_20000_scores():
    odds = tossup.odds("triples", sides=20)
    assert (len(odds.distribution), odds.tail > 1e-6) == (20_000, True)


@pytest.mark.parametrize("ties", ["coin", "count"])
@pytest.mark.parametrize(("rounds", "faces"), [(1, (0, 1)), (3, (4, 6)), (4, (0, 1))])
def test_duel_odds_against_brute_force(rounds, faces, ties):
    house = {"rounds": rounds, "faces": faces, "ties": ties}
    rules, odds = rules_for("duel", house), tossup.odds("duel", **house)
    duels = [
        rules.play(rolls, coins)
        for rolls in product(rules.die, repeat=2 * rounds)
        for coins in product(COIN, repeat=rounds)
    ]
    scores, won = Counter(d.score for d in duels), Counter(d.won_by(USER) for d in duels)
    assert [odds.win, odds.draw, odds.lose] == [Fraction(scores[s], len(duels)) for s in (1, 0, -1)]
    assert list(odds.rounds_won) == [Fraction(won[n], len(duels)) for n in range(rounds + 1)]


@pytest.mark.parametrize(
    ("game", "house", "named"),
    [
        ("poker", {}, "poker"),
        (["evens"], {}, "no game"),
        ("doubles", {"sides": 6.0}, "sides"),
        ("doubles", {"in_a_row": True}, "in_a_row"),
        ("evens", {"in_a_row": "no"}, "in_a_row"),
        ("doubles", {"turns": 5}, "turns"),
        ("duel", {"rounds": True}, "rounds"),
        ("duel", {"faces": "1-6"}, "faces"),
        ("rps", {"opponent": "learner"}, "opponent"),
    ],
)
def test_wrong_rules_are_refused_by_name(game, house, named):
    with pytest.raises(ValueError, match=named):
        tossup.odds(game, **house)


@pytest.mark.parametrize(
    ("game", "house", "message"),
    [
        ("doubles", {"side": 8}, "^doubles has no side; it has sides$"),
        ("rps", {"sides": 8}, "it has best_of, lizard_spock$"),
        ("doubles", {"turns": 8}, "odds_after"),
        ("duel", {"faces": range(1, 7)}, r"as in \(1, 6\), not range"),
    ],
)
def test_a_refusal_offers_what_the_call_takes(game, house, message):
    with pytest.raises(ValueError, match=message):
        tossup.odds(game, **house)


@pytest.mark.parametrize("sides", [2, 3, 6, 11])
@pytest.mark.parametrize(("game", "house"), STREAKS)
def test_the_chart_names_the_likeliest_of_all_scores(game, house, sides):
    theory = theory_of(rules_for(game, house | {"sides": sides}))
    chances, ((chart,), _) = theory.odds.distribution, theory.sections(chart_first=True)
    assert chart.title.endswith(f"the likeliest is {max(chances, key=chances.get)}")


def test_the_distribution_is_a_new_dict_each_time():
    odds = tossup.odds("doubles")
    assert type(odds.distribution) is dict
    odds.distribution.clear()
    assert json.loads(json.dumps(odds.distribution))["12"] == pytest.approx(1 / 36)


def test_the_help_lists_every_house_rule():
    for name in "sides", "in_a_row", "rounds", "faces", "ties", "best_of", "lizard_spock":
        assert f" {name}=" in tossup.odds.__doc__
