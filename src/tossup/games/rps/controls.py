"""The move keys and buttons of rock, paper, scissors on the full screen."""

from abc import abstractmethod
from functools import partial

from textual.content import Content

from tossup.core.chance import RollsError
from tossup.core.errors import GameError
from tossup.core.moves import MOVE_LETTERS
from tossup.core.played import Played
from tossup.display import blocks
from tossup.display.blocks import BLANK, Block, middle, text
from tossup.display.shortcuts import Key
from tossup.engine.board import View
from tossup.engine.controls import Controls, TakeTurn
from tossup.games.rps import forecasts, words
from tossup.games.rps.board import RpsBoard
from tossup.games.rps.computer import Computer
from tossup.games.rps.rules import Round

_HABIT_WIDTH = 64


class _Throwing(Controls[Round]):
    """A key and a button for each move."""

    board: RpsBoard

    @abstractmethod
    def _throw(self, move: int) -> None:
        """Receive a chosen move (0 is rock), and call `take_turn` once the round has both moves."""

    def begin(self) -> None:
        """Do nothing: the first round waits for the player's move."""

    def keys(self) -> list[Key]:
        return [
            Key(f"{MOVE_LETTERS[n]} {n}", partial(self._throw, n), cuts_in=True)
            for n in self.board.rules.die
        ]

    def _room(self, view: View[Round]) -> View[Round]:
        """Return the view for the board, less the lines that `_over_buttons` adds."""
        return view._replace(height=view.height - (4 if view.height > 20 else 3))

    def _over_buttons(
        self, view: View[Round], board: Block, extra: Block, picked: int | None = None
    ) -> Block:
        """Return the board with up to two `extra` lines and the move buttons below it."""
        buttons = Content(" ").join(
            blocks.button(f"{n}/{MOVE_LETTERS[n]} {words.title(n)}", str(n), n == picked)
            for n in self.board.rules.die
        )
        gap = blocks.gap_if(view.height > 20)
        return [*middle(board, self._room(view).height), *middle(extra, 2), *gap, buttons]


class ForTwo(_Throwing):
    """Takes one move from each player. No button shows which move was chosen.

    After every move, the next player must press Enter before another move counts. Otherwise a key
    that is held down or corrected would play for them.
    """

    _first_move: int | None = None
    _is_ready = True  # Whether the next move counts. A game's first move needs no Enter.
    _was_too_early = False  # Whether a move has been refused since the last one that counted.

    def keys(self) -> list[Key]:
        return [*super().keys(), Key("enter space", self._get_ready, cuts_in=True)]

    def draw(self, view: View[Round]) -> Block:
        one_is_in = self._first_move is not None
        prompt, ready_button = BLANK, BLANK
        if view.step is None and not self.sitting.is_over:
            name = view.names[1 if one_is_in else 0]
            prompt = text(self._prompt(name, view.names[0], one_is_in), "bold")
            if not self._is_ready:
                # This button has a row of its own, so a double click on it cannot hit a move.
                ready_button = blocks.button(f"Pass to {name}", "enter")
        board = self.board.draw(self._room(view), one_is_in=one_is_in, prompt=prompt)
        return self._over_buttons(view, board, [ready_button])

    def _prompt(self, name: str, first: str, one_is_in: bool) -> str:
        """Return what to tell the player `name`, who is next. `first` opens each round."""
        if self._is_ready:
            return f"{name}, your move!" if one_is_in else f"{name}, your move! It stays hidden."
        if self._was_too_early:
            outcome = f"{first}'s move stands." if one_is_in else "That didn't count."
            return f"{outcome} {name}, press Enter first."
        if one_is_in:
            return f"{first} has chosen. {name}, press Enter."
        return f"Next round: {name}, press Enter."

    def _get_ready(self) -> None:
        self._is_ready, self._was_too_early = True, False

    def _throw(self, move: int) -> None:
        if not self._is_ready:
            self._was_too_early = True
            return
        self._is_ready = False
        if self._first_move is None:
            self._first_move = move
        else:
            round_, self._first_move = self.board.rules.play((self._first_move, move)), None
            self.take_turn(partial(self.sitting.record, round_))


class AgainstTheComputer(_Throwing):
    """Takes the player's moves.

    Enter throws only once an arrow has picked a button. Otherwise a player who types a move and
    then Enter, by habit, would play two rounds.
    """

    def __init__(self, board: RpsBoard, computer: Computer, take_turn: TakeTurn[Round]) -> None:
        super().__init__(board, computer.sitting, take_turn)
        self._computer = computer
        self._position = 0  # Where an arrow steps from: the button last picked or played.
        self._is_picked = False
        self._habit = ""
        self._guess: list[str] = []
        self.must_prepare = True  # For as long as the computer has not chosen its next move.
        self._has_failed = False
        self.ending = computer.ending

    def prepare(self) -> None:
        """Have the computer choose its next move. Raises GameError if a bot fails."""
        try:
            self._computer.prepare()
        except RollsError:  # The player may not want another round. A throw raises this again.
            pass
        except GameError:
            self._has_failed = True
            raise
        except KeyboardInterrupt as interrupt:  # The player has left while a bot was thinking.
            self.sitting.visit.store.warn(" ".join(interrupt.__notes__))
            return
        self.must_prepare = False

    def leave(self) -> None:
        self._computer.leave()

    def keys(self) -> list[Key]:
        keys = [
            *super().keys(),
            Key("right", partial(self._step, 1), "←→", "pick", cuts_in=True),
            Key("left", partial(self._step, -1), cuts_in=True),
        ]
        if self._is_picked:
            throw = partial(self._play, self._position)
            keys.append(Key("enter space", throw, "Enter", "throw", cuts_in=True))
        return keys

    def draw(self, view: View[Round]) -> Block:
        board = self.board.draw(self._room(view), self._guess, why_no_move=self._why_no_move())
        habit = blocks.paragraphs([self._habit], _HABIT_WIDTH, blocks.SPECIAL)
        return self._over_buttons(view, board, habit, self._position if self._is_picked else None)

    def remarks(self) -> list[str]:
        last, opponent = self.sitting.last, self.board.rules.name_on_screen
        matches = words.matches(last.match, opponent) if last and last.match else ""
        lines = [matches, forecasts.record(self._computer.guess), self._habit]
        return [line for line in lines if line]

    def result_picture(self, view: View[Round]) -> Block | None:
        """Return the moves played, if there is a hidden rule to work out from them."""
        return self.board.moves_so_far(view) if self.board.rules.has_hidden_rule else None

    def _why_no_move(self) -> str:
        opponent = self.board.rules.name_on_screen
        if self._has_failed:
            return f"The {opponent} has failed. Leave the game to see why."
        return f"The {opponent} is thinking..." if self.must_prepare else ""

    def _step(self, by: int) -> None:
        self._position, self._is_picked = (self._position + by) % self.board.rules.moves, True

    def _throw(self, move: int) -> None:
        self._position, self._is_picked = move, False
        self._play(move)

    def _play(self, move: int) -> None:
        def play() -> Played[Round]:
            played = self._computer.throw(move)
            habit, guess = self._computer.strongest_habit(), self._computer.guess
            self._habit = words.habit(habit, self.board.rules.name_on_screen)
            self._guess = [*forecasts.explain(guess), forecasts.record(guess)]
            self.must_prepare = not self.sitting.is_over
            return played

        self.take_turn(play)
