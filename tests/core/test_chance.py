from collections import Counter
from itertools import islice

import pytest

from tossup.core.chance import Chance, Script
from tossup.core.played import COIN, HEADS
from tossup.engine.visit import Visit
from tossup.games.duel.rules import DuelRules
from tossup.games.rps.computer import Computer
from tossup.games.rps.rules import RpsRules
from tossup.games.streaks.rules import Doubles, Evens
from tossup.games.table import game_of, rules_for
from tossup.store.store import Store
from uniformity import assert_uniform


def visit(chance):
    return Visit(chance, Store(rules_for, pytest.fail, no_save=True))


def start(visit, rules):
    return game_of(rules).start(visit)


def test_a_seed_gives_these_rolls_on_every_python():
    assert list(islice(Chance(1).rolls(range(1, 7)), 10)) == [1, 6, 5, 2, 3, 3, 4, 5, 1, 1]


@pytest.mark.parametrize("sides", [2, 6, 100])
def test_the_streak_die_is_uniform(sides):
    sitting = start(visit(Chance(1)), Evens(sides))
    assert_uniform([r for _ in range(3000) for r in sitting.roll().turn.rolls], range(1, sides + 1))


def test_the_duel_die_and_coin_are_uniform():
    sitting = start(visit(Chance(2)), DuelRules())
    duels = [sitting.roll().turn for _ in range(3000)]
    assert_uniform([roll for duel in duels for roll in duel.facts.rolls], range(10, 22))
    assert_uniform([coin for duel in duels for coin in duel.facts.coins], COIN)


@pytest.mark.parametrize("rules", [RpsRules(), RpsRules(lizard_spock=True)])
def test_the_computers_choice_is_uniform(rules):
    sitting = Computer(start(visit(Chance(3)), rules), rules)
    assert_uniform([sitting.throw(0).turn.computer for _ in range(3000)], range(rules.moves))


def test_scripted_duels_still_toss_the_coin():
    duels = (start(visit(Script([10, 10], seed)), DuelRules(rounds=1)) for seed in range(99))
    assert 30 < Counter(sitting.roll().turn.facts.coins for sitting in duels)[HEADS,] < 70


@pytest.mark.parametrize("make", [lambda: Chance(4), lambda: Script([2, 1, 1])])
def test_a_move_that_was_never_played_leaves_later_games_alone(make):
    plain, peeked = visit(make()), visit(make())
    sitting = Computer(start(peeked, RpsRules()), RpsRules())
    sitting.prepare()
    sitting.leave()
    turns = [start(each, Doubles()).roll() for each in (plain, peeked)]
    assert turns[0] == turns[1]
