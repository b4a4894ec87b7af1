"""The menu."""

from collections.abc import Callable
from functools import cache, partial

from textual.content import Content

from tossup import games
from tossup.core.played import Turn
from tossup.core.rules import Rules
from tossup.display.blocks import ACCENT, SPECIAL, Block, boxed, clickable, gap_if, padded, text
from tossup.display.document import decimal
from tossup.display.pictures import logo
from tossup.engine.board import Key
from tossup.engine.game import MEAN
from tossup.games import CHALLENGE, GAMES, AnyGame
from tossup.store.records import personal_bests
from tossup.tui.history import HistoryPage
from tossup.tui.page import Page
from tossup.tui.play import PlayPage
from tossup.tui.reading import OddsPage, ScoresPage, StatsPage
from tossup.tui.setup import SetupPage
from tossup.tui.who import WhoPage

_ABOUT = [
    "Choose a game by its number, with the arrows and Enter, or with a click. c starts the "
    "challenge, and v brings in a second player.",
    "",
    "Beside each game are the exact chance that you win a turn of the standard game and, in a game "
    "of points, what the average turn scores. Your best is your highest-scoring sitting under the "
    "house rules that you last set.",
    "",
    "A sitting runs from entering a game to leaving it. Its score is your total in a game of "
    "points, and wins minus losses in the others. Every turn is saved before you see it.",
]
_WIDTH = 74


@cache
def _odds(name: str) -> str:
    if not (theory := games.find(name).theory()):
        return ""
    chance, mean = f"win {float(theory.odds.win):.0%}", theory.figures().get(MEAN)
    return chance if mean is None else f"{chance}, average {decimal(mean)}"


class MenuPage(Page):
    def __init__(self) -> None:
        super().__init__()
        self.heading = f"Choose a game: 1-{len(GAMES)}, or ↑↓ and Enter"
        self._games = list(GAMES)
        self._chosen = 0
        self._bests: dict[Rules[Turn], int | None] = {}

    def keys(self) -> list[Key]:
        return [
            Key("enter space", lambda: self._open(self._chosen)),
            Key("up", partial(self._step, -1)),
            Key("down", partial(self._step, 1)),
            *(Key(str(n + 1), partial(self._open, n)) for n in range(len(GAMES))),
            Key("c", self._challenge),
            Key("v", self._versus, "v", "solo" if self.arcade.visit.rival else "versus"),
            Key("s", partial(self._look, ScoresPage), "s", "scores"),
            Key("t", partial(self._look, StatsPage), "t", "stats"),
            Key("h", partial(self._look, HistoryPage), "h", "history"),
            Key("o", self._show_odds, "o", "odds"),
            Key("p", partial(self._look, WhoPage), "p", "player"),
        ]

    def explanation(self) -> list[str]:
        return _ABOUT

    def on_screen_resume(self) -> None:
        """Look the bests up again, since a game or a new player may have changed them."""
        visit = self.arcade.visit
        boards = [CHALLENGE.game().rules, *(self._game(n).rules for n in range(len(GAMES)))]

        def show(bests: list[int | None] | None) -> None:
            self._bests = dict(zip(boards, bests or [], strict=False))

        self.work(lambda: visit.store.look(personal_bests, visit.player, boards), show, wait=False)

    def draw(self, width: int, height: int) -> Block:
        """Draw the logo if it fits, the challenge, and two lines for each game."""
        gap = gap_if(height >= 3 * len(GAMES) + 10)
        rows = [line for n in range(len(GAMES)) for line in (*self._entry(n), *gap)]
        lines = [*self._banner(), *gap_if(height > len(rows) + 8), *rows]
        return (
            [*logo(), *gap_if(height > len(lines) + 5), *lines]
            if height >= len(lines) + 5
            else lines
        )

    def _game(self, n: int) -> AnyGame:
        name = self._games[n]
        return self.arcade.games.get((name, len(self.arcade.visit.names))) or games.find(name)

    def _best(self, rules: Rules[Turn]) -> str:
        best = None if self.arcade.visit.rival else self._bests.get(rules)
        return "" if best is None else f"your best {best} "

    def _banner(self) -> Block:
        visit, loud = self.arcade.visit, f"bold reverse {SPECIAL}"
        if visit.rival:
            key, line = "v", text(" Two players ", loud) + f" {visit.player} against {visit.rival}"
        else:
            key, best = "c", self._best(CHALLENGE.game().rules)
            line = text(f" c) ★ {CHALLENGE.title} ★ ", loud) + text(f" {CHALLENGE.blurb}", "bold")
            line += text(f"  {best}".rstrip(), "dim")
        return [clickable(each, key) for each in boxed([line], _WIDTH - 2, f"bold {SPECIAL}")]

    def _entry(self, n: int) -> Block:
        rules, chosen = self._game(n).rules, n == self._chosen
        game, best, odds = GAMES[rules.game], self._best(rules), f"{_odds(rules.game)} "
        title = Content.assemble(f" {'>' if chosen else ' '} {n + 1}) ", (game.title, "bold"))
        if house := rules.house_words:
            title += f" ({house})"
        top = padded(title, _WIDTH - len(best)) + best
        bottom = padded(text(f"      {rules.game}: {game.blurb}"), _WIDTH - len(odds)) + text(
            odds, "dim"
        )
        top = top.stylize(f"reverse {ACCENT}") if chosen else top
        return [clickable(top, str(n + 1)), clickable(bottom, str(n + 1))]

    def _step(self, by: int) -> None:
        self._chosen = (self._chosen + by) % len(GAMES)

    def _open(self, n: int) -> None:
        self._chosen = n
        self.app.push_screen(SetupPage(self._game(n)))

    def _challenge(self) -> None:
        self.arcade.visit.rival = None
        self.app.push_screen(PlayPage(CHALLENGE.game()))

    def _versus(self) -> None:
        if self.arcade.visit.rival:
            self.arcade.visit.rival = None
            self.on_screen_resume()
        else:
            self.app.push_screen(WhoPage(rival=True))

    def _show_odds(self) -> None:
        self.app.push_screen(OddsPage(self._game(self._chosen).rules))

    def _look(self, screen: Callable[[], Page]) -> None:
        self.app.push_screen(screen())
