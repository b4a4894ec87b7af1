"""Print to the standard streams, whatever their encoding, and report a failed read or write."""

import errno
import locale
import os
import sys
from contextlib import AbstractContextManager, nullcontext, redirect_stderr
from typing import Any, TextIO, cast

from tossup.core.terminals import is_terminal

# The command's name in hints. A player who uses ./play has no command named tossup.
COMMAND = os.environ.get("TOSSUP_COMMAND", "tossup")


def can_show(glyphs: str, stream: TextIO | None) -> bool:
    """Return whether the terminal behind a stream can show all of these characters."""
    if sys.platform == "win32":  # Its console shows Unicode in any locale.
        return printable(glyphs, stream) == glyphs
    encoding = getattr(stream, "encoding", None) or "utf-8"
    if encoding == "utf-8":  # From Python 3.15 every stream reports UTF-8, whatever the locale.
        encoding = locale.getencoding()
    return glyphs.encode(encoding, "replace").decode(encoding) == glyphs


def printable(text: str, stream: TextIO | None) -> str:
    """Return the text with "?" in place of each character that the stream's encoding lacks."""
    encoding = getattr(stream, "encoding", None) or "utf-8"
    return text.encode(encoding, "replace").decode(encoding)


def say(*lines: str) -> None:
    """Print lines and flush them, so that a program at the other end of a pipe gets them now."""
    print(printable("\n".join(lines), sys.stdout), flush=True)


def warn(message: str) -> None:
    """Print a message on standard error."""
    if sys.stderr:
        print(printable(f"tossup: {message}", sys.stderr), file=sys.stderr, flush=True)


def warn_of(error: BaseException) -> None:
    """Print an error's message, and its notes, such as which bot was running at Ctrl-C."""
    for message in filter(None, [str(error), *getattr(error, "__notes__", [])]):
        warn(message)


def forgiving_standard_error() -> AbstractContextManager[object]:
    """Let a command go on when its messages cannot be written, as after its terminal has closed."""
    return redirect_stderr(cast(TextIO, _Forgiving(sys.stderr))) if sys.stderr else nullcontext()


class _Forgiving:
    """Stands in for standard error, and drops the text that it cannot take."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        # `input` flushes standard error and ignores any exception. If that ran Python code, such as
        # `__getattr__` below, a Ctrl-C that arrived just then would be lost.
        self.flush = stream.flush

    def write(self, text: str) -> int:
        try:
            self._stream.write(text)
            self._stream.flush()
        except OSError:
            _discard(2)
        return len(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


def end_line() -> None:
    """Move past the unfinished line that Ctrl-C or Ctrl-D leaves on a terminal."""
    if is_terminal(sys.stdout):
        say("")


def fail(error: OSError) -> int:
    """Print why a read or write failed, and return the exit status. A closed pipe is silent."""
    _discard(1)
    # Windows reports a closed pipe as EINVAL.
    if error.errno == errno.EPIPE or (error.errno == errno.EINVAL and os.name == "nt"):
        return 0
    warn(f"cannot read or write: {error.strerror or error}")
    return 1


def _discard(descriptor: int) -> None:
    # Send the stream to the null device. Python flushes it once more on exit, which would fail.
    os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
