"""Find out whether a standard stream is a terminal."""

import os
import sys
from typing import TextIO

if sys.platform == "win32":
    import ctypes
    import msvcrt


def is_terminal(stream: TextIO | None) -> bool:
    """Return whether a standard stream says that it is a terminal. It may be None or replaced."""
    return bool(stream and hasattr(stream, "isatty") and stream.isatty())


def is_real_terminal(stream: TextIO | None) -> bool:
    """Return whether a stream is a terminal that a program can control.

    IDLE's streams, and NUL on Windows, say that they are terminals but are not.
    """
    try:
        return stream is not None and stream.isatty() and _has_modes(stream.fileno())
    except (AttributeError, OSError):
        return False


def _has_modes(descriptor: int) -> bool:
    if sys.platform == "win32":
        handle, modes = ctypes.c_void_p(msvcrt.get_osfhandle(descriptor)), ctypes.c_ulong()
        return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(modes)))
    return os.isatty(descriptor)
