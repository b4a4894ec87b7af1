"""Every command, as installed. Many other tests `call` it in their own process, to save time."""

import shutil

import pytest

from rungs import passing
from saved import WIN, execute, save
from support import call, run, typed


@pytest.mark.parametrize(
    ("arguments", "answers", "status"),
    [
        ("--name Zoë --seed 1", "s t h 1 y n q", 0),
        *((f"{game} --seed 1", "y n", 0) for game in ["doubles", "triples", "evens", "duel"]),
        ("rps --opponent learner --seed 1", "r y p n", 0),
        ("rps --versus Bo --best-of 1", "r p", 0),
        ("ladder 1", passing(1), 0),
        ("challenge --seed 1", "r p " * 15, 0),
        ("odds", "", 0),
        ("odds doubles --turns 10", "", 0),
        ("odds duel --csv", "", 0),
        ("simulate evens --turns 1000 --seed 1", "", 0),
        ("scores", "", 0),
        ("stats Zoë", "", 0),
        ("history --json", "", 0),
        ("replay 1", "", 0),
        ("export", "", 0),
        ("forget Bo", "y", 0),
        ("replay 9", "", 2),
        ("doubles --plan", "", 2),
    ],
)
def test_the_installed_command_does_what_a_call_does(arguments, answers, status, home, monkeypatch):
    save("Zoë", "doubles", [6, 6])
    save("Zoë", "rps", WIN, versus="Bo", turns=1)
    copy = shutil.copytree(home, home.with_name("copy"))
    installed = run(arguments, typed(answers))
    turns = execute("SELECT * FROM turns")
    monkeypatch.setenv("TOSSUP_HOME", str(copy))
    assert (installed.status, bool(installed.out)) == (status, status == 0)
    assert call(arguments, typed(answers)) == installed
    assert execute("SELECT * FROM turns") == turns
