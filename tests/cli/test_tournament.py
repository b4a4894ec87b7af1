import json
import re
import signal
from pathlib import Path

import pytest

from bots import (
    COPYCAT,
    FAILS_IN_ROUND_3,
    ITS_CAUSE,
    LOOPS,
    always,
    rows,
    started_process,
    write_bots,
)
from support import finish, on_terminal, posix_only, run, run_json, start

SHAPE = "A bot looks like def move(mine, theirs)"


def test_files_and_folders_with_options_between_them(here, home):
    write_bots(here / "class", zoë=always("paper"), bad=FAILS_IN_ROUND_3, __init__="")
    write_bots(here / "class" / "old", zoë="")
    (here / "class" / "._zoë.py").write_bytes(b"\0")
    (here / "class" / "notes.txt").touch()
    write_bots(here, copycat=COPYCAT)
    data = run_json("tournament class --rounds 10 copycat.py --repeats 2 --seed 7")
    assert [tuple(each.items()) for each in data.pop("pairs")] == [
        tuple(zip(["name", "opponent", "wins", "ties", "losses"], row, strict=True))
        for row in [
            ("bad", "zoë", 2, 2, 16),
            ("bad", "copycat", 4, 0, 16),
            ("zoë", "bad", 16, 2, 2),
            ("zoë", "copycat", 2, 18, 0),
            ("copycat", "bad", 16, 0, 4),
            ("copycat", "zoë", 0, 18, 2),
        ]
    ]
    assert [(each.pop("file"), each.pop("note")) for each in data["standings"]] == [
        ("zoë.py", ""),
        ("copycat.py", ""),
        ("bad.py", f"bad forfeited 4 matches, first in round 3: {ITS_CAUSE}."),
    ]
    assert data == {
        "standings": [
            {"name": "zoë", "score": 16, "wins": 18, "ties": 20, "losses": 2, "forfeits": 0},
            {"name": "copycat", "score": 10, "wins": 16, "ties": 18, "losses": 6, "forfeits": 0},
            {"name": "bad", "score": -26, "wins": 6, "ties": 2, "losses": 32, "forfeits": 4},
        ],
        "forfeits": [
            {"name": "bad", "opponent": opponent, "round": 3, "cause": ITS_CAUSE}
            for opponent in ["zoë", "zoë", "copycat", "copycat"]
        ],
        "seed": 7,
        "passed_over": [
            {"path": str(Path("class/notes.txt")), "reason": "not a .py file"},
            {"path": str(Path("class/old")), "reason": "a folder with no bot of its own"},
        ],
    }
    result = run("tournament class copycat.py --rounds 1e1 --repeats 2 --seed 7")
    assert re.search(r"(?s)zoë +16 +18 +20 +2 +0\ncopycat.*\nbad +-26", result.out)
    assert result.lines[-1] == f"bad forfeited 4 matches, first in round 3: {ITS_CAUSE}"
    passed_over = (
        f"tossup: passed over {Path('class/notes.txt')}: not a .py file\n"
        f"tossup: passed over {Path('class/old')}: a folder with no bot of its own\n"
    )
    printed = "tossup: bad printed something. --only NAME shows a bot's prints.\n"
    assert (result.status, result.err, home.exists()) == (0, printed + passed_over, False)
    two_bots = run("tournament class --rounds 10 --repeats 2")
    assert two_bots.err == ("[bad against zoë]\n" + "thinking\n" * 3) * 2 + passed_over
    assert not list(here.rglob("__pycache__"))


def test_a_file_starts_clean_in_each_match_and_its_main_part_does_not_run(here):
    counting = """
from dataclasses import dataclass
import random

@dataclass
class State:
    calls: "int" = 0

state = State()
def move(mine, theirs):
    state.calls += 1
    return random.choice(["paper"]) if state.calls == 1 else "rock"

if __name__ == "__main__":
    raise SystemExit
"""
    write_bots(here, random=counting, rock=always(0))
    assert rows(run_json("tournament . --rounds 4 --repeats 3"))[0] == ("random", 3, 3, 9, 0, 0)


def test_each_file_imports_its_own_neighbour(here):
    write_bots(here / "a", rps=always(0), ada="from rps import move")
    write_bots(here / "b", rps=always(1), bo="from rps import move")
    assert rows(run_json("tournament a/ada.py b/bo.py"))[0] == ("bo", 1000, 1000, 0, 0, 0)


def test_a_bot_gets_one_line_however_its_causes_differ(here):
    bad = "def move(mine, theirs):\n    return [0] * (theirs[0] + 1) if theirs else 0"
    write_bots(here, bad=bad, paper=always(1), rock=always(0))
    (line,) = [line for line in run("tournament .").lines if "forfeited" in line]
    assert line.startswith("bad forfeited 2 matches, first in round 2: ValueError")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_file_as_windows_saves_it(encoding, here):
    write_bots(here, a=f"# Zoë\n{always(1)}".replace("\n", "\r\n").encode(encoding), b=always(0))
    assert rows(run_json("tournament . --rounds 1"))[0] == ("a", 1, 1, 0, 0, 0)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("x = 1\ndef move(a, b)\n    return 0", "SyntaxError: expected ':' (bad.py, line 2)"),
        ("\nimport nothing_here", "No module named 'nothing_here' (bad.py, line 2)"),
        ("def play(a, b): return 0", f"bad.py has no function named move. {SHAPE}"),
        (
            "count = 0\ndef move():\n    count += 1",
            "(bad.py, line 3). If count is set outside the function, "
            "start the function with: global count",
        ),
        ("move = 0", "bad.py has no function named move."),
        ("input()", "EOFError: a bot cannot ask for input (bad.py, line 1)"),
        ("def move():\n    return input()", "a bot cannot ask for input (bad.py, line 2)"),
        ("def move():\n    raise SystemExit", "SystemExit (bad.py, line 2)"),
        ("def move(a, b):\n    print('rock')", f"the bot returned nothing. {SHAPE}"),
        ("def move(last):\n    return 0", f"must take two parameters, or none. {SHAPE}"),
        ("\ndef move(a, b):\n    return 3", f"from 0 to 2, not 3. {SHAPE}"),
        ("\ndef move(a, b):\n    return 'scissor'", "(the function at bad.py, line 2)"),
        (
            "import random\ndef pick(x):\n    return random.choice(x)\n"
            "def move(a, b):\n    return pick(b)",
            "Cannot choose from an empty sequence (bad.py, line 3, called from line 5)",
        ),
        ("import numpy\ndef move(a, b):\n    return numpy.random.choice(b)", "(bad.py, line 3)"),
        (always(0).encode("utf-16"), "null bytes. Save the file as UTF-8."),
        (always("zoë").encode("cp1252"), "(bad.py, line 2). Save the file as UTF-8."),
        ("\ndef move():\n    return eval('1 +')", "SyntaxError: invalid syntax (bad.py, line 3)"),
        ("\ndef move():\n    return eval('rock')", "not defined (bad.py, line 3)"),
        ("\nexec(compile('1 / 0', 'lib/table.pxi', 'exec'))", "by zero (bad.py, line 2)"),
    ],
)
def test_a_broken_file_forfeits_and_the_others_play_on(source, cause, here):
    write_bots(here, bad=source, paper=always(1), rock=always(0))
    result = run("tournament . --rounds 5 --json", "rock\n" * 99)
    data = json.loads(result.out)
    assert (result.status, rows(data)) == (
        0,
        [("paper", 10, 10, 0, 0, 0), ("rock", 0, 5, 0, 5, 0), ("bad", -10, 0, 0, 10, 2)],
    )
    assert all(cause in each["cause"] for each in data["forfeits"])


@pytest.mark.parametrize(
    ("source", "line", "is_advised"),
    [
        (f"{always(0)}input('Press Enter to exit')", 3, True),
        (f"{always(0)}def main(): input()\nmain()", "3, called from line 4", True),
        ("def move():\n    return input()", 2, False),
    ],
    ids=["last line", "in main", "in move"],
)
def test_input_outside_move_gets_advice(source, line, is_advised, here):
    write_bots(here, ada=source, bo=always(0))
    advice = '. Put such lines under `if __name__ == "__main__":`.' if is_advised else ""
    (forfeit,) = run_json("tournament .")["forfeits"]
    assert forfeit["cause"] == f"EOFError: a bot cannot ask for input (ada.py, line {line}){advice}"


def test_a_breakpoint_does_nothing(here):
    stops = "breakpoint()\ndef move():\n    breakpoint(header='here')\n    return 1"
    write_bots(here, ada=stops, bo=always(0))
    result = run("tournament . --rounds 3 --json")
    assert (rows(json.loads(result.out))[0], result.err) == (("ada", 3, 3, 0, 0, 0), "")


@pytest.mark.parametrize("paths", [".", "*", "*/mybot.py", "Baker Zoe Álvarez Øye Parr"])
def test_students_are_entered_in_order_without_regard_to_accents(paths, here):
    for name in "Zoe", "Álvarez", "Baker", "Øye", "Parr":
        write_bots(here / name, mybot=always(0))
    names = [row[0] for row in rows(run_json(f"tournament {paths} --rounds 1"))]
    assert names == ["Álvarez", "Baker", "Øye", "Parr", "Zoe"]


def test_one_round_is_singular(here):
    write_bots(here, ada=always(0))
    assert "A score of 1 in 1 round beats a rung." in run("tournament ada.py --rounds 1").lines


@pytest.mark.parametrize("source", [r"'C:\Users'", r"b'\xff'.decode()"])
def test_only_a_file_that_cannot_be_decoded_is_told_to_be_utf_8(source, here):
    write_bots(here, ada=source)
    result = run("tournament ada.py")
    assert ("can't decode" in result.err, "Save the file" in result.err) == (True, False)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("a missing.py", "there is no file or folder 'missing.py'"),
        ("empty", "there are no bots"),
        ("", "required: PATH"),
        ("a b/a", "two bots are named a:"),
        ("~nobody-at-all/bot.py", "there is no file or folder"),
        ("x" * 300, "there is no file or folder"),
        ("a --rounds 100000001", "--rounds: must be a whole number from 1 to 1e8,"),
        *((f"a --time-limit {bad}", "--time-limit: must be") for bad in ["0", "-1", "nan", "1,5"]),
        ("a --seed x", "--seed: must be a whole number"),
        ("a --json --output x.csv", "cannot go with --json"),
        ("notes.txt", "passed over notes.txt: not a .py file"),
        ("a --rounds 0", "--rounds: must be a whole number from 1"),
        ("a --repeats -1", "--repeats: must be a whole number from 1"),
        ("a --sides 3", "'--sides' is not allowed here"),
    ],
)
def test_wrong_arguments(arguments, message, here):
    write_bots(here / "a", ada=COPYCAT)
    write_bots(here / "b" / "a", ada=COPYCAT)
    write_bots(here / "empty")
    (here / "notes.txt").touch()
    result = run(f"tournament {arguments}")
    assert (result.status, result.out, message in result.err) == (2, "", True)


@posix_only
def test_ctrl_c_names_the_bot_that_loops_and_keeps_the_finished_matches(here):
    # Tossup names the bot that it is waiting for. It asks the first side last, so that one loops.
    loops = LOOPS.replace("():", "(mine, theirs):\n    if theirs != [2]: return 0")
    write_bots(here, a=loops, b=always(1), c=always(2))
    with start("tournament . --rounds 5 --json") as process:
        started_process(here)
        process.send_signal(signal.SIGINT)
        out, err = process.communicate(timeout=60)
    assert err.endswith(
        "tossup: Stopped while the bot a was running (a.py, line 4). "
        "1 of 3 matches were finished.\n"
    )
    assert json.loads(out)["standings"][0]["note"] == "Incomplete: 1 of 3 matches."
    assert (process.returncode, rows(json.loads(out))) == (
        130,
        [("b", 5, 5, 0, 0, 0), ("c", 0, 0, 0, 0, 0), ("a", -5, 0, 0, 5, 0)],
    )


@posix_only
def test_after_ctrl_c_the_title_says_that_the_table_is_incomplete(here):
    write_bots(here, a=always(0), b=always(1), c=LOOPS)
    with start("tournament . --rounds 5") as process:
        started_process(here)
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=60)[0].startswith(
            "Standings (incomplete: 1 of 3 matches)"
        )


def test_a_long_run_shows_its_progress(here):
    write_bots(here, a=always(0), b=always(1))
    terminal = on_terminal("tournament . --rounds 1e8")
    terminal.expect(r"Match 1 of 1, round \d")
    terminal.sendintr()
    assert finish(terminal)[0] == 130


AT_RANDOM = "import random\ndef move(): return random.randrange(3)"


@pytest.mark.parametrize(
    "source",
    [
        AT_RANDOM,
        "import random\nown = random.Random()\ndef move(): return own.randrange(3)",
        "import random\nrandom.seed()\ndef move(): return random.randrange(3)",
        "import numpy\ndef move(): return numpy.random.randint(3)",
        "import numpy\nown = numpy.random.default_rng()\ndef move(): return own.integers(3)",
        "order = list({str(n) for n in range(99)})\ndef move(): return int(order.pop()) % 3",
    ],
)
def test_the_seed_in_the_report_repeats_the_run_and_another_does_not(source, here):
    write_bots(here, ada=source, bo=always(0), cy="def move(mine, theirs): return len(mine) % 3")
    *table, last = run("tournament . --rounds 90").lines
    seed = re.fullmatch(r"--seed (\d+) repeats this run.", last)[1]
    assert [*run(f"tournament . --rounds 90 --seed {seed}").lines, ""] == table
    one, other = (run_json(f"tournament . --rounds 90 --seed {n}")["pairs"] for n in (1, 2))
    assert one != other


def test_a_match_depends_only_on_the_seed_the_names_and_the_repeat(here):
    write_bots(here, ada=AT_RANDOM, bo=AT_RANDOM, cy=AT_RANDOM)

    def cy_against_bo(arguments):
        pairs = run_json(f"tournament {arguments} --seed 5")["pairs"]
        (pair,) = [each for each in pairs if (each["name"], each["opponent"]) == ("cy", "bo")]
        return [pair["wins"], pair["ties"], pair["losses"]]

    # The figures were worked out apart from Tossup, from the way that it makes each side's seed.
    assert cy_against_bo(".") == cy_against_bo("cy.py bo.py") == [350, 316, 334]
    assert (
        cy_against_bo(". --repeats 2")
        == cy_against_bo("cy.py bo.py --repeats 2")
        == [652, 654, 694]
    )


@pytest.mark.usefixtures("with_and_without_fork")
def test_a_seed_above_32_bits_repeats_and_is_not_cut_short(here):
    write_bots(here, ada=AT_RANDOM, bo=AT_RANDOM)
    first, again, low = (run_json(f"tournament . --seed {n}") for n in (2**32 + 5, 2**32 + 5, 5))
    assert (first["seed"], first["forfeits"], first) == (4294967301, [], again)
    assert first["pairs"] != low["pairs"]


def test_numpy_gets_other_numbers_on_each_side_and_takes_none_from_random(here):
    draws = "import numpy\nprint(numpy.random.rand(), numpy.random.default_rng().random())\n"
    own = "import random\nown = random.Random()\ndef move(): return own.randrange(3)"
    write_bots(here, ada=own, bo=own)
    without = run("tournament . --seed 5 --repeats 2")
    write_bots(here, ada=draws + own, bo=draws + own)
    result = run("tournament . --seed 5 --repeats 2")
    assert (result.out, len(set(re.findall(r"0\.\d+", result.err)))) == (without.out, 8)


def test_the_seed_repeats_the_learner(here):
    write_bots(here, ada=AT_RANDOM)
    assert run("tournament . --rounds 200 --seed 3") == run("tournament . --rounds 200 --seed 3")


def test_csv_for_a_gradebook(here):
    write_bots(here / "class", **{"=1+1": always(1), "007": always(0), "zoë": "x ="})
    result = run("tournament class --rounds 5 --csv")
    assert result.out == (
        "\ufeffname,score,wins,ties,losses,forfeits,file,note\r\n"
        "'=1+1,10,10,0,0,0,'=1+1.py,\r\n"
        "'007,0,5,0,5,0,007.py,\r\n"
        'zoë,-10,0,0,10,2,zoë.py,"zoë forfeited 2 matches, first in round 1: '
        'SyntaxError: invalid syntax (zoë.py, line 1)."\r\n'
    )
    assert re.fullmatch(r"tossup: zoë forfeited 2 .*\ntossup: --seed \d+ repeats .*\n", result.err)
    assert run("tournament class --rounds 5 --output marks.csv").out == ""
    assert (here / "marks.csv").read_bytes() == result.out.encode()


def test_two_bots_see_their_first_30_moves(here):
    write_bots(here, ada="def move(mine, theirs): return len(mine) % 3", bo=COPYCAT)
    assert run("tournament bo.py ada.py --repeats 2 --seed 1").lines[-4:] == [
        "The first 30 rounds (+ is a win for bo):",
        "bo      R" + " R P S" * 9 + " R P",
        "ada    " + " R P S" * 10,
        "Result  =" + " -" * 29,
    ]
    write_bots(here, cy=COPYCAT)
    assert "The first" not in run("tournament . --rounds 30").out


def test_the_help_teaches_numbers_and_says_that_bots_are_trusted():
    text = run("tournament --help").out
    assert ("Bots are trusted code" in text, "0 for rock" in text, '"rock"' in text) == (
        True,
        True,
        False,
    )
