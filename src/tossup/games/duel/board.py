"""The board of the duel: both dice, the rounds so far, and the grand winner."""

from dataclasses import dataclass

from tossup.core.wording import COIN_SIDES
from tossup.display import blocks
from tossup.display.blocks import BAD, BLANK, GOOD, SPECIAL, Block, beside, block, centred, text
from tossup.display.pictures import die, framed
from tossup.engine.board import Board, View
from tossup.games.duel import words
from tossup.games.duel.rules import COMPUTER, NOBODY, USER, Duel, DuelRound, DuelRules

_COLUMN = 9  # The width of one round in the table.


@dataclass(frozen=True)
class DuelBoard(Board[Duel]):
    rules: DuelRules

    def steps(self, turn: Duel) -> int:
        return 2 * len(turn.rounds)

    def draw(self, view: View[Duel]) -> Block:
        turn, is_solo = view.history[-1].turn, len(view.names) == 1
        landed = self.steps(turn) if view.step is None else view.step
        decided = landed // 2
        number = max(1, (landed + 1) // 2)
        round_ = turn.rounds[number - 1]
        is_decided = decided == number
        named = words.sides(view.names, by_name=True)
        # A win is green, except that the computer's wins are red.
        styles = {USER: GOOD, NOBODY: "", COMPUTER: BAD if is_solo else GOOD}

        def side(who: int, roll: int | None) -> Block:
            won = is_decided and who == round_.winner
            style = "dim" if roll is None else styles[who if won else NOBODY]
            picture = block(die(roll, self.rules.die, large=True, won=won), style)
            # Both sides get the same width, so that the dice stay in the middle.
            width = blocks.width_of([*picture, *block(view.names)])
            return centred([text(named[who], "bold"), *picture], width)

        computer = side(COMPUTER, round_.computer if landed else None)
        user = side(USER, round_.user if is_decided else None)
        between = [text("vs", "dim")]
        if is_decided and round_.coin is not None:
            between = block(framed([COIN_SIDES[round_.coin]], 7), f"bold {SPECIAL}")

        ending = [BLANK, BLANK]
        if view.step is None:
            ending = [
                text("     ".join(words.scores(turn, named)), "bold"),
                text(f" {words.grand_winner(turn, named)} ", f"bold reverse {styles[turn.score]}"),
            ]
        if is_solo:
            ending.append(text(f"Duels: {self.rules.scoring.summary(view.tally)}", "dim"))
        gap = [BLANK, BLANK] if view.height >= 28 else [BLANK]
        return [
            *beside([computer, centred(blocks.middle([BLANK, *between], len(user)), 15), user]),
            text(words.round_result(number, round_, named) if is_decided else f"Round {number}"),
            *gap,
            *_rounds(turn, named, styles, decided, view.width),
            *gap[: view.height - 18],
            *ending,
        ]


def _rounds(turn: Duel, named: words.Sides, styles: words.Sides, decided: int, width: int) -> Block:
    """Draw the table of rounds. If they do not all fit, it shows the latest."""
    labels = block(["Round", named[COMPUTER], named[USER]], "dim")
    room = (width - blocks.width_of(labels)) // _COLUMN
    shown = range(len(turn.rounds))[max(0, decided - room) :][:room]
    rounds = {at + 1: turn.rounds[at] if at < decided else None for at in shown}
    has_coin = any(each and each.coin is not None for each in rounds.values())
    labels.append(text("Coin" if has_coin else "", "dim"))
    return beside([labels, *(_column(*each, styles) for each in rounds.items())], gap=0)


def _column(number: int, round_: DuelRound | None, styles: words.Sides) -> Block:
    cells = block([str(number), "·", "·", ""], "dim")
    if round_:
        for row, side, roll in (1, COMPUTER, round_.computer), (2, USER, round_.user):
            won = side == round_.winner
            cells[row] = text(f"[{roll}]", f"bold {styles[side]}") if won else text(str(roll))
        if round_.coin is not None:
            cells[3] = text(COIN_SIDES[round_.coin], SPECIAL)
    return centred(cells, _COLUMN)
