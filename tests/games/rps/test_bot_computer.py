"""`tossup rps --opponent FILE.py`, in both front ends."""

import re

import pytest

from bots import (
    COPYCAT,
    FAILS_IN_ROUND_3,
    ITS_CAUSE,
    KEEPS_ASKING,
    LOOPS,
    SAVES_SLOWLY,
    STUCK_IN_C,
    TELLS_ITS_ID,
    always,
    failed_save,
    from_round_2,
    is_running,
    killed,
    started_process,
    wait_until,
    write_bots,
)
from saved import WIN, execute, save
from support import finish, on_terminal, run, run_json, start, typed

FORFEIT = f"tossup: bad forfeited in round 3: {ITS_CAUSE}"


@pytest.fixture(autouse=True)
def _bots(here):
    write_bots(here, copycat=COPYCAT, bad=FAILS_IN_ROUND_3, spock=always("Spock"), asks="input()")


def test_plain_play_follows_the_bot_and_saves_nothing():
    save("Ada", "rps", WIN, WIN, WIN, turns=3)
    result = run("rps --opponent copycat.py --turns 3", typed("p s s"))
    assert re.findall(r"The computer chose (\w+)", result.out) == ["Rock", "Paper", "Scissors"]
    assert "Nothing of this game is saved." in result.lines[1]
    assert "You beat the bot, 2 to 0!" in result.lines
    assert not re.search("to beat|leaderboard|ranks", result.out)
    assert (result.status, execute("SELECT count(*) FROM turns")) == (0, [(3,)])


def test_house_rules_reach_the_bot():
    assert "Spock vaporizes rock" in run("rps --lizard-spock --opponent spock.py", "r\n").out


def test_an_error_ends_plain_play_with_its_results():
    result = run("rps --opponent bad.py", typed("r y r y r"))
    assert result.err.splitlines() == ["thinking"] * 3 + [FORFEIT]
    assert (result.status, result.lines[-4]) == (1, "You won 1 game(s).")


def test_a_bot_cannot_take_the_players_answers():
    result = run("rps --opponent asks.py", "r\n")
    assert (result.status, "a bot cannot ask for input (asks.py, line 1)" in result.err) == (
        1,
        True,
    )


def test_the_full_screen_says_that_nothing_is_saved_and_ends_on_the_error():
    terminal = on_terminal("rps --opponent bad.py --fast")
    for awaited in "Nothing of this game is saved", "Paper covers rock", "Rock smashes scissors":
        terminal.expect(awaited)
        terminal.send("r")
    status, printed = finish(terminal)
    assert (status, printed.splitlines()[-1], "thinking" in printed) == (1, FORFEIT, False)
    assert run_json("history") == []


@pytest.mark.parametrize(
    ("house", "keys", "status"),
    [("", "q", 1), ("", "\x1b", 1), ("", "\x03", 130), ("", "r", 1), ("--turns 9", "ny", 1)],
)
def test_a_bot_that_has_failed_says_so_and_any_way_of_leaving_shows_why(house, keys, status):
    terminal = on_terminal(f"rps --opponent bad.py --fast {house}")
    for awaited in "Your move", "Paper covers rock":
        terminal.expect(awaited)
        terminal.send("r")
    terminal.expect("Rock smashes scissors")
    terminal.expect("The bot has failed. Leave the game to see why.")
    terminal.send(keys)
    exit_status, printed = finish(terminal)
    assert (exit_status, printed.splitlines()[-1], printed.count(ITS_CAUSE)) == (status, FORFEIT, 1)
    assert ("won 1, lost 1" in printed, "Your result" in printed) == (True, False)


@pytest.mark.parametrize("key", ["q", "\x1b"])
@pytest.mark.parametrize("round_", [1, 2])
def test_a_bot_that_fails_just_after_the_player_leaves_is_reported(round_, key, with_times, here):
    with_times(move=60)
    fails = LOOPS.replace("while True: pass", "while not os.path.exists('go'): pass\n    1 / 0")
    write_bots(here, late=from_round_2(fails) if round_ == 2 else fails)
    terminal = on_terminal("rps --opponent late.py --fast")
    if round_ == 2:
        terminal.expect("Your move")
        terminal.send("r")
    started_process(here)
    terminal.send(key)
    terminal.expect_exact(["\x1b[?1049l"] if key == "q" else ["Another go", "Choose a game"])
    (here / "go").touch()
    status, printed = finish(terminal)
    assert (status, printed.count(f"late forfeited in round {round_}: ZeroDivisionError")) == (1, 1)


def test_the_full_screen_ends_on_a_file_that_does_not_load():
    status, printed = finish(on_terminal("rps --opponent asks.py"))
    assert (status, "asks forfeited in round 1" in printed) == (1, True)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("missing.py", "there is no file 'missing.py'"),
        ("copycat", "or a bot's .py file"),
        ("copycat.py --versus Bo", "cannot go with --opponent"),
        ("copycat.py --rolls 1", "cannot go with the bot"),
    ],
)
def test_wrong_arguments(arguments, message):
    result = run(f"rps --opponent {arguments}")
    assert (result.status, message in result.err) == (2, True)


@pytest.mark.parametrize("key", ["opponent", "bot_file"])
def test_a_path_in_the_score_file_is_never_run(key, here):
    write_bots(here, marks="open('ran', 'w')")
    save("Ada", "rps", WIN)
    execute("UPDATE sittings SET rules = ?", f'{{"{key}": "marks.py"}}')
    for command in "replay 1", "stats", "scores", "rps --opponent learner":
        assert "left out" in run(command).err
    assert not (here / "ran").exists()


def test_ctrl_c_in_plain_play_names_the_bot_that_loops(here):
    write_bots(here, loops="def move():\n    while True: print('looping')")
    terminal = on_terminal("rps --plain --opponent loops.py")
    terminal.expect("looping")
    terminal.sendintr()
    status, printed = finish(terminal)
    assert (status, "the bot loops was running (loops.py, line 2)." in printed) == (130, True)


def still_thinking(name, line):
    return f"tossup: {name} is still thinking ({name}.py, line {line}). Ctrl-C ends endless loops."


@pytest.mark.parametrize("body", ["pass", "print(end='x')"])
def test_plain_play_explains_an_endless_loop_on_a_line_of_its_own(body, here):
    loops = f"def move(mine, theirs):\n    while len(theirs) == 7: {body}\n    return 0"
    write_bots(here, mybot="\n" * 100 + loops)
    terminal = on_terminal("rps --plain --opponent mybot.py")
    terminal.send("r\ny\n" * 7)
    terminal.expect(r"\n(tossup: .*?)\r\n")
    assert (terminal.match[1], len(terminal.match[1])) == (still_thinking("mybot", 102), 80)
    assert terminal.before.count("It's a tie!") == 7
    terminal.sendintr()
    status, printed = finish(terminal)
    assert (status, "You tied with the computer 7 time(s)." in printed) == (130, True)


def test_each_long_move_is_announced_after_the_bots_unfinished_print(here):
    waits = "while not os.path.exists(f'go {len(mine)}'): time.sleep(0.01)"
    source = f"def move(mine, theirs):\n    print(end='hm')\n    {waits}\n    return 0"
    write_bots(here, slow=f"import os, time\n{source}")
    terminal = on_terminal("rps --plain --opponent slow.py --turns 2")
    for number in range(2):
        terminal.expect_exact(f"hm\r\n{still_thinking('slow', 4)}\r\n")
        (here / f"go {number}").touch()
        terminal.expect("Please choose")
        terminal.send("p\n")
    assert finish(terminal)[0] == 0


@pytest.mark.parametrize("command", ["rps --opponent slow.py", "tournament slow.py spock.py"])
def test_only_plain_play_announces_a_long_move(command, here):
    write_bots(here, slow="import time\ntime.sleep(5)\n1 / 0")
    printed = finish(on_terminal(command))[1]
    assert ("ZeroDivisionError" in printed, "still thinking" in printed) == (True, False)


def test_a_seed_repeats_a_game_against_a_file(here):
    write_bots(here, dice="import random\ndef move(): return random.randrange(3)")
    first, again, other = (
        run(f"rps --opponent dice.py --turns 20 --seed {seed}", "r\n" * 20) for seed in (1, 1, 2)
    )
    assert first == again != other


def test_a_game_has_no_time_limit(here):
    write_bots(here, slow=f"import time\ntime.sleep(12)\n{always(0)}")  # A tournament allows 10.
    result = run("rps --opponent slow.py", "p\n")
    assert (result.status, "You won 1 game(s)." in result.lines) == (0, True)
    assert result.err == f"{still_thinking('slow', 2)}\n"
    assert "'--time-limit' is not allowed" in run("rps --opponent copycat.py --time-limit 1").err


@pytest.mark.parametrize("source", [KEEPS_ASKING, STUCK_IN_C])
def test_ctrl_c_in_plain_play_ends_the_bot(source, with_times, here):
    with_times(limit=1)
    write_bots(here, stuck=source)
    terminal = on_terminal("rps --plain --opponent stuck.py")
    bot = started_process(here)
    terminal.sendintr()
    assert finish(terminal)[0] == 130
    wait_until(lambda: not is_running(bot))


@pytest.mark.parametrize(("key", "status"), [("q", 0), ("\x03", 130)])
def test_quitting_while_the_bot_thinks_ends_it_and_prints_the_scores(key, status, here):
    write_bots(here, slow=from_round_2(LOOPS))
    terminal = on_terminal("rps --opponent slow.py")
    terminal.expect("Your move")
    terminal.send("r")
    terminal.expect("The bot is thinking")
    bot = started_process(here)
    terminal.send(key)
    exit_status, printed = finish(terminal)
    scores, last = printed.splitlines()[-2:]
    assert (exit_status, scores.endswith("won 1, lost 0, tied 0 in 1 round")) == (status, True)
    assert last == "tossup: Stopped while the bot slow was running (slow.py, line 4)."
    wait_until(lambda: not is_running(bot))


@pytest.mark.parametrize("source", [LOOPS, STUCK_IN_C])
def test_esc_ends_a_looping_bot_and_later_games_play(source, with_times, here):
    with_times(limit=1)
    write_bots(here, stuck=source)
    terminal = on_terminal("rps --opponent stuck.py --fast")
    terminal.expect("Working")
    bot = started_process(here)
    for keys, awaited in ("\x1b", "My first"), ("4", "House rules"), ("\r", "Grand Winner"):
        terminal.send(keys)
        terminal.expect(awaited)
    assert not is_running(bot)
    terminal.send("q")
    assert finish(terminal)[0] == 0


def test_quitting_the_full_screen_waits_for_the_bots_save(here):
    write_bots(here, slow=SAVES_SLOWLY)
    terminal = on_terminal("rps --opponent slow.py")
    terminal.expect("Your move")
    terminal.send("q")
    assert (finish(terminal)[0], (here / "memory.txt").read_text()) == (0, "saved")


NEVER_SAVES = f"import atexit, time\n@atexit.register\ndef f(): {TELLS_ITS_ID}; time.sleep(600)\n"


def test_a_save_that_never_ends_is_stopped_with_a_warning(here):
    write_bots(here, slow=NEVER_SAVES + always(0))
    result = run("rps --opponent slow.py", "p\nn\n")
    assert (result.status, killed("slow", 10) in result.err) == (0, True)
    assert "still thinking" not in result.err


def test_ctrl_c_during_a_save_still_gives_the_closing_results(here):
    write_bots(here, slow=NEVER_SAVES + always(0))
    terminal = on_terminal("rps --plain --opponent slow.py")
    terminal.send("p\nn\n")
    bot = started_process(here)
    terminal.sendintr()
    status, printed = finish(terminal)
    assert (status, "You won 1 game(s)." in printed) == (130, True)
    assert killed("slow", 10) in printed
    wait_until(lambda: not is_running(bot))


def test_plain_play_shows_what_a_bot_prints_as_it_saves(here):
    fails = "import atexit\n@atexit.register\ndef save():\n    print('saving')\n    1 / 0\n"
    write_bots(here, ada=fails + always(0))
    with start("rps --opponent ada.py") as process:
        lines = process.communicate("p\nn\n", timeout=60)[1].splitlines()
    warning = failed_save("ada", "ZeroDivisionError: division by zero (ada.py, line 5)")
    assert (lines[0], lines[-1]) == ("saving", f"tossup: {warning}")
