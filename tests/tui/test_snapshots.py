"""Each screen at 80x24. After a deliberate change, run pytest --snapshot-update and look."""

import re
from types import SimpleNamespace

import pytest
from rich.console import Console

from arcade import Player, arcade
from rungs import passing
from saved import NEW_YEAR, save

SCREENS = {
    "who": "p",
    "menu": "",
    "help": "question_mark",
    "streak_rules": "3",
    "duel_rules": "4",
    "rps_rules": "5",
    "doubles": "1 enter enter enter",
    "triples": "2 enter enter",
    "duel": "4 enter enter enter",
    "rps_face_down": "5 enter",
    "rps": "5 enter r r r r r r r r r r r r",
    "challenge": "c r r p r r s r",
    "challenge_menu": "c" + " r p s s" * 7 + " r p m c r escape y m",
    "challenge_leaving": "c r p escape",
    "challenge_card": "c" + " r p s s" * 7 + " r p",
    "ladder_start": "l",
    "ladder": f"l {passing(1)} a r r p s p p s r p s",
    "ladder_passed": f"l {passing(1)} a {passing(2)} a {passing(3)}",
    "ladder_missed": "l" + " r p s" * 10,
    "ladder_menu": f"l {passing(1)} m c r escape y m",
    "match_won": "5 right right enter p p r s s r",
    "five_moves": "5 down space enter k",
    "finish_line": "1 down 3 enter enter",
    "card": "1 down 3 enter enter enter",
    "open_ended_card": "1 enter enter escape",
    "long_trend": "3 enter" + " enter" * 70,
    "versus_who": "v",
    "versus_menu": "v enter",
    "versus_rules": "v enter 5",
    "versus_evens": "v enter 3 enter enter enter",
    "versus_duel_replay": "v enter 4 enter m h enter",
    "versus_duel_card": "v enter 4 enter",
    "versus_one_move_in": "v enter 5 enter r enter s enter p",
    "versus_rps": "v enter 5 enter r enter s",
    "scores": "s",
    "stats": "t",
    "stats_of_a_career": "c" + " r" * 30 + " m v enter 4 enter m t",
    "history": "h",
    "replay": "h enter",
    "odds": "o",
}


@pytest.fixture(autouse=True)
def _no_web_fonts(monkeypatch):
    """Keep the snapshots self-contained: Rich's template would link to fonts on the web."""
    defaults = Console.export_svg.__kwdefaults__
    template = re.sub(r"(?s)@font-face \{\{.*?\}\}\s*", "", defaults["code_format"])
    monkeypatch.setitem(defaults, "code_format", template)


@pytest.mark.parametrize("screen", SCREENS)
def test_screen(screen, snap_compare, monkeypatch):
    monkeypatch.setattr("tossup.engine.sitting.time", SimpleNamespace(time=lambda: NEW_YEAR))
    save("Bo", "doubles", [6, 6])
    save("Bo", "doubles", [6, 6], [1, 2, 2], [3, 3], turns=3)
    save("Ada", "rps", (0, 1), (0, 2), (1, 0))
    save("Ada", "doubles", [1, 3, 4, 5, 5], [2, 5, 3, 3])

    async def press(pilot):
        await Player(pilot).settle()
        await Player(pilot).press(SCREENS[screen])

    assert snap_compare(arcade(), terminal_size=(80, 24), run_before=press)
