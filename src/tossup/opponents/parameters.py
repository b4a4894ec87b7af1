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
    # Both calls fit. Lists have equal defaults, as in `move(mine=None, theirs=None)`, or none at
    # all, as in `move(*lists)`. Settings differ, as in `make(seed=None, moves=3)`.
    signature = _signature(function, inside_decorators=True)
    defaults = [each.default for each in signature.parameters.values()]
    return defaults == [signature.empty] or (len(defaults) > 1 and defaults[0] == defaults[1])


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
