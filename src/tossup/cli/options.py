"""The command line: its commands, options and help.

The command word is taken out first, and only that command's parser is built. That lets options
stand before or after it, and saves the time of building a dozen parsers.
"""

import argparse
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NoReturn

from tossup import __version__, answers
from tossup.cli import values
from tossup.games import GAMES
from tossup.games.house import HOUSE_RULES, names_for, rules_for
from tossup.wording.common import DESCRIPTIONS, HOUSE_RULE_MEANINGS

COMMANDS = {
    "odds": "the exact odds of a game, or of all five",
    "simulate": "roll many turns and compare them with the odds",
    "scores": "the leaderboards",
    "stats": "a player's statistics, luck and habits",
    "history": "past sittings, newest first",
    "replay": "show a past sitting again",
    "forget": "delete a player and their games",
}
_EXAMPLES = {
    "": "--name Ada",
    "doubles": "doubles --rolls 1,3,4,5,5",
    "triples": "triples --sides 4 --seed 7",
    "evens": "evens --in-a-row",
    "duel": "duel --rounds 9 --faces 1-20 --ties count",
    "rps": "rps --opponent learner --best-of 5",
    "odds": "odds doubles --sides 8",
    "simulate": "simulate triples --turns 1e6 --seed 1",
    "scores": "scores evens",
    "stats": "stats Ada",
    "history": "history Ada --csv > games.csv",
    "replay": "replay 12",
    "forget": "forget Ada",
}
_HOUSE_VALUES = {"faces": "LOW-HIGH", "ties": "coin|count", "opponent": "random|learner"}


class UsageError(Exception):
    """A wrong option or value. The message names it and what is allowed."""


def _flag(rule_name: str) -> str:
    return "--" + rule_name.replace("_", "-")


_TAKES_A_VALUE = {"--name", "--seed", "--rolls", "--turns", "--limit"} | {
    _flag(name) for name, rule in HOUSE_RULES.items() if not rule.is_switch
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message}\n{self.format_usage().rstrip()}")

    def exit(self, status: int = 0, message: str | None = None) -> NoReturn:
        print(end="", flush=True)  # After --help: a closed pipe must show now, not at shutdown.
        super().exit(status, message)

    def switch(self, flag: str, help: str) -> None:
        self.add_argument(flag, action="store_true", help=help)

    def value(
        self, flag: str, metavar: str, parse: Callable[[str], object], help: str, **more: Any
    ) -> None:
        def checked(text: str) -> object:
            try:
                return parse(text)
            except ValueError as allowed:  # argparse would replace a ValueError's message.
                raise argparse.ArgumentTypeError(str(allowed)) from None

        self.add_argument(flag, metavar=metavar, type=checked, help=help, **more)


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    """Read the command line, or raise UsageError. A game's `rules` come checked and built."""
    command, rest = _take_command(arguments)
    parser = _parser(command)
    options, unknown = parser.parse_known_args(rest, argparse.Namespace(command=command))
    if unknown:
        parser.error(f"{unknown[0].partition('=')[0]!r} is not allowed here; these are:")

    game = command if command in GAMES else getattr(options, "game", None)
    house = {name: getattr(options, name) for name in HOUSE_RULES if name in options}
    if house and not game:
        name = next(iter(house))
        parser.error(
            f"{_flag(name)} needs a game's name: {answers.listed(HOUSE_RULES[name].games)}"
        )
    try:
        options.rules = rules_for(game, house, _flag) if game else None
    except ValueError as error:
        parser.error(str(error))
    if house.get("opponent") == "learner" and options.rolls:
        parser.error("--rolls sets the computer's moves, so it cannot go with --opponent learner")
    return options


def _take_command(arguments: Sequence[str]) -> tuple[str, list[str]]:
    command, rest = None, list[str]()
    for argument in arguments:
        if rest and rest[-1] in _TAKES_A_VALUE and not argument.startswith("--"):
            rest[-1] += f"={argument}"  # Joined, so that argparse takes "-5" for a value.
        elif command is None and not argument.startswith("-"):
            command = argument
        else:
            rest.append(argument)
    if command not in (None, *GAMES, *COMMANDS):
        allowed = answers.listed([*GAMES, *COMMANDS])
        raise UsageError(f"there is no command {command!r}; choose {allowed}")
    return command or "", rest


def _parser(command: str) -> _Parser:
    summary = COMMANDS.get(command) or f"play {command}: {DESCRIPTIONS.get(command)}"
    parser = _Parser(
        prog=f"tossup {command}" if command else "tossup [COMMAND]",
        description=summary if command else _overview(),
        epilog=f"example: tossup {_EXAMPLES[command]}",
        formatter_class=partial(argparse.RawDescriptionHelpFormatter, width=79),
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"tossup {__version__}")
    if command in COMMANDS:
        _add_report_options(parser, command)
    else:
        _add_play_options(parser)
        _add_house_rules(parser, list(HOUSE_RULES), shown=names_for(command))
    return parser


def _overview() -> str:
    def listing(commands: dict[str, str]) -> str:
        return "\n".join(f"  {name:<10}{summary}" for name, summary in commands.items())

    return (
        "Dice games and rock, paper, scissors. With no command, shows the menu.\n"
        "Each command has its own --help, where a game lists its house rules.\n\n"
        f"games:\n{listing(DESCRIPTIONS)}\n\nreports:\n{listing(COMMANDS)}"
    )


def _add_play_options(parser: _Parser) -> None:
    parser.value("--name", "NAME", answers.name, "play under this name")
    parser.value("--seed", "N", values.number_from(0), "practice: the same seed, the same game")
    parser.value("--rolls", "LIST", values.rolls, "practice: use rolls such as 1,3,4,5,5")
    parser.switch("--plain", "play line by line, not on the full screen")
    parser.switch("--fast", "no pauses or animations")
    parser.switch("--no-save", "leave the saved scores untouched")


def _add_house_rules(parser: _Parser, names: Sequence[str], shown: Sequence[str]) -> None:
    # Another game's flag is parsed too, unlisted, so that it can be refused with a reason.
    for name in names:
        rule, flag, absent = HOUSE_RULES[name], _flag(name), argparse.SUPPRESS
        meaning = HOUSE_RULE_MEANINGS[name] + ("" if rule.choices else f": {rule.allowed}")
        help = meaning if name in shown else argparse.SUPPRESS
        if rule.is_switch:
            parser.add_argument(flag, action="store_true", help=help, default=absent)
        else:
            parse_value = partial(answers.house_rule, name)
            parser.value(flag, _HOUSE_VALUES.get(name, "N"), parse_value, help, default=absent)


def _add_report_options(parser: _Parser, command: str) -> None:
    any_game = answers.listed(GAMES)
    match command:
        case "odds" | "scores":
            parser.value("game", "GAME", values.game, f"{any_game} (default: all)", nargs="?")
        case "simulate":
            parser.value("game", "GAME", values.game, any_game)
            parser.value("--turns", "N", values.turns, "from 1 to 1e12", required=True)
            parser.value("--seed", "S", values.number_from(0), "the same seed, the same result")
        case "stats":
            parser.value("name", "NAME", answers.name, "default: the last player", nargs="?")
        case "history":
            parser.value("name", "NAME", answers.name, "default: every player", nargs="?")
            parser.value(
                "--limit", "N", values.number_from(1), "default: 20 in the table, else all"
            )
        case "replay":
            parser.value("id", "ID", values.number_from(0), "from tossup history")
        case "forget":
            parser.value("name", "NAME", answers.name, "the player to delete")
            parser.switch("--yes", "do not ask first")
    formats = parser.add_mutually_exclusive_group()
    formats.add_argument("--json", action="store_true", help="print JSON")
    if command == "history":
        formats.add_argument("--csv", action="store_true", help="print CSV for a spreadsheet")
    if command in ("odds", "simulate"):
        against_chance = [name for name in HOUSE_RULES if name != "opponent"]
        _add_house_rules(parser, against_chance, shown=against_chance)
