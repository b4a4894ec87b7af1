"""Names that look alike are one player, and those that were stored apart stay within reach."""

import pytest

from saved import execute, save
from support import call, call_json

UNSEEN = ["\u200b", "\u200e", "\u200c", "\u200d", "\u2060", "\u00ad", "\ufe0f", "\u034f", " \u3164"]


def test_unseen_characters_make_no_new_player():
    names = ["Ada", *(f"Ada{mark}" for mark in UNSEEN), "\u200bA\u200dda"]
    out = call("", "\np\n".join(names)).out
    assert out.count("Playing as Ada.") == len(names)


def test_a_name_keeps_its_joiners_and_wide_spaces():
    for name, plainly in ("علی\u200cرضا", "علیرضا"), ("山田\u3000太郎", "山田 太郎"):
        assert call("", f"{name}\np\n{plainly}\n").out.count(f"Playing as {name}.") == 2


@pytest.mark.parametrize(
    "blank", ["\u3164", "\u2800 \u2800", "\uffa0\u200b", "\ufe0f", "\u115f\u1160"]
)
def test_a_name_that_shows_nothing_is_refused(blank):
    assert call("", f"{blank}\n").lines[1] == "A name needs a character that can be seen."
    refused = call(["duel", "--name", blank])
    assert (refused.status, "--name" in refused.err, call_json("history")) == (2, True, [])


def test_players_stored_under_such_names_stay_reachable():
    stored = ["Ada", "Ada\u200b", "\u3164", "\u2800", "Bo\u200e"]
    keys = ["ada", "ada\u200b", "\u1160", "\u2800", "bo\u200e"]
    for number, (name, key) in enumerate(zip(stored, keys, strict=True), 1):
        save(f"P{number}", "doubles", [number, number])
        execute("UPDATE players SET name = ?, key = ? WHERE id = ?", name, key, number)
    for number, name in enumerate(stored, 1):
        assert [each["score"] for each in call_json(["history", name])] == [2 * number]
        assert call(["duel", "--name", name]).lines[0] == f"Playing as {name}."
    assert (
        call(["duel", "--name", "\u200b"]).status == 2
    )  # Not any stored player who shows nothing.
    assert call("duel --name bo").lines[0] == "Playing as Bo\u200e."
    call(["forget", "Ada\u200b", "--yes"])
    assert execute("SELECT id FROM players ORDER BY id") == [(1,), (3,), (4,), (5,)]
