"""The docs against the product."""

import doctest
import importlib
import re
import subprocess
import sys
from pathlib import Path

import pytest

from bots import always, hand_in, mark_sheet, write_bots
from saved import save
from support import finish, on_terminal, run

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


def test_the_report_on_the_readmes_bot_fits_a_terminal_with_the_prompt(here):
    source = re.search(r"(?s)```python\n(.*?)```", (ROOT / "README.md").read_text("utf-8"))[1]
    write_bots(here, mybot=source)
    shown = finish(on_terminal("tournament mybot.py"))[1]
    assert "Next: rung 2." in shown
    assert shown[shown.index("Results of mybot") :].count("\n") <= 23


def test_the_lessons_step_on_bots_runs_by_itself(here):
    step = (ROOT / "docs" / "lesson.md").read_text("utf-8").split("## 5.")[1].split("## 6.")[0]
    script = re.search(r"`\.venv-play/bin/python (\S+)`", step)[1]
    assert "prepare .venv-play\n" in (ROOT / "play").read_text("utf-8")
    (here / script).write_text("\n".join(re.findall(r"(?s)```python\n(.*?)```", step)))
    printed = subprocess.check_output([sys.executable, script], text=True)
    assert printed == "".join(re.findall(r"(?s)```text\n(.*?)```", step))


def test_the_lessons_idea_beats_every_rung_as_a_file(here):
    page = (ROOT / "docs" / "lesson.md").read_text("utf-8")
    blocks = re.findall(
        r"(?s)```python\n(.*?)```", page.split("copy that block into `mybot.py`")[0]
    )
    write_bots(here, mybot=blocks[-1].replace("def what_came_next", "def move"))
    result = run("tournament mybot.py --rounds 200")
    assert (result.err, result.lines[-1]) == (
        "",
        "Beats all 7 rungs! Next: lose less to the learner.",
    )


def code_after(mention):
    page = (ROOT / "docs" / "bots.md").read_text("utf-8")
    return re.search(rf"(?s){re.escape(mention)}.*?```python\n(.*?)```", page)[1]


FREE_CODE_CAMP = """
def player(prev_play):
    print(repr(prev_play))
    return "S" if prev_play == "P" else "P"
"""
LETTERS = """
def move(my_history, their_history):
    print(repr(my_history), repr(their_history))
    return "s" if their_history[-1:] == "p" else "p"
"""
KAGGLE = """
def my_agent(observation, configuration):
    assert (configuration.signs, configuration["episodeSteps"]) == (3, 1000)
    assert configuration.episodeSteps == 1000 and observation["step"] == observation.step
    print(observation.step, observation.reward, observation.get("lastOpponentAction"))
    return 2 if observation.step and observation.lastOpponentAction == 1 else 1
"""


@pytest.mark.parametrize(
    ("mention", "bot", "told"),
    [
        ("freeCodeCamp", FREE_CODE_CAMP, ["''", "'R'", "'P'", "'R'"]),
        ("two strings", LETTERS, ["'' ''", "'p' 'r'", "'pp' 'rp'", "'pps' 'rpr'"]),
        ("Kaggle", KAGGLE, ["0 0 None", "1 1 0", "2 1 1", "3 0 0"]),
    ],
    ids=["freeCodeCamp", "letters", "Kaggle"],
)
def test_a_wrapped_bot_is_told_the_rounds_and_gets_no_warning(mention, bot, told, here):
    write_bots(here, mybot=bot + code_after(mention).replace("= agent", "= my_agent"))
    result = run("rps --opponent mybot.py --turns 4", "r\np\nr\ns\n")
    assert re.findall(r"computer chose (\w)", result.out) == ["P", "P", "S", "P"]
    assert result.err.splitlines() == told


def test_a_kaggle_agent_with_one_parameter(here):
    wrapper = code_after("Kaggle").replace(", KaggleDict(signs=3, episodeSteps=1000)", "")
    write_bots(here, mybot=f"def agent(observation):\n    return observation.step\n{wrapper}")
    result = run("rps --opponent mybot.py --turns 3", "r\n" * 3)
    assert re.findall(r"computer chose (\w)", result.out) == ["R", "P", "S"]


def test_the_steps_for_marking_a_class_join_with_a_roster(here):
    page, pd = (ROOT / "docs" / "bots.md").read_text("utf-8"), importlib.import_module("pandas")
    for number, move in ("0071", 2), ("20260042", 1):
        write_bots(here / "class" / number, mybot=always(move))
    run(re.search(r"Run `tossup (tournament class/.*?)`", page)[1])
    marks = pd.read_csv("marks.csv")
    advice = re.search(r"`(marks\[.*?)`", (ROOT / "docs" / "commands.md").read_text("utf-8"))[1]
    marks["name"] = eval(advice, {"marks": marks})
    roster = pd.DataFrame({"name": ["20260042", "0071"]})
    assert roster.merge(marks)["rungs_beaten"].tolist() == [0, 1]


def test_the_script_for_canvas_gives_each_student_a_folder_and_loses_nothing(here):
    uses_both = "import helper\ndef move(): return helper.MOVE + int(open('w-1.txt').read())"
    download = {
        "leepat_LATE_1234_9900_mybot.py": always(0),
        "leepat_LATE_1234_56789_mybot-1.py": uses_both,
        "leepat_LATE_1234_56790_helper-1.py": "MOVE = 1",
        "leepat_LATE_1234_56791_w-1.txt": "1",
        "leepat_9999_56800_my_bot.py": always(1),
        "ngbo_77_56801_homework.zip": "zip",
        "ruizcy_78_text.html": "pasted",
        "stray.pdf": "pdf",
    }
    hand_in(here / "submissions", download)
    script = code_after("Canvas")
    exec(script, {})
    copies = {each.read_text() for each in Path("class").rglob("*.*")}
    assert (copies, len(list(Path("submissions").iterdir()))) == (set(download.values()), 8)
    sheet = mark_sheet("class --ladder --rounds 30")
    assert {name: (row["file"], row["rungs_beaten"]) for name, row in sheet.items()} == {
        "leepat_LATE_1234": ("leepat_LATE_1234/mybot.py", "1"),
        "leepat_9999": ("leepat_9999/my_bot.py", "0"),
        "ngbo_77": ("", ""),
        "ruizcy_78": ("", ""),
        "stray.pdf": ("", ""),
    }
    note = sheet["leepat_LATE_1234"]["note"]
    assert note == "Other work, not played: leepat_LATE_1234_9900_mybot.py."
    with pytest.raises(FileExistsError):  # A second run would mix two downloads.
        exec(script, {})


def test_the_advice_on_canvas_gives_each_user_id(here):
    page, pd = (ROOT / "docs" / "bots.md").read_text("utf-8"), importlib.import_module("pandas")
    students = ["LATE_anon_678", "anon_12345", "anon_Ab3xY", "dupontmanon_2345"]
    students += ["leepat_LATE_1234", "ngbo_77"]
    hand_in(here / "submissions", {f"{each}_56789_mybot.py": always(0) for each in students})
    exec(code_after("Canvas"), {})
    run("tournament class --ladder --rounds 1 --output marks.csv")
    marks = pd.read_csv("marks.csv").sort_values("name")
    marks["id"] = eval(re.search(r"`(marks\[.*?)`", page)[1], {"marks": marks})
    assert marks["id"].fillna("").tolist() == ["", "", "", "2345", "1234", "77"]


@pytest.mark.parametrize("student", ["anon_Ab3xY", "LATE_anon_Ab3xY", "anon_12345", "ngbo_77"])
def test_the_script_for_canvas_keeps_a_bot_with_its_files(student, here):
    renamed = {
        "mybot.py": "mybot.py",
        "weights-3f2b8c1e-5d47-4a09-9e6b-7c1d2e3f4a5b.json": "weights.json",
        "memory-3f2b8c1e-5d47-4a09-9e6b-123456789012.json.gz": "memory.json.gz",
        "table-1.json.gz": "table.json.gz",
        "model-1.5-2.json": "model-1.5.json",
        "2026_moves-1.csv": "2026_moves.csv",
    }
    download = {f"{student}_{9001 + n}_{name}": name for n, name in enumerate(renamed)}
    hand_in(here / "submissions", download)
    exec(code_after("Canvas"), {})
    assert [each.name for each in Path("class").iterdir()] == [student]
    for in_canvas, own_name in renamed.items():
        assert Path("class", student, own_name).read_text() == in_canvas


def test_a_starter_that_is_entered_as_a_student_is_named_in_the_notes(here):
    page = (ROOT / "docs" / "bots.md").read_text("utf-8")
    hand_in(here, {re.search(r"`(class/\S*starter\S*)`", page)[1]: always(0)})
    hand_in(here, {f"class/00{number}/mybot.py": always(0) for number in range(6)})
    note = mark_sheet("class --rounds 1")["'005"]["note"]
    assert note == "The same file as 0-starter, 000, 001 and 3 others."


@pytest.fixture
def exports(here):
    """Three students' exports, with seven rocks in all. NA has dice too, and Bo has no turns."""
    (here / "exports").mkdir()
    save("Ada", "rps", *[(0, 1)] * 3, (2, 1))
    save("NA", "rps", *[(0, 2)] * 4, (1, 1))
    save("NA", "doubles", [1, 2, 2])
    for name in "Ada", "Bo", "NA":
        run(f"export {name} --output exports/{name.lower()}.csv")


@pytest.mark.usefixtures("exports")
def test_the_lesson_joins_a_classs_exports():
    page, names = (ROOT / "docs" / "lesson.md").read_text("utf-8"), {}
    exec(re.search(r"(?s)```py\n(.*?)```", page)[1], names)
    turns = names["turns"]
    assert (len(names["files"]), turns["score"].dtype, turns["practice"].dtype) == (
        3,
        "int64",
        bool,
    )
    assert turns["player_move"].value_counts().to_dict() == {0: 7, 1: 1, 2: 1}
    assert turns.groupby(["file", "player"]).size().to_dict() == {
        ("ada", "Ada"): 4,
        ("na", "NA"): 6,
    }


@pytest.mark.usefixtures("exports")
def test_the_advice_on_pandas_keeps_names_and_numbers():
    page = (ROOT / "docs" / "commands.md").read_text("utf-8")
    call = re.search(r"`(pd\.read_csv.*?)`", page)[1].replace("ada.csv", "exports/na.csv")
    turns = eval(call, {"pd": importlib.import_module("pandas")})
    assert (set(turns["player"]), (turns["player_move"] == 0).sum()) == ({"NA"}, 4)


def test_links_lead_somewhere():
    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]:
        for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / target).exists(), f"{page.name} links to {target}"
