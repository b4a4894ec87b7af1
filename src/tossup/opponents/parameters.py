"""Find out which arguments a bot's function takes, without calling it."""

from __future__ import annotations

import sys
from types import FunctionType, MethodType

TYPE_CHECKING = False  # Not imported from `typing`, which would slow every bot's process.
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_HAS_STAR_ARGS = 4  # The flag of a function that takes *args: `inspect.CO_VARARGS`.


def takes_lists(function: Callable[..., object]) -> bool:
    """Return whether to call a function with the two lists. Otherwise it is called with nothing."""
    if not accepts(function, 0):
        return True
    if not accepts(function, 2):
        return False
    # A decorator with *args accepts anything. Withhold the lists if the function inside it can be
    # called with no arguments, but not with two.
    return _binds(function, 2, unwrapped=True) or not _binds(function, 0, unwrapped=True)


def accepts(function: Callable[..., object], arguments: int) -> bool:
    """Return whether a function can be called with this many arguments."""
    if isinstance(function, MethodType):
        return accepts(function.__func__, arguments + 1)
    # A plain function needs no help from `inspect`, which is slow to import.
    if isinstance(function, FunctionType):
        code = function.__code__
        if not (code.co_flags & _HAS_STAR_ARGS or code.co_kwonlyargcount):
            return 0 <= code.co_argcount - arguments <= len(function.__defaults__ or ())
    return _binds(function, arguments, unwrapped=False)


def _binds(function: Callable[..., object], arguments: int, unwrapped: bool) -> bool:
    """Answer as `accepts` does, using `inspect`. With `unwrapped`, look inside any decorators."""
    import inspect

    options: dict[str, Any] = {"follow_wrapped": unwrapped}
    if sys.version_info >= (3, 14):  # Otherwise it evaluates annotations, which may fail.
        from annotationlib import Format

        options["annotation_format"] = Format.STRING
    try:
        inspect.signature(function, **options).bind(*range(arguments))
    except TypeError:
        return False
    except ValueError:  # Some built-in functions do not say what they take.
        return arguments == 0
    return True
