"""What the boards show during play."""

import re

import pytest

from arcade import SMALLEST, arcade, play, turns_saved, words
from saved import in_sequence
from tossup.core.chance import Chance
from tossup.display.blocks import BAD, GOOD, width_of
from tossup.display.pictures import trend
from tossup.engine.board import View
from tossup.games.table import game_of, rules_for


def test_a_won_match_gets_its_moment_and_a_tally():
    async def script(player):
        await player.press("enter p s p")
        assert "★ You win the match! ★ Matches: you 2, computer 1." in words(player.sees)
        await player.press("escape")
        assert "Matches: you 2, computer 1." in player.sees

    play(arcade(rules=rules_for("rps", {"best_of": 1}), rolls=[0] * 3), script)


@pytest.mark.usefixtures("stopped_clock")
def test_a_move_key_ends_the_reveal_and_throws_and_the_guess_waits_for_the_reveal():
    async def script(player):
        await player.press("c r p s s")
        assert (turns_saved(), "learner" in player.sees) == (4, False)
        await player.press("x")
        assert re.search(
            r"The learner expected rock \d+%, .* guessed \d of 3 right", words(player.sees)
        )

    play(arcade(fast=False), script)


@pytest.mark.usefixtures("stopped_clock")
def test_the_key_bar_lists_no_key_that_only_skips():
    async def script(player):
        await player.press("1 enter")
        assert player.sees.splitlines()[-1].split() == ["Any", "key", "skips", "q", "quit"]

    play(arcade(fast=False), script)


def test_the_button_stays_put_and_a_first_sitting_gets_no_banner():
    async def script(player):
        places, banners = set(), []
        for keys in "1 enter", "enter", "escape a", "enter", "enter":
            await player.press(keys)
            places.add(player.sees.index("[ Roll again ]"))
            banners.append("personal best, up from 4! Leave with Esc to keep it." in player.sees)
        assert (len(places), banners) == (1, [False, False, False, True, False])
        assert "(This is" not in player.sees

    play(arcade(rolls=[1, 1, 1, 1, 1, 1, 6, 6, *[1, 2] * 15, 2]), script)


def test_a_long_trend_shows_all_of_it_as_a_line():
    totals = [*range(1000), *range(1000, -1000, -1)]
    lines = [line.plain[7:] for line in trend(totals, 60, 4)]
    peaks = [x for x, cell in enumerate(lines[0]) if cell in "▀█"]
    assert peaks[0] < 53 / 3 < peaks[-1] < 53 / 2
    assert lines[-1][-1] != " "
    assert all(sum(line[x] != " " for line in lines) in (1, 2) for x in range(53))


def board_after(rules, rolls, names, width=80, height=20):
    *_, last = in_sequence(rules, [rules.play(turn, [0] * 9) for turn in rolls], len(names))
    return game_of(rules).board().draw(View([last], names, None, width, height, is_live=True))


@pytest.mark.parametrize("rolls", [[10, 11], [11, 10]])
def test_both_players_of_a_duel_are_drawn_alike(rolls):
    lines = board_after(rules_for("duel", {"rounds": 1}), [rolls], ["Ada", "Bo"])
    styles = " ".join(str(span.style) for line in lines for span in line.spans)
    assert (styles.count(GOOD), BAD in styles) == (9, False)


def test_a_duel_has_one_name_for_its_player_and_a_coin_row_only_with_a_coin():
    async def script(player):
        assert "heads Computer, tails Ada" in player.sees
        await player.press("enter")
        assert re.search(r"Ada wins round 1.*Ada Score: 1 Grand Winner: Ada", words(player.sees))
        assert not re.search("User|Coin", player.sees)
        await player.press("enter")
        assert re.search(r"Coin +(heads|tails)", player.sees)

    play(arcade(rules=rules_for("duel", {"rounds": 1}), rolls=[10, 11, 12, 12]), script)


@pytest.mark.parametrize("size", [SMALLEST, (100, 40)])
@pytest.mark.parametrize("names", [["Ada"], ["Ada", "Bo"]])
def test_no_total_is_too_long_for_the_board(names, size):
    rules, chance = rules_for("triples", {"sides": 100, "turns": 100}), Chance(1)
    last = rules.follow(None, rules.play(chance.rolls(rules.die)), len(names))
    last = last._replace(tallies=[last.tally._replace(score=-123_456_789)] * len(names))
    lines = game_of(rules).board().draw(View([last], names, None, *size, is_live=True))
    assert width_of(lines) <= size[0]


def test_the_learner_is_introduced_and_has_one_name():
    async def script(player):
        screens = [player.sees]
        await player.press("enter")
        assert "The learner studies your habits" in player.sees
        for keys in ["", *["r"] * 12, "question_mark", "escape escape", "m h enter end"]:
            await player.press(keys)
            screens.append(player.sees)
        seen = "".join(screens)
        for line in "Learner wins!", "The learner wins the match!", "Matches: you ":
            assert line in seen
        assert "computer" not in seen.lower()

    play(arcade(rules=rules_for("rps", {"opponent": "learner", "best_of": 3})), script)
