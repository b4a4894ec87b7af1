"""Questions of the `tossup` command, whose input may be anything that a pipe can carry."""

import codecs
import io
import sys
from collections.abc import Callable
from functools import cache

from tossup import console
from tossup.console import T

LONGEST_LINE = 64 * 1024

_MARKED_ENCODINGS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}


class LineTooLongError(Exception):
    """The input has a line that no question could need."""


def ask(question: str | Callable[[], None], parse: Callable[[str], T]) -> T:
    """Ask until the answer is accepted. Raises EOFError at the end of input."""
    return console.ask(question, parse, _read_line)


@cache
def _follow_byte_order_mark(stdin: io.TextIOWrapper) -> None:
    # Files saved on Windows announce their encoding, which may not be the locale's.
    if isinstance(stdin.buffer, io.BufferedReader) and not stdin.isatty():
        start = stdin.buffer.peek(3)
        for mark, encoding in _MARKED_ENCODINGS.items():
            if start.startswith(mark):
                stdin.reconfigure(encoding=encoding, errors="surrogateescape")


def _read_line(prompt: str) -> str:
    print(prompt, end="", flush=True)
    if isinstance(sys.stdin, io.TextIOWrapper):
        _follow_byte_order_mark(sys.stdin)
    try:
        line = sys.stdin.readline(LONGEST_LINE + len("\r\n"))
    except UnicodeDecodeError:  # Broken UTF-16, which cannot be read past.
        raise EOFError from None
    if not line:
        raise EOFError
    if len(line.rstrip("\r\n").encode(errors="replace")) > LONGEST_LINE:
        raise LineTooLongError("a line of the input is longer than 64 KiB")
    return line
