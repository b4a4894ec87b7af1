"""A record against the learner and against friends, in the reports and in plain play."""

import re

import pytest

from saved import execute, save
from support import assert_in_order, read_until, run, run_json, start, typed

WIN, TIE, LOSS = (1, 0), (0, 0), (0, 1)
CAREER = """
Challenges won 8, lost 2, drawn 1, left 1 unfinished.
Latest results, oldest first: W W W W W W L D - L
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
    run("challenge --name Ada --seed 1", "r\n" * 30)
    assert run_json("stats")["challenges"] == {"won": 8, "lost": 2, "drawn": 1, "left": 1}
    by_chance = "Random play would have won about 5.0 of the 11 that you finished (46%)."
    assert_in_order(run("stats").lines, CAREER + by_chance)
    assert_in_order(map(str.strip, run("--name Ada").lines), CAREER)


def test_a_challenge_ends_on_the_career_even_if_it_is_left():
    assert_in_order(
        run("challenge", typed("r r q")).lines,
        "Stopped before the end.\nChallenges won 0, lost 0, drawn 0, left 1 unfinished.\n"
        "Thanks for playing!",
    )
    assert "Latest results, oldest first: - L" in run("challenge", "r\n" * 30).lines


def test_a_player_with_no_games_has_an_empty_career_and_no_rivals():
    data, none = run_json("stats Ada"), {"won": 0, "lost": 0, "drawn": 0, "left": 0}
    assert (data["challenges"], data["rivals"]) == (none, [])


def test_the_challenge_has_one_name_and_comes_first():
    save("Ada", "doubles", [1, 1])
    shown = [run("--name Ada", typed("c" + " r" * 30)).out]
    shown += [run(report).out for report in ("history", "stats", "replay 2", "scores")]
    assert all("The challenge" in out and "opponent learner" not in out for out in shown)
    assert "c) The challenge - 30 rounds of rock, paper, scissors" in shown[0]
    assert shown[-1].startswith("The challenge\n")
    assert [each["game"] for each in run_json("scores")] == ["doubles", "rps"]
    assert ',rps,"opponent learner, turns 30",' in run("history --csv").out
    save("Ada", "rps", WIN)
    assert [each["turns"] for each in run_json("scores challenge")] == [30]
    assert [each["turns"] for each in run_json("scores rps")] == [1, 30]


def test_stats_lists_rivals_from_either_side():
    for player, other, last in ("Ada", "Bo", LOSS), ("Bo", "Ada", WIN), ("Ada", "Bo", TIE):
        save(player, "rps", last, versus=other, turns=1)
    save("Cy", "rps", WIN, versus="Bo", turns=1)
    save("Bo", "rps", WIN, versus="Di", turns=2)
    save("Gone", "rps", WIN, versus="Bo", turns=1)
    run("duel --name Bo --versus Ed --seed 1")
    run("forget Gone --yes")
    data = run_json("stats bo")
    assert data["player"] == "Bo"
    assert data["rivals"] == [
        {"player": "Ada", "won": 2, "lost": 0, "tied": 1},
        {"player": "Cy", "won": 0, "lost": 1, "tied": 0},
    ]
    assert re.search(r"(?s)^Rivals of Bo.*Ada +2 +0 +1\nCy +0 +1 +0\n$", run("stats Bo").out)


def test_versus_alone_opens_the_menu_for_two_and_ends_on_the_evenings_tally():
    save("Ada", "rps", WIN, versus="Bo", turns=1)
    result = run("--versus Bo", typed("5 r p r p y p r p r n 5 p r p r n q"))
    assert result.lines[:2] == ["Playing as Ada against Bo.", "Record: Ada 1, Bo 0, tied 0."]
    assert result.lines[-5:-3] == ["Games won: Ada 1, Bo 2", "Your scores:"]
    assert result.lines[-6] == "q) Quit"


def test_q_in_place_of_a_move_leaves_that_game_with_its_results():
    result = run("--name Ada --seed 2", typed("5 1 r y QUIT v Bo 5 r s p q 1 y n q"))
    assert_in_order(
        result.lines,
        "Thanks for playing!\nStopped before the end.\nAda 1, Bo 0.\nMy first dice game:",
    )
    assert result.lines[-1] == run("--seed 2", typed("Ada 5 1 r n 1 y")).lines[-1]
    left = run("rps --versus Bo", typed("r s q"))
    assert (left.status, left.lines[-1]) == (0, "rps (best of 3): Ada 1, Bo 0 (unfinished)")


def test_a_rematch_at_the_duel_names_who_rolls_first():
    out = run("--name Ada --versus Bo", typed("4 y y n")).out
    promised = re.findall(r"rematch, with (\w+) first", out)
    assert re.findall(r"Round 1: (\w+) rolled", out)[::2] == ["Bo", *promised[:2]]


@pytest.mark.parametrize("house", [{}, {"turns": 1}])
def test_the_earlier_holder_of_an_equal_best_stays_first(house):
    save("Al", "doubles", [1, 1], **house)
    for player in "Zed", "Al", "Zed":
        save(player, "doubles", [6, 6], **house)
    assert re.findall(r"(?m)^(\d) +(\w+) +12", run("scores").out) == [("1", "Zed"), ("1", "Al")]
    assert ("Score to beat: 12, by Zed." in run("doubles --turns 1").out) == bool(house)


def test_a_record_that_covers_only_this_visit_says_so():
    save("Ada", "rps", WIN, versus="Bo", turns=1)
    with start("--versus Bo") as process:
        print(typed("5 r p r p"), file=process.stdin, flush=True)
        read_until(process, "Record: Ada 1, Bo 1, tied 0.")
        execute("PRAGMA user_version = 99")
        out, _ = process.communicate(typed("y p r p r n"))
    assert "Record in this visit only: Ada 0, Bo 2, tied 0." in out


@pytest.mark.parametrize(("keys", "other"), [("c", "the learner"), ("v Bo 5", "--versus")])
def test_scripted_rolls_are_refused_where_they_would_be_ignored(keys, other):
    result = run("--name Ada --rolls 0,1", typed(f"{keys} 5 p n q"))
    assert f"--rolls sets the computer's moves, so it cannot go with {other}." in result.lines
    assert result.lines[-2:] == ["Your scores:", "Ada, rps: won 1, lost 0, tied 0"]


def test_the_player_is_settled_once():
    save("Ada", "doubles", [1, 1])
    bo_plays_meanwhile = """
import sys
from tossup.__main__ import main
from tossup.engine.visit import Visit
from tossup.store import players
read = Visit.read_rival
Visit.read_rival = lambda visit, name: (read(visit, name), visit.store.write(players.use, "Bo"))[0]
sys.exit(main())
"""
    result = run(["-c", bo_plays_meanwhile, "duel", "--versus", "Bo"])
    assert result.lines[0] == "Playing as Ada against Bo."


def test_what_nobody_misses_is_left_out():
    assert "ranks" not in run("rps --turns 1", "r\n").out
    run("duel")
    out = run("stats").out
    assert ("Best turn" in out, out.count("after 30 turns")) == (False, 1)
    save("Player", "doubles", [2, 2])
    assert re.search(r"doubles +1 +100.0% +4 +1\nduel +1 +\S+% +\d\n", run("stats").out)
