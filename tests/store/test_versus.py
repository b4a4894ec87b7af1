"""A game of two in the score file."""

import re

import pytest

from saved import execute, save
from support import call, call_json
from tossup.games.rps.rules import RpsRules
from tossup.games.table import rules_for
from tossup.store.sittings import recent_turns
from tossup.store.store import Store


def sides(name=""):
    return [
        (each["player"], each["versus"], each["score"]) for each in call_json(f"history {name}")
    ]


@pytest.fixture(autouse=True)
def _games():
    save("Augusta", "doubles", [1, 1], [6, 6], versus="Bertrand", turns=1)
    save("Bertrand", "rps", (1, 0), versus="Augusta", best_of=1)
    save("Augusta", "evens", [2, 2])


def test_it_is_in_both_histories_from_each_players_side():
    assert sides("augusta") == [
        ("Augusta", None, 4),
        ("Augusta", "Bertrand", -1),
        ("Augusta", "Bertrand", 2),
    ]
    assert sides("bertrand") == [("Bertrand", "Augusta", 1), ("Bertrand", "Augusta", 12)]
    assert sides("bertrand --limit 1") == sides("bertrand")[:1]
    assert len(sides()) == 3
    assert "doubles (turns 1) vs Bertrand" in call("history").out
    assert '"turns 1, versus Bertrand"' in call("history --csv").out


def outcomes(name=""):
    rows = [line for line in call(f"history {name}").lines if re.search(r"\d\d:\d\d", line)]
    return [" ".join(re.findall(r"\[(\w+)\]", row)) for row in rows]


def test_the_history_says_how_it_ended_for_each_rows_player():
    save("Augusta", "doubles", [6, 5, 1, 1], [6, 5, 6, 1, 1], versus="Bertrand", turns=1)  # -9, -15
    save("Augusta", "doubles", [3, 3], [3, 3], versus="Bertrand", turns=1)
    save("Augusta", "rps", (1, 0), versus="Bertrand", best_of=3)
    call("duel --name Augusta --versus Bertrand --rounds 1 --rolls 10,11")
    assert outcomes("Augusta") == ["won practice", "unfinished", "tied", "won", "", "lost", "lost"]
    assert outcomes("Bertrand") == ["lost practice", "unfinished", "tied", "lost", "won", "won"]
    assert outcomes() == ["won practice", "unfinished", "tied", "won", "", "won", "lost"]
    call("forget Augusta --yes")
    assert outcomes("Bertrand") == ["lost practice", "unfinished", "tied", "lost", "won", "won"]


def test_a_rematch_has_its_own_outcome():
    call("--name Cy", "v\nDi\n5\nr\ns\nr\ns\ny\np\nr\np\nr\n")
    assert (outcomes("Cy"), outcomes("Di")) == (["lost", "won"], ["won", "lost"])


@pytest.mark.parametrize("report", ["history --json", "history --csv", "export", "replay 1"])
def test_only_the_table_marks_the_outcome(report):
    out = call(report).out
    assert ("Bertrand" in out, re.findall(r"\[(?:won|lost|tied)\]", out)) == (True, [])


def test_it_can_be_replayed():
    lines = call("replay 1").lines
    assert "Bertrand rolled 6" in lines
    assert lines[-2:] == ["doubles (turns 1): Augusta 2, Bertrand 12", "Winner: Bertrand"]
    assert [(t["player"], t["score"]) for t in call_json("replay 1")["played"]] == [
        ("Augusta", 2),
        ("Bertrand", 12),
    ]
    assert call("replay 1 --csv").lines[2] == "2,12,12,Bertrand,6 6,,,"


def test_it_counts_on_no_board_and_teaches_the_learner_nothing():
    assert [each["game"] for each in call_json("scores")] == ["evens"]
    assert [each["game"] for each in call_json("stats Augusta")["games"]] == ["evens"]
    assert call_json("stats Bertrand")["games"] == []
    assert recent_turns(Store(rules_for, pytest.fail), "Bertrand", RpsRules(), 9) == []


@pytest.mark.parametrize(
    ("gone", "kept", "scores"), [("Augusta", "Bertrand", [1, 12]), ("Bertrand", "Augusta", [-1, 2])]
)
def test_forgetting_one_player_leaves_the_others_games_whole(gone, kept, scores, home):
    sittings = sides(gone)
    before = [call(f"replay {number}").lines[1:] for number in (1, 2)]
    assert call_json(f"forget {gone} --yes")["sittings"] == len(sittings)
    assert sides(kept)[-2:] == [(kept, "(forgotten)", score) for score in scores]
    for number, lines in enumerate(before, 1):
        assert call(f"replay {number}").lines[1:] == [
            line.replace(gone, "(forgotten)") for line in lines
        ]
    assert gone[1:].encode() not in (home / "scores.sqlite3").read_bytes()
    assert call(f"rps --name {kept} --versus {gone} --best-of 1", "r\ns\n").out.endswith(
        " 0, tied 0.\n"
    )
    call(f"forget {gone} --yes")
    call(f"forget {kept} --yes")
    assert execute("SELECT count(*) FROM sittings UNION ALL SELECT count(*) FROM turns") == [
        (0,),
        (0,),
    ]


def test_forgetting_says_that_games_of_two_stay():
    save("Cy", "evens", [2, 2])
    assert call("forget Cy --yes").lines == ["Deleted Cy and their 1 sitting."]
    for name in "Augusta", "Bertrand":
        assert "Games of two stay" in call(f"forget {name}", "n\n").out
    assert "Games of two stay" in call("forget Augusta --yes").out
    assert "Games of two stay" not in call("forget Bertrand --yes").out


@pytest.mark.parametrize(
    ("rolls", "summary"),
    [("10,11", "Cy beat Di"), ("11,10", "Di beat Cy"), ("10,10", "Cy tied with Di")],
)
def test_a_duel_is_summed_up_in_words(rolls, summary):
    call(f"duel --name Cy --versus Di --rounds 1 --ties count --rolls {rolls}")
    assert f"duel (rounds 1, ties count): {summary}" in call("replay 4").lines


def test_a_rematch_is_stored_in_its_order_of_play_and_keeps_the_last_player():
    call("--name Cy", "v\nDi\n5\nr\ns\nr\ns\ny\np\nr\np\nr\n")
    assert sides("Cy") == [("Cy", "Di", -2), ("Cy", "Di", 2)]
    assert "Di chose Paper." in call("replay 5").lines
    assert call("duel").lines[0] == "Playing as Cy."


@pytest.mark.parametrize("arguments", ["--name Bo --versus BO", "--versus augusta"])
def test_the_same_player_twice_is_refused(arguments):
    result = call(f"duel {arguments}")
    assert (result.status, result.out, len(sides())) == (2, "", 3)
    assert "--versus" in result.err
    assert "already playing" in result.err
