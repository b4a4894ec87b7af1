"""Printing, asking, and the pieces that boards and reports are drawn from. Not public.

This file has the standard streams, and how a command ends.
"""

import errno
import locale
import os
import signal
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TextIO

if sys.platform == "win32":
    import ctypes
    import msvcrt

INTERRUPTED = 130
PAUSE_SECONDS = 0.25
LONGEST_TURN_SECONDS = 2.0

_KILLS = [sig for sig in signal.Signals if sig.name in ("SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")]


def is_terminal(stream: TextIO | None) -> bool:
    """Tell whether a standard stream is a terminal. It may be closed or replaced."""
    return bool(stream and hasattr(stream, "isatty") and stream.isatty())


def is_real_terminal(stream: TextIO | None) -> bool:
    """Tell whether a stream can be controlled as a terminal. IDLE and NUL only claim to be one."""
    try:
        return stream is not None and stream.isatty() and _has_modes(stream.fileno())
    except (AttributeError, OSError):
        return False


def _has_modes(descriptor: int) -> bool:
    if sys.platform == "win32":
        handle, modes = ctypes.c_void_p(msvcrt.get_osfhandle(descriptor)), ctypes.c_ulong()
        return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(modes)))
    return os.isatty(descriptor)


def local_encoding(stream: TextIO | None) -> str:
    """Give the encoding of whoever is at a stream's other end."""
    encoding = getattr(stream, "encoding", None) or "utf-8"
    # From Python 3.15 every stream reports UTF-8, whatever the locale.
    return locale.getencoding() if encoding == "utf-8" else encoding


def can_show(glyphs: str, stream: TextIO | None) -> bool:
    if sys.platform == "win32":  # Its console shows Unicode in any locale.
        return printable(glyphs, stream) == glyphs
    encoding = local_encoding(stream)
    return glyphs.encode(encoding, "replace").decode(encoding) == glyphs


def printable(text: str, stream: TextIO | None) -> str:
    """Put "?" for each character that the stream's encoding lacks."""
    encoding = getattr(stream, "encoding", None) or "utf-8"
    return text.encode(encoding, "replace").decode(encoding)


def say(*lines: str) -> None:
    """Print lines at once, so that a program at the other end of a pipe has them."""
    print(printable("\n".join(lines), sys.stdout), flush=True)


def warn(message: str) -> None:
    if sys.stderr:
        print(printable(f"tossup: {message}", sys.stderr), file=sys.stderr, flush=True)


def pause_between(steps: int) -> float:
    """Give the seconds from one roll to the next, so that a long turn does not drag."""
    return min(PAUSE_SECONDS, LONGEST_TURN_SECONDS / steps)


def reveal(steps: Sequence[str], fast: bool = False) -> None:
    """Print the steps of a turn, one at a time on a terminal and all at once elsewhere."""
    if fast or not is_terminal(sys.stdout):
        say(*steps)
        return
    start, pause = time.monotonic(), pause_between(len(steps))
    try:
        for number, step in enumerate(steps, 1):
            # Sleeping until a deadline keeps thousands of small delays from adding up.
            time.sleep(max(0.0, start + number * pause - time.monotonic()))
            say(step)
    except KeyboardInterrupt:
        end_line()
        raise


def end_line() -> None:
    """Move past the unfinished line that Ctrl-C or Ctrl-D leaves on a terminal."""
    if is_terminal(sys.stdout):
        say("")


@contextmanager
def holding_ctrl_c(hurry: Callable[[], object] = lambda: None) -> Iterator[list[int]]:
    """Put off a Ctrl-C or a kill until some work is done. Call `hurry` for each, and list them."""
    held: list[int] = []

    def hold(number: int, _frame: object) -> None:
        held.append(number)
        hurry()

    handled = [each for each in (signal.SIGINT, *_KILLS) if callable(signal.getsignal(each))]
    usual = {each: signal.signal(each, hold) for each in handled}
    try:
        yield held
    finally:
        for each, handler in usual.items():
            signal.signal(each, handler)
        if held:
            signal.raise_signal(held[0])


@contextmanager
def _stopping_as_on_ctrl_c() -> Iterator[None]:
    """Have a kill unwind the program, so that whatever changed the terminal changes it back."""
    if not any(map(is_terminal, (sys.stdin, sys.stdout, sys.stderr))):
        yield
        return

    def interrupt(*_: object) -> None:
        handler = signal.getsignal(signal.SIGINT)  # Not callable where Ctrl-C is ignored.
        (handler if callable(handler) else signal.default_int_handler)(signal.SIGINT, None)

    # A signal that is ignored, as SIGHUP is under nohup, stays so.
    fatal = [each for each in _KILLS if signal.getsignal(each) == signal.SIG_DFL]
    try:
        for each in fatal:
            signal.signal(each, interrupt)
        yield
    finally:
        for each in fatal:
            signal.signal(each, signal.SIG_DFL)


def run(program: Callable[[], int | None]) -> int:
    """Run a program and give its exit status, with no traceback for Ctrl-C or a closed pipe."""
    try:
        with _stopping_as_on_ctrl_c():
            return program() or 0
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        return fail(error)


def fail(error: OSError) -> int:
    """Explain a failed read or write, unless it is only a closed pipe, and give the exit status."""
    _discard(1)
    # Windows reports a closed pipe as EINVAL.
    if error.errno == errno.EPIPE or (error.errno == errno.EINVAL and os.name == "nt"):
        return 0
    try:
        warn(f"cannot read or write: {error.strerror or error}")
    except OSError:  # The terminal has closed.
        _discard(2)
    return 1


def _discard(descriptor: int) -> None:
    # Python flushes its output once more as it exits; give that somewhere to go.
    os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
