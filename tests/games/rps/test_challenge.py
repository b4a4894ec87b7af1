"""The challenge, and a career at it, in plain play and in the reports."""

import re

import pytest

from saved import LOSS, TIE, WIN, save
from support import assert_in_order, call, call_json, typed


@pytest.mark.parametrize(("arguments", "before"), [("challenge", ""), ("--name Player", "c ")])
def test_the_challenge_is_30_rounds_against_the_learner(arguments, before):
    result = call(f"{arguments} --seed 4", typed(before + "r " * 30 + "q"))
    assert result.out.count("You chose") == 30
    assert re.search(r"The learner wins, \d+ to \d\.", result.out)
    same = call("rps --opponent learner --turns 30 --seed 4", "r\n" * 30)
    assert "\n".join(same.lines[1:]) in result.out
    rules = {"best_of": None, "lizard_spock": False, "opponent": "learner", "turns": 30}
    assert [each["rules"] for each in call_json("history")] == [rules, rules]


CAREER = """
Challenges won 8, lost 2, drawn 1, left 1 unfinished.
Latest results, oldest first: W W W W W W L D U L
"""


def challenge(player, *rounds):
    save(player, "rps", *rounds, opponent="learner", turns=30)


@pytest.fixture
def career():
    for last in [WIN] * 8 + [LOSS, TIE, None, LOSS]:
        challenge("Ada", *([TIE] * 29 + [last] if last else [LOSS]))
    challenge("Bo", *[WIN] * 30)
    save("Ada", "rps", *[WIN] * 30, turns=30)


@pytest.mark.usefixtures("career")
def test_stats_and_the_menu_give_the_career_without_practice():
    call("challenge --name Ada --seed 1", "r\n" * 30)
    assert call_json("stats")["challenges"] == {"won": 8, "lost": 2, "drawn": 1, "left": 1}
    by_chance = "Random play would have won about 5.0 of the 11 that you finished (46%)."
    assert_in_order(call("stats").lines, CAREER + by_chance)
    assert_in_order(map(str.strip, call("--name Ada").lines), CAREER)


def test_a_challenge_ends_on_the_career_even_if_it_is_left():
    assert_in_order(
        call("challenge", typed("r r q")).lines,
        "Stopped before the end.\nChallenges won 0, lost 0, left 1 unfinished.\n"
        "Thanks for playing!",
    )
    assert "Latest results, oldest first: U L" in call("challenge", "r\n" * 30).lines


def test_a_player_with_no_games_has_an_empty_career_and_no_rivals():
    data, none = call_json("stats Ada"), {"won": 0, "lost": 0, "drawn": 0, "left": 0}
    assert (data["challenges"], data["rivals"]) == (none, [])


def test_the_challenge_has_one_name_and_comes_first():
    save("Ada", "doubles", [1, 1])
    shown = [call("--name Ada", typed("c" + " r" * 30)).out]
    shown += [call(report).out for report in ("history", "stats", "replay 2", "scores")]
    assert all("The challenge" in out and "opponent learner" not in out for out in shown)
    assert "c) The challenge - 30 rounds of rock, paper, scissors" in shown[0]
    assert shown[-1].startswith("The challenge\n")
    assert [each["game"] for each in call_json("scores")] == ["doubles", "rps"]
    assert ',rps,"opponent learner, turns 30",' in call("history --csv").out
    save("Ada", "rps", WIN)
    assert [each["turns"] for each in call_json("scores challenge")] == [30]
    assert [each["turns"] for each in call_json("scores rps")] == [1, 30]


@pytest.mark.parametrize(
    ("last", "line"),
    [(WIN, "Challenges won 1, lost 0."), (TIE, "Challenges won 0, lost 0, drawn 1.")],
)
def test_the_career_leaves_out_drawn_and_unfinished_when_there_are_none(last, line):
    challenge("Ada", *[TIE] * 29, last)
    assert line in call("stats").lines


def test_the_closing_line_counts_rounds_and_marks_an_unfinished_game():
    challenge("Ada", LOSS)
    challenge("Ada", *[LOSS] * 30)
    assert [call(f"replay {n}").lines[-1] for n in (1, 2)] == [
        "Ada, The challenge: won 0, lost 1, tied 0 in 1 round (unfinished)",
        "Ada, The challenge: won 0, lost 30, tied 0 in 30 rounds",
    ]
    last = call("doubles --turns 2 --rolls 1,1", "y\n").lines[-1]
    assert last == "Ada, doubles (turns 2): 2 points in 1 turn (unfinished)"


def test_the_odds_of_the_challenge_are_those_of_30_random_rounds():
    assert re.search(r"(?s)^The challenge.*30 turns.*Ahead +45.57%", call("odds challenge").out)
    assert call_json("odds challenge") == call_json("odds rps --turns 30")
    assert "has a fixed length" in call("odds challenge --turns 5").err
    assert "has fixed rules" in call("odds challenge --lizard-spock").err
