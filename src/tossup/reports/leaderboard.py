"""The leaderboards: one for each game and set of rules."""

from tossup.core.played import Turn
from tossup.core.rules import Rules
from tossup.display.document import Document, Report, Sheet, separated
from tossup.display.streams import COMMAND
from tossup.games.table import GAMES
from tossup.store.records import Place, leaderboards
from tossup.store.store import Store

PLACES_IN_OVERVIEW = 10


def menu_order(rules: Rules[Turn]) -> tuple[int, str]:
    """Return a sort key that orders games as the menu does, with standard rules first."""
    return list(GAMES).index(rules.game), rules.house_words


def report(store: Store, game: str | None = None, you: str | None = None) -> Report:
    """Show one game's leaderboards in full or, with no `game`, the top ten of each.

    The row of the player `you` is marked.
    """
    ranked = leaderboards(store)
    shown = [rules for rules in ranked if game in (None, rules.game, rules.command)]
    shown.sort(key=menu_order)
    most = None if game else PLACES_IN_OVERVIEW
    lettered_first = sorted(shown, key=lambda rules: not GAMES[rules.command].letter)
    sections = [_leaderboard(rules, ranked[rules], most, you) for rules in lettered_first]
    data = [
        {
            "game": rules.game,
            "rules": rules.in_force,
            "player": place.record.player,
            "score": place.score,
            "turns": place.turns,
        }
        for rules in shown
        for place in ranked[rules]
    ]
    return Report(separated(sections) or _empty(game), data)


def _empty(game: str | None) -> Document:
    which = f"{game} leaderboards" if game else "leaderboards"
    return [
        f"The {which} are empty. Go and set a score!",
        "Games for two are on no leaderboard: a pair's record is in the statistics.",
    ]


def _leaderboard(
    rules: Rules[Turn], places: list[Place], most: int | None, you: str | None
) -> Document:
    by_best = rules.ranks_by_best_sitting
    leaders = places[:most]
    own = [place for place in places[len(leaders) :] if place.record.player == you]
    rows: list[list[object]] = []
    marked = None
    for rank, score, turns, record in leaders + own:
        if record.player == you:
            marked = len(rows)
        detail = [turns] if by_best else [record.tally.wins, record.tally.losses, record.tally.ties]
        rows.append([rank, record.player, score, *detail])
    figures = ["Best sitting", "Turns"] if by_best else ["Score", "Wins", "Losses", "Ties"]
    columns, align = ["#", "Player", *figures], "><" + ">" * len(figures)
    document: Document = [Sheet(rules.label, columns, align, rows, marked)]
    if len(places) > len(rows):
        document.append(f"and {len(places) - len(rows)} more: {COMMAND} scores {rules.command}")
    return document
