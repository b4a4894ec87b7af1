"""Every game in the table keeps one contract, and so does a sixth that this file adds."""

import re
from pathlib import Path

import pytest

import lowest
from arcade import arcade, play
from saved import in_sequence
from support import run, run_json
from tossup import Odds, odds_after, simulate
from tossup.core.chance import Chance
from tossup.core.played import COIN
from tossup.display.blocks import width_of
from tossup.engine.board import View
from tossup.games import GAMES, Row, find, rules_for
from tossup.reports import odds
from tossup.store import Store
from tossup.store.columns import read_rules, read_turn, write_rules, write_turn

TITLES = "The lowest die", "score the lower of two dice"
WITH_THE_ROW = f"""
import sys
import lowest
from tossup.games import GAMES, Row
GAMES["lowest"] = Row(*{TITLES!r}, lowest.load)
from tossup.__main__ import main
sys.exit(main())
"""
every_game = pytest.mark.parametrize("game", [*GAMES, "lowest"])


@pytest.fixture(autouse=True)
def _sixth_game(monkeypatch):
    monkeypatch.setitem(GAMES, "lowest", Row(*TITLES, lowest.load))
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parent.parent))


def tossup(arguments, typed=""):
    return run(["-c", WITH_THE_ROW, *arguments.split()], typed)


def test_a_sixth_game_is_played_in_both_front_ends_then_ranked_and_replayed():
    plain = tossup("--name Bo --rolls 3,5,6,2", "6\ny\ny\nn\nq\n")
    assert "6) The lowest die - lowest: score the lower of two dice" in plain.lines
    assert plain.lines[-1] == "Bo, lowest: 5 points in 2 turns"
    assert tossup("replay 1").lines[3:6] == ["A die shows 3", "A die shows 5", "The lowest is 3."]

    async def script(player):
        await player.press("6 right")
        assert "Roll 3 dice" in player.sees
        await player.press("enter")
        assert "The lowest is 4." in player.sees
        await player.to_menu()
        await player.press("o escape s 6")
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
        rules.play([rules.die[0]])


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
    assert theory.data()["win"] == run_json(f"odds {game}")["win"] == str(exact.win)
