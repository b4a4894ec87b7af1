"""What makes text a name, and when two names are one player's."""

import re
import unicodedata

# Controls, undecodable bytes, line breaks, and the marks that reorder the text after them.
_UNPRINTABLE = {"Cc", "Cs", "Zl", "Zp"}
_REORDERING = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
# Besides Unicode's format characters: fillers that show as a space, and marks that show nothing.
_BLANKS = "[\u115f\u1160\u2800\u3164\uffa0\U0001d159]"
_UNSEEN = "[\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]"


def is_text(name: object) -> bool:
    """Tell whether a value is a string that is safe to show."""
    if not isinstance(name, str):
        return False
    return not any(
        unicodedata.category(each) in _UNPRINTABLE or unicodedata.bidirectional(each) in _REORDERING
        for each in name
    )


def folded(name: str) -> str:
    """Drop the differences of letter case and of Unicode form."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())


def key(name: str) -> str:
    """Give the form that all spellings of a name share. It is empty if the name shows nothing."""
    if not name.isascii():
        name = re.sub(_UNSEEN, "", re.sub(_BLANKS, " ", name))
    return folded("".join(each for each in name if unicodedata.category(each) != "Cf")).strip()
