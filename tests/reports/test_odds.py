import csv
import io
import re
from fractions import Fraction

import pytest

import tossup
from support import call, call_json, run


def test_odds_json():
    data = call_json("odds doubles")
    assert data.pop("distribution")["12"] == pytest.approx(1 / 36)
    assert 0 < data.pop("tail") < 1e-6
    assert data == {
        "win": "3449537/10077696",
        "draw": "125807/3779136",
        "lose": "18878021/30233088",
        "mean": "-21/2",
        "variance": "1565/4",
        "mean_rolls": "7",
        "best": 12,
    }
    assert call_json("odds rps --best-of 5") == {"win": "1/2", "draw": "0", "lose": "1/2"}
    assert list(call_json("odds")) == ["doubles", "triples", "evens", "duel", "rps"]


def test_the_longest_fractions_survive_json():
    data = call_json("odds duel --rounds 1000 --faces 0-1000 --ties count")
    assert sum(map(Fraction, data.pop("rounds_won"))) == sum(map(Fraction, data.values())) == 1


@pytest.mark.parametrize(
    ("arguments", "shown"),
    [
        ("", r"triples +8.36% +0.65% +90.99% +-129.5 +43 +18"),
        ("doubles", r"Mean score +-10.5 +-21/2"),
        ("doubles --sides 2", r"Mean rolls +3 +3"),
        ("evens --sides 3 --in-a-row", r"Best score +4 +4"),
        ("triples --sides 100", r"Score above zero +0.03644% +too long\n(?s:.*)add --json"),
        ("duel", r"3 +31.25% +5/16"),
        ("duel --rounds 1000 --ties count --faces 0-1", r"\n *246 to 250 +14.\d\d% #{40}"),
        ("rps", r"(?s)one round.*1/3.*best-of-3.*1/2"),
    ],
)
def test_odds_pages_fit_80_columns_even_in_ascii(arguments, shown):
    result = run(f"odds {arguments}", env={"PYTHONIOENCODING": "ascii"})
    assert re.search(shown, result.out)
    assert max(map(len, result.lines)) <= 80
    assert "?" not in result.out


def test_the_chart_accounts_for_every_score():
    rows = re.findall(r"(-?\d+) (?:to -?\d+|or less) +([\d.]+)% (█*)", call("odds doubles").out)
    assert sum(float(share) for _, share, _ in rows) == pytest.approx(100, abs=0.5)
    assert sum(float(s) for low, s, _ in rows if int(low) > 0) == pytest.approx(34.23, abs=0.2)
    assert max(rows, key=lambda row: len(row[2]))[0] == "1"


def bars(arguments):
    """Give each bar's lowest and highest value, its chance and its length."""
    rows = re.findall(r"(?m)^ *(-?\d+)(?: to (-?\d+))? +([\d.]+)% ?(█*)$", call(arguments).out)
    return [(int(low), int(high or low), float(p), len(bar)) for low, high, p, bar in rows]


@pytest.mark.parametrize(
    "arguments",
    [
        "doubles",
        "triples",
        "evens",
        "evens --sides 7 --in-a-row",
        "doubles --sides 30",
        "triples --sides 100",
        "duel --rounds 1000",
        "triples --turns 2",
        "evens --turns 1000",
        "duel --turns 101",
        "rps --turns 30",
    ],
)
def test_bars_are_of_one_width_and_to_scale(arguments):
    rows = bars(f"odds {arguments}")
    assert 5 < len(rows) < 21
    assert len({high - low for low, high, _, _ in rows}) == 1
    tallest = max(chance for _, _, chance, _ in rows)
    assert all(abs(length - 40 * chance / tallest) < 0.6 for _, _, chance, length in rows)


def test_the_chart_of_the_longest_turns_covers_them_all():
    rows = bars("odds triples --sides 100")
    assert rows == bars("odds triples --sides 100 --turns 1")
    assert sum(chance for _, _, chance, _ in rows) > 99


def test_the_peak_of_triples_is_where_its_likeliest_score_is():
    low, high, _, _ = max(bars("odds triples"), key=lambda row: row[3])
    assert low < 3 < high
    assert "the likeliest is 3" in call("odds triples").out


@pytest.mark.parametrize(
    ("game", "turns"), [("doubles", 1), ("evens", 10), ("triples", 300), ("duel", 7)]
)
def test_the_chart_of_totals_agrees_with_samples(game, turns):
    totals = tossup.sample(game, 20_000 * turns, seed=1).reshape(-1, turns).sum(axis=1)
    rows = bars(f"odds {game} --turns {turns}")
    assert sum(chance for _, _, chance, _ in rows) > 98
    for low, high, chance, _ in rows:
        assert 100 * ((low <= totals) & (totals <= high)).mean() == pytest.approx(chance, abs=1.2)


def test_odds_after_some_turns():
    assert re.search(
        r"Ahead +2.28%\n(?s:.*)Mean total +-105\n", call("odds doubles --turns 10").out
    )
    assert re.search(r"Ahead +below 0.0001%", call("odds doubles --turns 1e3").out)
    assert re.search(r"Level +impossible", call("odds duel --turns 3").out)
    assert re.search(r"Level +50.00%", call("odds duel --turns 2").out)
    data = call_json("odds evens --turns 10")
    after, odds = data.pop("after"), tossup.odds_after("evens", 10)
    assert list(after) == ["turns", "ahead", "level", "behind", "mean", "deviation"]
    assert after == {key: getattr(odds, key) for key in after}
    assert data == call_json("odds evens")


def rows_of(arguments):
    return list(csv.reader(io.StringIO(call(arguments).out)))


def test_odds_as_csv():
    header, *rows = rows_of("odds evens --csv")
    assert header == ["score", "probability"]
    assert {int(score): float(p) for score, p in rows} == tossup.odds("evens").distribution
    assert rows_of("odds duel --csv")[1:] == [["1", "0.5"], ["-1", "0.5"]]
    assert "lower scores have a chance of 0.01" in call("odds triples --sides 20 --csv").err
