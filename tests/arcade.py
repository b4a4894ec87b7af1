"""Drive the full screen as a player would: by keys, by clicks on what is shown, and by eye."""

import asyncio

from rich.cells import cell_len
from textual import events

from saved import execute
from tossup.core.chance import Chance, Script
from tossup.engine.visit import Visit
from tossup.games.table import game_of, rules_for
from tossup.store.store import Store
from tossup.tui import launch
from tossup.tui.page import SMALLEST_HEIGHT, SMALLEST_WIDTH, now
from tossup.tui.play import PlayPage

SMALLEST = SMALLEST_WIDTH, SMALLEST_HEIGHT
ROCK, PAPER, SCISSORS = "0/r Rock", "1/p Paper", "2/s Scissors"  # The buttons.


def arcade(
    name="Ada",
    rules=None,
    rolls=None,
    seed=5,
    fast=True,
    practice=False,
    versus=None,
    at_once=False,
):
    chance = Script(rolls, seed) if rolls else Chance(seed)
    visit = Visit(chance, Store(rules_for, print), practice)
    visit.rival = versus
    return launch.arcade(visit, rules and game_of(rules), name, fast, at_once)


class Player:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def sees(self):
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())

    async def press(self, keys):
        for key in keys.split():
            self._forget_the_last_press()
            await self.pilot.press(key)
            await self.settle()

    def _forget_the_last_press(self):
        """Make the next press a new one, and not the second half of a double press."""
        if isinstance(self.app.screen, PlayPage):
            self.app.screen._last_press = "", 0.0

    async def tap(self, key, *times):
        """Press a key at each of these times, in seconds from now, without waiting for them."""
        start = now()
        for seconds in times:
            event = events.Key(key, key if len(key) == 1 else None)
            event.time = start + seconds
            self.app.post_message(event)
            await self.settle()
            await self.settle()

    async def until(self, condition):
        async with asyncio.timeout(60):
            while not condition():
                await self.pilot.pause()

    async def settle(self):
        await self.pilot.pause()
        while self.app.is_running and getattr(self.app.screen, "tasks_under_way", 0):
            await self.until(lambda: not self.app.screen.tasks_under_way)
            await self.pilot.pause()

    async def to_menu(self):
        async with asyncio.timeout(60):
            while "Choose a game" not in self.sees:
                await self.press("escape")

    async def click(self, *labels):
        for label in labels:
            rows = [(y, row) for y, row in enumerate(self.sees.splitlines()) if label in row]
            assert rows, f"{label!r} is not on the screen:\n{self.sees}"
            y, row = rows[-1]
            self._forget_the_last_press()
            await self.pilot.click(offset=(cell_len(row[: row.index(label) + 1]) - 1, y))
            await self.settle()

    async def double_click(self, x, y):
        """Click twice as a terminal reports it, with time for the screen to change between."""
        for _ in range(2):
            for kind in events.MouseDown, events.MouseUp:
                self.app.post_message(kind(None, x, y, 0, 0, 1, False, False, False, x, y))
            await self.settle()
            await self.settle()


def play(app, script, size=(80, 24)):
    async def session():
        app.CLICK_CHAIN_TIME_THRESHOLD = 1000  # However slowly a test runs its double click.
        async with app.run_test(size=size) as pilot:
            await Player(pilot).settle()
            await script(Player(pilot))

    asyncio.run(session())
    if app.last_task:
        app.last_task.join()
    return app


def words(screen):
    return " ".join(screen.replace("║", " ").split())


def turns_saved():
    return execute("SELECT count(*) FROM turns")[0][0]
