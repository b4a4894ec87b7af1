"""The ladder in plain play and in the reports."""

import inspect
import random
import re

import pytest

from bots import write_bots
from rungs import moves_for, passing
from saved import WIN, execute, save
from support import call, call_json, run, typed
from tossup.games.table import rules_for
from tossup.opponents import LADDER
from tossup.store.sittings import recent_turns
from tossup.store.store import Store

every_rung = pytest.mark.parametrize("rung", range(1, 8))


def has_passed(player, *rungs):
    for rung in rungs:
        save(player, "ladder", *[WIN] * 10, rung=rung)


@every_rung
def test_a_player_who_knows_the_rule_passes_and_reads_it(rung):
    result = call(f"ladder {rung}", typed(passing(rung) + " r r"))
    assert (result.status, result.out.count("You chose"), result.out.isascii()) == (0, 10, True)
    _, ending = result.out.split(f"You passed rung {rung} in 10 rounds!\nThe rule: ")
    _, body = inspect.getsource(LADDER[rung - 1]).split("\n", 1)
    assert f".\ndef move(mine, theirs):\n{body}mine is its moves" in ending
    reward, _ = ending.split("The replay in your history ends with this too: tossup replay 1\n")
    assert call("replay 1").out.endswith(f"in 10 rounds\nThe rule: {reward}")
    assert not re.search("Hint|Habit|ranks", result.out)
    assert result.lines[-1].endswith(
        "tossup challenge" if rung == 7 else f"tossup ladder {rung + 1}"
    )
    assert call_json("stats")["ladder"] == [rung]


@every_rung
def test_a_lead_of_9_fails_after_30_rounds_with_a_hint(rung):
    mixed = random.Random(rung).sample("WWWWWWWLLLLLLLTTTTTTT", 21)
    result = call(f"ladder {rung}", typed(moves_for(rung, [*mixed, *"W" * 9]) + " r r"))
    assert result.out.count("You chose") == 30
    missed, hint, offer = result.lines[-3:]
    assert missed == "Not this time: your lead was 9, and the goal is 10."
    assert (hint[:6], offer) == ("Hint: ", f"Try rung {rung} again with: tossup ladder {rung}")
    assert not re.search("The rule|def |Habit", result.out)
    assert call_json("stats")["ladder"] == []


def test_only_a_saved_pass_is_replayed_with_its_rule():
    assert "replay" not in call("ladder 1 --no-save", typed(passing(1))).out
    call("ladder 1", typed("s " * 9 + "q"))
    assert not re.search("The rule|def ", call("replay 1").out)


def test_a_question_mark_lists_the_moves_so_far_and_plays_nothing():
    result = call("ladder 2", typed("? p r r ？ q"))
    assert result.out.count("Type ? in place of a move to list the moves so far.") == 1
    assert ("No moves yet." in result.lines, result.out.count("You chose")) == (True, 3)
    assert (
        "Your move?\n"
        "Round 1: you chose paper, the computer chose rock. You won.\n"
        "Round 2: you chose rock, the computer chose rock. A tie.\n"
        "Round 3: you chose rock, the computer chose paper. You lost.\n"
        "Your move?\n"
    ) in result.out


def test_a_try_that_can_no_longer_pass_says_so_and_leaving_gives_the_hint():
    lines = call("ladder 1", typed("r " * 10 + "p q")).lines
    assert "Rung 1. Lead -10, goal 10. 20 rounds left." in lines
    assert "Rung 1. Lead -10, goal 10. 19 rounds left, too few. Leave for a hint." in lines
    assert lines[lines.index("Stopped before the end.") + 1].startswith("Hint: ")


def test_a_pass_out_of_order_names_only_one_rung_to_play_next():
    has_passed("Ada", 2)
    assert call("ladder 4 --name Ada", typed(passing(4))).lines[-2:] == [
        "Ladder: 2 of 7 rungs passed (2 and 4).",
        "Go on to rung 5 with: tossup ladder 5",
    ]


def test_a_pass_in_the_last_round_counts():
    result = call("ladder 3", typed(moves_for(3, "LW" * 10 + "W" * 10)))
    assert "You passed rung 3 in 30 rounds!" in result.lines


@pytest.mark.parametrize("rung", range(2, 8))
@pytest.mark.parametrize("move", "rps")
def test_repeating_one_move_does_not_pass(rung, move):
    assert "Not this time" in call(f"ladder {rung} --no-save", f"{move}\n" * 30).out


@every_rung
def test_the_function_that_is_shown_is_a_whole_bot(rung, here):
    shown = call(f"ladder {rung} --no-save", typed(passing(rung))).out
    source = shown[shown.index("def ") : shown.index("mine is its moves")]
    assert max(map(len, source.splitlines())) <= 70
    write_bots(here, mybot=source)
    played = run("rps --opponent mybot.py --turns 10", typed(passing(rung)))
    assert (played.err, "You beat the bot, 10 to 0!" in played.lines) == ("", True)


def test_each_round_is_five_short_lines():
    lines = call("ladder 1", typed("r s")).lines
    assert lines[lines.index("Rung 1. Lead -1, goal 10. 29 rounds left.") :][1:6] == [
        "Your move?",
        "You chose Scissors.",
        "The computer chose Paper.",
        "Scissors cut paper. You win!",
        "Rung 1. Lead 0, goal 10. 28 rounds left.",
    ]
    assert lines[-2] == "Your scores:"


@pytest.mark.parametrize(
    ("passed", "next_rung", "line"),
    [
        ([1], 2, "Ladder: 1 of 7 rungs passed (1). Next is rung 2."),
        ([4, 1, 2, 1], 3, "Ladder: 3 of 7 rungs passed (1, 2 and 4). Next is rung 3."),
        (range(1, 8), 7, "Ladder: all 7 rungs passed."),
    ],
)
def test_progress_is_each_players_own(passed, next_rung, line):
    has_passed("Ada", *passed)
    assert f"The ladder (rung {next_rung}):" in call("ladder").lines
    assert {f"   {line}", f"The ladder (rung {next_rung}):"} < set(call("--name Ada", "l\n").lines)
    assert call("stats ada").lines == [line]
    data = call_json("stats ada")
    assert (data["player"], data["ladder"]) == ("Ada", sorted(set(passed)))
    assert "The ladder (rung 1):" in call("ladder --name Bo").lines


def test_practice_and_unfinished_tries_do_not_count():
    assert "Practice does not count" in call("ladder --seed 1", typed(passing(1))).out
    assert "Stopped before the end." in call("ladder", typed("s " * 9 + "q")).lines
    assert call_json("stats")["ladder"] == []


def test_the_menu_offers_another_try_then_the_next_rung_then_the_challenge():
    has_passed("Ada", 1, 2, 3, 4, 5)
    answers = f"l {moves_for(6, 'T' * 30)} y {passing(6)} y {passing(7)} y r q q"
    lines = call("--name Ada", typed(answers)).lines
    assert [line for line in lines if line.endswith("(Y/N)?")] == [
        "Try rung 6 again (Y/N)?",
        "Go on to rung 7 (Y/N)?",
        "Go on to the challenge (Y/N)?",
    ]
    assert lines[-1].startswith("Ada, The challenge")


def test_a_try_is_saved_and_replayed_but_counts_nowhere_else():
    call("ladder 1", typed("p " * 20 + "s " * 10))
    (saved,) = call_json("history")
    assert [saved[key] for key in ("game", "rules", "turns", "score")] == [
        "ladder",
        {"rung": 1},
        30,
        10,
    ]
    assert call("replay 1").out.count("The computer chose Paper.") == 30
    assert execute("PRAGMA user_version") == [(2,)]
    stats = call_json("stats")
    assert (call_json("scores"), stats["games"], stats["habit"]) == ([], [], None)
    assert recent_turns(Store(rules_for, pytest.fail), "Player", rules_for("rps", {}), 9) == []


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        *((f"ladder {rung}", "from 1 to 7") for rung in ["0", "8", "-1", "two"]),
        ("ladder --versus Bo", "'--versus' is not allowed"),
        ("ladder --rolls 1", "'--rolls' is not allowed"),
        ("ladder --turns 9", "'--turns' is not allowed"),
        ("scores ladder", "not 'ladder'"),
    ],
)
def test_wrong_arguments(arguments, message):
    result = call(arguments)
    assert (result.status, message in result.err) == (2, True)


def test_hints_name_the_play_script_to_a_player_who_uses_it():
    out = run("ladder 1", typed(passing(1)), {"TOSSUP_COMMAND": "./play"}).out
    assert re.findall(r"(?m)^.*: (\S+ (?:tournament|replay|ladder)) ", out) == [
        "./play tournament",
        "./play replay",
        "./play ladder",
    ]
