"""The menu."""

from collections.abc import Callable
from functools import cache, partial

from textual.content import Content

from tossup import games
from tossup.core.played import Turn
from tossup.core.rules import Rules
from tossup.display import blocks
from tossup.display.blocks import ACCENT, BAD, SPECIAL, Block, clickable, gap_if, padded, text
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
    "Under the challenge, W is won, L lost, D drawn and - left unfinished.",
    "",
    "A sitting runs from entering a game to leaving it. Its score is your total in a game of "
    "points, and wins minus losses in the others. Every turn is saved before you see it.",
]
_WIDTH = 74
_CHALLENGE = -1  # Its place in the list: above the first game.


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
        self._record: list[str] = []
        self._refusal = ""

    def keys(self) -> list[Key]:
        return [
            Key("enter space", lambda: self._open(self._chosen)),
            Key("up", partial(self._step, -1)),
            Key("down", partial(self._step, 1)),
            *(Key(str(n + 1), partial(self._open, n)) for n in range(len(GAMES))),
            Key("c", partial(self._open, _CHALLENGE)),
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
        """Look the bests and the record up again: a game or a new player may have changed them."""
        visit = self.arcade.visit
        boards = [self._game(n).rules for n in range(_CHALLENGE, len(GAMES))]
        self._record, self._refusal = [], ""
        self._step(0)

        def look() -> tuple[list[int | None], list[str]]:
            bests = visit.store.look(personal_bests, visit.player, boards)
            return bests or [], CHALLENGE.game().track_record(visit)

        def show(found: tuple[list[int | None], list[str]]) -> None:
            bests, self._record = found
            self._bests = dict(zip(boards, bests, strict=False))

        self.work(look, show, wait=False)

    def draw(self, width: int, height: int) -> Block:
        """Draw the logo if it fits, the challenge, and two lines for each game."""
        gap = gap_if(height >= 3 * len(GAMES) + 12)
        rows = [line for n in range(len(GAMES)) for line in (*self._entry(n), *gap)]
        rows += blocks.paragraphs([self._refusal], _WIDTH, BAD) if self._refusal else []
        banner = self._banner()
        lines = [*banner, *gap_if(height > len(banner + rows) + 5), *rows]
        if height < len(lines) + 5:
            return lines
        return [*logo(), *gap_if(height > len(lines) + 5), *lines]

    def _game(self, n: int) -> AnyGame:
        if n == _CHALLENGE:
            return CHALLENGE.game()
        name = self._games[n]
        return self.arcade.games.get((name, len(self.arcade.visit.names))) or games.find(name)

    def _best(self, rules: Rules[Turn]) -> str:
        best = None if self.arcade.visit.rival else self._bests.get(rules)
        return "" if best is None else f"your best {best} "

    def _banner(self) -> Block:
        visit, loud = self.arcade.visit, f"bold reverse {SPECIAL}"
        if visit.rival:
            key = "v"
            lines = [text(" Two players ", loud) + f" {visit.player} against {visit.rival}"]
        else:
            key, best = "c", self._best(CHALLENGE.game().rules)
            title = text(f" c) ★ {CHALLENGE.title} ★ ", loud)
            if self._chosen == _CHALLENGE:
                title = text(f" >{title.plain}", blocks.CHOSEN)
            lines = [title + text(f"  {best}".rstrip(), "dim"), text(CHALLENGE.blurb, "bold")]
        lines += blocks.paragraphs(self._record, _WIDTH - 4)
        return [clickable(each, key) for each in blocks.boxed(lines, _WIDTH - 2, f"bold {SPECIAL}")]

    def _entry(self, n: int) -> Block:
        rules, chosen = self._game(n).rules, n == self._chosen
        game, best, odds = GAMES[rules.game], self._best(rules), f"{_odds(rules.game)} "
        title = Content.assemble(f" {'>' if chosen else ' '} {n + 1}) ", (game.title, "bold"))
        if house := rules.house_words:
            title += f" ({house})"
        top = padded(title, _WIDTH - len(best)) + best
        blurb = text(f"      {rules.game}: {game.blurb}")
        bottom = padded(blurb, _WIDTH - len(odds)) + text(odds, "dim")
        top = top.stylize(f"reverse {ACCENT}") if chosen else top
        return [clickable(top, str(n + 1)), clickable(bottom, str(n + 1))]

    def _step(self, by: int) -> None:
        first = 0 if self.arcade.visit.rival else _CHALLENGE
        self._chosen = first + (max(first, self._chosen) + by - first) % (len(GAMES) - first)

    def _open(self, n: int) -> None:
        visit, game, self._chosen = self.arcade.visit, self._game(n), n
        rival = None if n == _CHALLENGE else visit.rival
        if refusal := visit.scripted and game.rules.refusal_of_rolls(bool(rival)):
            self._refusal = f"{refusal}."
            self._step(0)
        else:
            visit.rival = rival
            self.app.push_screen(PlayPage(game) if n == _CHALLENGE else SetupPage(game))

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
