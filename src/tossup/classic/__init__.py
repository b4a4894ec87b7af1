"""The three programming exercises that Tossup grew from, each as one short program.

Run them with `python -m tossup.classic.duel`, `.dice` or `.rps`.
"""

__all__ = ["dice", "duel", "rps"]
