"""Turn what people type into values. A parser's ValueError says what is accepted."""

import unicodedata
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import TypeVar

from tossup.games.house import HOUSE_RULES
from tossup.games.rps import OPPONENTS

T = TypeVar("T")

MOVE_WORDS = ("rock", "paper", "scissors", "lizard", "spock")
MOVE_LETTERS = "rpslk"
LONGEST_NAME = 40

_BYTE_ORDER_MARK = "\ufeff"
_FULL_WIDTH_TO_ASCII = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}
# Controls, undecodable bytes, line breaks, and the marks that reorder the text after them.
_UNPRINTABLE = {"Cc", "Cs", "Zl", "Zp"}
_REORDERING = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def _trim(text: str) -> str:
    # In an ASCII locale, UTF-8 arrives as escaped bytes. Those that are not UTF-8 stay escaped.
    with suppress(UnicodeError):
        text = text.encode(errors="surrogateescape").decode()
    return text.strip().removeprefix(_BYTE_ORDER_MARK).strip()


def clean(text: str) -> str:
    """Drop the differences that don't matter in an answer: spaces, width and letter case."""
    return _trim(text).translate(_FULL_WIDTH_TO_ASCII).lower()


def listed(words: Sequence[object], last: str = "or") -> str:
    """Join words as in "1, 2 or 3"."""
    *others, final = map(str, words)
    return f"{', '.join(others)} {last} {final}" if others else final


def _pick(text: str, meanings: Mapping[str, T], accepted: str) -> T:
    if clean(text) not in meanings:
        raise ValueError(f"Please type {accepted}.")
    return meanings[clean(text)]


def _numbered(words: Sequence[str]) -> dict[str, str]:
    return {key: word for number, word in enumerate(words, 1) for key in (str(number), word)}


def yes_or_no(text: str) -> bool:
    """Read y, yes, n or no."""
    return _pick(text, {"y": True, "yes": True, "n": False, "no": False}, "y for yes or n for no")


def move(text: str, moves: int = 3) -> int:
    """Read a move's number, letter or name."""
    spellings = [(str(n), MOVE_LETTERS[n], MOVE_WORDS[n]) for n in range(moves)]
    meanings = {spelling: n for n in range(moves) for spelling in spellings[n]}
    return _pick(text, meanings, listed(["/".join(ways) for ways in spellings]))


def menu_choice(text: str, games: Sequence[str], actions: Sequence[str] = ("quit",)) -> str:
    """Read a game's number or command name, or an action or its first letter."""
    meanings = _numbered(games) | {key: word for word in actions for key in (word[0], word)}
    letters = [f"{word[0]} ({word})" for word in actions]
    return _pick(
        text, meanings, listed([f"a number from 1 to {len(games)}", "a game's name", *letters])
    )


def opponent(text: str) -> str:
    """Read an opponent's number, letter or name. An empty answer takes the first."""
    meanings = _numbered(OPPONENTS) | {word[0]: word for word in OPPONENTS} | {"": OPPONENTS[0]}
    return _pick(text, meanings, listed([f"{n}/{word}" for n, word in enumerate(OPPONENTS, 1)]))


def name(text: str, default: str | None = None) -> str:
    """Read a player's name. An empty answer takes the default, if there is one."""
    typed = _trim(text)
    if not typed and default:
        return default
    kinds = {unicodedata.category(character) for character in typed}
    if kinds & _UNPRINTABLE or _REORDERING & set(map(unicodedata.bidirectional, typed)):
        raise ValueError("A name cannot hold control characters or bytes that are not text.")
    invisible = kinds <= {"Cf", "Zs"}
    if invisible or len(unicodedata.normalize("NFC", typed)) > LONGEST_NAME:
        raise ValueError(f"A name has 1 to {LONGEST_NAME} characters.")
    return typed


def whole_number(text: str) -> int | None:
    """Read up to 30 digits, or give None. `int` alone also takes "-1", "1_0" and other scripts."""
    digits = clean(text)
    return int(digits) if digits.isascii() and digits.isdigit() and len(digits) <= 30 else None


def refusal(text: str, allowed: str) -> ValueError:
    """Make the error for a wrong value, to follow the name of its option."""
    return ValueError(f"must be {allowed}, not {text!r}")


def house_rule(rule_name: str, text: str) -> object:
    """Read the value of a house rule."""
    rule = HOUSE_RULES[rule_name]
    value: object
    if rule.choices:
        value = clean(text)
    elif rule_name == "faces":
        value = tuple(map(whole_number, clean(text).split("-")))
    else:
        value = whole_number(text)
    if value is None or not rule.accepts(value):
        raise refusal(text, rule.allowed)
    return value
