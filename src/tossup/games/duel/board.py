"""The board of the duel: both dice, the rounds so far, and the grand winner."""

from dataclasses import dataclass

from tossup.core.wording import COIN_SIDES
from tossup.display import blocks
from tossup.display.blocks import BLANK, SPECIAL, Block, beside, block, centred, style_of, text
from tossup.display.pictures import die, framed
from tossup.engine.board import Board, View
from tossup.games.duel import words
from tossup.games.duel.rules import COMPUTER, NOBODY, USER, Duel, DuelRound, DuelRules

_COLUMN = 9
_LONGEST_LABEL = 12


@dataclass(frozen=True)
class DuelBoard(Board[Duel]):
    rules: DuelRules

    def steps(self, turn: Duel) -> int:
        return 2 * len(turn.rounds)

    def draw(self, view: View[Duel]) -> Block:
        rules, turn = self.rules, view.history[-1].turn
        landed = self.steps(turn) if view.step is None else view.step
        decided = landed // 2
        number = max(1, (landed + 1) // 2)
        round_ = turn.rounds[number - 1]
        is_decided = decided == number

        winner = round_.winner if is_decided else NOBODY
        side = words.sides(view.names)
        named = side | {USER: view.names[0]}  # Only the result's own sentences say "User".
        computer = _side(rules, named, COMPUTER, round_.computer if landed else None, winner)
        user = _side(rules, named, USER, round_.user if is_decided else None, winner)
        between = [text("vs", "dim")]
        if is_decided and round_.coin is not None:
            between = block(framed([COIN_SIDES[round_.coin]], 7), f"bold {SPECIAL}")
        verdict = words.round_result(number, round_, named) if is_decided else f"Round {number}"

        ending = [BLANK, BLANK]
        if view.step is None:
            grand_winner = words.grand_winner(turn, side)
            style = style_of(turn.score if len(view.names) == 1 else abs(turn.score))
            scores = "     ".join(words.scores(turn, side))
            ending = [text(scores, "bold"), text(f" {grand_winner} ", f"bold reverse {style}")]
        if len(view.names) == 1:
            ending.append(text(f"Duels: {rules.scoring.summary(view.tally)}", "dim"))
        gap = [BLANK, BLANK] if view.height >= 28 else [BLANK]
        return [
            *beside([computer, centred(blocks.middle([BLANK, *between], len(user)), 15), user]),
            text(verdict),
            *gap,
            *_rounds(turn, named, decided, view.width, has_coin=rules.ties == "coin"),
            *gap[: view.height - 18],
            *ending,
        ]


def _side(rules: DuelRules, named: words.Sides, side: int, roll: int | None, winner: int) -> Block:
    style = "dim" if roll is None else style_of(side if side == winner else NOBODY)
    picture = block(die(roll, rules.die, large=True, won=side == winner), style)
    return centred([text(named[side], "bold"), *picture], blocks.width_of(picture))


def _rounds(turn: Duel, named: words.Sides, decided: int, width: int, has_coin: bool) -> Block:
    room = (width - _LONGEST_LABEL) // _COLUMN
    shown = range(len(turn.rounds))[max(0, decided - room) :][:room]
    labels = block(["Round", named[COMPUTER], named[USER], "Coin" if has_coin else ""], "dim")
    labels = [label.truncate(_LONGEST_LABEL, ellipsis=True) for label in labels]
    columns = [_column(at + 1, turn.rounds[at] if at < decided else None) for at in shown]
    return beside([labels, *columns], gap=0)


def _column(number: int, round_: DuelRound | None) -> Block:
    cells = block([str(number), "·", "·", ""], "dim")
    if round_:
        for row, side, roll in (1, COMPUTER, round_.computer), (2, USER, round_.user):
            won = side == round_.winner
            cells[row] = text(f"[{roll}]", f"bold {style_of(side)}") if won else text(str(roll))
        if round_.coin is not None:
            cells[3] = text(COIN_SIDES[round_.coin], SPECIAL)
    return centred(cells, _COLUMN)
