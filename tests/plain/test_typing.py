"""Each kind of input, at each question."""

import os
import subprocess

import pytest

from support import call, command, finish, on_terminal, posix_only, read_until, run, run_json, start

# Between them these two visits meet every question of plain play.
VISIT = ["Ada", "1", "y", "y", "n", "4", "n", "5", "1", "0", "y", "2", "n", "q"]
VISITS = {
    "--seed 3 --no-save": VISIT,
    "-m tossup.classic.dice": ["Ada", "1", "n", "q"],
}
WRONG = [b"", b"9", b"1.5", b"rocks", "²".encode(), b"-1", b"y n", b"9" * 5000]


def lines_of(answers, ending="\n"):
    return "".join(answer + ending for answer in answers)


@pytest.mark.parametrize("arguments", VISITS)
@pytest.mark.parametrize(
    "dress",
    [
        lambda answers: lines_of(f" \t{answer}\u00a0 " for answer in answers),
        lambda answers: lines_of(answers, "\r\n"),
        lambda answers: "\ufeff" + lines_of(answers),
        lambda answers: lines_of(answers).translate({48 + n: 0xFF10 + n for n in range(10)}),
        lambda answers: lines_of(answers)[:-1],
        lambda answers: lines_of({"y": "YES", "n": "No", "q": "Q"}.get(a, a) for a in answers),
    ],
)
def test_dressed_answers_mean_the_same(arguments, dress):
    answers = VISITS[arguments]
    assert run(arguments, dress(answers)) == run(arguments, lines_of(answers))


@pytest.mark.parametrize("streams", ["cp1252", "utf-8"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_piped_answers_are_utf_8_whatever_the_locale(encoding, streams):
    answers, env = "Zoë\n4\nn\n".encode(encoding), os.environ | {"PYTHONIOENCODING": streams}
    subprocess.run(command(""), input=answers, capture_output=True, env=env, check=True)
    assert run_json("history")[0]["player"] == "Zoë"


NOT_UTF_8 = "tossup: the piped answers are not UTF-8 text; save them as UTF-8\n"


@pytest.mark.parametrize("streams", ["cp1252", "utf-8"])
@pytest.mark.parametrize("encoding", ["cp850", "cp1252", "utf-16"])
def test_a_piped_name_in_another_encoding_stops_the_command(encoding, streams):
    result = run("", "Zoë\n4\nn\n".encode(encoding), {"PYTHONIOENCODING": streams})
    assert (result.status, result.err, "Playing as" in result.out) == (2, NOT_UTF_8, False)
    assert run_json("history") == []


def test_the_turns_before_the_wrong_bytes_are_kept():
    result = run("rps --name Ada", b"r\ny\np\ny\n\xff\nr\n")
    assert (result.status, result.err) == (2, NOT_UTF_8)
    assert [each["turns"] for each in run_json("history")] == [2]


def has_libedit():
    return "libedit" in pytest.importorskip("readline").__doc__


def test_libedit_neither_shows_nor_reads_a_wrong_byte():
    if not has_libedit():
        pytest.skip("this Python's line editor is GNU readline")
    terminal = on_terminal("--plain", {"LC_ALL": "C.UTF-8", "PYTHONIOENCODING": "utf-8:strict"})
    terminal.expect_exact("\n> ")
    os.write(terminal.child_fd, "Zoë\nq\n".encode("cp850"))
    status, printed = finish(terminal)
    assert (status, printed.splitlines()[:2]) == (0, ["Zo", "Playing as Zo."])


@pytest.mark.parametrize("locale", ["C.UTF-8", "C"], ids=["with an editor", "without"])
def test_on_a_terminal_wrong_bytes_bring_the_question_again(locale):
    if locale != "C" and has_libedit():
        pytest.skip("libedit keeps wrong bytes from Tossup, as the test above shows")
    terminal = on_terminal("--plain", {"LC_ALL": locale, "PYTHONIOENCODING": "utf-8:strict"})
    terminal.expect_exact("\n> ")
    os.write(terminal.child_fd, "Zoë\n".encode("cp850"))
    terminal.expect("(?s)bytes that are not text.*pseudonym.*\n> ")
    terminal.send("Ada\nq\n")
    status, printed = finish(terminal)
    assert (status, "Playing as Ada." in printed) == (0, True)


def test_every_spelling_of_a_move():
    spellings = ["0", "r", "ROCK", "1", "P", "paper", "2", "s", "Scissors"]
    lines = call("rps", "\ny\n".join(spellings)).lines
    chosen = [line for line in lines if line.startswith("You chose")]
    assert chosen == [f"You chose {m}." for m in ("Rock", "Paper", "Scissors") for _ in range(3)]


@pytest.mark.parametrize("question", range(1, len(VISIT)))
def test_a_wrong_answer_costs_one_line_and_the_question_again(question):
    strict = {"PYTHONIOENCODING": "utf-8:strict"}
    wrong = WRONG[1:] if question == 8 else WRONG  # Enter takes the default opponent.
    typed = b"\n".join(
        [*map(str.encode, VISIT[:question]), *wrong, *map(str.encode, VISIT[question:])]
    )
    clean = call("--seed 3 --no-save", lines_of(VISIT)).lines
    lines = run("--seed 3 --no-save", typed, strict).lines

    complaints = [at for at, line in enumerate(lines) if line.startswith("Please type")]
    assert len(complaints) == len(wrong)
    first, stride = complaints[0], complaints[1] - complaints[0]
    assert lines[first + 1 : first + stride] == lines[first + 1 - stride : first]
    assert lines[:first] + lines[first + stride * len(wrong) :] == clean


@pytest.mark.parametrize("name", ['O\'Neil "[/]" 100%', "李小龍", "x" * 40, "e\u0301" * 40, "q"])
def test_names(name):
    assert f"Playing as {name}." in call("", f"  {name} \n").lines


@pytest.mark.parametrize(
    "name",
    [b"", b"x" * 41, b"a\x1b[2Jb", b"a\tb", "a\u202eb".encode(), "\u200b".encode()],
)
def test_refused_names(name):
    lines = run("", name + b"\nAda\n", {"PYTHONIOENCODING": "utf-8:strict"}).lines
    assert lines[1].startswith("A name")
    assert lines[0] == lines[2] == "What is your name or pseudonym?"


@posix_only
def test_piped_utf_8_is_understood_in_an_ascii_locale():
    ascii_locale = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    assert run("", "Zoë\n４\n", ascii_locale).lines[-1].startswith("Zo?, duel")
    assert run("duel").lines[0] == "Playing as Zoë."
    refused = run("duel --name Zoë", env=ascii_locale)  # Python cannot decode this argument.
    assert (refused.status, "bytes that are not text" in refused.err) == (2, True)


def test_a_name_that_the_output_cannot_encode():
    result = run("doubles --name Zoë", "y\n", {"PYTHONIOENCODING": "ascii"})
    assert (result.status, result.lines[0]) == (0, "Playing as Zo?.")


@pytest.mark.parametrize("answered", range(len(VISIT)))
def test_end_of_input_at_any_question(answered):
    result = call("--seed 3", lines_of(VISIT[:answered]))
    assert (result.status, result.err) == (0, "")
    assert ("Your scores:" if answered >= 3 else "No games played.") in result.lines


@posix_only
def test_an_overlong_line_ends_play_without_being_read_to_its_end():
    with open("/dev/zero") as endless, start("rps", stdin=endless) as process:
        assert "longer than 64 KiB" in process.communicate(timeout=60)[1]
    assert process.returncode == 2


@pytest.mark.parametrize(
    ("line", "status"), [("x" * 65536, 0), ("x" * 65537, 2), ("é" * 40000, 2)], ids="abc"
)
def test_the_limit_is_64_kib(line, status):
    assert run("rps", f"{line}\n").status == status


def converse(process):
    for question, answer in [("Please choose", "r"), ("Do you want", "y")] * 2:
        read_until(process, question)
        print(answer, file=process.stdin, flush=True)


def test_a_program_can_converse_with_a_classic_one():
    with start("-m tossup.classic.rps") as process:
        converse(process)
        assert process.communicate()[0].endswith("Thanks for playing!\n")


def test_a_program_can_converse_through_pipes_and_then_hang_up():
    with start("rps") as process:
        converse(process)
        process.stdout.close()
        process.stdin.write("r\ny\n" * 50)
        process.stdin.close()
        assert (process.stderr.read(), process.wait()) == ("", 0)


@pytest.mark.parametrize("arguments", ["--help", "odds", "history --csv", "duel"])
def test_any_command_is_quiet_when_nobody_reads(arguments):
    with start(arguments, stdin=subprocess.DEVNULL) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == ("", 0)
