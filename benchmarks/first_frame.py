"""How soon the full screen shows, against a Textual app with nothing but one word on it."""

import os
import sys
import tempfile
import time

import pexpect

from timing import TOSSUP, medians, until_line

EMPTY_APP = """
from textual.app import App
from textual.screen import Screen

class Empty(Screen):
    def render(self):
        return "READY"

class Baseline(App):
    def get_default_screen(self):
        return Empty()

Baseline().run()
"""


def until_drawn(command: list[str], wanted: str) -> float:
    started = time.perf_counter()
    terminal = pexpect.spawn(command[0], command[1:], dimensions=(24, 80))
    terminal.expect(wanted)
    elapsed = time.perf_counter() - started
    terminal.close(force=True)
    return elapsed


if __name__ == "__main__":
    os.environ["TERM"] = "xterm-256color"
    with tempfile.TemporaryDirectory() as os.environ["TOSSUP_HOME"]:
        until_line([TOSSUP, "duel", "--name", "Ada"], "Grand Winner")
        times = medians(
            {
                "empty app": lambda: until_drawn([sys.executable, "-c", EMPTY_APP], "READY"),
                "tossup": lambda: until_drawn([TOSSUP], "pseudonym"),
                "tossup --name Ada": lambda: until_drawn([TOSSUP, "--name", "Ada"], "My first"),
                "tossup doubles": lambda: until_drawn([TOSSUP, "doubles"], "House rules"),
            },
            repeats=25,
        )
    for name, elapsed in times.items():
        print(f"{name:<18} {elapsed * 1e3:4.0f} ms  {elapsed / times['empty app']:.2f}x")
