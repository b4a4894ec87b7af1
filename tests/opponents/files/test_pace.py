"""A tournament names a bot whose moves are slow."""

import re
import signal

import pytest

from bots import always, write_bots
from support import finish, on_terminal, posix_only, run, start
from tossup.opponents.files.pace import Pace

NOTICE = r"tossup: {} takes about ([\d.]+) s a move \(mybot.py, line 3\)\. "
NOTICE += r"If that is a pause, press Ctrl-C and remove it\."
LINE_3, LINE_9 = " (mybot.py, line 3)", " (mybot.py, line 9)"
QUICK = 0, []


def pauses(seconds):
    return f"import time\ndef move():\n    time.sleep({seconds})\n    return 1\n"


def test_a_pause_is_named_once_and_changes_no_mark(here):
    write_bots(here / "ito", mybot=pauses(0.3))
    write_bots(here / "jo", mybot=always(0))
    command = "tournament . --ladder --rounds 5 --seed 7 --csv"  # No one match takes 5 s.
    slow = run(command)
    assert 0.2 <= float(re.fullmatch(NOTICE.format("ito") + "\n", slow.err)[1]) <= 0.5
    write_bots(here / "ito", mybot=pauses(0))
    assert run(command) == (0, slow.out, "")


@posix_only
def test_two_slow_bots_are_both_named_while_their_match_goes_on(here):
    write_bots(here / "ito", mybot=pauses(1))
    write_bots(here / "jo", mybot=pauses(0.5))  # Tossup never has to wait for this one.
    with start("tournament . --rounds 30") as process:  # It ends even if no notice comes.
        first, second = process.stderr.readline(), process.stderr.readline()
        process.send_signal(signal.SIGINT)
        process.communicate(timeout=60)
    assert 0.8 <= float(re.match(NOTICE.format("ito"), first)[1]) <= 1.3
    assert 0.4 <= float(re.match(NOTICE.format("jo"), second)[1]) <= 0.7


def test_the_notice_wipes_the_progress_line(here):
    write_bots(here / "ito", mybot=pauses(0.3))
    terminal = on_terminal("tournament .")
    terminal.expect(r"round \d+ *\r +\r" + NOTICE.format("ito") + "\r\n")
    terminal.sendintr()
    assert finish(terminal)[0] == 130


def test_a_slow_load_gets_no_word(here):
    write_bots(here, a=f"import time\ntime.sleep(2)\n{always(1)}", b=always(0))
    assert run("tournament . --rounds 2 --repeats 4").err == ""


def test_a_game_against_a_slow_bot_gets_no_word(here):
    write_bots(here, a=pauses(1))
    assert run("rps --opponent a.py --turns 8", "r\n" * 8).err == ""


def notices(moves):
    """Return the number of the move at which each notice comes, with its figure and line."""
    said, heard = [], []
    pace = Pace("ito", said.append)
    for number, (ticks, places) in enumerate(moves, 1):
        pace.add_move(ticks, places)
        if said:
            heard.append((number, re.search(r"about (.*)\. If", said.pop())[1]))
    return heard


@pytest.mark.parametrize(
    ("moves", "number", "words"),
    [
        pytest.param([(10, [LINE_3] * 10)] * 50, 6, f"1 s a move{LINE_3}", id="a second"),
        pytest.param([(90, [LINE_3] * 90)] * 5, 3, f"9 s a move{LINE_3}", id="three moves"),
        pytest.param([(0, [LINE_3] * 2)] * 50, 26, f"0.2 s a move{LINE_3}", id="never awaited"),
        pytest.param([(20, [])] * 8 + [(20, [LINE_9])], 9, f"2 s a move{LINE_9}", id="line late"),
        pytest.param(
            [(5, [LINE_9, LINE_3, LINE_3, LINE_9, LINE_3, LINE_3, LINE_9])] * 9,
            8,
            f"0.7 s a move{LINE_3}",
            id="the commonest line",
        ),
        pytest.param(
            [QUICK] * 9000 + [(10, [LINE_3] * 10)] * 50,
            9012,
            f"1 s a move{LINE_3}",
            id="slow only later",
        ),
    ],
)
def test_when_the_notice_comes_and_what_it_says(moves, number, words):
    assert notices(moves) == [(number, words)]


@pytest.mark.parametrize(
    "moves",
    [
        pytest.param([(1, [LINE_3]), QUICK, QUICK] * 10_000, id="a long match of quick moves"),
        pytest.param([QUICK, QUICK, (90, [LINE_3] * 90), QUICK, QUICK], id="one long move"),
        pytest.param([(10, [LINE_3] * 10)] * 5, id="just 5 seconds"),
    ],
)
def test_no_notice(moves):
    assert notices(moves) == []
