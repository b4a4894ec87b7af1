"""Reports in narrow windows, in spreadsheets and in files."""

import csv
import io
import json
import os
import re
import subprocess

import pytest

from support import call, call_json, command, finish, on_terminal, posix_only, run

NAME = "Wolfeschlegelsteinhausen 山田"


def words(text):
    return set(re.sub(r"\x1b\[[\d;]*m|-{2,}|[█:]", " ", text).split())


def at_width(arguments, width):
    return finish(on_terminal(arguments, {"COLUMNS": str(width), "NO_COLOR": "1"}))[1]


@posix_only
@pytest.mark.parametrize(
    "report",
    [
        "odds",
        "odds doubles",
        "odds duel",
        "simulate evens --turns 1000 --seed 1",
        "history",
        "scores",
        "stats",
    ],
)
def test_no_label_or_figure_is_cut(report):
    call(["duel", "--rounds", "999", "--ties", "count", "--name", NAME])
    whole = words(call(report).out)
    for width in 25, 40, 50, 70:
        shown = re.sub(r"\x1b\[[\d;]*m", "", at_width(report, width))
        assert words(shown) == whole
        assert max(map(len, shown.splitlines())) <= width


@posix_only
def test_a_dumb_terminal_has_its_own_width():
    terminal = on_terminal("odds doubles", {"TERM": "dumb"}, columns=40)
    assert 30 < max(map(len, finish(terminal)[1].splitlines())) <= 40


@pytest.mark.skipif(not hasattr(os, "eventfd"), reason="needs Linux")
def test_only_a_closed_pipe_is_a_quiet_end():
    with open(os.eventfd(0), "wb") as counter:  # It refuses a write of under 8 bytes with EINVAL.
        program = (
            "from tossup.display import signals, streams;"
            "raise SystemExit(signals.run(lambda: streams.say('hi')))"
        )
        done = subprocess.run(command(["-c", program]), stdout=counter, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (
        1,
        b"tossup: cannot read or write: Invalid argument\n",
    )


@posix_only
def test_a_name_in_wide_characters_is_not_cut():
    call(["duel", "--name", "山田 太郎 山本 花子"])
    for width in range(48, 58):
        assert words(at_width("history", width)) == words(call("history").out)


@posix_only
def test_a_chart_shrinks_to_scale():
    def bars(text):
        return [line.count("█") for line in text.splitlines() if re.search("% (█|$)", line)]

    whole, narrow = bars(call("odds doubles").out), bars(at_width("odds doubles", 40))
    scale = max(narrow) / max(whole)
    assert 0.3 < scale < 1
    assert narrow == pytest.approx([length * scale for length in whole if length], abs=0.5)


def exported(names):
    for name in names:
        call(["duel", f"--name={name}"])
    return call("history --csv").out


def test_no_formula_where_a_semicolon_is_the_separator():
    text = exported(["x;=1+1;y", 'a,b;"@A1";', "z;-2+3; =1", "Tom;Jerry"])
    cells = [cell for row in csv.reader(io.StringIO(text), delimiter=";") for cell in row]
    assert not [cell for cell in cells if cell.lstrip('" ').startswith(tuple("=+-@"))]
    assert ",x;'=1+1;y," in text
    assert ",Tom;Jerry," in text


def test_dates_times_and_money_stay_text():
    converted = ["May 5", "5-sept", "MARCH1", "12:30 PM", "2020-01-02T03:04", "€5", "#N/A"]
    safe = ["May", "Mark 5", "Player 1", "1 Team", "#1"]
    rows = list(csv.DictReader(io.StringIO(exported(converted + safe))))[::-1]
    assert [row["player"] for row in rows] == [f"'{name}" for name in converted] + safe


@posix_only
@pytest.mark.parametrize("arguments", ["history --csv", "history", "history --json", "duel"])
def test_closed_output_is_a_quiet_exit(arguments):
    assert run(arguments, preexec_fn=lambda: os.close(1)) == (0, "", "")


@posix_only
def test_a_usage_error_reaches_a_file_without_escape_codes():
    outside, terminal = os.openpty()
    done = subprocess.run(command("--wrong"), stdout=terminal, stderr=subprocess.PIPE)
    os.close(outside)
    os.close(terminal)
    assert b"usage: tossup" in done.stderr
    assert b"\x1b" not in done.stderr


@pytest.mark.parametrize("report", ["scores", "scores rps", "stats", "stats Ada", "history"])
def test_nothing_to_show_yet(report):
    result = call(report)
    says = "leaderboards are empty." if report.startswith("scores") else " yet. "
    assert (result.status, says in result.out) == (0, True)
    data = call_json(report)
    assert (data["games"] if report.startswith("stats") else data) == []


@pytest.mark.parametrize(
    "name", ['O\'Neil "x"); --', "[/", "[bold]:smile:\\", "100%_%s{0}", "Иван 李 مريم", "W i" * 13]
)
def test_names_come_back_unchanged(name):
    assert f"Playing as {name}." in call("", f"{name}\n4\nn\n").lines
    for report in ["scores"], ["stats", name], ["history", name], ["replay", "1"]:
        assert name in call(report).out
        assert json.dumps(name) in call([*report, "--json"]).out
    assert next(csv.DictReader(io.StringIO(call("history --csv").out)))["player"] == name
    assert name in call(["forget", name], "y\n").out


@pytest.mark.parametrize("arguments", ["replay 7", f"replay {10**25}", "forget Nobody"])
def test_something_that_is_not_there(arguments):
    result = call(arguments)
    assert (result.status, arguments.split()[1] in result.err) == (2, True)
