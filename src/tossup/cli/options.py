"""Read the command line.

The command word is taken out first, and only that command's parser is built. That lets options
stand before or after it, and saves the time of building a dozen parsers.
"""

from __future__ import annotations

import argparse
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, NoReturn

from tossup import __version__
from tossup.core import answers
from tossup.core.errors import UsageError
from tossup.core.house import (
    MOST_ADDED_UP,
    MOST_BOT_ROUNDS,
    MOST_FILE_ROUNDS,
    MOST_SIMULATED,
    SECONDS_FOR_A_MOVE,
    HouseRule,
)
from tossup.core.wording import listed
from tossup.games import table
from tossup.games.table import GAMES

if TYPE_CHECKING:
    from tossup.core.played import Turn
    from tossup.core.rules import Rules

# For each report command: its description in --help, and the arguments of an example.
REPORTS = {
    "odds": ("the exact odds of a game, or of all five", "doubles --sides 8"),
    "simulate": ("roll many turns and compare them with the odds", "triples --turns 1e6 --seed 1"),
    "tournament": ("play bots, written in Python, against each other", "ada.py bo.py --rounds 100"),
    "scores": ("the leaderboards", "evens"),
    "stats": ("a player's statistics, challenges, rivals and habits", "Ada"),
    "history": ("past sittings, newest first", "Ada --output games.csv"),
    "replay": ("show a past sitting again", "12"),
    "export": ("every saved turn, as one CSV", "--output class.csv"),
    "forget": ("delete a player and their games", "Ada"),
}
# The options that take a value, and those that take none. Most house rules are not listed:
# looking them up imports every game, so it is done only for an option that is in neither set.
_WITH_A_VALUE = {
    "--name",
    "--versus",
    "--seed",
    "--rolls",
    "--turns",
    "--limit",
    "--repeats",
    "--time-limit",
    "--only",
    "--output",
}
_SWITCHES = {"--plain", "--fast", "--no-save", "--json", "--csv", "--yes", "--ladder"}
_ABOUT_BOTS = """\
Each file defines move(mine, theirs), which receives two lists of earlier moves
and returns the next. A move is a number: 0 for rock, 1 for paper or 2 for
scissors. One bot alone meets the ladder's seven rungs and the learner.

Bots are trusted code. Each runs in a process of its own, but that is no
sandbox: it has access to your files. Read them first."""


class _Read(argparse.Action):
    """An argparse action that passes a value through the parser function given as `const`.

    The usual `type=` would replace the message of a ValueError with a vaguer one.
    """

    def __call__(self, _parser: object, found: object, text: Any, _option: object = None) -> None:
        text = "--" if text == [] else text  # Older Pythons turn --name=-- into [].
        try:
            setattr(found, self.dest, None if text is None else self.const(text))
        except ValueError as allowed:
            raise argparse.ArgumentError(self, str(allowed)) from None


class _Parser(argparse.ArgumentParser):
    def add_value(
        self, name: str, metavar: str, read: Callable[[str], object], help: str, **more: Any
    ) -> None:
        self.add_argument(name, action=_Read, const=read, metavar=metavar, help=help, **more)

    def add_switch(self, name: str, help: str) -> None:
        self.add_argument(name, action="store_true", help=help)

    def error(self, message: str) -> NoReturn:
        self.color = False  # Python 3.14 would colour the usage, even on its way to a file.
        raise UsageError(f"{message}\n{self.format_usage().rstrip()}")

    def exit(self, status: int = 0, message: str | None = None) -> NoReturn:
        # Flush the text of --help now, while a closed pipe can still be handled quietly.
        print(end="", flush=True)
        super().exit(status, message)


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    """Return the options, or raise UsageError. `rules` holds a named game's rules, else None."""
    command, rest = _take_command(arguments)
    parser = _parser(command)
    house = _house_rules([command]) if command in table.numbered() else []
    if command in ("odds", "simulate"):
        house = [rule for rule in _house_rules(table.numbered()) if not rule.is_for_play_only]
    _add_house_rules(parser, house)
    start = argparse.Namespace(
        command=command, game=None, argument=None, versus=None, rolls=None, output=None, json=False
    )
    if command == "tournament":  # Its paths may come before, between and after its options.
        options, unknown = parser.parse_known_intermixed_args(rest, start)
    else:
        options, unknown = parser.parse_known_args(rest, start)
    if options.output is not None:
        if options.json:
            parser.error("--output writes CSV, so it cannot go with --json")
        options.csv = True
    given = {rule.name: getattr(options, rule.name) for rule in house}
    typed = {name: value for name, value in given.items() if value not in (None, False)}
    try:
        if "player" in options:
            options.name = _one_name(options)
        options.rules = _rules(options, typed, [word.partition("=")[0] for word in unknown])
    except ValueError as error:
        parser.error(str(error))
    return options


def _one_name(options: argparse.Namespace) -> str | None:
    """Return the player that a report is about, who may be given as NAME or with --name."""
    if options.player and options.name:
        raise ValueError("give the player once: as NAME, or with --name")
    name: str | None = options.player or options.name
    if options.command == "forget" and not name:
        raise ValueError("the following arguments are required: NAME")
    return name


def _take_command(arguments: Sequence[str]) -> tuple[str, list[str]]:
    """Return the command word, or "" if there is none, and the other arguments."""
    command, rest = None, list[str]()
    for argument in arguments:
        if rest and not argument.startswith("--") and _takes_a_value(rest[-1]):
            rest[-1] += f"={argument}"  # As "--seed=-5", so that "-5" is not taken for an option.
        elif command is None and not argument.startswith("-"):
            command = argument
        else:
            rest.append(argument)
    if command not in (None, *GAMES, *REPORTS):
        raise UsageError(f"there is no command {command!r}; choose {listed([*GAMES, *REPORTS])}")
    return command or "", rest


def _takes_a_value(word: str) -> bool:
    if not word.startswith("--") or "=" in word or word in _SWITCHES:
        return False
    return word in _WITH_A_VALUE or any(
        _flag(rule.name) == word and not rule.is_switch for rule in _house_rules(table.numbered())
    )


def _parser(command: str) -> _Parser:
    summary, example = REPORTS.get(command) or (_overview(), "--name Ada")
    if row := GAMES.get(command):
        summary, example = f"play {command}: {row.blurb}", row.example
    parser = _Parser(
        prog=f"tossup {command or '[COMMAND]'}",
        description=summary,
        epilog=" ".join(filter(None, ["example: tossup", command, example])),
        formatter_class=partial(argparse.RawDescriptionHelpFormatter, width=79),
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"tossup {__version__}")
    (_add_report_options if command in REPORTS else _add_play_options)(parser, command)
    return parser


def _overview() -> str:
    played = "".join(f"\n  {name:<12}{row.blurb}" for name, row in GAMES.items())
    reports = "".join(f"\n  {name:<12}{summary}" for name, (summary, _) in REPORTS.items())
    return (
        "Dice games and rock, paper, scissors. With no command, shows the menu.\n"
        "Each command has its own --help, where a game lists its house rules.\n\n"
        f"games:{played}\n\nreports:{reports}"
    )


def _add_play_options(parser: _Parser, command: str) -> None:
    add = parser.add_value
    # A lettered game has its own opponent, which neither a second player nor --rolls can replace.
    has_own_opponent = command in table.lettered()
    if has_own_opponent and GAMES[command].argument:
        rule = table.find(command).rules.rule_named(GAMES[command].argument)
        read = partial(answers.house_rule, rule)
        add("argument", rule.name.upper(), read, rule.meaning, nargs="?")
    add("--name", "NAME", answers.name, "play under this name")
    if not has_own_opponent:
        add("--versus", "NAME", answers.name, "play against this second player, at one keyboard")
    add("--seed", "N", answers.whole_number, "practice: the same seed, the same game")
    if not has_own_opponent:
        add("--rolls", "LIST", answers.rolls, "practice: use rolls such as 1,3,4,5,5")
    parser.add_switch("--plain", "play line by line, not on the full screen")
    parser.add_switch("--fast", "no pauses or animations")
    parser.add_switch("--no-save", "leave the saved scores untouched")


def _add_report_options(parser: _Parser, command: str) -> None:
    add, game = parser.add_value, partial(answers.word, words=table.numbered())

    def add_ranked_game(name: str) -> None:
        games = table.ranked()
        read = partial(answers.word, words=games)
        add(name, "GAME", read, f"{listed(games)} (default: all)", nargs="?")

    def add_name(meaning: str) -> None:
        add("player", "NAME", answers.name, meaning, nargs="?")
        add("--name", "NAME", answers.name, "the same as NAME")

    match command:
        case "odds":
            add_ranked_game("game")
            turns = partial(answers.turns, most=MOST_ADDED_UP)
            add("--turns", "N", turns, "the total after 1 to 1000 turns")
        case "simulate":
            add("game", "GAME", game, listed(table.numbered()))
            turns = partial(answers.turns, most=MOST_SIMULATED)
            add("--turns", "N", turns, "from 1 to 1e12", required=True)
            add("--seed", "S", answers.whole_number, "the same seed, the same result")
        case "tournament":
            parser.description = f"{parser.description}\n\n{_ABOUT_BOTS}"
            parser.add_argument("paths", metavar="PATH", nargs="+", help="a .py file, or a folder")
            rounds = partial(answers.turns, most=MOST_FILE_ROUNDS)
            add("--rounds", "N", rounds, "rounds in a match (default: 1000)", default=1000)
            repeats = partial(answers.turns, most=MOST_BOT_ROUNDS)
            add("--repeats", "N", repeats, "matches for each pair (default: 1)", default=1)
            meaning = f"for a bot to load, to move and to save (default: {SECONDS_FOR_A_MOVE})"
            add("--time-limit", "SECONDS", answers.seconds, meaning, default=SECONDS_FOR_A_MOVE)
            parser.add_switch("--ladder", "mark each bot alone, against the rungs and the learner")
            meaning = "play only the bot with this in its name; repeat it for more"
            parser.add_argument("--only", action="append", metavar="NAME", help=meaning)
            add("--seed", "N", answers.whole_number, "the same seed, the same result")
        case "scores":
            add_ranked_game("leaderboard")
        case "stats":
            add_name("default: the last player")
        case "history":
            add_name("default: every player")
            from_1 = partial(answers.whole_number, lowest=1)
            add("--limit", "N", from_1, "default: 20 in the table, else all")
        case "replay":
            add("id", "ID", answers.whole_number, "from tossup history")
        case "export":
            add_name("default: every player")
        case "forget":
            add_name("the player to delete")
            parser.add_switch("--yes", "do not ask first")
    writes_csv = command in ("odds", "simulate", "tournament", "history", "replay", "export")
    if writes_csv:
        add("--output", "FILE", os.path.expanduser, "write CSV to this file")
    if command == "export":
        return
    formats = parser.add_mutually_exclusive_group()
    formats.add_argument("--json", action="store_true", help="print JSON")
    if writes_csv:
        formats.add_argument("--csv", action="store_true", help="print CSV for a spreadsheet")


def _flag(rule_name: str) -> str:
    return "--" + rule_name.replace("_", "-")


def _house_rules(names: Iterable[str]) -> list[HouseRule]:
    return [*{rule.name: rule for name in names for rule in table.find(name).rules.house}.values()]


def _add_house_rules(parser: _Parser, house: Iterable[HouseRule]) -> None:
    # The values are kept as text here. `_rules` parses them, once the game is known.
    for rule in house:
        if rule.is_switch:
            parser.add_switch(_flag(rule.name), rule.meaning)
        elif rule.opponents:
            kinds = "|".join([*rule.opponents, "FILE.py"])
            parser.add_value(_flag(rule.name), kinds, str, f"{rule.meaning}; a file runs as code")
        elif rule.choices:
            parser.add_value(_flag(rule.name), "|".join(map(str, rule.choices)), str, rule.meaning)
        else:
            metavar = "LOW-HIGH" if rule.ends else "N"
            parser.add_value(_flag(rule.name), metavar, str, f"{rule.meaning}: {rule.allowed}")


def _rules(
    options: argparse.Namespace, typed: Mapping[str, str | bool], unknown: Sequence[str]
) -> Rules[Turn] | None:
    """Build the rules that a command line asks for, or raise a ValueError that names the fault."""
    command = options.command
    game = command if command in GAMES else options.game
    if command in ("", "odds", "simulate", *table.numbered()):
        for option in map(_flag, typed) if command in REPORTS else unknown:
            _refuse_another_games(option, game, for_odds=command in REPORTS)
    if unknown:
        raise ValueError(f"{unknown[0]!r} is not allowed here; these are:")
    if not game:
        return None

    if typed and GAMES[game].letter:
        raise ValueError(f"{game} has fixed rules, so it cannot go with {_flag(next(iter(typed)))}")

    standard, house = table.find(game).rules, dict[str, object]()
    if options.argument:
        house[GAMES[game].argument] = options.argument
    for name, text in typed.items():
        rule = standard.rule_named(name, _flag)
        try:
            if rule.opponents and str(text).lower().endswith(".py"):
                standard = standard.against_bot(_existing_file(str(text)))
            else:
                house[name] = answers.house_rule(rule, text) if isinstance(text, str) else text
        except ValueError as allowed:
            raise ValueError(f"argument {_flag(name)}: {allowed}") from None
        if rule.opponents and options.versus:
            raise ValueError(f"--versus names the other player, so it cannot go with {_flag(name)}")
    rules = standard.changed(house, _flag)
    if options.rolls and (refusal := rules.refusal_of_rolls(bool(options.versus))):
        raise ValueError(refusal)
    if command in ("odds", "simulate"):
        table.theory_of(rules)
    return rules


def _existing_file(path: str) -> str:
    expanded = os.path.expanduser(path)
    if not os.path.isfile(expanded):
        raise ValueError(f"there is no file {path!r}")
    return expanded


def _refuse_another_games(option: str, game: str | None, for_odds: bool) -> None:
    """Raise ValueError if `option` is a house rule of other games, but not of this one."""
    name = option.removeprefix("--").replace("-", "_")
    owners = [
        each for each in table.numbered() if option in [_flag(r.name) for r in _house_rules([each])]
    ]
    if owners and not game:
        raise ValueError(f"{option} needs a game's name: {listed(owners)}")
    if owners and game:
        table.find(game).rules.rule_named(name, _flag, for_odds)
