"""Find out which arguments a bot's function takes, without calling it."""

from __future__ import annotations

import sys
from types import FunctionType, MethodType

TYPE_CHECKING = False  # Not imported from `typing`, which would slow every bot's process.
if TYPE_CHECKING:
    from collections.abc import Callable
    from inspect import Signature
    from typing import Any

_HAS_STAR_ARGS = 4  # The flag of a function that takes *args: `inspect.CO_VARARGS`.


def takes_lists(function: Callable[..., object]) -> bool:
    """Return whether a function is to be called with the two lists, or else with nothing."""
    if not accepts(function, 0):
        return True
    if not accepts(function, 2):
        return False
    # It can be called either way, so look at its defaults. Those of a function that makes a bot
    # are settings, as in `make(seed=None, moves=3)`: they differ, and one is a number.
    signature = _signature(function, inside_decorators=True)
    defaults = [each.default for each in signature.parameters.values()][:2]
    if len(defaults) < 2:
        return defaults == [signature.empty]  # True for `move(*lists)`.
    return defaults[0] == defaults[1] or not any(isinstance(e, int | float) for e in defaults)


def accepts(function: Callable[..., object], arguments: int) -> bool:
    """Return whether a function can be called with this many arguments."""
    if isinstance(function, MethodType):
        return accepts(function.__func__, arguments + 1)
    # A plain function needs no help from `inspect`, which is slow to import.
    if isinstance(function, FunctionType):
        code = function.__code__
        if not (code.co_flags & _HAS_STAR_ARGS or code.co_kwonlyargcount):
            return 0 <= code.co_argcount - arguments <= len(function.__defaults__ or ())
    try:
        _signature(function, inside_decorators=False).bind(*range(arguments))
    except TypeError:
        return False
    except ValueError:  # Some built-in functions do not say what they take.
        return arguments == 0
    return True


def _signature(function: Callable[..., object], inside_decorators: bool) -> Signature:
    import inspect

    options: dict[str, Any] = {"follow_wrapped": inside_decorators}
    if sys.version_info >= (3, 14):  # Otherwise it evaluates annotations, which may fail.
        from annotationlib import Format

        options["annotation_format"] = Format.STRING
    return inspect.signature(function, **options)
