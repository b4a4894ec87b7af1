"""The board of doubles, triples and evens: the dice, the turn's sentence, and the total."""

from dataclasses import dataclass

from textual.content import Content

from tossup.core.wording import counted
from tossup.display import blocks, pictures
from tossup.display.blocks import BAD, BLANK, GOOD, Block, beside, block, middle, text, width_of
from tossup.engine.board import Board, View
from tossup.engine.sitting import points
from tossup.games.streaks import words
from tossup.games.streaks.rules import StreakRules, StreakTurn

_WORD_LINES = 3  # The height of the turn's sentence, including a blank line under it.


@dataclass(frozen=True)
class StreakBoard(Board[StreakTurn]):
    rules: StreakRules

    def steps(self, turn: StreakTurn) -> int:
        return len(turn.rolls)

    def draw(self, view: View[StreakTurn]) -> Block:
        rules, played = self.rules, view.history[-1]
        turn = played.turn
        lines = [text(words.rolling(played.seat, view.names), "dim")]
        if view.step is None:
            outcome, total = words.result(rules, played, view.names)
            net = text(
                f" {turn.score:+} " if turn.score else " 0 ",
                f"bold reverse {blocks.style_of(turn.score)}",
            )
            lines = [*blocks.paragraphs([outcome], view.width), text(f"{total}  ") + net]
        lines = (lines + [BLANK] * _WORD_LINES)[:_WORD_LINES]
        totals = _totals(rules, view, scale=1 if view.height < 30 else 2)
        room = view.height - len(lines) - len(totals)
        tray = _tray(rules, turn, view, room)
        # Leave three lines of the height unused, as a margin, unless the dice need them.
        return [*middle(tray, max(len(tray), room - 3)), *lines, *totals]


def _totals(rules: StreakRules, view: View[StreakTurn], scale: int) -> Block:
    """Draw two players' totals with a mark on whose turn it is, or one total with its trend."""
    last = view.last_revealed
    if len(view.names) == 2:
        up = None if rules.is_over(last) else rules.next_seat(last)
        return pictures.scores(view.names, points(rules, last), view.width, scale, chosen=up)
    caption = f"Total after {counted(view.tally.turns, 'turn')}"
    figure = middle(
        pictures.scores([caption], [view.tally.score], min(100, view.width) - 32, scale), 4 * scale
    )
    totals = [played.tally.score for played in view.revealed]
    room = min(100, view.width) - width_of(figure) - 4
    return beside([figure, pictures.trend(totals, room, len(figure))])


def _tray(rules: StreakRules, turn: StreakTurn, view: View[StreakTurn], height: int) -> Block:
    """Lay out as many dice as fit. In a long turn the earlier ones shrink to plain numbers."""
    landed = len(turn.rolls) if view.step is None else view.step
    # The size of the dice depends only on the window. If it depended on the number of rolls,
    # the player could tell how long the turn is before the dice have landed.
    large = height >= 16 and view.width >= 100
    sample = _labelled_die(rules, None, large, won=None)
    across, down = (view.width + 1) // (width_of(sample) + 1), max(1, height // len(sample))
    shown = min(landed + 1, len(turn.rolls))
    first = 0 if shown <= across * down else shown - across * max(1, down - 1)
    dice = [
        _labelled_die(
            rules,
            turn.rolls[at] if at < landed else None,
            large,
            won=at in turn.won_at if view.step is None else None,
        )
        for at in range(first, shown)
    ]
    rows = [line for at in range(0, len(dice), across) for line in beside(dice[at : at + across])]
    return blocks.squared([*_trail(turn, first, view, height - len(rows)), *rows])


def _labelled_die(rules: StreakRules, value: int | None, large: bool, won: bool | None) -> Block:
    style, label = {
        None: ("", ""),
        True: (f"bold {GOOD}", f"won +{value}"),
        False: (BAD, f"-{value}"),
    }[won]
    picture = pictures.die(value, rules.die, large, bool(won))
    return block([*picture, label.center(len(picture[0]))], "dim" if value is None else style)


def _trail(turn: StreakTurn, count: int, view: View[StreakTurn], height: int) -> Block:
    """List the first `count` rolls as plain numbers. If they do not fit, list the latest."""
    if not count or height < 1:
        return []
    cell = len(str(max(turn.rolls)))
    # If the rolls do not fit with a space after each, print single digits in groups of five.
    group = 5 if cell == 1 and count > height * (view.width // 2 - 2) else 1
    across = (view.width - 2) // (group * cell + 1) * group
    lost_style = BAD if view.step is None else ""
    rows = []
    for start in range(0, count, across)[-height:]:
        row = []
        for at in range(start, min(start + across, count)):
            number = f"{turn.rolls[at]:>{cell}}"
            won = view.step is None and at in turn.won_at
            row.append(text(number, f"bold reverse {GOOD}" if won else lost_style))
            if (at + 1) % group == 0:
                row.append(text(" "))
        rows.append(Content().join(row))
    if count > across * height:
        hidden = range(0, count, across)[-height] + across
        rows[0] = text(f"… {hidden:,} earlier rolls", "dim")
    return rows
