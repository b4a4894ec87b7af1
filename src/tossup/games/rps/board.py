"""Rock, paper, scissors on the full screen: both hands, the result and the recent rounds."""

from collections.abc import Sequence
from dataclasses import dataclass

from textual.content import Content

from tossup.core.moves import MOVE_LETTERS
from tossup.core.played import Match, Played
from tossup.core.wording import MARKS
from tossup.display import blocks
from tossup.display.blocks import BAD, BLANK, GOOD, Block, beside, block, centred, middle, text
from tossup.engine.board import Board, View
from tossup.games.rps import forecasts, hands, words
from tossup.games.rps.rules import Round, RpsRules


@dataclass(frozen=True)
class RpsBoard(Board[Round]):
    rules: RpsRules

    def steps(self, turn: Round) -> int:
        return 1

    def notes(self) -> list[str]:
        return ["", forecasts.ABOUT_THE_LEARNER] if self.rules.opponent == "learner" else []

    def draw(
        self,
        view: View[Round],
        guess: Sequence[str] = (),
        one_is_in: bool = False,
        prompt: Content = BLANK,
        why_no_move: str = "",
    ) -> Block:
        """Return the lines of the board.

        `guess` holds the learner's comments on the last round. `one_is_in` means that the first of
        two players has chosen a move, so both hands must stay hidden. `prompt` tells two players
        who is next. If the computer has no next move, `why_no_move` is the sentence to show.
        """
        played = view.history[-1] if view.history and not one_is_in else None
        revealed = played if view.step is None else None
        if len(view.names) == 1:
            top, lines, bottom = self._for_one(view, played, revealed, why_no_move)
        else:
            top, lines, bottom = self._for_two(view, played, revealed, one_is_in)
            lines.append(prompt)
        if revealed:
            lines += block(guess, "dim")
        elif not view.history:
            if self.rules.introduction:
                lines += blocks.paragraphs([self.rules.introduction], view.width, blocks.SPECIAL)
            if self.rules.match:
                lines.append(text(words.match_rules(self.rules.match)))
        # Pad to a fixed number of lines, so that the board does not jump as messages come and go.
        wanted = 4 + bool(self.rules.match) if self.rules.skilled_opponent else 3
        most = min(wanted, view.height - len(top) - len(bottom))
        lines = (lines + [BLANK] * most)[:most]
        return [*top, *lines, *blocks.gap_if(view.height >= len(top) + most + 4), *bottom]

    def moves_so_far(self, view: View[Round]) -> Block:
        """Return the labelled rows of a solo game: each side's moves, and the results."""
        opponent = self.rules.name_on_screen.capitalize()
        labels = block([f"{label:>8}" for label in ("You", opponent, "Result")], "dim")
        return beside([labels, self._recent(view, labels)])

    def _for_one(
        self,
        view: View[Round],
        played: Played[Round] | None,
        revealed: Played[Round] | None,
        why_no_move: str,
    ) -> tuple[Block, Block, Block]:
        """Return the three parts of a solo board: the hands, the lines under them, and the tally.

        `played` is the latest round. `revealed` is the same round once its animation is over.
        """
        opponent = self.rules.name_on_screen
        you, computer = "You", opponent.capitalize()
        score = revealed.turn.score if revealed else 0
        left = _card(view, you, face_down=False)
        right = _card(view, computer, face_down=bool(played) or not why_no_move)
        lines = [text(why_no_move or f"The {opponent} has chosen. Your move!", "bold")]
        counts = _counts(view, ["Won", "Lost"], BAD)
        moves = self.moves_so_far(view._replace(width=view.width - blocks.width_of(counts) - 1))
        bottom = beside([counts, moves])
        if played:  # The player's own hand shows at once, before the computer's.
            left, lines = _hand(view, you, played.turn.player, GOOD if score > 0 else ""), []
        if revealed:
            right = _hand(view, computer, revealed.turn.computer, BAD if score < 0 else "", True)
            lines = self._result(view, revealed, blocks.style_of(score))
            goes_on = view.is_live and not self.rules.is_over(revealed)
            if why_no_move:
                lines.append(text(why_no_move, "bold"))
            elif goes_on and not (revealed.match or self.rules.skilled_opponent):
                lines.append(text("The computer has its next move ready, face down.", "dim"))
            if revealed.match and revealed.match.score:
                bottom = _match_decided(revealed.match, opponent)
        return _facing(left, right), lines, bottom

    def _for_two(
        self,
        view: View[Round],
        played: Played[Round] | None,
        revealed: Played[Round] | None,
        one_is_in: bool,
    ) -> tuple[Block, Block, Block]:
        """Return the same three parts as `_for_one`, for two players."""
        first, second = view.names
        if revealed:
            round_ = revealed.turn
            left = _hand(view, first, round_.player, GOOD if round_.score > 0 else "")
            right = _hand(view, second, round_.computer, GOOD if round_.score < 0 else "", True)
            lines = self._result(view, revealed, "")
        else:
            left = _card(view, first, face_down=one_is_in or played is not None)
            right = _card(view, second, face_down=played is not None)
            lines = []
        counts = [line + " " for line in _counts(view, view.names, GOOD)]
        return _facing(left, right), lines, beside([counts, self._recent(view, counts)[:2]])

    def _result(self, view: View[Round], played: Played[Round], style: str) -> Block:
        result, *match = words.tell(played, view.names, self.rules.name_on_screen).result
        return [text(result, f"bold {style}"), *block(match[:1], "bold")]

    def _recent(self, view: View[Round], on_the_left: Block) -> Block:
        """Return three rows for the latest rounds: each side's moves, and the results."""
        room = min(self.rules.finish_line or 30, (view.width - blocks.width_of(on_the_left)) // 2)
        rounds = [played.turn for played in view.revealed[-room:]]
        rows = [
            [text(MOVE_LETTERS[each.player].upper()) for each in rounds],
            [text(MOVE_LETTERS[each.computer].upper()) for each in rounds],
            [text(MARKS[each.score], f"bold {blocks.style_of(each.score)}") for each in rounds],
        ]
        to_come = [text("·", "dim")] * (room - len(rounds))
        return [Content(" ").join(row + to_come) for row in rows]


def _scale(view: View[Round]) -> int:
    return 2 if view.width >= 4 * hands.WIDTH + 8 and view.height >= 2 * hands.HEIGHT + 10 else 1


def _facing(left: Block, right: Block) -> Block:
    return beside([left, centred(middle([text("vs", "dim")], len(left)), 6), right])


def _hand(view: View[Round], who: str, move: int, style: str, mirrored: bool = False) -> Block:
    width, chose = hands.WIDTH * _scale(view), f": {words.title(move)}"
    label = text(who, "bold").truncate(width - len(chose), ellipsis=True) + text(chose, "bold")
    return centred([label, *block(hands.hand(move, _scale(view), mirrored), style)], width)


def _card(view: View[Round], who: str, face_down: bool) -> Block:
    picture = block(hands.card(_scale(view), face_down), "dim")
    return centred([text(who, "bold"), *picture], hands.WIDTH * _scale(view))


def _match_decided(match: Match, opponent: str) -> Block:
    style, winner = blocks.style_of(match.score), words.match_winner(match, opponent)
    banner = text(f" ★ {winner} ★ " if match.score > 0 else f" {winner} ", f"bold reverse {style}")
    return blocks.boxed([banner + text(f"  {words.matches(match, opponent)}", "bold")], 70, style)


def _counts(view: View[Round], labels: Sequence[str], style_of_losses: str) -> Block:
    tally = view.tally
    counts, styles = (tally.wins, tally.losses, tally.ties), (GOOD, style_of_losses, "")
    names = [text(label, style) for label, style in zip([*labels, "Tied"], styles, strict=True)]
    digits = max(2, len(str(max(counts))))
    figures = [text(f"{n:>{digits}}", style) for n, style in zip(counts, styles, strict=True)]
    return beside([names, figures])
