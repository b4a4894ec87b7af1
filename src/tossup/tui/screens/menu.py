"""The menu."""

from collections.abc import Callable
from functools import cache, partial

from textual.content import Content

from tossup.analysis.exact import StreakOdds, odds_under
from tossup.games import GAMES
from tossup.games.house import rules_for
from tossup.store.reading import personal_best
from tossup.tui.art.blocks import ACCENT, BLANK, Block, clickable, padded, text
from tossup.tui.art.logo import logo
from tossup.tui.page import Key, Page
from tossup.wording.common import DESCRIPTIONS, TITLES
from tossup.wording.numbers import decimal

_ABOUT = [
    "Choose a game by its number, with the arrows and Enter, or with a click.",
    "",
    "Beside each game are the exact chance that you win a turn and, for the streak games, what "
    "the average turn scores. Your best is your highest-scoring sitting under the standard rules.",
    "",
    "A sitting runs from entering a game to leaving it. Its score is your total in a streak game, "
    "and wins minus losses in the others. Every turn is saved before you see it.",
]


@cache
def _odds(game: str) -> str:
    odds = odds_under(rules_for(game, {}))
    average = f", average {decimal(odds.mean)}" if isinstance(odds, StreakOdds) else ""
    return f"win {float(odds.win):.0%}{average}"


class Menu(Page):
    """The five games, and the way to everything else."""

    heading = "Choose a game: 1-5, or ↑↓ and Enter"

    def __init__(self) -> None:
        super().__init__()
        self._chosen = 0
        self._bests: dict[str, int | None] = {}

    def keys(self) -> list[Key]:
        """List the menu's keys."""
        return [
            Key("enter space", lambda: self._open(self._chosen)),
            Key("up", partial(self._step, -1)),
            Key("down", partial(self._step, 1)),
            *(Key(str(n + 1), partial(self._open, n)) for n in range(len(GAMES))),
            Key("s", partial(self._look, "scores"), "s", "scores"),
            Key("t", partial(self._look, "stats"), "t", "stats"),
            Key("h", partial(self._look, "history"), "h", "history"),
            Key("o", partial(self._look, "odds"), "o", "odds"),
            Key("p", partial(self._look, "player"), "p", "player"),
        ]

    def explanation(self) -> list[str]:
        """Explain the menu's figures."""
        return _ABOUT

    def on_screen_resume(self) -> None:
        """Look the bests up again, since a game or a new player may have changed them."""
        visit = self.arcade.visit
        self._bests = {
            game: visit.keeper.read(personal_best, visit.player, rules_for(game, {}))
            for game in GAMES
        }

    def draw(self, width: int, height: int) -> Block:
        """Draw the logo, if it fits, and two lines for each game."""
        gap = [BLANK] * (height >= 20)
        rows = [line for n in range(len(GAMES)) for line in (*gap, *self._entry(n))]
        return [*logo(), *rows] if height >= len(rows) + 5 else rows

    def _entry(self, n: int) -> Block:
        game, chosen = GAMES[n], n == self._chosen
        best = self._bests.get(game)
        title = Content.assemble(f" {'>' if chosen else ' '} {n + 1}) ", (TITLES[game], "bold"))
        top = padded(title, 50) + ("" if best is None else f"your best {best} ").rjust(24)
        bottom = padded(text(f"      {game}: {DESCRIPTIONS[game]}"), 55 if n > 2 else 48)
        bottom += text(f"{_odds(game)} ".rjust(74 - bottom.cell_length), "dim")
        top = top.stylize(f"reverse {ACCENT}") if chosen else top
        return [clickable(top, str(n + 1)), clickable(bottom, str(n + 1))]

    def _step(self, by: int) -> None:
        self._chosen = (self._chosen + by) % len(GAMES)

    def _open(self, n: int) -> None:
        from tossup.tui.screens.setup import Setup

        self._chosen = n
        self.app.push_screen(Setup(rules_for(GAMES[n], {})))

    def _look(self, at: str) -> None:
        from tossup.tui.screens import history, reading, who

        screens: dict[str, Callable[[], Page]] = {
            "scores": reading.Scores,
            "stats": reading.Stats,
            "history": history.History,
            "odds": lambda: reading.Odds(rules_for(GAMES[self._chosen], {})),
            "player": who.Who,
        }
        self.app.push_screen(screens[at]())
