"""One row of a screen's table of keys."""

from collections.abc import Callable
from typing import NamedTuple


class Key(NamedTuple):
    """A key, or several that do the same thing.

    `names` has Textual's key names with spaces between, as in "enter space". If there is a `label`,
    the bar at the bottom shows it with the `caption`. If `action` is None, a widget handles the
    key. During an animation most keys only end it; a key that `cuts_in` also acts.
    """

    names: str
    action: Callable[[], object] | None
    label: str = ""
    caption: str = ""
    cuts_in: bool = False
