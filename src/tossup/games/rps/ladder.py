"""The ladder: opponents that each follow one hidden rule, for the player to work out."""

from __future__ import annotations

import inspect
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Self

from tossup.core.played import Played
from tossup.core.wording import counted, listed
from tossup.display.streams import say
from tossup.engine.game import Offer
from tossup.engine.sitting import STOPPED, Sitting
from tossup.engine.visit import Visit
from tossup.games.rps import words
from tossup.games.rps.challenge import ChallengeGame
from tossup.games.rps.computer import Computer
from tossup.games.rps.game import LeavingError, RpsGame
from tossup.games.rps.modes import CHALLENGE_TITLE, LADDER_ROUNDS, LEAD_TO_PASS, RUNGS
from tossup.games.rps.rules import CHALLENGE, LadderRules, Round
from tossup.games.rps.rungs import RUNG_WORDS
from tossup.store.records import personal_bests
from tossup.store.store import Store

if TYPE_CHECKING:
    from tossup.engine.controls import Controls, TakeTurn

_ABOUT_THE_CODE = [
    "mine is its moves, theirs is your moves: 0 rock, 1 paper, 2 scissors.",
    "To write your own, put a function move(mine, theirs) in mybot.py.",
    "Then run: tossup tournament mybot.py",
]


@dataclass(frozen=True)
class LadderGame(RpsGame):
    rules: LadderRules

    has_own_ending = False

    def seated(self, visit: Visit) -> Self:
        """Return the game at the rung that was asked for, or else at the player's next rung."""
        if self.rules.rung:
            return self
        return self._at(_next_rung(_passed_by_player(visit)))

    def start(self, visit: Visit, rival_first: bool = False) -> Try:
        return Try(visit, self)

    def computer(self, sitting: Sitting[Round]) -> Computer:
        # The bots are imported only for play, so that the menu does not wait for them.
        from tossup.games.rps.bot_computer import BotComputer
        from tossup.opponents.contestant import Contestant
        from tossup.opponents.ladder import LADDER

        name, bot = f"rung {self.rules.rung}", LADDER[self.rules.rung - 1]
        return BotComputer(sitting, self.rules, name, Contestant(name, bot, self.rules.moves))

    def controls(self, sitting: Sitting[Round], take_turn: TakeTurn[Round]) -> Controls[Round]:
        from tossup.games.rps.controls import OnTheLadder  # Loads Textual.

        return OnTheLadder(self.board(), self.computer(sitting), take_turn)

    def explain_the_end(self, names: Sequence[str]) -> list[str]:
        return ["The try ends as soon as you pass."]

    def play_plain(self, sitting: Sitting[Round], fast: bool, from_menu: bool) -> None:
        computer = self.computer(sitting)
        say(f"{self.rules.label}:", words.introduction(self.rules), words.HOW_TO_LEAVE)
        question = words.ask_move(self.rules.moves)
        try:
            while not sitting.is_over:
                self.say_progress(sitting)
                self.round_against(computer, question)
                question = "Your move?"  # Short, since a screen reader reads it every round.
        except LeavingError:
            self.say_left_early(sitting, from_menu)

    def next_game(self, sitting: Sitting[Round]) -> Offer:
        rung = self.rules.rung
        if not self.rules.is_passed(sitting.tally.score):
            return Offer(f"Try rung {rung} again", self, f"ladder {rung}")
        if rung < RUNGS:
            return Offer(f"Go on to rung {rung + 1}", self._at(rung + 1), f"ladder {rung + 1}")
        challenge = ChallengeGame(CHALLENGE_TITLE, CHALLENGE)
        return Offer("Go on to the challenge", challenge, CHALLENGE.command)

    def track_record(self, visit: Visit) -> list[str]:
        return _progress(_passed_by_player(visit))

    def career(self, store: Store, player: str) -> tuple[list[str], dict[str, object]]:
        passed = _passed_rungs(store, player)
        return _progress(passed), {"ladder": passed}

    def _at(self, rung: int) -> Self:
        return self.under(replace(self.rules, rung=rung))


class Try(Sitting[Round]):
    """One attempt at a rung. Afterwards the player sees the rule if they passed, or a hint."""

    def __init__(self, visit: Visit, game: LadderGame) -> None:
        super().__init__(visit, game.rules, visit.names)
        self._game, self._rung = game, game.rules.rung

    @property
    def _is_passed(self) -> bool:
        return self._game.rules.is_passed(self.tally.score)

    def success(self) -> int:
        return 1 if self._is_passed else 0

    def progress(self, last: Played[Round] | None, names: Sequence[str]) -> str:
        lead, left = (last.lead, LADDER_ROUNDS - last.number) if last else (0, LADDER_ROUNDS)
        line = f"Rung {self._rung}. Lead {lead}, goal {LEAD_TO_PASS}. {counted(left, 'round')} left"
        if left and lead + left < LEAD_TO_PASS:
            return f"{line}, too few. Leave for a hint."
        return f"{line}."

    def headline(self) -> str:
        if self._is_passed:
            return f"You passed rung {self._rung} in {self.tally.turns} rounds!"
        if self.is_over:
            return (
                f"Not this time: your lead was {self.tally.score}, and the goal is {LEAD_TO_PASS}."
            )
        return STOPPED

    def details(self) -> list[str]:
        from tossup.opponents.ladder import LADDER

        hint, rule = RUNG_WORDS[self._rung - 1]
        if not self._is_passed:
            return [f"Hint: {hint}"]
        source = inspect.getsource(LADDER[self._rung - 1]).rstrip()
        lines = [f"The rule: {rule}", source, *_ABOUT_THE_CODE]
        if self.visit.practice:
            return [*lines, "Practice does not count as a pass."]
        # The offer that follows these lines names the rung to play next.
        return lines + _progress(_passed_by_player(self.visit), name_next_rung=False)


def _passed_rungs(store: Store, player: str) -> list[int]:
    every_rung = [LadderRules(rung=rung) for rung in range(1, RUNGS + 1)]
    bests = zip(every_rung, personal_bests(store, player, every_rung), strict=True)
    return [rules.rung for rules, best in bests if best is not None and rules.is_passed(best)]


def _passed_by_player(visit: Visit) -> list[int]:
    return visit.store.query_or_warn(_passed_rungs, visit.player) or []


def _next_rung(passed: Sequence[int]) -> int:
    """Return the first rung that is not passed, or the top one if they all are."""
    return next((rung for rung in range(1, RUNGS + 1) if rung not in passed), RUNGS)


def _progress(passed: Sequence[int], name_next_rung: bool = True) -> list[str]:
    if not passed:
        return []
    if len(passed) == RUNGS:
        return [f"Ladder: all {RUNGS} rungs passed."]
    line = f"Ladder: {len(passed)} of {RUNGS} rungs passed ({listed(passed, 'and')})."
    if name_next_rung:
        line += f" Next is rung {_next_rung(passed)}."
    return [line]
