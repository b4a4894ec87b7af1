"""What is typed or pasted on the full screen is what the name's parser gets."""

import io
import os
import re

import pytest

from support import call, call_json, finish, on_terminal


def pasted(text):
    return f"\x1b[200~{text}\x1b[201~"


def enter(keys, awaited):
    terminal = on_terminal("")
    terminal.logfile_read = io.StringIO()
    terminal.expect("pseudonym")
    os.write(terminal.child_fd, keys.encode(errors="surrogateescape") + b"\r")
    terminal.expect(awaited)
    terminal.sendintr()
    assert finish(terminal)[0] == 130
    return terminal.logfile_read.getvalue()


@pytest.mark.parametrize(
    ("keys", "name"),
    [
        ("علی\u200cرضا", "علی\u200cرضا"),
        ("👩\u200d🔬", "👩\u200d🔬"),
        ("山田\u3000太郎\u00a0様", "山田\u3000太郎\u00a0様"),
        (pasted("\r山田\u3000太郎\r"), "山田\u3000太郎"),
        ("Adx\x7fa Lovlace" + "\x1b[D" * 4 + "e", "Ada Lovelace"),
    ],
)
def test_the_same_player_as_in_plain_play(keys, name):
    enter(keys, "My first")
    call("duel")
    call(["duel", "--name", name])
    assert len(call_json(["history", name])) == 2


@pytest.mark.parametrize(
    "keys", ["Zo\udceb", "A\u202eda", pasted("Ada\rBob"), pasted("A\tb"), pasted("A\x9b2J")]
)
def test_what_no_name_can_hold_is_refused_and_not_sent_to_the_terminal(keys):
    assert "\x9b" not in enter(keys, "A name cannot")


def test_the_kitty_keyboard_protocol_stays_off():
    assert not re.search(r"\x1b\[[<>=][\d;]*u", enter("Ada", "My first"))
