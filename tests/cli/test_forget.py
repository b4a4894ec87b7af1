import json

import pytest

from saved import save
from support import call, call_json


def test_forget_asks_first_and_leaves_no_trace(score_file):
    save("Augusta", "doubles", [1, 1])
    save("Bo", "doubles", [2, 2])
    for refusal in "n\n", "", "maybe\n":
        assert call("forget augusta", refusal).lines[-1] == "Nothing was deleted."
    answer = call("forget augusta --json", "yes\n").out
    assert json.loads(answer) == {"player": "Augusta", "sittings": 1, "deleted": True}
    assert [each["player"] for each in call_json("history")] == ["Bo"]
    assert b"ugusta" not in score_file.read_bytes()
    call("forget Bo --yes")
    assert call_json("history") == []


@pytest.mark.parametrize("name", ["Starter", "Second"])
def test_either_player_of_a_game_of_two_is_told_that_it_stays(name):
    save("Starter", "rps", (1, 0), versus="Second", turns=1)
    stays = "Games of two stay with the other player, without this name."
    assert call(f"forget {name}", "y\n").lines == [
        f"{stays} Delete {name} and their 1 sitting for good (Y/N)?",
        f"Deleted {name} and their 1 sitting.",
        stays,
    ]
