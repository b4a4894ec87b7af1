"""Two players in plain play: their turns, the winner and their record."""

import io
import re

import pytest

from saved import WIN, execute, save
from support import (
    assert_in_order,
    call,
    call_json,
    finish,
    on_terminal,
    read_until,
    run,
    start,
    typed,
)
from transcripts import DUEL_ROLLS, as_option


def test_a_pairs_record_leaves_out_their_games_against_others():
    for player, other in ("Ada", "Cy"), ("Cy", "Ada"), ("Bo", "Cy"), ("Cy", "Bo"):
        save(player, "rps", (1, 0), versus=other, best_of=1)
    result = call("rps --name Ada --versus Bo --best-of 1", typed("r s"))
    assert result.lines[-1] == "Record: Ada 1, Bo 0, tied 0."


def test_two_players_alternate_and_every_line_names_its_player():
    result = call("doubles --name Ada --versus Bo --turns 2 --rolls 1,3,3,6,6,2,2,5,1,1", "y\n" * 9)
    assert result.lines[result.lines.index("Ada 0, Bo 0. 2 turns left.") :][1:9] == [
        "Ada: press Y to roll, N to exit this game",
        "Rolling the dice for Ada...",
        "Ada rolled 1",
        "Ada rolled 3",
        "Ada rolled 3",
        "Ada rolled two 3s, won 6 points and lost 1 points. Ada's total is 5 points.",
        "Ada 5, Bo 0. 2 turns left.",
        "Bo: press Y to roll, N to exit this game",
    ]
    assert result.lines[-3:] == [
        "Final score: Ada 9, Bo 9.",
        "It's a tie!",
        "Record in practice: Ada 0, Bo 0, tied 1.",
    ]
    assert call("evens --versus Bo", "y\n" * 20).out.count("Rolling") == 10


def test_the_second_player_takes_the_computers_die():
    result = call(f"duel --name Ada --versus Bo {as_option(DUEL_ROLLS)}")
    assert "Round 1: Bo rolled 10" in result.lines
    assert result.lines[-4:-1] == ["Bo Score: 3", "Ada Score: 2", "Winner: Bo"]
    assert not re.search("Computer|User|computer", result.out)


def test_rps_for_two_is_best_of_three_with_the_first_players_move_first():
    result = call("rps --name Ada --versus Bo", typed("r s p p x r p s p r r"))
    assert_in_order(
        result.lines, "Ada chose Rock.\nBo chose Scissors.\nRock smashes scissors. Ada wins!"
    )
    assert result.lines[-3:] == [
        "Match score: Ada 2, Bo 1.",
        "Winner: Ada",
        "Record: Ada 1, Bo 0, tied 0.",
    ]
    assert call("rps --versus ada --name Bo --turns 1", typed("r p")).lines[-2:] == [
        "Winner: Ada",
        "Record: Bo 0, Ada 2, tied 0.",
    ]


def test_a_game_of_two_that_is_left_has_no_winner_and_no_place_in_the_record():
    left = call("rps --name Ada --versus Bo", typed("r s p"))
    assert left.lines[-1] == "rps (best of 3): Ada 1, Bo 0 (unfinished)"
    assert (
        call("rps --versus Bo --best-of 1", typed("r p")).lines[-1]
        == "Record: Ada 0, Bo 1, tied 0."
    )


@pytest.mark.parametrize("option", ["", "--no-save"])
def test_the_menu_offers_a_rematch_with_the_other_player_first(option):
    result = call(option, typed("Ada v ADA Bo 5 r s r s y r s r s y r s r s n 4 n q"))
    assert_in_order(
        result.lines,
        "Ada is already playing. The second player needs another name.\n"
        "Winner: Ada\nA rematch, with Bo first (Y/N)?\n"
        "Winner: Bo\nA rematch, with Ada first (Y/N)?\n"
        "Winner: Ada\nRecord: Ada 2, Bo 1, tied 0.\nA rematch, with Bo first (Y/N)?",
    )
    assert result.lines[-1].startswith("Ada, duel: ")


@pytest.mark.parametrize("first", ["rock", "paper"])
def test_no_move_reaches_the_terminal_until_both_are_in(first):
    terminal = on_terminal("rps --plain --name Ada --versus Bo --best-of 1")
    terminal.expect("Ada, please choose .* scissors")
    terminal.logfile_read = shown = io.StringIO()
    terminal.send(f"{first}\nlizard\n")  # The second player does not wait for the question.
    terminal.expect("Please type.*Bo, please choose .* scissors")
    terminal.sendline("2")
    assert finish(terminal)[0] == 0
    before = shown.getvalue().partition("Ada chose")[0]
    before = re.sub(r"Bo, please choose .* scissors|Please type .*", "", before)
    assert before.split() == [">"] * before.count(">")


def test_versus_alone_opens_the_menu_for_two_and_ends_on_the_evenings_tally():
    save("Ada", "rps", WIN, versus="Bo", turns=1)
    result = call("--versus Bo", typed("5 r p r p y p r p r n 5 p r p r n q"))
    assert result.lines[:2] == ["Playing as Ada against Bo.", "Record: Ada 1, Bo 0, tied 0."]
    assert result.lines[-5:-3] == ["Games won: Ada 1, Bo 2", "Your scores:"]
    assert result.lines[-6] == "q) Quit"


def test_a_rematch_at_the_duel_names_who_rolls_first():
    out = call("--name Ada --versus Bo", typed("4 y y n")).out
    promised = re.findall(r"rematch, with (\w+) first", out)
    assert re.findall(r"Round 1: (\w+) rolled", out)[::2] == ["Bo", *promised[:2]]


def test_a_record_that_covers_only_this_visit_says_so():
    save("Ada", "rps", WIN, versus="Bo", turns=1)
    with start("--versus Bo") as process:
        print(typed("5 r p r p"), file=process.stdin, flush=True)
        read_until(process, "Record: Ada 1, Bo 1, tied 0.")
        execute("PRAGMA user_version = 99")
        out, _ = process.communicate(typed("y p r p r n"))
    assert "Record in this visit only: Ada 0, Bo 2, tied 0." in out


def test_the_player_is_settled_once():
    save("Ada", "doubles", [1, 1])
    bo_plays_meanwhile = """
import sys
from tossup.__main__ import main
from tossup.engine.visit import Visit
from tossup.store import players
read = Visit.read_rival
def read_rival(visit, name):
    return read(visit, name), visit.store.database.write(players.use, "Bo")
Visit.read_rival = lambda visit, name: read_rival(visit, name)[0]
sys.exit(main())
"""
    result = run(["-c", bo_plays_meanwhile, "duel", "--versus", "Bo"])
    assert result.lines[0] == "Playing as Ada against Bo."


@pytest.mark.parametrize(("player", "rival"), [("Ada", "Bo"), ("Bo", "Ada")])
def test_practice_and_real_games_are_counted_apart_for_both_players(player, rival):
    call("rps --name Ada --versus Bo --turns 1 --seed 1", typed("r s"))
    call("rps --name Ada --versus Bo --turns 1", typed("r r"))
    assert call_json(f"stats {player}")["rivals"] == [
        {"player": rival, "won": 0, "lost": 0, "tied": 1}
    ]
    wins = {"Ada": 1, "Bo": 0}
    record = f"Record in practice: {player} {wins[player]}, {rival} {wins[rival]}, tied 0."
    assert record in call(f"--name {player} --versus {rival} --seed 1").lines


@pytest.mark.parametrize("option", ["", "--no-save"])
def test_ties_and_each_players_wins_are_counted_with_or_without_a_file(option):
    rolls = "--rolls " + ",".join(["1,1"] * 20 + ["1,1,2,2"] * 5)
    result = call(f"--name Ada --versus Bo {option} {rolls}", typed("1" + " y" * 32 + " n q"))
    assert [line for line in result.lines if line.startswith(("Record", "Games won"))][1:] == [
        "Record in practice: Ada 0, Bo 0, tied 1.",
        "Record in practice: Ada 0, Bo 0, tied 2.",
        "Record in practice: Ada 0, Bo 1, tied 2.",
        "Record in practice: Ada 0, Bo 1, tied 2.",
        "Games won: Ada 0, Bo 1, tied 2",
    ]
