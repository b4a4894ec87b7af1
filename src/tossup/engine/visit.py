"""One run of the program: who is playing, with what dice, and what they have scored so far."""

from collections import Counter

from tossup.core import answers, names
from tossup.core.chance import Chance, Script
from tossup.store import Store, players


class Visit:
    def __init__(self, chance: Chance, store: Store, practice: bool = False) -> None:
        self.chance = chance
        self.store = store
        self.practice = practice
        self.player = "Player"
        self.rival: str | None = None  # The second player, while there is one.
        # A line for each sitting that has had a turn, under its token.
        self.results: dict[bytes, str] = {}
        # For each pair of players: the games that each has won, and under None their ties.
        self.games_won: dict[frozenset[str], Counter[str | None]] = {}

    @property
    def scripted(self) -> bool:
        """Whether the rolls were given in advance."""
        return isinstance(self.chance, Script)

    @property
    def names(self) -> tuple[str, ...]:
        return (self.player, self.rival) if self.rival else (self.player,)

    def begin(self, name: str | None) -> None:
        """Start as the named player, else the last one, else "Player"."""
        if name:
            self.change_player(name)
        elif not self.rival:  # Else the player was settled when the two names were compared.
            self.player = self.last_player() or self.player

    def last_player(self) -> str | None:
        return self.store.read(players.last)

    def read_name(self, text: str, default: str | None = None) -> str:
        """Read a name. One that shows nothing is refused, unless a saved player has it."""
        name = answers.name(text, default)
        if not names.key(name) and self.store.read(players.id_of, name) is None:
            raise ValueError("A name needs a character that can be seen.")
        return name

    def read_rival(self, text: str, default: str | None = None) -> str:
        """Read the second player's name, and spell it as it was first typed."""
        name = self.read_name(text, default)
        if names.key(name) == names.key(self.player):
            raise ValueError(
                f"{self.player} is already playing. The second player needs another name."
            )
        return self.spelling(name)

    def spelling(self, name: str) -> str:
        return self.store.read(players.spelling, name) or name

    def change_player(self, name: str) -> None:
        """Play under this name from now on, spelled as it was first typed."""
        self.player = self.store.write(players.use, name) or name

    def closing(self) -> list[str]:
        if not self.results:
            return ["No games played."]
        lines = [
            "Games won: " + ", ".join(f"{name or 'tied'} {count}" for name, count in won.items())
            for won in self.games_won.values()
        ]
        return [*lines, "Your scores:", *self.results.values()]
