"""Parsers that turn what people type into values.

For a wrong answer, a parser raises a ValueError whose message says what is accepted.
"""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import TypeVar

from tossup.core import names
from tossup.core.house import HouseRule
from tossup.core.moves import MOVE_SPELLINGS
from tossup.core.wording import listed

Meaning = TypeVar("Meaning")

LONGEST_NAME = 40

_BYTE_ORDER_MARK = "\ufeff"
_FULL_WIDTH_TO_ASCII = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}


def _trim(text: str) -> str:
    return text.strip().removeprefix(_BYTE_ORDER_MARK).strip()


def clean(text: str) -> str:
    """Return an answer trimmed, in lower case, and with full-width characters made ordinary."""
    return _trim(text).translate(_FULL_WIDTH_TO_ASCII).lower()


def pick(text: str, meanings: Mapping[str, Meaning], accepted: Sequence[str]) -> Meaning:
    """Return the meaning of an answer. The error for any other answer lists `accepted`."""
    if clean(text) not in meanings:
        raise ValueError(f"Please type {listed(accepted)}.")
    return meanings[clean(text)]


def _numbered(words: Sequence[str]) -> dict[str, str]:
    return {key: word for number, word in enumerate(words, 1) for key in (str(number), word)}


def _by_letter(words: Sequence[str]) -> dict[str, str]:
    return {key: word for word in words for key in (word[0], word)}


def yes_or_no(text: str) -> bool:
    return pick(text, _by_letter(["yes", "no"]), ["y for yes", "n for no"]) == "yes"


def is_quit(text: str) -> bool:
    return clean(text) in ("q", "quit")


def play_on(text: str) -> bool:
    """Read yes or no during a game, where q is another way to say no."""
    return not is_quit(text) and yes_or_no(text)


def menu_choice(text: str, games: Sequence[str], letters: Mapping[str, str]) -> str:
    """Return the name of the menu entry that was typed by its name, number or letter."""
    others = [f"{letter} ({entry})" for letter, entry in letters.items()]
    accepted = [f"a number from 1 to {len(games)}", "a game's name", *others]
    by_name = {entry: entry for entry in letters.values()}
    return pick(text, {**_numbered(games), **letters, **by_name}, accepted)


def one_of(text: str, words: Sequence[str]) -> str:
    """Return the word that was typed in full, by number or by first letter.

    An empty answer returns the first word.
    """
    meanings = _numbered(words) | _by_letter(words) | {"": words[0]}
    return pick(text, meanings, [f"{n}/{word}" for n, word in enumerate(words, 1)])


def move(text: str, moves: int) -> int:
    """Read a move by its number, letter or name. `moves` is 3, or 5 with lizard and Spock."""
    spellings = MOVE_SPELLINGS[:moves]
    meanings = {spelling: n for n in range(moves) for spelling in spellings[n]}
    return pick(text, meanings, ["/".join(ways) for ways in spellings])


def name(text: str, default: str | None = None) -> str:
    """Read a player's name. An empty answer takes the default, if there is one."""
    typed = _trim(text)
    if not typed and default:
        return default
    if not names.is_text(typed):
        raise ValueError("A name cannot hold control characters or bytes that are not text.")
    if not 1 <= len(unicodedata.normalize("NFC", typed)) <= LONGEST_NAME:
        raise ValueError(f"A name has 1 to {LONGEST_NAME} characters.")
    return typed


# The parsers below read the values of command-line options. Their messages start with "must be",
# because the option's name is printed in front of them.


def _must_be(allowed: str, text: str) -> ValueError:
    return ValueError(f"must be {allowed}, not {text!r}")


def _digits(text: str) -> int | None:
    """Return the number that up to 30 ASCII digits spell, or None for any other text.

    `int` alone would also take "-1", "1_0" and the digits of other scripts.
    """
    digits = clean(text)
    return int(digits) if digits.isascii() and digits.isdigit() and len(digits) <= 30 else None


def whole_number(text: str, lowest: int = 0) -> int:
    number = _digits(text)
    if number is None or number < lowest:
        raise _must_be(f"a whole number from {lowest} up, of at most 30 digits", text)
    return number


def word(text: str, words: Sequence[str]) -> str:
    if clean(text) not in words:
        raise _must_be(listed(words), text)
    return clean(text)


def rolls(text: str) -> list[int]:
    parts = clean(text).split(",")
    values = [value for value in map(_digits, parts) if value is not None]
    if len(values) < len(parts):
        raise _must_be("whole numbers with commas between them, such as 1,3,4,5,5", text)
    return values


def turns(text: str, most: int) -> int:
    """Read a number of turns, which may be written as 1000, 1_000 or 1e3."""
    parts = re.fullmatch(r"(\d+(?:_\d+)*)(?:\.(\d+))?(?:e\+?(\d\d?))?", clean(text), re.ASCII)
    if parts and len(parts[0]) < 40:
        whole, decimals, exponent = parts.groups("")
        number, rest = divmod(int(whole + decimals) * 10 ** int(exponent or 0), 10 ** len(decimals))
        if not rest and 1 <= number <= most:
            return int(number)
    limit = f"{most:g}".replace("+0", "").replace("+", "")
    raise _must_be(f"a whole number from 1 to {limit}, such as 1000, 1_000 or 1e3", text)


def seconds(text: str) -> float:
    """Read a time limit, such as 30 or 0.5."""
    digits = clean(text)
    if re.fullmatch(r"\d*\.?\d+(e\d)?", digits, re.ASCII) and 0.1 <= float(digits) <= 1e6:
        return float(digits)
    raise _must_be("a number of seconds from 0.1 to 1e6, such as 30 or 0.5", text)


def house_rule(rule: HouseRule, text: str) -> object:
    """Read the value of a house rule: one of its choices, a range such as 1-6, or a number."""
    value: object
    if rule.choices:
        value = clean(text)
    elif rule.ends:
        value = tuple(map(_digits, clean(text).split("-")))
    else:
        value = _digits(text)
    if value is None or not rule.accepts(value):
        or_a_file = ", or a bot's .py file" if rule.opponents else ""
        raise _must_be(rule.allowed + or_a_file, text)
    return value
