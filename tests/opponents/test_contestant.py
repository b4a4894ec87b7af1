"""Each way of writing a bot, in a match and in a tournament."""

import copy
import functools
import itertools
import pickle
import random
import re
import sys
import tracemalloc

import numpy as np
import pytest

from tossup.classic.rps import getComputerChoice
from tossup.opponents import Learner, Uniform, match, tournament


def copycat(mine, theirs):
    if theirs == []:
        return "rock"
    return theirs[-1]


def with_defaults(mine=None, theirs=None):
    return 0 if theirs == [] else theirs[-1]


def with_careful_defaults(mine=None, theirs=None):
    return theirs[-1] if theirs else 0


def logged(function):
    return functools.wraps(function)(lambda *arguments: function(*arguments))


class Copycat:
    last = 0

    def move(self):
        return self.last

    def observe(self, mine, theirs):
        self.last = theirs


class WithLists:
    def move(self, mine, theirs):
        return copycat(mine, theirs)


class WithOptionalLists:
    def move(self, mine=None, theirs=None):
        return with_careful_defaults(mine, theirs)


class Called:
    def __call__(self, mine, theirs):
        return copycat(mine, theirs)


class AlsoCalled(Copycat):
    def __call__(self, mine, theirs):
        return 2


class CalledToMove:
    def __init__(self):
        self.moves = [0, 2, 1, 1, 0]

    def move(self):
        return self.moves.pop()

    __call__ = move


class Decorated(Copycat):
    move = logged(Copycat.move)


def maker(seed=None):
    return Copycat()


def script(mine, theirs):
    return ["paper", "paper", "scissors", "rock", "scissors"][len(mine)]


def results(bot, other=script):
    """Play five rounds in both ways, on both sides, and return the one result that all give."""
    pairs = tournament({"bot": bot, "other": other}, 5, repeats=2).pairs
    assert pairs["bot", "other"] == pairs["other", "bot"][::-1]
    once = match(bot, other, 5)
    assert pairs["bot", "other"] == tuple(2 * count for count in once)
    return once


@pytest.mark.filterwarnings("ignore:an object is copied")
@pytest.mark.parametrize(
    "bot",
    [
        copycat,
        with_defaults,
        with_careful_defaults,
        lambda mine=None, theirs=(): with_careful_defaults(mine, theirs),
        lambda mine=0, theirs=0: with_careful_defaults(mine, theirs),
        lambda mine=None, theirs=0: with_careful_defaults(mine, theirs),
        lambda *lists: copycat(*lists),
        logged(copycat),
        logged(with_careful_defaults),
        functools.wraps(lambda a, b, c: 0)(lambda *lists: copycat(*lists)),
        Copycat,
        Copycat(),
        WithLists,
        WithOptionalLists,
        WithOptionalLists(),
        Called(),
        AlsoCalled,
        AlsoCalled(),
        CalledToMove(),
        Decorated,
        Decorated(),
        maker,
        lambda: copycat,
    ],
)
def test_each_kind_of_bot_plays_the_same(bot):
    assert results(bot) == (1, 1, 3)


class NoObserve:
    def move(self):
        return 2


class Static:
    def __init__(self, needed):
        pass

    @staticmethod
    def move():
        return 2


class NoSelf:
    def move():
        return 2


class StaticThatObserves:
    move = staticmethod(Static.move)

    def observe(self, mine, theirs):
        pass


@pytest.mark.parametrize(
    "bot",
    [
        NoObserve,
        StaticThatObserves,
        logged(lambda: 2),
        *(
            lambda mine, theirs, move=move: move
            for move in ["S", "SCISSORS", " scissors\n", "2", np.int8(2), np.str_("s")]
        ),
    ],
)
def test_each_way_to_play_scissors(bot):
    assert results(bot) == (2, 2, 1)


def test_the_names_of_five_moves():
    assert match(lambda: "Lizard", lambda: "k", 3, moves=5) == (3, 0, 0)


def test_a_function_with_no_arguments_is_called_once_a_round():
    moves = itertools.cycle([1, 0, 0])
    assert match(lambda: next(moves), lambda: 0, 4) == (2, 2, 0)
    random.seed(1)
    assert min(match(getComputerChoice, getComputerChoice)) > 280


@pytest.mark.parametrize("kind", [Static, NoSelf])
def test_a_class_with_no_object_that_plays_is_told_what_a_bot_is(kind):
    with pytest.raises(TypeError, match="A bot looks like def move"):
        match(kind, copycat)


def test_a_function_with_defaults_is_called_once_a_round_and_always_with_lists():
    calls = []

    def careful(mine=None, theirs=None):
        calls.append(repr(theirs))
        return 0

    match(careful, lambda: 1, 3)
    assert calls == ["[]", "[1]", "[1, 1]"]


@pytest.mark.parametrize("changed", ["mine", "theirs"])
@pytest.mark.parametrize(
    "change",
    [
        *["x.pop()", "x.reverse()", "x.sort(reverse=True)", "x.clear()", "x.remove(x[0])"],
        *["x.append(7)", "x.extend([7])", "x.insert(0, 7)", "x[0] = 7", "x[:] = []", "del x[0]"],
        *["x += [7]", "x *= 2", "random.Random(1).shuffle(x)"],
    ],
)
def test_each_call_receives_the_true_history(change, changed):
    seen = []

    def careless(mine, theirs):
        seen.append(repr((mine, theirs)))
        move = len(mine) % 3
        if len(mine) in (2, 3):
            exec(change, {"x": mine if changed == "mine" else theirs, "random": random})
        return move

    assert results(careless) == (0, 3, 2)
    assert seen[3:5] == ["([0, 1, 2], [1, 1, 2])", "([0, 1, 2, 0], [1, 1, 2, 0])"]


def test_a_bots_copies_and_errors_show_ordinary_lists():
    def keeps(mine, theirs):
        twins = [copy.copy(theirs), copy.deepcopy(theirs), pickle.loads(pickle.dumps(theirs))]
        assert [(type(twin), twin) for twin in twins] == [(list, [1] * len(mine))] * 3
        return theirs.last if len(mine) == 2 else 0

    (forfeit,) = tournament({"keeps": keeps, "paper": lambda: 1}).forfeits
    assert forfeit.cause.startswith("AttributeError: 'list' object has no attribute 'last'")


def test_a_bot_that_leaves_its_lists_alone_gets_the_same_ones_every_round():
    seen, ids = [], set()

    def vandal(mine, theirs):
        mine.clear()
        theirs.append("junk")
        return "r"

    def witness(mine, theirs):
        seen.append(repr((mine, theirs)))
        ids.update([id(mine), id(theirs)])
        return np.int8(1 + len(mine) % 2)

    assert match(vandal, witness, 3) == (1, 0, 2)
    assert (seen, len(ids)) == (["([], [])", "([1], [0])", "([1, 2], [0, 0])"], 2)


def test_a_dict_of_words_is_told_that_the_lists_hold_numbers():
    def by_words(mine, theirs):
        return {"rock": "paper"}[theirs[-1]] if theirs else 0

    advice = "The lists hold numbers: write 0 for rock, 1 for paper and 2 for scissors."
    line = by_words.__code__.co_firstlineno + 1
    (forfeit,) = tournament({"words": by_words, "rock": lambda: 0}).forfeits
    assert forfeit.cause == f"KeyError: 0 (test_contestant.py, line {line}). {advice}"
    with pytest.raises(KeyError) as raised:
        match(by_words, lambda: 0)
    assert raised.value.__notes__[-1] == advice
    assert "numbers" not in tournament({"a": lambda: {}["x"], "b": lambda: 0}).forfeits[0].cause


@pytest.mark.parametrize(
    ("bot", "ending"),
    [
        (lambda mine, theirs: theirs[-1], "). In round 1, both lists are empty."),
        (lambda mine, theirs: mine[-2] if mine else 0, "). In round 2, each list has one move."),
        (lambda mine, theirs: [0, 0][len(mine)], ")"),
        (lambda: [][0], ")"),
    ],
)
def test_a_bot_that_looks_back_too_early_is_told_how_short_the_lists_are(bot, ending):
    assert tournament({"early": bot, "rock": lambda: 0}).forfeits[0].cause.endswith(ending)


def seeded(seed=1, moves=3):
    return Uniform(seed, moves)


@pytest.mark.parametrize("bot", [seeded, lambda seed=None, moves=3: Copycat()])
def test_a_maker_with_two_optional_settings_is_told_how_to_enter(bot):
    advice = "If it makes a bot, enter `lambda: maker()`."
    (forfeit,) = tournament({"made": bot, "rock": lambda: 0}).forfeits
    assert (forfeit.round, forfeit.cause.endswith(advice)) == (1, True)
    with pytest.raises((TypeError, ValueError), match=re.escape(advice)):
        match(bot, copycat)


def test_a_maker_that_follows_the_advice_plays():
    assert match(lambda: seeded(), lambda: 0, 20) == (5, 7, 8)


def test_a_bot_that_has_moved_is_not_taken_for_a_maker():
    bots = {"late": lambda mine=None, theirs=None: None if mine else 0, "rock": lambda: 0}
    assert "maker" not in tournament(bots).forfeits[0].cause


class LooksBack:
    def move(self, mine=(), theirs=()):
        return theirs[-1]


@pytest.mark.parametrize(
    "bot",
    [LooksBack, LooksBack(), LooksBack().move, lambda: lambda mine=(), theirs=(): theirs[-1]],
    ids=["class", "object", "method", "already made"],
)
def test_only_a_function_that_was_entered_is_taken_for_a_maker(bot):
    (forfeit,) = tournament({"early": bot, "rock": lambda: 0}).forfeits
    assert forfeit.cause.endswith("In round 1, both lists are empty.")
    with pytest.raises(IndexError) as raised:
        match(bot, copycat)
    assert raised.value.__notes__ == ["Raised by the first bot in round 1."]


class OwnUniform(Uniform):
    pass


@pytest.mark.parametrize("bot", [Copycat(), AlsoCalled(), OwnUniform()])
def test_repeats_with_an_object_that_tossup_did_not_write_get_a_warning(bot):
    with pytest.warns(UserWarning, match="its repeats may be identical"):
        tournament({"a": bot, "b": Uniform}, 5, repeats=2)


def moves_in_each_repeat(bot):
    seen = []

    def watches(mine, theirs):
        if len(theirs) == 20:
            seen.append("".join(map(str, theirs)))
        return [0, 1, 1, 2, 0, 2, 2, 1, 0, 0, 2][len(mine) % 11]

    tournament({"bot": bot, "watches": watches}, 21, repeats=10)
    return seen


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("kind", [Uniform, Learner])
def test_tossups_own_bots_draw_new_numbers_in_each_repeat(kind):
    seeded = moves_in_each_repeat(kind(seed=1))
    assert seeded == moves_in_each_repeat(kind(seed=1))
    if kind is Uniform:
        assert (seeded[0], len(set(seeded))) == ("02201112002120120220", 10)
    assert len(set(seeded)) > 1
    assert len(set(moves_in_each_repeat(kind()))) > 1


def test_an_object_that_cannot_be_copied_is_told_what_to_do():
    bot = Copycat()
    bot.dice = random
    (forfeit,) = tournament({"bot": bot, "other": copycat}).forfeits
    assert forfeit.cause.endswith("so enter its class")


@pytest.mark.skipif(sys.version_info < (3, 14), reason="needs annotations that are evaluated late")
def test_an_annotation_may_name_what_is_only_imported_for_type_checking():
    def typed(mine: NotImported, theirs: NotImported, *, first=0):  # noqa: F821
        return theirs[-1] if theirs else first

    class Typed:
        def __call__(self, mine: NotImported, theirs: NotImported):  # noqa: F821
            return typed(mine, theirs)

    assert [results(bot) for bot in (typed, Typed(), functools.partial(typed))] == [(1, 1, 3)] * 3


def test_no_lists_are_kept_for_a_bot_that_takes_none():
    tracemalloc.start()
    match(NoObserve, lambda: 0, 20_000)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 100_000  # One list of the moves would take 160,000 bytes.


@pytest.mark.filterwarnings("ignore:an object is copied")
def test_an_object_with_move_is_a_bot_even_if_calling_it_makes_one():
    calls = []

    class Maker(NoObserve):
        def __call__(self):
            calls.append("called")
            return lambda: 0

    maker = Maker()
    assert (results(maker, lambda: 1), calls) == ((5, 0, 0), [])
    assert results(lambda: maker(), lambda: 1) == (0, 0, 5)


def test_a_tournament_leaves_an_object_as_it_was():
    learner = Learner(1)
    tournament({"learner": learner, "rock": lambda: 0}, 20)
    assert learner.forecast() == Learner(1).forecast()


@pytest.mark.parametrize(
    ("bot", "error", "sentence"),
    [
        (lambda mine, theirs: None, ValueError, "the bot returned nothing"),
        (lambda: None, ValueError, "the bot returned nothing"),
        (lambda theirs: 0, TypeError, "must take two parameters, or none"),
        (lambda a, b, c: 0, TypeError, "must take two parameters, or none"),
    ],
)
def test_a_bot_of_the_wrong_shape_is_told_the_right_one(bot, error, sentence):
    with pytest.raises(error, match=rf"{sentence}. A bot looks like def move\(mine, theirs\)"):
        match(copycat, bot)
    (forfeit,) = tournament({"good": copycat, "bad": bot}).forfeits
    assert sentence in forfeit.cause
    assert "A move is 0 for rock" in forfeit.cause
    assert forfeit.cause.endswith(f"at test_contestant.py, line {bot.__code__.co_firstlineno})")
