"""The ladder: its rules, its game, and one try at a rung.

The seven opponents, with their hints, are in opponents/ladder.py, since tournaments use them too.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from tossup.core.house import number
from tossup.core.played import Played, Turn
from tossup.core.wording import counted, listed
from tossup.display.streams import COMMAND, say
from tossup.engine.game import Career
from tossup.engine.sitting import STOPPED, Offer, Sitting
from tossup.engine.visit import Visit
from tossup.games.rps import words
from tossup.games.rps.computer import Computer
from tossup.games.rps.game import LeavingError, RpsGame
from tossup.games.rps.rules import CHALLENGE, Round, RpsRules
from tossup.opponents.ladder import LADDER, LADDER_ROUNDS, LADDER_TITLE, LEAD_TO_PASS, RUNGS
from tossup.store.records import personal_bests
from tossup.store.store import Store

_TOP = len(RUNGS)
RUNG = number(
    "rung", "Rung", "the rung to play (default: the first that you have not passed)", 1, _TOP
)


@dataclass(frozen=True)
class LadderRules(RpsRules):
    """One try at a rung of the ladder. It ends early if the player gets far enough ahead."""

    game = "ladder"
    house = (RUNG,)
    skilled_opponent = "ladder"
    name_on_screen = "computer"
    has_hidden_rule = True
    is_ranked = False
    introduction = (
        "The computer follows one hidden rule, with no luck in it.\n"
        f"Work it out, and get {LEAD_TO_PASS} ahead within {LADDER_ROUNDS} rounds to pass."
    )

    turns: int | None = LADDER_ROUNDS
    rung: int = 0  # 0 stands for the player's next rung, until that has been looked up.

    @property
    def label(self) -> str:
        return f"{LADDER_TITLE} (rung {self.rung})" if self.rung else LADDER_TITLE

    def is_passed(self, score: int) -> bool:
        return score >= LEAD_TO_PASS

    def is_over(self, last: Played[Turn] | None) -> bool:
        return last is not None and (self.is_passed(last.lead) or super().is_over(last))

    def explain_the_end(self, names: Sequence[str]) -> list[str]:
        return ["The try ends as soon as you pass."]

    def reward(self, score: int) -> list[str]:
        if not self.is_passed(score):
            return []
        rung = RUNGS[self.rung - 1]
        return [
            f"The rule: {rung.rule}",
            rung.code(),
            "mine is its moves, theirs is your moves: 0 rock, 1 paper, 2 scissors.",
            f"Copy it into mybot.py, change it, and run: {COMMAND} tournament mybot.py",
        ]


@dataclass(frozen=True)
class LadderGame(RpsGame):
    rules: LadderRules

    has_own_ending = False

    def seated(self, visit: Visit) -> Self:
        """Return the game at the rung that was asked for, or else at the player's next rung."""
        if self.rules.rung:
            return self
        return self.under(replace(self.rules, rung=_next_rung(_passed_by_player(visit))))

    def start(self, visit: Visit, rival_first: bool = False) -> Try:
        return Try(visit, self.rules, visit.names)

    def computer(self, sitting: Sitting[Round]) -> Computer:
        # These are imported only for play, so that the menu does not wait for them.
        from tossup.games.rps.bot_computer import BotComputer
        from tossup.opponents.contestant import Contestant

        name, bot = f"rung {self.rules.rung}", LADDER[self.rules.rung - 1]
        return BotComputer(sitting, self.rules, name, Contestant(name, bot, self.rules.moves))

    def play_plain(self, sitting: Sitting[Round], fast: bool, from_menu: bool) -> None:
        computer = self.computer(sitting)
        say(f"{self.rules.label}:", self.rules.introduction, words.HOW_TO_RECAP, words.HOW_TO_LEAVE)
        question = words.ask_move(self.rules.moves)
        try:
            while not sitting.is_over:
                self.say_progress(sitting)
                self.round_against(computer, question)
                question = "Your move?"  # Short, since a screen reader reads it every round.
        except LeavingError:
            self.say_left_early(sitting, from_menu)

    def career(self, store: Store, player: str, in_full: bool) -> Career:
        passed = _passed_rungs(store, player)
        return Career(_progress(passed), {"ladder": passed})


class Try(Sitting[Round]):
    """One attempt at a rung. Afterwards the player sees the rule if they passed, or a hint."""

    rules: LadderRules

    @property
    def _is_passed(self) -> bool:
        return self.rules.is_passed(self.tally.score)

    def success(self) -> int:
        return 1 if self._is_passed else 0

    def offer(self) -> Offer:
        rung = self.rules.rung
        if not self._is_passed:
            return Offer(f"Try rung {rung} again", self.rules, f"ladder {rung}")
        if rung == _TOP:
            return Offer("Go on to the challenge", CHALLENGE, CHALLENGE.command)
        return Offer(f"Go on to rung {rung + 1}", LadderRules(rung=rung + 1), f"ladder {rung + 1}")

    def progress(self, last: Played[Round] | None, names: Sequence[str]) -> str:
        lead, left = (last.lead, LADDER_ROUNDS - last.number) if last else (0, LADDER_ROUNDS)
        rung = self.rules.rung
        line = f"Rung {rung}. Lead {lead}, goal {LEAD_TO_PASS}. {counted(left, 'round')} left"
        if left and lead + left < LEAD_TO_PASS:
            return f"{line}, too few. Leave for a hint."
        return f"{line}."

    def headline(self) -> str:
        if self._is_passed:
            return f"You passed rung {self.rules.rung} in {self.tally.turns} rounds!"
        if self.is_over:
            return (
                f"Not this time: your lead was {self.tally.score}, and the goal is {LEAD_TO_PASS}."
            )
        return STOPPED

    def details(self) -> list[str]:
        if not self._is_passed:
            return [f"Hint: {RUNGS[self.rules.rung - 1].hint}"]
        lines = self.rules.reward(self.tally.score)
        if self.saved_id:
            lines.append(
                f"The replay in your history ends with this too: {COMMAND} replay {self.saved_id}"
            )
        if self.visit.practice:
            return [*lines, "Practice does not count as a pass."]
        # The offer that follows these lines names the rung to play next.
        return lines + _progress(_passed_by_player(self.visit), name_next_rung=False)


def _passed_rungs(store: Store, player: str) -> list[int]:
    every_rung = [LadderRules(rung=rung) for rung in range(1, _TOP + 1)]
    bests = zip(every_rung, personal_bests(store, player, every_rung), strict=True)
    return [rules.rung for rules, best in bests if best is not None and rules.is_passed(best)]


def _passed_by_player(visit: Visit) -> list[int]:
    return visit.store.query_or_warn(_passed_rungs, visit.player) or []


def _next_rung(passed: Sequence[int]) -> int:
    """Return the first rung that is not passed, or the top one if they all are."""
    return next((rung for rung in range(1, _TOP + 1) if rung not in passed), _TOP)


def _progress(passed: Sequence[int], name_next_rung: bool = True) -> list[str]:
    if not passed:
        return []
    if len(passed) == _TOP:
        return [f"Ladder: all {_TOP} rungs passed."]
    line = f"Ladder: {len(passed)} of {_TOP} rungs passed ({listed(passed, 'and')})."
    if name_next_rung:
        line += f" Next is rung {_next_rung(passed)}."
    return [line]
