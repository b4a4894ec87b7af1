"""Plain play in a pseudo-terminal."""

import io
import sys

import pytest

from support import finish, on_terminal, run_json
from tossup.display import pacing
from transcripts import as_option

STOPS = [("c", 130), ("d", 0)]


@pytest.mark.parametrize(("key", "status"), STOPS)
@pytest.mark.parametrize(
    ("arguments", "answers", "closing"),
    [
        ("--plain", [], "No games played."),
        ("--plain --rolls 5,5", ["Ada", "1", "y"], "Ada, doubles: 10 points in 1 turn"),
        ("rps --plain --rolls 2,2", ["r", "y"], "You won 1 game(s)."),
    ],
)
def test_ctrl_c_and_ctrl_d_give_the_closing_results(arguments, answers, closing, key, status):
    terminal = on_terminal(arguments)
    for answer in answers:
        terminal.expect_exact("\n> ")
        terminal.sendline(answer)
    terminal.expect_exact("\n> ")
    terminal.sendcontrol(key)
    exit_status, printed = finish(terminal)
    assert exit_status == status
    assert f"\n{closing}" in printed


@pytest.mark.parametrize(("key", "status"), STOPS)
@pytest.mark.parametrize(
    ("program", "answers", "question", "closing"),
    [
        ("rps", "", "for scissors", "Thanks for playing!"),
        ("dice", "Ada\n3\ny\n", "N to exit this game", "Your scores:\r\nAda: "),
    ],
)
def test_they_end_a_classic_program_too(program, answers, question, closing, key, status):
    terminal = on_terminal(f"-m tossup.classic.{program}")
    terminal.send(answers)
    terminal.expect_exact(question)
    terminal.setecho(False)  # The echo of the line below could land among the closing lines.
    terminal.sendcontrol(key)
    if key == "c":
        terminal.sendline()  # An answer wakes a read that began just after the signal came.
    exit_status, printed = finish(terminal)
    assert (exit_status, f"\n{closing}" in printed) == (status, True)


def test_ctrl_c_among_the_rolls_counts_the_turn():
    terminal = on_terminal(f"doubles --plain {as_option([1, 2] * 4 + [6, 6])}")
    terminal.sendline("y")
    terminal.expect("You rolled 1")
    terminal.sendintr()
    status, printed = finish(terminal)
    assert (status, "You rolled two" in printed) == (130, False)
    assert "Player, doubles: 0 points in 1 turn" in printed
    assert run_json("history")[0]["turns"] == 1


def test_ctrl_c_during_a_duel_gives_its_result():
    terminal = on_terminal(f"duel --plain {as_option([10, 11] * 5)}")
    terminal.expect("Computer rolled")
    terminal.sendintr()
    status, printed = finish(terminal)
    assert (status, printed.splitlines()[-1]) == (130, "Grand Winner: User")


@pytest.mark.parametrize("env", [{"TOSSUP_PLAIN": "1"}, {"TERM": "dumb"}])
def test_the_environment_can_choose_plain_play(env):
    status, printed = finish(on_terminal("duel --fast", env))
    assert (status, "\x1b" in printed, "Grand Winner" in printed) == (0, False, True)


@pytest.mark.parametrize(
    ("rolls", "terminal", "fast", "seconds"),
    [(4, True, False, 1), (300, True, False, 2), (4, True, True, 0), (4, False, False, 0)],
)
def test_pace(monkeypatch, rolls, terminal, fast, seconds):
    slept, screen = [], io.StringIO()
    screen.isatty = lambda: terminal
    monkeypatch.setattr(sys, "stdout", screen)
    monkeypatch.setattr(pacing.time, "sleep", slept.append)
    monkeypatch.setattr(pacing.time, "monotonic", lambda: sum(slept))
    pacing.reveal(["roll"] * rolls, fast)
    assert screen.getvalue() == "roll\n" * rolls
    assert slept == pytest.approx([seconds / rolls] * rolls if seconds else [])
