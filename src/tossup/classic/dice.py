"""Three dice games: roll until a pattern appears, win its dice and lose all the others.

Run it with `python -m tossup.classic.dice`.
"""

import random
import sys

from tossup import answers
from tossup.console import ask, reveal, run, say
from tossup.games import STREAK_GAMES
from tossup.games.streaks import StreakRules
from tossup.wording import common
from tossup.wording import streaks as wording

__all__ = ["dice_roll", "display_menu", "get_player", "main"]


def get_player() -> tuple[str, int]:
    """Ask for a name or pseudonym, and return it with a score of 0."""
    name = ask(common.ASK_NAME, answers.name)
    return (name, 0)


def display_menu() -> None:
    """Show the menu of the three games."""
    say(*common.menu(STREAK_GAMES), common.QUIT_ENTRY)


def dice_roll() -> int:
    """Return a random integer from 1 to 6."""
    return random.randint(1, 6)


def _winning_dice(game: str, rolls: list[int]) -> list[int]:
    """Return the dice that end the turn, or an empty list if the rolling goes on."""
    if game == "doubles" and len(rolls) >= 2 and rolls[-1] == rolls[-2]:
        return rolls[-2:]
    if game == "triples" and len(rolls) >= 3 and rolls[-1] == rolls[-2] == rolls[-3]:
        return rolls[-3:]
    if game == "evens":
        evens = [roll for roll in rolls if roll % 2 == 0]
        if len(evens) == 2:
            return evens
    return []


def _play_game(game: str, player: tuple[str, int], score_list: list[tuple[str, int]]) -> None:
    """Play turns until the player has had enough, keeping their total in the score list."""
    name, total = player
    first_turn = True
    playing = True

    while playing:
        rolls = [dice_roll()]
        while not _winning_dice(game, rolls):
            rolls.append(dice_roll())

        won_dice = _winning_dice(game, rolls)
        won = sum(won_dice)
        lost = sum(rolls) - won
        total += won - lost

        # Noted before the rolls are shown, so that Ctrl-C cannot undo a bad turn.
        if first_turn:
            score_list.append((name, total))
        else:
            score_list[-1] = (name, total)

        say(common.ROLLING)
        reveal([wording.rolled(roll) for roll in rolls])
        say(wording.result(game, won_dice, lost, total))
        if not first_turn:
            say(wording.running_total(won - lost, total))

        first_turn = False
        playing = ask(common.ASK_TO_PLAY_AGAIN, answers.yes_or_no)


def main() -> None:
    """Ask for a name, offer the games until the player quits, then show the score list."""
    score_list: list[tuple[str, int]] = []

    try:
        player = get_player()
        while True:
            game = ask(display_menu, lambda answer: answers.menu_choice(answer, STREAK_GAMES))
            if game == "quit":
                break
            say(*wording.rules_text(StreakRules(game)))
            if ask(common.ASK_TO_CONTINUE, answers.yes_or_no):
                _play_game(game, player, score_list)
    except EOFError:
        pass  # The end of the input is another way to quit.
    finally:  # This runs after Ctrl-C too.
        lines = [f"{name}: {common.counted(score, 'point')}" for name, score in score_list]
        say(*common.closing_scores(lines))


if __name__ == "__main__":
    sys.exit(run(main))
