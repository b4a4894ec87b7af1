"""The board of rock, paper, scissors."""

from textual.content import Content

from tossup.answers import MOVE_LETTERS
from tossup.games.rps import Match, Round, RpsRules
from tossup.tui.art import hands
from tossup.tui.art.blocks import (
    BAD,
    BLANK,
    GOOD,
    Block,
    beside,
    block,
    centred,
    middle,
    style_of,
    text,
)
from tossup.tui.boards.view import View
from tossup.wording import rps
from tossup.wording.turns import tell

_MARKS = {1: "+", 0: "=", -1: "-"}


def draw(rules: RpsRules, view: View) -> Block:
    """Draw both hands, the result, the tally and the recent rounds."""
    round_: Round | None = view.history[-1].turn if view.history else None
    revealed = round_ if view.step is None else None
    score = revealed.score if revealed else 0
    scale = 2 if view.width >= 4 * hands.WIDTH + 8 and view.height >= 2 * hands.HEIGHT + 8 else 1
    player = _side("You", round_.player if round_ else None, scale, GOOD * (score > 0))
    computer = _side("Computer", revealed.computer if revealed else None, scale, BAD * (score < 0))

    words = [BLANK, BLANK]
    if revealed:
        result, *match = tell(rules.game, view.history[-1]).result
        words = [text(result, f"bold {style_of(score)}"), text(" ".join(match), "bold")]
        if view.is_live and not match:
            words[1] = text("The computer has its next move ready, face down.", "dim")
    elif not round_:
        words[0] = text("The computer has chosen. Your move!", "bold")
        if rules.best_of:
            words[1] = text(rps.match_rules(Match(rules.best_of)))
    versus = centred(middle([text("vs", "dim")], len(player)), 6)
    gap = [BLANK] * (view.height >= len(player) + 6)
    return [*beside([player, versus, computer]), *words, *gap, *_recent(view)]


def _side(who: str, move: int | None, scale: int, style: str) -> Block:
    is_computer = who == "Computer"
    if move is None:
        name, picture = who, block(hands.card(scale, face_down=is_computer), "dim")
    else:
        name, picture = (
            f"{who}: {rps.title(move)}",
            block(hands.hand(move, scale, is_computer), style),
        )
    return centred([text(name, "bold"), *picture], hands.WIDTH * scale)


def _recent(view: View) -> Block:
    tally = view.tally
    counts = [
        text(f"Won  {tally.wins:>4}", GOOD),
        text(f"Lost {tally.losses:>4}", BAD),
        text(f"Tied {tally.ties:>4}"),
    ]
    room = min(40, (view.width - 28) // 2)
    rounds: list[Round] = [played.turn for played in view.finished[-room:]]
    rows = [
        [text(MOVE_LETTERS[each.player].upper()) for each in rounds],
        [text(MOVE_LETTERS[each.computer].upper()) for each in rounds],
        [text(_MARKS[each.score], f"bold {style_of(each.score)}") for each in rounds],
    ]
    to_come = [text("·", "dim")] * (room - len(rounds))
    labels = block(["       You", "  Computer", "    Result"], "dim")
    return beside([counts, labels, [Content(" ").join(row + to_come) for row in rows]], gap=2)
