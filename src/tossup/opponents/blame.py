"""Describe a bot's failure, with the file and line in its author's own code."""

import os
import traceback

_STANDARD_LIBRARY = os.path.dirname(os.__file__) + os.sep
_TOSSUP = os.path.dirname(os.path.dirname(__file__)) + os.sep


def describe(error: BaseException, function: object) -> str:
    """Return an error and its place, as in "KeyError: 3 (mybot.py, line 4)"."""
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        return f"{type(error).__name__}: {error.msg} ({_place(error.filename, error.lineno)})"
    return "".join(traceback.format_exception_only(error)).strip() + where(error, function)


def where(error: BaseException, function: object) -> str:
    """Return the last line of the bot's own code that ran, as in " (mybot.py, line 4)".

    If the error was not raised in that code, as with an illegal move, return the line on which
    the bot's `function` is defined. Return "" if there is no such line.
    """
    for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
        if not _is_a_library(frame.f_code.co_filename):
            return f" ({_place(frame.f_code.co_filename, line)})"
    code = getattr(function, "__code__", None)
    if code and not _is_a_library(code.co_filename):
        return f" (the function at {_place(code.co_filename, code.co_firstlineno)})"
    return ""


def forfeit_line(name: str, round_: int, cause: str, matches: int = 1) -> str:
    """Return the sentence that reports a bot's first forfeit, and how many it had."""
    how_often = f" {matches:,} matches, first" if matches > 1 else ""
    return f"{name} forfeited{how_often} in round {round_:,}: {cause}"


def _is_a_library(file: str) -> bool:
    is_installed = "site-packages" in file or "dist-packages" in file
    # Compiled libraries such as NumPy report the .pyx files that they were built from.
    return (
        is_installed or file.startswith((_STANDARD_LIBRARY, _TOSSUP, "<frozen")) or ".pyx" in file
    )


def _place(file: str, line: int) -> str:
    return f"{os.path.basename(file)}, line {line}"
