"""The program that runs bot files, in a process apart from Tossup's.

Tossup's side of the conversation is in file_side.py. Tossup starts a match by sending an `order`.
It asks for each later move by sending the other side's last move as one byte, and ends the match
with `STOP`. This program answers on standard output, with lines that start with `MARK`. Anything
else there was printed by the bot. The steps that end a bot are in ending.py.

Every match has a new process. Where Python can fork, that is a copy of this one, which itself never
runs a bot. On Windows this program is started anew for each match, so it must start quickly: it and
its imports avoid slow modules such as `typing`, `re`, `inspect` and `threading`.
"""

from __future__ import annotations

import _thread
import atexit
import gc
import io
import os
import random
import signal
import sys
from time import sleep

from tossup.opponents import blame
from tossup.opponents.contestant import WHAT_A_BOT_IS, Contestant
from tossup.opponents.files.ending import Stage
from tossup.opponents.files.orphan import Orphan
from tossup.opponents.files.watching import watch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn

CAN_FORK = hasattr(os, "fork")
TICK_SECONDS = 0.1
STOP = b"s"
STOP_AFTER_AN_INTERRUPT = b"i"  # Sent in place of STOP if Tossup has interrupted the bot.
MARK = b"\xff\x00tossup "  # No UTF-8 text contains these bytes.
# The kinds of message. A space and the detail follow each.
STARTED = "started"  # No detail: the bot starts to load, or has loaded and starts its first move.
MOVED = "moved"  # The move's number.
FAILED = "failed"  # The cause.
SAVE_FAILED = "save-failed"  # An error that the bot raised while it was being ended.
THINKING = "thinking"  # The file and line that the bot has reached.
OPENED = "opened"  # A report from watching.py about a file that the bot uses.
ENDED = "ended"  # The exit status of the match's process.

_LONGEST_ORDER = 2**16
# The kinds of object that the built-in `open` makes.
_FILES = io.TextIOWrapper, io.BufferedWriter, io.BufferedReader, io.BufferedRandom, io.RawIOBase


def order(seed: int, path: str) -> bytes:
    """Return the request that starts a match and asks for its first move."""
    return os.fsencode(f"{seed}\0{path}")


def message(kind: str, detail: object = "") -> bytes:
    """Return a message for Tossup, which is always one line."""
    line = f"{kind} {detail}".replace("\n", " ")
    return MARK + line.encode(errors="backslashreplace") + b"\n"


def _write(pipe: int, data: bytes) -> int:
    """Write to Tossup. If it has gone, drop the data: an error could cut a bot's save short."""
    try:
        return os.write(pipe, data)
    except OSError:
        return len(data)


def _play(path: str, moves: int, requests: int, replies: int, orphan: Orphan) -> object:
    """Answer each request for a move, until Tossup ends the match or has gone.

    Return the error that stopped the bot, or None.
    """
    _set_up_the_streams()
    sys.breakpointhook = lambda *_, **__: None  # A debugger could not read its commands.
    _thread.start_new_thread(_report_the_line, (_thread.get_ident(), replies, orphan))
    moved = [message(MOVED, move) for move in range(moves)]
    is_thinking, was_interrupted = True, False

    def interrupt(*_: object) -> None:
        nonlocal was_interrupted
        # The signal may come just after the bot has finished its move. It may also come a second
        # time, if Tossup goes while the bot is saving. Neither of those may cut a save short.
        if is_thinking and not was_interrupted:
            was_interrupted = True
            raise KeyboardInterrupt

    try:
        if sys.platform != "win32":
            signal.signal(signal.SIGINT, interrupt)
        bot = Contestant("the bot", lambda: _load(path, replies), moves)
        while True:
            move = bot.move()
            is_thinking = False
            _try_to("flush", sys.stdout)
            _write(replies, message(FAILED, bot.cause) if bot.cause else moved[move])
            request = os.read(requests, 1)
            # If an interrupted bot raised an error, that may have cut its save short. An illegal
            # move is not such an error, since an interrupted bot need not return a move.
            if request == STOP_AFTER_AN_INTERRUPT and not bot.made_an_illegal_move:
                _report_a_failed_save(replies, bot.error)
            if request in (STOP, STOP_AFTER_AN_INTERRUPT, b""):
                return bot.error
            is_thinking = True
            bot.observe(move, request[0])
    except KeyboardInterrupt as error:  # The bot is being ended, or has raised this itself.
        is_thinking = False
        _write(replies, message(FAILED, f"KeyboardInterrupt{blame.where(error, None)}"))
        os.read(requests, 1)
        return error


def _load(path: str, replies: int) -> object:
    """Run the bot's file, and return its `move`."""
    os.chdir(os.path.dirname(path))
    # On macOS a folder can be typed in any letter case. `getcwd` gives the true spelling, which
    # `watch` needs in order to recognise the files in that folder.
    folder, name = os.getcwd(), os.path.basename(path)
    path = os.path.join(folder, name)
    watch(folder, lambda report: _write(replies, message(OPENED, report)))
    # The file's folder comes last, so that a file such as random.py cannot hide a standard module.
    sys.path.append(folder)
    sys.argv = [path]
    module = sys.modules["tossup_bot"] = type(sys)("tossup_bot")
    module.__file__ = path
    _write(replies, message(STARTED))
    with open(path, "rb") as file:
        code = compile(file.read(), path, "exec", dont_inherit=True)
    exec(code, vars(module))
    if not callable(getattr(module, "move", None)):
        raise AttributeError(f"{name} has no function named move. {WHAT_A_BOT_IS}")
    _write(replies, message(STARTED))
    return module.move


def _report_the_line(thread: int, replies: int, orphan: Orphan) -> None:
    """Keep telling Tossup how far the bot has got, in case it runs out of time or is stopped."""
    while True:
        sleep(TICK_SECONDS)
        try:
            os.write(replies, message(THINKING, blame.place_of(sys._current_frames()[thread])))
        except OSError:  # Tossup has gone.
            if not CAN_FORK:  # Otherwise `_wait_for_the_match` ends the bot.
                orphan.end()
            return


class _NoInput(io.TextIOWrapper):
    def readline(self, *_: object) -> NoReturn:
        raise EOFError(blame.NO_INPUT)


def _set_up_the_streams() -> None:
    """Make `input()` fail instead of waiting. Make `print` write UTF-8, and never fail.

    This relies on Python's option -u, which process.py gives. With it, `stream.buffer` is the raw
    file and holds nothing back, so its `write` is the only call that can meet a closed pipe.
    """
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    sys.stdin = _NoInput(io.FileIO(0, closefd=False))
    for pipe, stream in (1, sys.stdout), (2, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
            stream.buffer.write = lambda data, pipe=pipe: _write(pipe, data)


def _try_to(method: str, thing: object) -> Exception | None:
    """Call a method, and return any error that could mean lost data, as when the disk is full."""
    try:
        getattr(thing, method)()
    except ValueError:  # The object is already closed.
        pass
    except Exception as error:
        # The object lacks an attribute if it has no such method, or if it could not be opened.
        if not (isinstance(error, AttributeError) and error.obj is thing):
            return error
    return None


def _report_a_failed_save(replies: int, error: BaseException | None) -> None:
    if isinstance(error, Exception):  # This leaves out `sys.exit`, which is a proper way to end.
        _write(replies, message(SAVE_FAILED, blame.describe(error, None)))


def _save(replies: int) -> None:
    """Run the bot's `atexit` functions, and finalise its objects, such as a shelf that is open.

    Python's own exit would take half as long as the match, and wait for the bot's threads.
    """
    # Python passes an error in an `atexit` function to the first hook, and one in a
    # `weakref.finalize` to the second. Then it goes on to the next function.
    sys.unraisablehook = lambda caught: _report_a_failed_save(replies, caught.exc_value)
    sys.excepthook = lambda _, error, __: _report_a_failed_save(replies, error)
    # Shut down any ProcessPoolExecutor first. Otherwise the `atexit` function of `multiprocessing`
    # waits for its workers for ever. Thread pools are left alone, since a thread may never end.
    _try_to("_python_exit", sys.modules.get("concurrent.futures.process"))
    atexit._run_exitfuncs()
    gc.collect()  # As in Python's own exit, this also lists each object after its owner.
    unfinished = [each for each in gc.get_objects() if hasattr(type(each), "__del__")]
    standard = []  # The standard library's objects come last, since the bot's may still use them.
    for each in unfinished:
        if type(each).__module__.partition(".")[0] in sys.stdlib_module_names:
            standard.append(each)
            continue
        try:
            each.__del__()
        except Exception as error:
            _report_a_failed_save(replies, error)
    # Write out every buffer before anything closes. A shelf or a gzip file then writes its end to
    # an ordinary file as it closes, so ordinary files stay open and get one more flush.
    for method in "sync", "flush", "__del__", "flush":
        for each in standard:
            if method == "flush" or not isinstance(each, _FILES):
                _report_a_failed_save(replies, _try_to(method, each))


def _seed_random(seed: int) -> None:
    """Seed `random`. A bot's own `random.Random()` or `random.seed()` then follows the seed too."""
    # NumPy seeds its generators with `secrets`, which reads this private name. Adding 2**32 gives
    # it a sequence of its own, apart from that of `seeds`.
    random._urandom = random.Random(seed + 2**32).randbytes  # type: ignore[attr-defined]
    seeds, usual = random.Random(seed), random.Random.seed

    def repeatable(generator: random.Random, a: Any = None, version: int = 2) -> None:
        usual(generator, seeds.getrandbits(64) if a is None else a, version)

    random.Random.seed = repeatable  # type: ignore[method-assign, assignment]
    random.seed = repeatable.__get__(random.seed.__self__)  # type: ignore[attr-defined]
    random.seed()


def _wait_for_the_match(process: int, tossup: int, orphan: Orphan) -> None:
    """Wait for a match's process to end, and report it. If Tossup goes first, end the bot.

    A thread in the match's process could not be relied on to end the bot. While the bot is in one
    long operation, such as `9 ** 9 ** 9`, Python runs none of that process's other threads.
    """
    assert sys.platform != "win32"

    def check_on_tossup(*_: object) -> None:
        if os.getppid() != tossup:
            signal.setitimer(signal.ITIMER_REAL, 0)
            orphan.end()

    signal.signal(signal.SIGALRM, check_on_tossup)
    signal.setitimer(signal.ITIMER_REAL, TICK_SECONDS, TICK_SECONDS)
    _, status = os.waitpid(process, 0)
    signal.setitimer(signal.ITIMER_REAL, 0)
    signal.signal(signal.SIGALRM, signal.SIG_DFL)
    # End any programs that the bot started. They are in this process's group, which 0 stands for.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    os.killpg(0, signal.SIGTERM)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    _write(1, message(ENDED, os.waitstatus_to_exitcode(status)))


def main(moves: str, tossup: str) -> None:
    """Play each match that is ordered. The arguments are text; `tossup` is Tossup's process id."""
    # Tossup sends this signal only to interrupt a thinking bot, so `_play` sets a handler for that.
    # Otherwise the signal is ignored, so that it cannot end this process and lose a bot's data.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.freeze()  # So that `gc.get_objects` lists only what a bot has made.
    while request := os.read(0, _LONGEST_ORDER):
        orphan = Orphan()
        if CAN_FORK and (process := os.fork()):
            _wait_for_the_match(process, int(tossup), orphan)
        else:
            seed, path = os.fsdecode(request).split("\0")
            _seed_random(int(seed))
            # These are copies of the pipes, so the bot may close or replace the standard streams.
            requests, replies = os.dup(0), os.dup(1)
            # An error's traceback holds the files that the bot had open in local variables. Keep it
            # until `_save` has completed them: the garbage collector could lose their contents.
            _error = _play(path, int(moves), requests, replies, orphan)
            orphan.enter(Stage.SAVING)
            _save(replies)
            orphan.enter(Stage.ENDED)
            os._exit(0)
