"""The exact odds of one turn, of the total after many, and of all the games side by side."""

from tossup.core.wording import counted
from tossup.display.document import TOO_LONG, Document, Report, Sheet, decimal, separated
from tossup.engine.theory import BEST, MEAN, MEAN_ROLLS, Theory
from tossup.games.table import find, numbered


def theories() -> dict[str, Theory]:
    """Return the odds of each game that has them, under its standard rules."""
    return {name: theory for name in numbered() if (theory := find(name).theory())}


def of_one_turn(theory: Theory, chart_first: bool = False) -> Document:
    parts = separated(theory.sections(chart_first))
    if any(TOO_LONG in row for each in parts if isinstance(each, Sheet) for row in each.rows):
        parts += ["", "For the fractions that are too long, add --json or call tossup.odds()."]
    return parts


def after(theory: Theory, turns: int) -> Document:
    """Return the chances of being ahead, level and behind, and chart the total."""
    total = theory.total_after(turns)
    odds = total.odds()
    rows = [
        ("Ahead", _chance(odds.ahead)),
        ("Level", "impossible" if total.best % total.step else _chance(odds.level)),
        ("Behind", _chance(odds.behind)),
        ("Mean total", decimal(odds.mean)),
        ("Standard deviation", decimal(odds.deviation)),
    ]
    when = f"after {counted(turns, 'turn')} of {theory.rules.label}"
    sheet = Sheet(f"Odds {when}", ["", "Computed"], "<>", rows)
    return [sheet, "", theory.chart(f"Chance of each total {when}", total)]


def data(theory: Theory, turns: int | None) -> dict[str, object]:
    if not turns:
        return theory.data()
    odds = theory.total_after(turns).odds()
    keys = ["turns", "ahead", "level", "behind", "mean", "deviation"]
    return theory.data() | {"after": {key: getattr(odds, key) for key in keys}}


def comparison() -> Report:
    everything, compared, rows = theories(), [MEAN, MEAN_ROLLS, BEST], []
    for game, theory in everything.items():
        odds, figures = theory.odds, theory.figures()
        chances = [f"{float(chance):.2%}" for chance in (odds.win, odds.draw, odds.lose)]
        others = [decimal(figures[each]) if each in figures else "" for each in compared]
        rows.append([game, *chances, *others])
    table: Document = [
        Sheet("Odds of one turn", ["Game", "Win", "Draw", "Lose", *compared], "<>>>>>>", rows),
        "",
        "A turn of a streak game is won if it scores above zero.",
    ]
    return Report(table, {game: theory.data() for game, theory in everything.items()})


def _chance(chance: float) -> str:
    if chance < 1e-6:
        return "below 0.0001%"
    if chance > 1 - 1e-6:
        return "above 99.9999%"
    return f"{chance:.2%}" if 0.001 < chance < 0.999 else f"{chance:.4%}"
