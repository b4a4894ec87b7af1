"""The rules of the games: frozen values that are handed their rolls. Not public."""

from tossup.games.duel import Duel, DuelRules
from tossup.games.rps import Round, RpsRules
from tossup.games.streaks import StreakRules, StreakTurn

Rules = StreakRules | DuelRules | RpsRules
Turn = StreakTurn | Duel | Round

STREAK_GAMES = ("doubles", "triples", "evens")
GAMES = (*STREAK_GAMES, "duel", "rps")
