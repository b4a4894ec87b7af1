"""The docs against the product."""

import doctest
import importlib
import re
import subprocess
import sys
from pathlib import Path

import pytest

from bots import write_bots
from support import run, run_json

ROOT = Path(__file__).parent.parent
PYTHON_PAGE = ROOT / "docs" / "python.md"
PUBLIC = {
    "tossup": (
        "DuelOdds Odds OddsAfter Simulation StreakOdds __version__ "
        "odds odds_after sample score simulate"
    ),
    "tossup.opponents": "Bot LADDER Learner Uniform match tournament",
    "tossup.classic.duel": "main",
    "tossup.classic.dice": "dice_roll display_menu get_player main",
    "tossup.classic.rps": (
        "continueGame displayMenu getComputerChoice getPlayerChoice main playRound"
    ),
}


@pytest.mark.parametrize("name", PUBLIC)
def test_the_public_names_are_the_documented_ones(name):
    module = importlib.import_module(name)
    section = PYTHON_PAGE.read_text("utf-8").split(f"# `{name}`\n")[1].split("\n#")[0]
    assert sorted(re.findall(r"(?m)^\| `(\w+)", section)) == PUBLIC[name].split()
    assert all(getattr(module, public).__doc__ for public in PUBLIC[name].split())
    if "classic" not in name:  # A model answer has no need of `__all__`.
        assert sorted(module.__all__) == PUBLIC[name].split()


@pytest.mark.parametrize("name", ["tossup", "tossup.opponents"])
def test_completion_and_help_offer_every_public_name(name):
    program = (
        f"import tossup, pydoc; print(*dir({name})); print(pydoc.plain(pydoc.render_doc({name})))"
    )
    offered, text = run(["-c", program]).out.split("\n", 1)
    assert set(offered.split()) - {"opponents"} == set(PUBLIC[name].split())
    for public in set(PUBLIC[name].split()) - {"__version__", "Bot", "LADDER"}:  # These are data.
        assert getattr(importlib.import_module(name), public).__doc__.splitlines()[0] in text
    assert not re.search(r"docs/|\.md", text)


def test_a_script_with_the_lessons_calls_passes_mypy(tmp_path):
    page = (ROOT / "docs" / "lesson.md").read_text(encoding="utf-8")
    more = """
from fractions import Fraction
from typing import assert_type
assert_type(tossup.odds("doubles").mean, Fraction)
assert_type(tossup.odds("duel").rounds_won[0], Fraction)
ten = np.int64(10)
assert_type(tossup.odds_after("rps", ten).at_most(ten), float)
tossup.odds_after("rps", ten).at_most(np.arange(3)).max()
tossup.sample("rps", ten), tossup.simulate("rps", 1e3, seed=ten)
def typed_bot(mine: list[int], theirs: list[int]) -> str: return "rock"
entrants: dict[str, tossup.opponents.Bot] = {"a": typed_bot, "b": Learner(), "c": Uniform}
tournament({"a": Learner, "b": Uniform}), match(tossup.opponents.LADDER[0], typed_bot)
assert_type(tossup.opponents.tournament(entrants).standings[0].score, int)
"""
    script = tmp_path / "lesson.py"
    script.write_text("\n".join(re.findall(r"(?s)```python\n(.*?)```", page)) + more)
    options = ["--config-file=", f"--cache-dir={ROOT / '.mypy_cache' / 'lesson'}"]
    assert run(["-m", "mypy", *options, str(script)]).out.startswith("Success")


def test_the_python_examples():
    failed, attempted = doctest.testfile(str(PYTHON_PAGE), module_relative=False)
    assert (failed, attempted > 0) == (0, True)


def test_the_lesson_prints_and_plots_what_its_page_shows(tmp_path, monkeypatch):
    monkeypatch.setenv("MPLCONFIGDIR", str(tmp_path / "matplotlib"))
    page = (ROOT / "docs" / "lesson.md").read_text(encoding="utf-8")
    printed = subprocess.check_output(
        [sys.executable, ROOT / "scripts" / "lesson.py", tmp_path], text=True
    )
    assert printed == "".join(re.findall(r"(?s)```text\n(.*?)```", page))
    assert sorted(plot.name for plot in tmp_path.glob("*.png")) == re.findall(
        r"lesson-\d.png", page
    )


def test_the_readmes_sample_of_play():
    readme = (ROOT / "README.md").read_text("utf-8")
    arguments, before, after = re.search(
        r"(?s)\$ ./play (.*?)\n...\n(.*?)> y\n(.*?)```", readme
    ).groups()
    assert before + after in run(arguments, "y\n").out


@pytest.mark.parametrize("page", ["README.md", "docs/bots.md"])
def test_the_first_bot_plays_with_no_warning(page, here):
    source = re.search(r"(?s)```python\n(.*?)```", (ROOT / page).read_text("utf-8"))[1]
    write_bots(here, mybot=source)
    result = run("rps --opponent mybot.py --turns 4", "r\np\ns\nr\n")
    assert result.err == ""
    assert re.findall(r"computer chose (\w)", result.out) == ["R", "P", "S", "S"]


def test_the_lessons_idea_beats_every_rung_as_a_file(here):
    page = (ROOT / "docs" / "lesson.md").read_text("utf-8")
    write_bots(
        here,
        mybot=re.search(r"(?s)def what_came_next.*?\n\n", page)[0].replace(
            "what_came_next", "move"
        ),
    )
    result = run("tournament mybot.py --rounds 200")
    assert (result.err, result.lines[-1]) == (
        "",
        "Beats all 7 rungs! Next: lose less to the learner.",
    )


def test_the_wrappers_for_other_sites_play(here):
    page = (ROOT / "docs" / "bots.md").read_text("utf-8")
    _, for_free_code_camp, for_kaggle = re.findall(r"(?s)```python\n(.*?)```", page)
    write_bots(
        here,
        camp=f"def player(prev_play, seen=[]):\n return prev_play or 'P'\n{for_free_code_camp}",
        kaggle="def agent(observation, configuration):\n"
        " if observation.step == 0: return 0\n"
        f" return (observation.lastOpponentAction + 1) % configuration.signs\n{for_kaggle}",
    )
    # Paper against rock, rock against scissors, scissors against paper, paper against rock.
    first, _ = run_json("tournament . --rounds 4")["standings"]
    assert (first["name"], first["wins"]) == ("camp", 4)


def test_links_lead_somewhere():
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / target).exists(), f"{page.name} links to {target}"
