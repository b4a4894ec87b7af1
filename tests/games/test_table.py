"""Every game in the table keeps one contract, and so does the example, which this file adds."""

import re
from pathlib import Path

import pytest

from arcade import arcade, play
from saved import in_sequence
from support import call_json, run
from tossup import Odds, odds_after, score, simulate
from tossup.core.chance import Chance
from tossup.core.played import COIN
from tossup.display.blocks import width_of
from tossup.engine.board import View
from tossup.engine.theory import Theory
from tossup.games.rps.odds import RpsTheory
from tossup.games.table import GAMES, find, numbered, ranked, rules_for
from tossup.reports import odds
from tossup.store.columns import read_rules, read_turn, write_rules, write_turn
from tossup.store.store import Store

ADD_THE_ROW = """
from tossup.games.table import GAMES, Row

def load(title):
    from lowest import game, rules
    return game.LowestGame(title, rules.LowestRules())

GAMES["lowest"] = Row("The lowest die", "score the lower of two dice", load)
"""
WITH_THE_ROW = ADD_THE_ROW + "from tossup.__main__ import main; raise SystemExit(main())"
NUMBERED = list(dict.fromkeys([*numbered(), "lowest"]))
every_game = pytest.mark.parametrize("game", NUMBERED)


@pytest.fixture(autouse=True)
def _with_the_example(monkeypatch):
    monkeypatch.setitem(GAMES, "lowest", None)  # So that the row is taken out again afterwards.
    exec(ADD_THE_ROW, {})
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[2] / "examples"))


def tossup(arguments, typed=""):
    return run(["-c", WITH_THE_ROW, *arguments.split()], typed)


def test_the_example_is_played_in_both_front_ends_then_ranked_and_replayed():
    number, tab = NUMBERED.index("lowest") + 1, ranked().index("lowest") + 1
    plain = tossup("--name Bo --rolls 3,5,6,2", f"{number}\ny\ny\nn\nq\n")
    assert f"{number}) The lowest die - lowest: score the lower of two dice" in plain.lines
    assert plain.lines[-1] == "Bo, lowest: 5 points in 2 turns"
    assert tossup("replay 1").lines[3:6] == ["A die shows 3", "A die shows 5", "The lowest is 3."]

    async def script(player):
        await player.press(f"{number} right")
        assert "Roll 3 dice" in player.sees
        await player.press("enter")
        assert "The lowest is 4." in player.sees
        await player.to_menu()
        await player.press(f"o escape s {tab}")
        assert re.search(r"(?s)lowest \(dice 3\).*1 +Ada +4 ", player.sees)
        await player.press("escape h enter")
        assert "The lowest is 4." in player.sees

    play(arcade(rolls=[6, 4, 5]), script)
    assert re.search(r"1 +Ada +4 +1", tossup("scores lowest").out)
    assert "your average score is 4 a turn." in tossup("stats Ada").out
    assert "lowest" not in tossup("odds").out
    assert tossup("odds lowest")[:2] == (2, "")
    assert "lowest has no exact odds" in tossup("odds lowest").err
    assert "from 1 to 5" in tossup("--dice 6 lowest").err


def test_a_game_without_odds_can_be_scored():
    assert score("lowest", [4, 2, 6], dice=3) == 2


def test_the_example_costs_plain_play_no_heavy_import(monkeypatch):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    result = tossup("lowest --dice 3", "y\n")
    assert "The lowest is" in result.out
    assert not re.search(r"\| +(textual|rich|numpy)\b", result.err)


def test_a_game_of_points_cannot_borrow_the_odds_of_winning_or_losing():
    assert {"distribution", "total_after"} <= Theory.__abstractmethods__
    with pytest.raises(TypeError, match="lowest scores points"):
        RpsTheory(find("lowest").rules)


def some_turns(rules):
    chance = Chance(1)
    return [rules.play(chance.rolls(rules.die), chance.draws(COIN)) for _ in range(20)]


@every_game
def test_rules_are_values_that_survive_the_store(game):
    rules = find(game).rules
    assert {rules} == {
        rules_for(game, rules.in_force),
        read_rules(Store(rules_for, pytest.fail), game, write_rules(rules)),
    }
    for turn in some_turns(rules):
        assert read_turn(rules, turn.score, *write_turn(turn)) == turn
        assert rules.scoring.players_alternate or turn.score in (-1, 0, 1)
    with pytest.raises(ValueError, match="stop before"):
        rules.play([])


@every_game
@pytest.mark.parametrize("names", [["Ada"], ["Ada", "Bo"]])
def test_every_turn_has_words_and_a_board(game, names):
    game = find(game)
    rules, board = game.rules, game.board()
    history = in_sequence(rules, some_turns(rules), len(names))
    for played in history:
        steps, result, _ = game.tell(played, names)
        assert steps
        assert result
        assert "".join(steps + result + game.explain(names)).isascii()
    for step in [*range(board.steps(history[-1].turn)), None]:
        lines = board.draw(View(history, names, step, 76, 19, is_live=False))
        assert len(lines) <= 19
        assert width_of(lines) <= 76
    assert lines


@every_game
def test_both_front_ends_play_the_same_turn(game):
    tossup(f"{game} --seed 3", "y\n0\n")

    async def script(player):
        await player.press("enter 0")

    play(arcade(rules=find(game).rules, seed=3), script)
    first, second = (tossup(f"replay {number}").lines[1:-1] for number in (1, 2))
    assert first == second
    assert first[1] == "Turn 1"


@every_game
def test_two_can_play_to_an_end(game):
    *_, verdict, record = tossup(f"{game} --versus Bo --seed 1", "y\nr\ny\ns\n" * 9).lines
    assert re.fullmatch("Winner: (Player|Bo)|It's a tie!", verdict)
    assert record.startswith("Record in practice: Player ")


@pytest.mark.parametrize("game", odds.theories())
def test_odds_come_with_a_report_and_a_simulation(game):
    theory = find(game).theory()
    exact, found = theory.odds, simulate(game, 10_000, seed=1)
    assert isinstance(exact, Odds)
    assert exact.win + exact.draw + exact.lose == 1
    assert found.win == pytest.approx(exact.win, abs=0.02)
    assert odds.of_one_turn(theory)
    assert odds_after(game, 1).ahead == pytest.approx(exact.win, abs=1e-6)
    assert theory.moments().variance > 0
    assert theory.data()["win"] == call_json(f"odds {game}")["win"] == str(exact.win)
