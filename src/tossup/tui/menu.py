"""The menu."""

from collections.abc import Callable
from functools import cache, partial

from textual.content import Content

from tossup.core.played import Turn
from tossup.core.rules import Rules
from tossup.core.wording import RESULT_LETTERS
from tossup.display import blocks
from tossup.display.blocks import ACCENT, BAD, SPECIAL, Block, clickable, gap_if, padded, text
from tossup.display.document import decimal
from tossup.display.pictures import logo
from tossup.display.shortcuts import Key
from tossup.engine.pair import pair_record
from tossup.engine.theory import MEAN
from tossup.games import table
from tossup.games.table import GAMES, AnyGame
from tossup.store.records import personal_bests
from tossup.tui.history import HistoryPage
from tossup.tui.page import Page
from tossup.tui.play import PlayPage
from tossup.tui.reading import OddsPage, ScoresPage, StatsPage
from tossup.tui.setup import SetupPage
from tossup.tui.who import WhoPage

_ABOUT = [
    "Choose a game by its number, with the arrows and Enter, or with a click. l starts the "
    "ladder, c the challenge, and v brings in a second player.",
    "",
    "Beside each game with standard rules are the exact chance that you win a turn and, in a game "
    "of points, what the average turn scores. Your best is your highest-scoring sitting under the "
    "house rules that you last set.",
    "",
    f"Under the challenge, {RESULT_LETTERS}.",
    "",
    "A sitting runs from entering a game to leaving it. Its score is your total in a game of "
    "points, and wins minus losses in the others. Every turn is saved before you see it.",
]
_WIDTH = 74
_LOGO_HEIGHT = 5
_BANNER_TITLE_STYLE = f"bold reverse {SPECIAL}"


@cache
def _odds(name: str) -> str:
    if not (theory := table.find(name).theory()):
        return ""
    chance, mean = f"win {float(theory.odds.win):.0%}", theory.figures().get(MEAN)
    return chance if mean is None else f"{chance}, average {decimal(mean)}"


class MenuPage(Page):
    def __init__(self) -> None:
        super().__init__()
        self.heading = f"Choose a game: 1-{len(table.numbered())}, or ↑↓ and Enter"
        self._keys = {name: GAMES[name].letter for name in table.lettered()}
        self._keys |= {name: str(n) for n, name in enumerate(table.numbered(), 1)}
        self._chosen = table.numbered()[0]
        self._bests: dict[Rules[Turn], int | None] = {}
        self._records: dict[str, list[str]] = {}  # The lines under each lettered game.
        self._pair_record: list[str] = []
        self._refusal = ""

    def keys(self) -> list[Key]:
        return [
            Key("enter space", lambda: self._open(self._chosen)),
            Key("up", partial(self._step, -1)),
            Key("down", partial(self._step, 1)),
            *(Key(key, partial(self._open, name)) for name, key in self._keys.items()),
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
        """Look up the bests and records again: a game or a new player may have changed them."""
        visit, rival = self.arcade.visit, self.arcade.visit.rival
        rule_sets = [self._game(name).rules for name in GAMES]
        self._records, self._pair_record, self._refusal = {}, [], ""
        self._step(0)

        def look_up() -> tuple[list[int | None], dict[str, list[str]]]:
            bests = visit.store.query_or_warn(personal_bests, visit.player, rule_sets)
            records = {name: table.find(name).career_in_brief(visit) for name in table.lettered()}
            return bests or [], records

        def show(found: tuple[list[int | None], dict[str, list[str]]]) -> None:
            bests, self._records = found
            self._bests = dict(zip(rule_sets, bests, strict=False))

        if rival:
            self.work(
                lambda: pair_record(visit, visit.player, rival),
                self._pair_record.append,
                wait=False,
            )
        else:
            self.work(look_up, show, wait=False)

    def draw(self, width: int, height: int) -> Block:
        """Draw the logo if it fits, the box of lettered games, and the numbered games."""
        gap = gap_if(height >= 3 * len(table.numbered()) + 15)
        rows = [line for name in table.numbered() for line in (*self._entry(name), *gap)]
        rows += blocks.paragraphs([self._refusal], _WIDTH, BAD) if self._refusal else []
        banner = self._banner(is_short=False)
        if height < len(banner + rows) + _LOGO_HEIGHT:
            banner = self._banner(is_short=True)
        lines = [*banner, *gap_if(height > len(banner + rows) + _LOGO_HEIGHT), *rows]
        if height < len(lines) + _LOGO_HEIGHT:
            return lines
        return [*logo(), *gap_if(height > len(lines) + _LOGO_HEIGHT), *lines]

    def _game(self, name: str) -> AnyGame:
        """Return a game under the house rules that were last set for it."""
        return self.arcade.games.get((name, len(self.arcade.visit.names))) or table.find(name)

    def _best(self, rules: Rules[Turn]) -> str:
        best = None if self.arcade.visit.rival else self._bests.get(rules)
        return "" if best is None else f"your best {best} "

    def _banner(self, is_short: bool) -> Block:
        """Draw the box above the numbered games: the two players, or else the lettered games."""
        visit = self.arcade.visit
        if visit.rival:
            lines = [
                text(" Two players ", _BANNER_TITLE_STYLE)
                + f" {visit.player} against {visit.rival}"
            ]
            lines += blocks.paragraphs(self._pair_record, _WIDTH - 4)
            lines = [clickable(line, "v") for line in blocks.centred(lines, _WIDTH - 2)]
        else:
            lines = [
                line for name in table.lettered() for line in self._lettered_entry(name, is_short)
            ]
        return blocks.boxed(lines, _WIDTH - 2, f"bold {SPECIAL}")

    def _lettered_entry(self, name: str, is_short: bool) -> Block:
        """In a short window, the player's record replaces the description that they have read."""
        row, best = GAMES[name], self._best(table.find(name).rules)
        title = text(f" {row.letter}) ★ {row.title} ★ ", _BANNER_TITLE_STYLE)
        if name == self._chosen:
            title = text(f" >{title.plain}", blocks.CHOSEN)
        lines = [title + text(f"  {best}".rstrip(), "dim")]
        record = self._records.get(name, [])
        if not (record and is_short):
            lines.append(text(row.blurb, "bold"))
        lines += blocks.paragraphs(record, _WIDTH - 4)
        return [clickable(line, row.letter) for line in blocks.centred(lines, _WIDTH - 2)]

    def _entry(self, name: str) -> Block:
        rules, chosen, key = self._game(name).rules, name == self._chosen, self._keys[name]
        game, best = GAMES[rules.game], self._best(rules)
        # `_odds` gives the standard game's odds, which would be wrong beside house rules.
        odds = "" if rules.house_words else f"{_odds(rules.game)} "
        title = Content.assemble(f" {'>' if chosen else ' '} {key}) ", (game.title, "bold"))
        if house := rules.house_words:
            title += f" ({house})"
        top = padded(title, _WIDTH - len(best)) + best
        blurb = text(f"      {rules.game}: {game.blurb_for(len(self.arcade.visit.names))}")
        bottom = padded(blurb, _WIDTH - len(odds)) + text(odds, "dim")
        top = top.stylize(f"reverse {ACCENT}") if chosen else top
        return [clickable(top, key), clickable(bottom, key)]

    def _step(self, by: int) -> None:
        shown = table.numbered() if self.arcade.visit.rival else list(self._keys)
        at = shown.index(self._chosen) if self._chosen in shown else 0
        self._chosen = shown[(at + by) % len(shown)]

    def _open(self, name: str) -> None:
        visit, game, self._chosen = self.arcade.visit, self._game(name), name
        rival = None if GAMES[name].letter else visit.rival
        if refusal := visit.scripted and game.rules.refusal_of_rolls(bool(rival)):
            self._refusal = f"{refusal}."
            self._step(0)
        else:
            visit.rival = rival
            self.app.push_screen(PlayPage(game) if GAMES[name].letter else SetupPage(game))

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
