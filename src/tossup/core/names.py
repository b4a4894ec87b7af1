"""Check that a name is safe to show, and decide when two names mean the same player."""

import re
import unicodedata

# Unicode categories: control characters, undecodable bytes, and line and paragraph breaks.
_UNPRINTABLE = {"Cc", "Cs", "Zl", "Zp"}
# Characters that change the direction in which the text after them is shown.
_REORDERING = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
# Characters that look like a space, and characters that are invisible. Unicode's category
# of format characters (Cf) covers most invisible ones, but not these.
_BLANKS = "[\u115f\u1160\u2800\u3164\uffa0\U0001d159]"
_UNSEEN = "[\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]"


def is_text(name: object) -> bool:
    """Return whether a value is a string that is safe to show."""
    if not isinstance(name, str):
        return False
    return not any(
        unicodedata.category(each) in _UNPRINTABLE or unicodedata.bidirectional(each) in _REORDERING
        for each in name
    )


def shown(name: str) -> str:
    """Return a file's name as it is shown: with its accents composed, or escaped if unsafe."""
    return unicodedata.normalize("NFC", name) if is_text(name) else ascii(name)


def folded(name: str) -> str:
    """Return a name with the differences of letter case and of Unicode form removed."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())


def key(name: str) -> str:
    """Return the text by which a player is looked up: "Ada" and "ADA" have the same key.

    Invisible characters are removed, so a name that has no visible ones has an empty key.
    """
    if not name.isascii():
        name = re.sub(_UNSEEN, "", re.sub(_BLANKS, " ", name))
    return folded("".join(each for each in name if unicodedata.category(each) != "Cf")).strip()


def without_accents(name: str) -> str:
    """Return a name's key with plain letters in place of accented ones: "Søren" gives "soren"."""
    if name.isascii():  # A shortcut, since sorting a class's files calls this for each one.
        return key(name)
    letters = []
    for each in unicodedata.normalize("NFD", key(name)):
        # NFD splits most accents from their letters. Letters such as "ø" are known only by name.
        latin = re.match(r"LATIN SMALL LETTER (?:DOTLESS )?(\w)\b", unicodedata.name(each, ""))
        if not unicodedata.combining(each):
            letters.append(latin[1].lower() if latin else each)
    return "".join(letters)
