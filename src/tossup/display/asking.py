"""Ask the questions of plain play: at a terminal, in Jupyter or IDLE, or through a pipe."""

import getpass
import io
import sys
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from types import BuiltinFunctionType

from tossup.core.answers import Meaning
from tossup.core.errors import UsageError
from tossup.core.terminals import is_real_terminal, is_terminal
from tossup.display.keyboard import can_edit_lines, editing, unechoed, woken_often
from tossup.display.streams import end_line, say

LONGEST_LINE = 64 * 1024


def ask(question: str, parse: Callable[[str], Meaning], secret: bool = False) -> Meaning:
    """Ask until `parse` accepts the answer. Raises EOFError at the end of input.

    A `secret` answer is not shown as it is typed, except in IDLE, which cannot hide it.
    """
    prompt = "> " if is_terminal(sys.stdin) and is_terminal(sys.stdout) else ""
    with _reader(secret) as read:
        while True:
            say(question)
            try:
                with woken_often():
                    answer = read(prompt)
            except (EOFError, KeyboardInterrupt):
                end_line()
                raise
            if len(answer.encode(errors="replace")) > LONGEST_LINE:
                raise UsageError("a line of the input is longer than 64 KiB")
            try:
                return parse(answer)
            except ValueError as accepted:
                say(str(accepted))


@contextmanager
def _reader(secret: bool) -> Iterator[Callable[[str], str]]:
    """Set up the terminal for a question, and yield the function that reads the answer."""
    in_notebook = not isinstance(input, BuiltinFunctionType)  # Jupyter replaces `input`.
    if secret and (in_notebook or (sys.platform == "win32" and is_real_terminal(sys.stdin))):
        yield lambda prompt: _from_host(getpass.getpass, prompt)
    elif in_notebook or not isinstance(sys.stdin, io.TextIOWrapper):
        yield lambda prompt: _from_host(input, prompt)
    elif secret:
        with unechoed():
            yield _lines_of(sys.stdin).read_unechoed
    elif can_edit_lines():
        with editing():
            yield _lines_of(sys.stdin).read_edited
    else:
        yield _lines_of(sys.stdin).read


def _from_host(read: Callable[[str], str], prompt: str) -> str:
    """Read an answer with Jupyter's or IDLE's own function, or Windows' hidden input."""
    try:
        return read(prompt)
    except RuntimeError:  # Standard input is closed, or a notebook runs with nobody to answer.
        raise EOFError from None


class _Lines:
    """Reads answers from standard input: as UTF-8 from a pipe, and as typed from a terminal."""

    def __init__(self, stream: io.TextIOWrapper) -> None:
        self._stream = stream
        self._is_piped = not stream.isatty()
        self._previous = ""
        # "surrogateescape" lets wrong bytes through, so that the lines before them are still read.
        with suppress(io.UnsupportedOperation):  # Raised if the stream has already been read.
            encoding = "utf-8" if self._is_piped else None
            stream.reconfigure(encoding=encoding, errors="surrogateescape", newline="\n")

    def read(self, prompt: str) -> str:
        """Return a line without its line end. Reading stops early if the line is too long."""
        print(prompt, end="", flush=True)
        line = ""
        while len(line) <= LONGEST_LINE:
            character = self._next_character()
            if not character and not line:
                raise EOFError
            if character in ("\r", "\n", ""):
                break
            if self._is_piped and unicodedata.category(character) == "Cs":  # An undecodable byte.
                raise UsageError("the piped answers are not UTF-8 text; save them as UTF-8")
            line += character
        return line

    def read_unechoed(self, prompt: str) -> str:
        """Read a hidden answer, and then print the new line that the terminal did not show."""
        line = self.read(prompt)
        end_line()
        return line

    def read_edited(self, prompt: str) -> str:
        """Read a line with the line editor. `input` decodes it as `__init__` has arranged."""
        return input(prompt)

    def _next_character(self) -> str:
        # Read one character at a time. After a CR, `readline` would wait to see whether an LF
        # follows, and a program that ends its answers with CR alone would never get a reply.
        character = self._stream.read(1)
        is_rest_of_crlf = self._previous + character == "\r\n"
        self._previous = character
        return self._next_character() if is_rest_of_crlf else character


@cache
def _lines_of(stream: io.TextIOWrapper) -> _Lines:
    """Return the same reader for a stream each time, since a CRLF can span two answers."""
    return _Lines(stream)
