import re
import shlex

import pytest

from saved import save
from support import call, run
from tossup import __version__
from tossup.cli.options import REPORTS, parse
from tossup.games.table import GAMES


@pytest.mark.parametrize("command", ["", *GAMES, *REPORTS])
def test_help_has_an_example_that_parses(command):
    result = run(f"{command} --help")
    example = re.search(r"example: tossup ([^>\n]*)", result.out)[1]
    assert (result.status, parse(shlex.split(example)).command) == (0, command)


def test_version():
    assert run("--version").out == f"tossup {__version__}\n"


def test_options_go_before_or_after_the_game():
    options = "--name duel --sides 8 --seed 4 --fast --plain"
    before, after = call(f"{options} doubles", "y\n"), call(f"doubles {options}", "y\n")
    assert before == after
    assert before.lines[-1].startswith("duel, doubles (sides 8):")


@pytest.mark.parametrize(
    ("arguments", "named", "allowed"),
    [
        ("poker", "poker", "doubles, triples"),
        ("odds poker", "poker", "doubles, triples"),
        ("rps --colour", "--colour", "--best-of"),
        ("doubles --plan", "'--plan' is not allowed here", "[--plain]"),
        ("doubles --sides 1", "--sides", "2 to 100"),
        ("odds triples --sides 101", "--sides", "2 to 100"),
        ("doubles --sides ²", "--sides", "2 to 100"),
        ("doubles --in-a-row", "--in-a-row", "--sides"),
        ("simulate duel --turns 5 --sides 6", "--sides", "--rounds"),
        ("odds rps --sides 6", "--sides", "it has --best-of, --lizard-spock\n"),
        ("--sides 8", "--sides", "needs a game's name"),
        ("odds --rounds 3", "--rounds", "needs a game's name"),
        ("duel --rounds 0", "--rounds", "1 to 1000"),
        ("duel --rounds 1001", "--rounds", "1 to 1000"),
        ("duel --faces 5-5", "--faces", "two faces"),
        ("duel --faces -1-5", "--faces", "0 to 1000"),
        ("duel --faces 0-1001", "--faces", "0 to 1000"),
        ("duel --ties both", "--ties", "coin or count"),
        ("rps --best-of 4", "--best-of", "odd"),
        ("rps --best-of many", "--best-of", "odd"),
        ("rps --best-of 1001", "--best-of", "999"),
        ("rps --opponent me", "--opponent", "random or learner"),
        ("rps --opponent learner --rolls 1", "--rolls", "learner"),
        ("odds rps --opponent learner", "--opponent", "--best-of"),
        ("doubles --turns 0", "--turns", "1 to 100"),
        ("rps --turns 101", "--turns", "1 to 100"),
        ("duel --turns 3", "--turns", "--rounds"),
        ("--turns 3", "--turns", "doubles, triples, evens"),
        ("rps --turns 3 --best-of 3", "--best-of", "--turns"),
        ("scores poker", "poker", "challenge"),
        ("rps --versus Bo --opponent random", "--opponent", "--versus"),
        ("rps --versus Bo --rolls 1", "--rolls", "--versus"),
        ("challenge --versus Bo", "--versus", "--name"),
        ("challenge --rolls 1", "--rolls", "--name"),
        ("challenge --turns 5", "--turns", "--name"),
        ("--seed=--", "--seed", "from 0"),
        ("doubles --sides=--", "--sides", "2 to 100"),
        ("simulate rps --turns=--", "--turns", "1 to 1e12"),
        ("--seed -1", "--seed", "from 0"),
        (f"--seed {'9' * 5000}", "--seed", "30 digits"),
        ("--rolls 1,,2", "--rolls", "commas"),
        ("--name ''", "--name", "1 to 40"),
        ("stats Ada --name Bo", "--name", "once"),
        ("forget --yes", "NAME", "required"),
        ("history --limit 0", "--limit", "from 1"),
        ("history --csv --json", "--json", "--csv"),
        ("odds --turns 3", "--turns", "needs a game's name"),
        ("odds --csv", "--csv", "needs a game's name"),
        ("odds rps --turns 1001", "--turns", "1 to 1000"),
        ("odds rps --turns 2 --csv", "--csv", "one turn"),
        ("simulate rps", "--turns", "required"),
        *(
            (f"simulate rps --turns {turns}", "--turns", "1 to 1e12")
            for turns in ["0", "1.5", "1e13", "nan", "-5", "1e999999999", "1__0"]
        ),
    ],
    ids=lambda text: text[:40],
)
def test_a_wrong_option_is_named_with_what_is_allowed(arguments, named, allowed, home):
    result = call(arguments)
    assert (result.status, result.out, home.exists()) == (2, "", False)
    assert named in result.err.splitlines()[0]
    assert allowed in result.err


@pytest.mark.parametrize("written", ["1000000", "1_000_000", "1e6", "0.1E7"])
def test_ways_to_write_turns(written):
    assert parse(["simulate", "rps", "--turns", written]).turns == 10**6


def test_two_dashes_can_be_a_name():
    assert call("duel --name=--").lines[0] == "Playing as --."


@pytest.mark.parametrize("report", ["stats", "history", "export", "forget"])
def test_a_report_takes_its_player_with_the_name_option_too(report):
    save("Ada", "doubles", [1, 1])
    save("Bo", "evens", [2, 2])
    result = call(f"{report} --name ada")
    assert result == call(f"--name ada {report}") == call(f"{report} ada")
    assert (result.status, "Ada" in result.out, "Bo" in result.out) == (0, True, False)
