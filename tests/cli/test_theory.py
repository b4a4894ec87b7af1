import json
import re
from fractions import Fraction

import pytest

from support import finish, on_terminal, run, run_json


def test_odds_json():
    data = run_json("odds doubles")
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
    assert run_json("odds rps --best-of 5") == {"win": "1/2", "draw": "0", "lose": "1/2"}
    assert list(run_json("odds")) == ["doubles", "triples", "evens", "duel", "rps"]


def test_the_longest_fractions_survive_json():
    data = run_json("odds duel --rounds 1000 --faces 0-1000 --ties count")
    assert sum(map(Fraction, data.values())) == 1


@pytest.mark.parametrize(
    ("arguments", "shown"),
    [
        ("", r"triples +8.36% +0.65% +90.99% +-129.5 +43 +18"),
        ("doubles", r"Mean score +-10.5 +-21/2"),
        ("doubles --sides 2", r"Mean rolls +3 +3"),
        ("evens --sides 3 --in-a-row", r"Best score +4 +4"),
        ("triples --sides 100", r"Score above zero +0.03644%\n"),
        ("duel", r"3 +31.25% +5/16"),
        ("duel --rounds 1000 --ties count --faces 0-1", r"1000 +8.710e-601%"),
        ("rps", r"(?s)one round.*1/3.*best-of-3.*1/2"),
    ],
)
def test_odds_pages_fit_80_columns_even_in_ascii(arguments, shown):
    result = run(f"odds {arguments}", env={"PYTHONIOENCODING": "ascii"})
    assert re.search(shown, result.out)
    assert max(map(len, result.lines)) <= 80
    assert "?" not in result.out


def test_the_chart_accounts_for_every_score():
    rows = re.findall(r"(-?\d+) (?:to -?\d+|or less) +([\d.]+)% (█*)", run("odds doubles").out)
    assert sum(float(share) for _, share, _ in rows) == pytest.approx(100, abs=0.5)
    assert sum(float(s) for low, s, _ in rows if int(low) > 0) == pytest.approx(34.23, abs=0.2)
    assert max(rows, key=lambda row: len(row[2]))[0] == "1"


def test_simulate():
    shares = {"turns", "win", "draw", "lose"}
    assert set(run_json("simulate duel --turns 1")) == shares
    assert set(run_json("simulate evens --turns 1")) == shares | {"rolls", "mean", "variance"}
    assert "1 turn," in run("simulate triples --turns 1").out
    table = run("simulate doubles --turns 1e4 --seed 1").out
    assert re.search(r"Mean score +-1\d\.\d\d +-10.50 +0.20", table)


def test_a_long_run_has_a_progress_bar_and_ctrl_c_reports_what_was_finished():
    terminal = on_terminal("simulate doubles --turns 1e12 --json")
    terminal.expect("Rolling")
    terminal.sendintr()
    status, printed = finish(terminal)
    data = json.loads(printed[printed.index("{") :])
    assert (status, 0 < data["turns"] < 10**12) == (130, True)
    assert data["mean"] == pytest.approx(-10.5, abs=0.2)
