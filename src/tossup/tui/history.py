"""The player's past sittings, and their replay on the game's board."""

from collections.abc import Sequence
from functools import partial
from itertools import islice, takewhile

from tossup.core.played import Played, Turn
from tossup.core.wording import NO_SCORES_TO_SHOW, nothing_saved
from tossup.display.blocks import (
    ACCENT,
    BLANK,
    Block,
    at_the_left,
    clickable,
    middle,
    padded,
    sentences_and_code,
    text,
)
from tossup.display.shortcuts import Key
from tossup.display.streams import COMMAND
from tossup.games import table
from tossup.reports.history import description, label, local_time, marks
from tossup.store.sittings import SavedSitting, history, replay
from tossup.store.store import Store
from tossup.tui.page import Page
from tossup.tui.result import CARD_WIDTH
from tossup.tui.stage import TALLEST, Stage

_LISTED = 500
_PAGE = 10


class HistoryPage(Page):
    heading = "History"

    def __init__(self) -> None:
        super().__init__()
        self._sittings: list[SavedSitting] = []
        self._instead = ""
        self._chosen = 0

    def on_mount(self) -> None:
        visit = self.arcade.visit
        self.work(lambda: visit.store.query_or_warn(history, visit.player, _LISTED), self._show)

    def _show(self, sittings: list[SavedSitting] | None) -> None:
        self._sittings = sittings or []
        self._instead = (
            NO_SCORES_TO_SHOW if sittings is None else nothing_saved(self.arcade.visit.player)
        )

    def keys(self) -> list[Key]:
        """Return the keys. Each row has a made-up key, "row-N", which a click on it presses."""
        if not self._sittings:
            return []
        return [
            Key("enter space r", partial(self._replay, self._chosen), "Enter", "replay"),
            Key("down", partial(self._step, 1), "↑↓", "choose"),
            Key("up", partial(self._step, -1)),
            Key("pagedown", partial(self._step, 15)),
            Key("pageup", partial(self._step, -15)),
            *(Key(f"row-{n}", partial(self._replay, n)) for n in range(len(self._sittings))),
        ]

    def explanation(self) -> list[str]:
        return [
            f"Your latest {_LISTED} sittings, newest first. {COMMAND} history lists everybody's.",
            "A replay passes the saved rolls through the rules again.",
        ]

    def draw(self, width: int, height: int) -> Block:
        """Draw the screenful of rows that holds the chosen one."""
        if not self._sittings:
            return [text(self._instead)]
        room = max(1, height - 3)
        first = self._chosen // room * room
        header, *rows = _table(self._sittings[first : first + room], min(width - 4, 98))
        lines = [BLANK, text(f"  {header}", "bold")]
        for n, row in enumerate(rows, first):
            line = text(f"> {row}", f"reverse {ACCENT}") if n == self._chosen else text(f"  {row}")
            lines.append(clickable(line, f"row-{n}"))
        return lines + [BLANK] * (height - len(lines))

    def on_mouse_scroll_down(self) -> None:
        self.press("down", 0)

    def on_mouse_scroll_up(self) -> None:
        self.press("up", 0)

    def _step(self, by: int) -> None:
        self._chosen = max(0, min(self._chosen + by, len(self._sittings) - 1))

    def _replay(self, n: int) -> None:
        self._chosen = n
        self.app.push_screen(ReplayPage(self._sittings[n]))


def _table(sittings: Sequence[SavedSitting], width: int) -> list[str]:
    """Return a header and a row for each sitting. A long description is cut, but not its marks."""
    id_width = max(len("ID"), *(len(str(each.id)) for each in sittings))
    score_width = max(len("Score"), *(len(str(each.score)) for each in sittings))

    def row(id: object, started: str, game: str, marks: str, turns: object, score: object) -> str:
        left, right = f"{id:>{id_width}}  {started:<16}  ", f" {turns:>5}  {score:>{score_width}} "
        room = width - len(left + right)
        cut = text(game).truncate(max(1, room - len(marks)), ellipsis=True)
        return left + padded(cut + marks, room).plain + right

    return [
        row("ID", "Started", "Game", "", "Turns", "Score"),
        *(row(s.id, local_time(s), description(s), marks(s), s.turns, s.score) for s in sittings),
    ]


class ReplayPage(Stage[Turn]):
    """Steps or jumps through the turns, which are fetched as they are reached."""

    is_live = False

    def __init__(self, sitting: SavedSitting) -> None:
        super().__init__(table.game_of(sitting.rules))
        self.heading = f"Replay: {label(sitting)}, {local_time(sitting)}"
        self.names = sitting.names
        self._sitting = sitting
        self._fetched: list[Played[Turn]] = []
        self._is_left = False
        self._reward = sitting.rules.reward(sitting.score)  # A page that follows the last turn.
        self._shows_reward = False

    def keys(self) -> list[Key]:
        at = len(self.history) + self._shows_reward
        return [
            Key("right enter space", partial(self._go, at + 1, animate=True), "←→", "turn"),
            Key("left", partial(self._go, at - 1), cuts_in=True),
            Key(
                "pagedown", partial(self._go, at + _PAGE), "PgUp PgDn", f"by {_PAGE}", cuts_in=True
            ),
            Key("pageup", partial(self._go, at - _PAGE), cuts_in=True),
            Key("home", partial(self._go, 1), "Home", "", cuts_in=True),
            Key("end", partial(self._go, self._sitting.turns + 1), "End", "", cuts_in=True),
        ]

    def on_mount(self) -> None:
        self._go(1, animate=True)

    def on_unmount(self) -> None:
        self._is_left = True

    def draw(self, width: int, height: int) -> Block:
        if not self.history:
            return []
        if self._shows_reward:
            return at_the_left(sentences_and_code(self._reward, CARD_WIDTH), width)
        room = min(height, TALLEST) - 2
        then = ", and then the rule and the code" if self._reward else ""
        place = f"Turn {self.history[-1].number} of {self._sitting.turns}{then}"
        board = self.board.draw(self.view(width, room))
        return [text(place, f"bold {ACCENT}"), *middle(board, room)]

    def _go(self, turns: int, animate: bool = False) -> None:
        turns = max(1, turns)
        fetch = partial(self.arcade.visit.store.query_or_warn, self._fetch, turns)
        self.work(fetch, lambda _: self._show(turns, animate))

    def _fetch(self, store: Store, turns: int) -> None:
        later = replay(store, self._sitting, self._fetched[-1] if self._fetched else None)
        wanted = islice(later, max(0, turns - len(self._fetched)))
        self._fetched += takewhile(lambda _: not self._is_left, wanted)

    def _show(self, count: int, animate: bool) -> None:
        self._shows_reward = bool(self._reward) and count > self._sitting.turns
        turns = self._fetched[:count]
        if animate and len(turns) > len(self.history):
            self.reveal(turns[-1])
        else:
            self.history = turns
