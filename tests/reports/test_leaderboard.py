import re

import pytest

from saved import LOSS, TIE, WIN, save
from support import call, call_json


@pytest.mark.parametrize(("game", "which"), [("", "leaderboards"), ("rps", "rps leaderboards")])
def test_empty_leaderboards_say_where_games_for_two_are(game, which):
    save("Sam", "rps", WIN, versus="Bo", best_of=1)
    assert call(f"scores {game}").lines == [
        f"The {which} are empty. Go and set a score!",
        "Games for two are on no leaderboard: a pair's record is in the statistics.",
    ]
    assert call("stats Sam").lines[-1].split() == ["Bo", "1", "0", "0"]


def test_streak_boards_rank_by_the_best_sitting_under_each_set_of_rules():
    save("Ada", "doubles", [6, 6], [6, 5, 6, 1, 1])
    save("Ada", "doubles", [2, 2], [3, 3])
    save("Bo", "doubles", [6, 6])
    save("Cy", "doubles", [8, 8], sides=8)
    call("doubles --name Cheat --rolls 6,6,6,6", "y\ny\n")
    assert call_json("scores doubles") == [
        {"game": "doubles", "rules": {"sides": 6}, "player": "Bo", "score": 12, "turns": 1},
        {"game": "doubles", "rules": {"sides": 6}, "player": "Ada", "score": 10, "turns": 2},
        {"game": "doubles", "rules": {"sides": 8}, "player": "Cy", "score": 16, "turns": 1},
    ]
    assert call_json("stats Cheat")["games"] == []
    assert "Practice with --seed or --rolls is not counted" in call("stats Cheat").out
    assert call_json("history")[0]["practice"] is True
    assert "[practice]" in call("history").out
    assert re.search(r"2 +Ada +10 +2\n", call("--name Ada", "s\n").out)


def test_other_boards_rank_by_the_sum_and_the_learner_has_its_own():
    save("Ada", "rps", WIN, WIN, TIE)
    save("Ada", "rps", LOSS, WIN, WIN)
    save("Bo", "rps", WIN, WIN)
    save("Bo", "rps", LOSS, opponent="learner")
    assert re.search(
        r"(?s)1 +Ada +3 +4 +1 +1\n2 +Bo +2 +2 +0 +0\n\nrps \(opponent learner\).*1 +Bo +-1 ",
        call("scores").out,
    )


@pytest.mark.parametrize("game", ["doubles", "rps"])
def test_equal_scores_are_listed_by_fewest_turns_then_by_who_came_first(game):
    gain, nothing = ([2, 2], [4, 2, 2]) if game == "doubles" else (WIN, TIE)
    save("Ada", game, gain, nothing, nothing)
    save("Di", game, gain)
    save("Cy", game, gain)
    save("Bo", game, gain, nothing)
    assert [each["player"] for each in call_json("scores")] == ["Di", "Cy", "Bo", "Ada"]


def test_of_equal_best_sittings_the_shortest_counts():
    for turns in 2, 1, 3:
        save("Ada", "doubles", [2, 2], *[[4, 2, 2]] * (turns - 1))
    assert [(each["score"], each["turns"]) for each in call_json("scores")] == [(4, 1)]


def test_the_overview_keeps_ten_places_and_equal_scores_share_one():
    for n in range(12):
        save(f"P{n}", "doubles", [1, 1])
    assert call("scores").lines[-1] == "and 2 more: tossup scores doubles"
    assert len(re.findall(r"(?m)^ *1 +P\d+", call("scores doubles").out)) == 12


@pytest.mark.parametrize("house", [{}, {"turns": 1}])
def test_the_earlier_holder_of_an_equal_best_stays_first(house):
    save("Al", "doubles", [1, 1], **house)
    for player in "Zed", "Al", "Zed":
        save(player, "doubles", [6, 6], **house)
    assert re.findall(r"(?m)^(\d) +(\w+) +12", call("scores").out) == [("1", "Zed"), ("1", "Al")]
    assert ("Score to beat: 12, by Zed." in call("doubles --turns 1").out) == bool(house)
