import csv
import io
import json
import re

import pytest

import tossup
from support import call, call_json, finish, on_terminal


def rows_of(arguments):
    return list(csv.reader(io.StringIO(call(arguments).out)))


def test_simulated_turns_as_csv():
    header, *rows = rows_of("simulate duel --rounds 400 --turns 40000 --seed 4 --csv")
    scores = tossup.sample("duel", 40_000, seed=4, rounds=400)
    assert header == ["turn", "score", "total"]
    expected = zip(range(1, 40_001), scores, scores.cumsum(), strict=True)
    assert rows == [list(map(str, row)) for row in expected]


def test_a_run_without_a_seed_reports_one_that_repeats_it():
    data = call_json("simulate evens --sides 8 --turns 400")
    assert call_json(f"simulate evens --sides 8 --turns 400 --seed {data['seed']}") == data
    assert call_json("simulate evens --turns 1")["seed"] != data["seed"]
    assert (data["game"], data["rules"]) == ("evens", {"sides": 8, "in_a_row": False})
    variance = tossup.odds("evens", sides=8).variance
    assert data["standard_errors"]["mean"] == pytest.approx(variance**0.5 / 20)
    errors = call_json("simulate duel --turns 100")["standard_errors"]
    assert errors == {"win": 0.05, "draw": 0, "lose": 0.05}


def test_the_exact_mean_is_exact_in_a_short_run():
    assert re.search(
        r"Mean score +-\d+ +-129.50 +14", call("simulate triples --turns 100 --seed 2").out
    )


def test_simulate():
    shares = {"turns", "win", "draw", "lose", "game", "rules", "seed", "standard_errors"}
    assert set(call_json("simulate duel --turns 1")) == shares
    assert set(call_json("simulate evens --turns 1")) == shares | {"rolls", "mean", "variance"}
    assert "1 turn," in call("simulate triples --turns 1").out
    table = call("simulate doubles --turns 1e4 --seed 1").out
    assert re.search(r"Mean score +-1\d\.\d\d +-10.50 +0.20", table)


def test_a_long_run_has_a_progress_bar_and_ctrl_c_reports_what_was_finished():
    terminal = on_terminal("simulate doubles --turns 1e12 --json")
    terminal.expect("Rolling")
    terminal.sendintr()
    status, printed = finish(terminal)
    data = json.loads(printed[printed.index("{") :])
    assert (status, 0 < data["turns"] < 10**12) == (130, True)
    assert data["mean"] == pytest.approx(-10.5, abs=0.2)
