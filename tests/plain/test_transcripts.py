import re

import pytest

import transcripts
from support import assert_in_order, call, run, run_json
from tossup.games.table import numbered
from transcripts import as_option


def test_doubles_from_the_menu():
    result = run(as_option(transcripts.DOUBLES_ROLLS), "Ada\n1\nY\nY\nN\nq\n")
    *others, last = map(str, range(1, len(numbered()) + 1))  # The table may have gained a game.
    numbers = f"{', '.join(others)} or {last}"
    assert numbers.startswith("1, 2, 3, 4")
    assert_in_order(result.lines, transcripts.DOUBLES.format(numbers=numbers))
    assert result.out.count("(This is the previous") == 1
    assert result.lines[-1] == "Ada, doubles: 1 point in 2 turns"
    assert (result.status, result.err, result.out.isascii()) == (0, "", True)


def test_triples_and_evens():
    assert transcripts.TRIPLES in run("triples --rolls 2,2,6,4,4,4", "y\nn\n").lines
    assert transcripts.EVENS in run("-m tossup --rolls 3,2,1,6 evens", "y\nn\n").lines


def test_the_duel_asks_nothing_and_ends_on_its_winner():
    result = run(f"duel {as_option(transcripts.DUEL_ROLLS)}")
    assert (result.status, result.lines[-3:]) == (0, transcripts.DUEL_ENDING)
    assert_in_order(result.lines, "Round 1: Computer rolled 10\nRound 1: User rolled 21")


def test_a_tied_round_shows_the_coin_or_goes_to_nobody():
    tossed = run("duel --rounds 1 --rolls 12,12 --seed 1")
    assert "Equal dice. The coin lands heads. Computer wins round 1." in tossed.lines
    counted = run("duel --rounds 1 --rolls 0,0 --faces 0-1 --ties count")
    assert counted.lines[-3:] == ["Computer Score: 0", "User Score: 0", "Grand Winner: It's a tie"]


def test_rps():
    result = run("rps --rolls 1,2", "0\ny\n1\nn\n")
    assert result.out == "Playing as Player (practice).\n" + transcripts.RPS


@pytest.mark.parametrize(("player", "computer", "score", "sentence"), transcripts.NINE_PAIRS)
def test_all_nine_pairs(player, computer, score, sentence):
    lines = call(f"rps --rolls {computer}", f"{player}\nn\n").lines
    assert sentence in lines
    assert f"You won {int(score > 0)} game(s)." in lines


def test_every_lizard_spock_pair_has_a_sentence():
    rolls = [computer for _ in range(5) for computer in range(5)]
    typed = "y\n".join(f"{move}\n" for move in ("r", "p", "s", "Lizard", "k") for _ in range(5))
    result = run(f"rps --lizard-spock {as_option(rolls)}", typed)
    assert "Lizard poisons Spock. You win!" in result.lines
    assert_in_order(result.lines, "You won 10 game(s).\nThe computer won 10 game(s).")


def test_a_match_asks_nothing_between_rounds():
    result = run("rps --best-of 3 --rolls 2,0,1,2,1", "r\nr\nr\nr\ny\nr\n")
    assert result.out.count("Do you want to continue") == 1
    assert_in_order(
        result.lines,
        "Match score: you 1, computer 0.\nMatch score: you 1, computer 0.\n"
        "Match score: you 1, computer 1.\nMatch score: you 2, computer 1.\nYou win the match!\n"
        "Match score: you 0, computer 1.\nYou won 2 game(s).\nThe computer won 2 game(s).",
    )


def test_every_game_from_the_menu_with_the_total_starting_again():
    rolls = [5, 5, 6, 6, 4, 4, 4, 2, 4, *transcripts.DUEL_ROLLS * 2, 2]
    typed = "1 y n doubles y n 2 n 2 y n 3 y n 4 y n p Bo rps r n q".replace(" ", "\n")
    assert run(f"--name Ada {as_option(rolls)}", typed).lines[-6:] == [
        "Ada, doubles: 10 points in 1 turn",
        "Ada, doubles: 12 points in 1 turn",
        "Ada, triples: 12 points in 1 turn",
        "Ada, evens: 6 points in 1 turn",
        "Ada, duel: won 0, lost 2, tied 0",
        "Bo, rps: won 1, lost 0, tied 0 in 1 round",
    ]


@pytest.mark.parametrize("game", ["doubles", "triples", "evens", "evens --in-a-row"])
@pytest.mark.parametrize("sides", [2, 5, 100])
def test_the_rules_describe_the_die_in_force(game, sides):
    out = call(f"{game} --sides {sides}", "n\n").out
    assert re.findall(r"^(\d)\. ", out, re.MULTILINE) == ["1", "2", "3"]
    assert f"{sides} sides" in out
    assert max(map(int, re.search(r"Roll ([\d ]+) and", out)[1].split())) <= sides
    assert "Rolling" not in out


def test_the_rules_give_the_odds():
    line = "The average turn scores -10.5 points; the chance of a gain is 34.2%."
    assert line in run("doubles", "n\n").lines


def test_a_seed_gives_this_game_on_every_python():
    result = run("--seed 1 --name Ada", "1\ny\nn\n4\nn\n5\n\nr\nn\nq\n")
    assert re.findall(r"rolled (\d+)$", result.out, re.MULTILINE) == (
        ["1", "6", "5", "2", "3", "3", "17", "19", "11", "10", "20", "15", "19", "10", "15", "18"]
    )
    assert "The computer chose Rock." in result.lines


@pytest.mark.parametrize(
    ("rolls", "message"), [("5,5,1", "ran out"), ("5,5,7", "has 7 in position 3")]
)
def test_failed_rolls_leave_finished_turns_standing(rolls, message):
    result = run(f"doubles --rolls {rolls}", "y\ny\n")
    assert (result.status, result.lines[-1]) == (2, "Player, doubles: 10 points in 1 turn")
    assert message in result.err


def test_the_computer_chooses_before_the_player_is_asked():
    result = run("rps --rolls 1", "r\ny\nr\n")
    assert (result.status, result.out.count("Please choose")) == (2, 1)
    assert result.out.count("Welcome!") == 2


@pytest.mark.parametrize("opponent", ["random", "learner"])
def test_the_players_move_cannot_change_the_computers(opponent):
    def last_choice(move):
        out = call(f"rps --seed 5 --opponent {opponent}", f"r\ny\np\ny\n{move}\nn\n").out
        return re.findall("The computer chose .*", out)[2]

    assert len({last_choice(move) for move in "rps"}) == 1


def test_the_learner_learns_during_a_sitting():
    out = call("rps --opponent learner --seed 1", "s\ny\n" * 40).out
    assert re.findall(r"The computer chose (\w+)", out)[20:] == ["Rock"] * 20


def test_ctrl_c_during_a_save_waits_until_the_turn_is_saved_and_counted():
    interrupted = """
import signal, sys
from tossup.__main__ import main
from tossup.store import sittings
save = sittings.save_turn
signal.signal(signal.SIGINT, signal.default_int_handler)
sittings.save_turn = lambda *turn: (signal.raise_signal(signal.SIGINT), save(*turn))[1]
sys.exit(main())
"""
    result = run(["-c", interrupted, "doubles", "--rolls", "5,5,6,6"], "y\ny\n")
    assert (result.status, result.lines[-1]) == (130, "Player, doubles: 10 points in 1 turn")
    assert [each["score"] for each in run_json("history")] == [10]


def test_default_games_import_nothing_heavy():
    typed = "Ada 1 y n 2 y n 3 y n 4 n 5 random r n q".replace(" ", "\n")
    result = run("", typed, env={"PYTHONPROFILEIMPORTTIME": "1"})
    imported = {line.split("|")[-1].strip().split(".")[0] for line in result.err.splitlines()}
    assert "Ada, rps:" in result.out
    assert "tossup" in imported
    assert not imported & {"textual", "rich", "numpy"}


def modules_imported_by(arguments):
    result = run(arguments, env={"PYTHONPROFILEIMPORTTIME": "1"})
    return {line.split("|")[-1].strip() for line in result.err.splitlines()}


def test_the_name_question_waits_for_no_rules_and_no_slow_module():
    # On Python 3.14, argparse itself imports `dataclasses` and `inspect`.
    any_command = "import argparse; argparse.ArgumentParser().add_subparsers()"
    added = modules_imported_by("") - modules_imported_by(["-c", any_command])
    assert "tossup.games.table" in added
    assert not added & {"tossup.core.rules", "dataclasses", "inspect"}
