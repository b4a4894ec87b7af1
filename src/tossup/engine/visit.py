"""A visit is one run of the program: who is playing, the dice, and the results so far."""

from collections import Counter

from tossup.core import answers, names
from tossup.core.chance import Chance, Script
from tossup.store import players
from tossup.store.store import Store


class Visit:
    def __init__(self, chance: Chance, store: Store, practice: bool = False) -> None:
        self.chance = chance
        self.store = store
        # True with --seed or --rolls. Practice games are saved, but count on no leaderboard.
        self.practice = practice
        self.player = "Player"
        self.rival: str | None = None  # The second player, while there is one.
        # The closing scores: a summary of each sitting, keyed by the sitting's random token.
        self.results: dict[bytes, str] = {}
        # For each pair of players, how many games each name has won. The key None counts ties.
        self.games_won: dict[frozenset[str], Counter[str | None]] = {}

    @property
    def scripted(self) -> bool:
        """Whether the rolls were given in advance."""
        return isinstance(self.chance, Script)

    @property
    def names(self) -> tuple[str, ...]:
        return (self.player, self.rival) if self.rival else (self.player,)

    def begin(self, name: str | None) -> None:
        """Choose the player: `name` if given, or else the last player, or else "Player"."""
        if name:
            self.change_player(name)
        elif not self.rival:  # With --versus, the command line has already chosen the player.
            self.player = self.last_player() or self.player

    def last_player(self) -> str | None:
        return self.store.read_or_stop_saving(players.last)

    def read_name(self, text: str, default: str | None = None) -> str:
        """Parse a typed name. One with no visible character is refused, unless it is saved."""
        name = answers.name(text, default)
        if not names.key(name) and self.store.read_or_stop_saving(players.id_of, name) is None:
            raise ValueError("A name needs a character that can be seen.")
        return name

    def read_rival(self, text: str, default: str | None = None) -> str:
        """Parse the second player's name, and return its saved spelling if it has one."""
        name = self.read_name(text, default)
        if names.key(name) == names.key(self.player):
            raise ValueError(
                f"{self.player} is already playing. The second player needs another name."
            )
        return self.spelling(name)

    def spelling(self, name: str) -> str:
        """Return a name as the score file spells it: "ada" gives "Ada" if that was typed first."""
        return self.store.read_or_stop_saving(players.spelling, name) or name

    def change_player(self, name: str) -> None:
        """Play under this name from now on, spelled as it was first typed."""
        self.player = self.store.write_or_stop_saving(players.use, name) or name

    def closing(self) -> list[str]:
        """Return the lines to print when the program ends."""
        if not self.results:
            return ["No games played."]
        lines = [
            "Games won: " + ", ".join(f"{name or 'tied'} {count}" for name, count in won.items())
            for won in self.games_won.values()
        ]
        return [*lines, "Your scores:", *self.results.values()]
