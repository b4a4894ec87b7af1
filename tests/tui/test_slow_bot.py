"""On the full screen, a bot file that is slow to move or to save holds up nothing else."""

import pytest

from arcade import SMALLEST, arcade, play, words
from bots import (
    LOOPS,
    TELLS_ITS_ID,
    TWICE,
    always,
    failed_save,
    from_round_2,
    is_running,
    started_process,
    wait_until,
    waiting,
    write_bots,
)
from support import finish, on_terminal
from tossup.games.table import rules_for

# This bot plays scissors in each round, once there is a file named after the round.
WAITS_FOR_EACH_ROUND = """\
import os, time
def move(mine, theirs):
    while not os.path.exists(f"round {len(mine) + 1}"): time.sleep(0.01)
    return 2
"""
SAVES_AFTER_GO = f"""\
import atexit, os, time
open("log", "a", buffering=1).write("loaded\\n")
@atexit.register
def save():
    {TELLS_ITS_ID}
    while not os.path.exists("go"): time.sleep(0.01)
    open("log", "a", buffering=1).write("saved\\n")
{always(0)}"""


def play_against(here, source, script, house=None):
    """Run a script that starts while the bot is still thinking about its first move."""
    write_bots(here, slow=source)
    app = arcade(rules=rules_for("rps", house or {}).against_bot(str(here / "slow.py")))

    async def whole_script(player):
        try:
            await player.pilot.press("enter")
            await script(player)
        finally:
            app.end_the_bot()

    play(app, whole_script, SMALLEST)


@pytest.mark.parametrize("house", [{}, {"best_of": 5}, {"turns": 9}])
def test_a_round_shows_at_once_and_a_slow_bot_is_said_to_think(house, here):
    async def script(player):
        await player.until(lambda: "The bot is thinking..." in player.sees)
        assert "has chosen" not in player.sees
        (here / "round 1").touch()
        await player.until(lambda: "The bot has chosen. Your move!" in player.sees)
        assert "thinking" not in player.sees
        await player.pilot.press("r")
        await player.until(lambda: "Rock smashes scissors. You win!" in player.sees)
        assert ("The bot is thinking..." in player.sees, "has chosen" in player.sees) == (
            True,
            False,
        )
        (here / "round 2").touch()
        await player.until(lambda: "thinking" not in player.sees)
        assert "Rock smashes scissors. You win!" in player.sees

    play_against(here, WAITS_FOR_EACH_ROUND, script, house)


def test_moves_typed_ahead_are_each_played_once_the_bot_has_chosen(here):
    async def script(player):
        await player.until(lambda: "The bot is thinking..." in player.sees)
        await player.pilot.press("r", "p", "s")
        for number, moves in enumerate(["R ·", "R P ·", "R P S ·"], 1):
            assert f"You {moves}" not in words(player.sees)
            (here / f"round {number}").touch()
            await player.until(lambda moves=moves: f"You {moves}" in words(player.sees))

    play_against(here, WAITS_FOR_EACH_ROUND, script)


def test_esc_names_the_line_of_a_thinking_bot_on_the_card(here):
    async def script(player):
        await player.until(lambda: "Your move!" in player.sees)
        await player.pilot.press("r")
        started_process(here)
        await player.press("escape")
        assert "won 1, lost 0" in player.sees
        assert "Stopped while the bot slow was running (slow.py, line 4)." in player.sees

    play_against(here, from_round_2(LOOPS), script)


def test_after_esc_the_card_names_a_bot_that_is_saving_and_then_shows_its_error(here):
    fails = SAVES_AFTER_GO.replace('open("log", "a", buffering=1).write("saved\\n")', "1 / 0")
    notice = waiting("slow", TWICE).removeprefix("tossup: ")
    warning = failed_save("slow", "ZeroDivisionError: division by zero (slow.py, line 7)")

    async def script(player):
        await player.until(lambda: "Your move!" in player.sees)
        await player.press("p")
        await player.pilot.press("escape")
        await player.until(lambda: notice in words(player.sees))
        (here / "go").touch()
        await player.until(lambda: warning in words(player.sees))
        assert ("won 1, lost 0" in words(player.sees), "waiting" in player.sees) == (True, False)

    play_against(here, fails, script)


@pytest.fixture
def terminal(here):
    """A game on the full screen in which one round has been played."""
    write_bots(here, slow=SAVES_AFTER_GO)
    terminal = on_terminal("rps --opponent slow.py --fast")
    terminal.expect("Your move")
    terminal.send("p")
    terminal.expect("You win")
    return terminal


def test_esc_and_q_answer_during_a_save_and_quitting_waits_for_it(terminal, here):
    terminal.send("\x1b")
    started_process(here)
    for awaited, key in ("Your result", "\x1b"), ("Choose a game", "q"):
        terminal.expect(awaited)
        terminal.send(key)
    terminal.expect_exact(waiting("slow", TWICE))
    (here / "go").touch()
    status, printed = finish(terminal)
    assert (status, "won 1, lost 0" in printed) == (0, True)
    assert (here / "log").read_text() == "loaded\nsaved\n"


@pytest.mark.parametrize("quits_first", [True, False])
def test_a_further_ctrl_c_ends_the_wait_for_a_save(quits_first, terminal, here):
    if quits_first:
        terminal.send("q")
        terminal.expect_exact(waiting("slow", TWICE))
    terminal.sendintr()
    bot = started_process(here)
    terminal.expect_exact(waiting("slow"))
    terminal.sendintr()
    status, printed = finish(terminal)
    assert (status, "won 1, lost 0" in printed, "was killed" in printed) == (130, True, False)
    wait_until(lambda: not is_running(bot))
    assert (here / "log").read_text() == "loaded\n"


def test_a_ctrl_c_soon_after_quitting_is_the_same_request(with_times, here):
    with_times(one_request=60)
    write_bots(here, slow=SAVES_AFTER_GO)
    terminal = on_terminal("rps --opponent slow.py")
    terminal.expect("Your move")
    terminal.sendintr()
    started_process(here)
    terminal.sendintr()
    terminal.expect_exact(waiting("slow"))
    (here / "go").touch()
    assert (finish(terminal)[0], (here / "log").read_text()) == (130, "loaded\nsaved\n")


def test_another_go_waits_for_the_last_games_save(terminal, here):
    terminal.send("\x1b")
    started_process(here)
    terminal.expect("Another go")
    terminal.send("a")
    terminal.expect("against a bot")
    terminal.expect("Working")
    (here / "go").touch()
    terminal.expect("Your move")
    terminal.send("q")
    assert (finish(terminal)[0], (here / "log").read_text()) == (0, "loaded\nsaved\n" * 2)
