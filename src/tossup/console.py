"""Lines in and out, for plain play, the classic programs and the reports."""

import errno
import io
import os
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TextIO, TypeVar

T = TypeVar("T")

INTERRUPTED = 130
PAUSE_SECONDS = 0.25
LONGEST_TURN_SECONDS = 2.0


def is_terminal(stream: TextIO | None) -> bool:
    """Tell whether a standard stream is a terminal. It may be closed or replaced."""
    return bool(stream and hasattr(stream, "isatty") and stream.isatty())


def printable(text: str, stream: TextIO | None) -> str:
    """Put "?" for each character that the stream's encoding lacks."""
    encoding = getattr(stream, "encoding", None) or "utf-8"
    return text.encode(encoding, "replace").decode(encoding)


def say(*lines: str) -> None:
    """Print lines at once, so that a program at the other end of a pipe has them."""
    print(printable("\n".join(lines), sys.stdout), flush=True)


def warn(message: str) -> None:
    """Print a message on standard error."""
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
        _end_line()
        raise


def _read_with_input(prompt: str) -> str:
    return input(prompt)  # Looked up on each call, since a teacher's test may replace it.


def ask(
    question: str | Callable[[], None],
    parse: Callable[[str], T],
    read: Callable[[str], str] = _read_with_input,
) -> T:
    """Ask until `parse` accepts the answer. A question is a text, or a function that shows one."""
    if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.errors != "surrogateescape":
        # Undecodable bytes should be a wrong answer, not an exception.
        with suppress(io.UnsupportedOperation):
            sys.stdin.reconfigure(errors="surrogateescape")
    prompt = "> " if is_terminal(sys.stdin) and is_terminal(sys.stdout) else ""
    while True:
        say(question) if isinstance(question, str) else question()
        if sys.stdin is None:
            raise EOFError
        try:
            answer = read(prompt)
        except (EOFError, KeyboardInterrupt):
            _end_line()
            raise
        try:
            return parse(answer)
        except ValueError as accepted:
            say(str(accepted))


def _end_line() -> None:
    """Move past the unfinished line that Ctrl-C or Ctrl-D leaves on a terminal."""
    if is_terminal(sys.stdout):
        say("")


def run(program: Callable[[], int | None]) -> int:
    """Run a program and give its exit status, with no traceback for Ctrl-C or a closed pipe."""
    try:
        return program() or 0
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Python flushes standard output once more as it exits; give that somewhere to go.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        if error.errno in (errno.EPIPE, errno.EINVAL):  # Windows reports a closed pipe as EINVAL.
            return 0
        warn(f"cannot read or write: {error.strerror or error}")
        return 1
