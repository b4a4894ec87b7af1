"""Screens that are only read: help, the leaderboard, statistics and the odds."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import cast

from textual.containers import VerticalScroll
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from tossup.core.played import Turn
from tossup.core.rules import Rules
from tossup.core.wording import NOT_COUNTED, RESULT_LETTERS, listed
from tossup.display.blocks import BLANK, Block, button, centred
from tossup.display.document import Document, document_of
from tossup.display.layout import Fitted
from tossup.display.shortcuts import Key
from tossup.games import table
from tossup.reports import leaderboard, odds, stats
from tossup.tui.page import Canvas, Page


class _Reading(Page):
    """A screen that shows a document and scrolls."""

    DEFAULT_CSS = """
    _Reading #body { align-horizontal: center; }
    _Reading Static { width: auto; max-width: 100%; }
    """

    def content(self) -> Document:
        """Return the document to show. This runs in the background, so it may be slow."""
        raise NotImplementedError

    def on_mount(self) -> None:
        self.load()

    def load(self) -> None:
        text = self.query_one(Static)
        text.update("")
        self.work(self.content, lambda content: text.update(Fitted(content, "─")))

    def keys(self) -> list[Key]:
        return [Key("scroll", None, "↑↓", "scroll")]

    def body(self) -> Iterable[Widget]:
        yield VerticalScroll(Static(), id="body")


class _ByGame(_Reading):
    """A report with a tab for all the games, and one for each."""

    def __init__(self, game: str | None, names: Iterable[str]) -> None:
        super().__init__()
        self._games = (None, *names)
        self.game = game

    def keys(self) -> list[Key]:
        at = self._games.index(self.game)
        return [
            Key("right", partial(self._switch, at + 1), f"←→ 0-{len(self._games) - 1}", "game"),
            Key("left", partial(self._switch, at - 1)),
            *(Key(str(n), partial(self._switch, n)) for n in range(len(self._games))),
            *super().keys(),
        ]

    def body(self) -> Iterable[Widget]:
        yield Canvas(self._tabs, id="tabs")
        yield from super().body()

    def _tabs(self, width: int, _height: int) -> Block:
        tabs = [
            button(game or "all", str(n), game == self.game) for n, game in enumerate(self._games)
        ]
        return centred([BLANK, Content(" ").join(tabs)], width)

    def _switch(self, n: int) -> None:
        self.game = self._games[n % len(self._games)]
        self.load()
        self.query_one(VerticalScroll).scroll_home(animate=False)


class HelpPage(_Reading):
    heading = "Help"
    DEFAULT_CSS = "HelpPage Static { width: 76; }"

    def __init__(self, lines: Sequence[str]) -> None:
        super().__init__()
        self._lines = lines

    def load(self) -> None:
        """Show the text at once, without queueing behind another screen's background job."""
        self.query_one(Static).update(Fitted(self.content()))

    def keys(self) -> list[Key]:
        """Let `?` and Enter close it too."""
        return [Key("? enter", self.back)]

    def quit(self) -> None:
        """Pass q on to the screen below, which may be a game that must ask first."""
        below = cast(Page, self.app.screen_stack[-2])
        self.back()
        below.quit()

    def content(self) -> Document:
        return list(self._lines)


class StatsPage(_Reading):
    heading = "Statistics"

    def content(self) -> Document:
        visit = self.arcade.visit
        return document_of(visit.store.query_or_warn(stats.report, visit.player))

    def explanation(self) -> list[str]:
        return [
            "A turn is won if it scores above zero, and a run is wins in a row in one sitting.",
            "Luck counts as good or bad beyond two standard errors from the exact expectation.",
            f"In the latest challenges, {RESULT_LETTERS}.",
            NOT_COUNTED,
        ]


class ScoresPage(_ByGame):
    heading = "Leaderboard"

    def __init__(self) -> None:
        super().__init__(None, table.ranked())

    def content(self) -> Document:
        visit = self.arcade.visit
        return document_of(visit.store.query_or_warn(leaderboard.report, self.game, visit.player))

    def explanation(self) -> list[str]:
        games = table.numbered()
        by_best = listed(
            (each for each in games if table.find(each).rules.ranks_by_best_sitting), "and"
        )
        return [
            f"In {by_best}, players rank by their best sitting.",
            "In the other games they rank by wins minus losses over all their sittings.",
            "With a number of turns, they rank by their best finished sitting in any game.",
            "Each set of rules has its own leaderboard. Games of two are on none.",
            NOT_COUNTED,
        ]


class OddsPage(_ByGame):
    heading = "Exact odds"

    def __init__(self, rules: Rules[Turn]) -> None:
        with_odds = odds.theories()
        super().__init__(rules.game if rules.game in with_odds else None, with_odds)
        self._rules = rules

    def content(self) -> Document:
        if self.game is None:
            return odds.comparison().document
        # Only the game that this screen was opened for has house rules. The others are standard.
        rules = self._rules if self.game == self._rules.game else table.find(self.game).rules
        theory = table.theory_of(rules.standard.changed(rules.for_odds))
        if not rules.finish_line:
            return odds.of_one_turn(theory, chart_first=True)
        return [*odds.after(theory, rules.finish_line), "", *odds.of_one_turn(theory)]

    def explanation(self) -> list[str]:
        return ["These odds are computed from the rules, with no sampling."]
