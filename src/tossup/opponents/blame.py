"""Describe a bot's failure, with the file and line in its author's own code."""

from __future__ import annotations

import os

TYPE_CHECKING = False  # Not imported from `typing`, which would slow every bot's process.
if TYPE_CHECKING:
    from types import FrameType

LISTS_HOLD_NUMBERS = "The lists hold numbers: write 0 for rock, 1 for paper and 2 for scissors."
NO_INPUT = "a bot cannot ask for input"
_STANDARD_LIBRARY = os.path.dirname(os.__file__) + os.sep
_TOSSUP = os.path.dirname(os.path.dirname(__file__)) + os.sep
_LONGEST_ERROR = 400
# How Python's versions say that they cannot decode a file of code.
_NOT_UTF_8 = ("cannot contain null bytes", "'utf-8' codec can't decode", "Non-UTF-8")
# Code that is typed at Python's prompt, in IDLE or in IPython has a file name like these.
_TYPED_CODE = ("<stdin", "<python-input", "<pyshell", "<ipython-input")


def describe(error: BaseException, function: object) -> str:
    """Return an error and its place, as in "KeyError: 3 (mybot.py, line 4)"."""
    import traceback  # Slow to import, and most bots never fail.

    position = where(error, function)
    if isinstance(error, SyntaxError):
        text = f"{type(error).__name__}: {error.msg}"
        if error.filename and error.lineno and _is_the_bots_own(error.filename):
            position = f" ({place(error.filename, error.lineno)})"
    else:
        text = "".join(traceback.format_exception_only(error)).strip()
    advice = hint(error)
    return shortened(text) + position + (f". {advice}" if advice else "")


def hint(error: BaseException) -> str:
    """Return advice for a beginner's error, such as `KeyError: 0` from a dict of words, or ""."""
    if type(error) in (SyntaxError, ValueError) and any(e in str(error) for e in _NOT_UTF_8):
        return "Save the file as UTF-8."
    if isinstance(error, UnboundLocalError):
        name = str(error).partition("'")[2].partition("'")[0]  # Python quotes it in the message.
        return f"If {name} is set outside the function, start the function with: global {name}"
    if isinstance(error, EOFError) and str(error) == NO_INPUT and _came_while_loading(error):
        return 'Put such lines under `if __name__ == "__main__":`.'
    key = error.args[0] if isinstance(error, KeyError) and error.args else None
    return LISTS_HOLD_NUMBERS if type(key) is int and 0 <= key <= 2 else ""


def shortened(text: str) -> str:
    """Return a bot's own text, without its middle if it is very long."""
    half = _LONGEST_ERROR // 2
    return text if len(text) <= _LONGEST_ERROR else f"{text[:half]} ... {text[-half:]}"


def with_full_stop(text: str) -> str:
    """Return a cause or a note as a finished sentence, so that another can follow it."""
    return text if text.endswith((".", "?")) else f"{text}."


def where(error: BaseException, function: object) -> str:
    """Return the last line of the bot's own code that ran, as in " (mybot.py, line 4)".

    For a crash in a helper, add the nearest caller: " (mybot.py, line 2, called from line 6)".
    If the bot's own code did not raise the error, as with an illegal move, return the line on
    which the bot's `function` is defined. Return "" if there is no such line.
    """
    import traceback

    # `raise error` lists a frame twice. The dict keeps the line on which that frame first failed.
    frames = dict(traceback.walk_tb(error.__traceback__))
    places = [(frame.f_code.co_filename, line) for frame, line in frames.items()]
    own_places = [(file, line) for file, line in places if _is_the_bots_own(file)]
    if own_places:
        is_a_crash = not isinstance(error, KeyboardInterrupt)
        caller = _called_from(own_places) if is_a_crash else ""
        return f" ({place(*own_places[-1])}{caller})"
    code = getattr(function, "__code__", None)
    if code and _is_the_bots_own(code.co_filename):
        return f" (the function at {place(code.co_filename, code.co_firstlineno)})"
    return ""


def place_of(frame: FrameType | None) -> str:
    """Return the line of its own code that a running bot has reached: " (mybot.py, line 4)"."""
    while frame and not _is_the_bots_own(frame.f_code.co_filename):
        frame = frame.f_back
    if frame is None:
        return ""
    return f" ({place(frame.f_code.co_filename, frame.f_lineno or frame.f_code.co_firstlineno)})"


def place(file: str, line: int) -> str:
    """Return a place in a file, as in "mybot.py, line 4"."""
    return f"{os.path.basename(file)}, line {line}"


def stopped_line(title: str, position: str) -> str:
    """Return the sentence that says which bot Ctrl-C interrupted."""
    return f"Stopped while {title} was running{position}."


def forfeit_line(name: str, round_: int | None, cause: str, matches: int = 1) -> str:
    """Return the sentence that reports a bot's first forfeit, and how many it had.

    `round_` is None if the bot loses every round of every match, as after running out of time.
    """
    how_often = f" {matches:,} matches" if matches > 1 else ""
    if round_ is None:
        return f"{name} forfeited{how_often}: {cause}"
    first = ", first" if matches > 1 else ""
    return f"{name} forfeited{how_often}{first} in round {round_:,}: {cause}"


def _called_from(places: list[tuple[str, int]]) -> str:
    """Return the caller of a traceback's last place, as in ", called from line 6", or else ""."""
    last_file, last_line = places[-1]
    for file, line in reversed(places):
        # A comprehension or a recursive call can list one line twice.
        if (file, line) != (last_file, last_line):
            caller = f"line {line}" if file == last_file else place(file, line)
            return f", called from {caller}"
    return ""


def _came_while_loading(error: BaseException) -> bool:
    """Return whether an error was raised by a file's top-level lines, or by what they called."""
    import traceback

    frames = traceback.walk_tb(error.__traceback__)
    return any(frame.f_code.co_name == "<module>" for frame, _ in frames)


def _is_the_bots_own(file: str) -> bool:
    """Return whether a file in a traceback was written by the bot's author."""
    is_installed = "site-packages" in file or "dist-packages" in file
    if file.startswith((_STANDARD_LIBRARY, _TOSSUP)) or is_installed:
        return False
    # This leaves out the "<string>" of `eval`, and the .pyx or .pxi file of a compiled library.
    return file.lower().endswith(".py") or file.startswith(_TYPED_CODE)
