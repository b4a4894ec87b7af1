"""The history, replays and the export.

A replay can be huge, so these functions yield their text a turn at a time.
"""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from tossup.core.played import Facts, Played, Turn
from tossup.core.wording import COIN_SIDES, nothing_saved
from tossup.display.document import Document, Sheet
from tossup.engine.sitting import summary, winner
from tossup.games import table
from tossup.reports.spreadsheet import as_text, csv_lines
from tossup.store.sittings import SavedSitting, history, oldest_first, replay
from tossup.store.store import Store

SITTINGS_IN_TABLE = 20
_TURN_COLUMNS = ["turn", "score", "total", "player", *Facts._fields]


def local_time(sitting: SavedSitting) -> str:
    started = sitting.started
    with suppress(OSError):  # Windows has no local time for the first hours of 1970.
        started = started.astimezone()
    return f"{started:%Y-%m-%d %H:%M}"


def description(sitting: SavedSitting) -> str:
    """Return a sitting's game, and any second player."""
    return f"{sitting.rules.label} vs {sitting.versus}" if sitting.versus else sitting.rules.label


def label(sitting: SavedSitting) -> str:
    """Return the heading of a replay, which does not give away who wins."""
    return description(sitting) + _unfinished_or_practice(sitting)


def marks(sitting: SavedSitting) -> str:
    """Return what follows the description in a row of the history, as in " [won] [practice]"."""
    return _outcome(sitting) + _unfinished_or_practice(sitting)


def _outcome(sitting: SavedSitting) -> str:
    if sitting.versus_score is None or sitting.unfinished:
        return ""
    if sitting.score == sitting.versus_score:
        return " [tied]"
    return " [won]" if sitting.score > sitting.versus_score else " [lost]"


def _unfinished_or_practice(sitting: SavedSitting) -> str:
    unfinished = " [unfinished]" if sitting.unfinished else ""
    return unfinished + (" [practice]" if sitting.practice else "")


def document(store: Store, name: str | None, limit: int | None = None) -> Document:
    """List the latest sittings of one player, or of everybody."""
    sittings = history(store, name, limit or SITTINGS_IN_TABLE)
    rows = [
        (s.id, local_time(s), s.player, description(s) + marks(s), s.turns, s.score)
        for s in sittings
    ]
    columns = ["ID", "Started", "Player", "Game", "Turns", "Score"]
    return [Sheet("", columns, ">><<>>", rows) if rows else nothing_saved(name)]


def data(sitting: SavedSitting) -> dict[str, object]:
    return {
        "id": sitting.id,
        "player": sitting.player,
        "game": sitting.rules.game,
        "rules": sitting.rules.in_force,
        "practice": sitting.practice,
        "started": sitting.started.isoformat(),
        "turns": sitting.turns,
        "score": sitting.score,
        "versus": sitting.versus,
        "unfinished": sitting.unfinished,
    }


def spreadsheet(sittings: Sequence[SavedSitting]) -> Iterator[str]:
    columns = ["id", "player", "game", "rules", "practice", "started", "turns", "score"]
    yield from csv_lines([columns])
    yield from csv_lines(_cells(each, each.player, columns) for each in sittings)


def export(store: Store, name: str | None) -> Iterator[str]:
    """Yield a line of CSV for every saved turn. Each starts with the columns of its sitting."""
    columns = ["id", "game", "rules", "practice", "started"]
    yield from csv_lines([columns + _TURN_COLUMNS])
    for sitting in oldest_first(store, name):
        by_seat = [_cells(sitting, player, columns) for player in sitting.names]
        turns = replay(store, sitting)
        yield from csv_lines(by_seat[turn.seat] + _turn_row(sitting, turn) for turn in turns)


def _cells(sitting: SavedSitting, player: str, columns: Sequence[str]) -> list[object]:
    """Return the `columns` of a CSV row that describe a sitting, as seen by one of its players."""
    # The column `rules` is in words: the house rules, any "versus NAME", and any "unfinished".
    words = [sitting.rules.house_words or "standard"]
    if sitting.versus:
        words.append(f"versus {sitting.versus if player == sitting.player else sitting.player}")
    if sitting.unfinished:
        words.append("unfinished")
    cells = data(sitting) | {"player": as_text(player), "rules": as_text(", ".join(words))}
    return [cells[column] for column in columns]


def replay_text(sitting: SavedSitting, turns: Iterable[Played[Turn]]) -> Iterator[str]:
    """Yield each turn as the line-by-line game prints it."""
    when = local_time(sitting)
    yield f"Sitting {sitting.id}: {sitting.player}, {label(sitting)}, {when}"
    game, last = table.game_of(sitting.rules), None
    for last in turns:
        steps, result, aside = game.tell(last, sitting.names)
        yield "\n".join(["", f"Turn {last.number}", *steps, *result, *aside])
    if last:
        yield "\n" + summary(sitting.rules, last, sitting.names)
        if sitting.versus and sitting.rules.is_over(last):
            yield winner(last, sitting.names)
        yield from sitting.rules.reward(last.lead)


def replay_json(sitting: SavedSitting, turns: Iterable[Played[Turn]]) -> Iterator[str]:
    """Yield the sitting's JSON in pieces, with one turn on each line."""
    yield json.dumps(data(sitting), indent=2).removesuffix("\n}") + ',\n  "played": ['
    line = ""
    for played in turns:
        if line:
            yield f"{line},"
        whose = {"player": sitting.names[played.seat]} if sitting.versus else {}
        line = f"    {json.dumps(whose | _turn_data(played))}"
    yield f"{line}\n  ]\n}}"


def replay_csv(sitting: SavedSitting, turns: Iterable[Played[Turn]]) -> Iterator[str]:
    """Yield a line of CSV for each turn. A row's score and total belong to the player it names."""
    yield from csv_lines([_TURN_COLUMNS])
    yield from csv_lines(_turn_row(sitting, played) for played in turns)


def _turn_row(sitting: SavedSitting, played: Played[Turn]) -> list[object]:
    data, player = _turn_data(played), as_text(sitting.names[played.seat])
    facts = [data.get(name) for name in Facts._fields]
    cells = [" ".join(map(str, fact)) if isinstance(fact, tuple) else fact for fact in facts]
    return [played.number, played.turn.score, played.tally.score, player, *cells]


def _turn_data(played: Played[Turn]) -> dict[str, object]:
    facts = {name: fact for name, fact in played.turn.facts._asdict().items() if fact is not None}
    if "coins" in facts:
        facts["coins"] = tuple(COIN_SIDES[coin] for coin in facts["coins"])
    return facts | {"score": played.turn.score}
