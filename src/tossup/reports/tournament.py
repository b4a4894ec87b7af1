"""The results of `tossup tournament`."""

from tossup.display.document import Document, Report, Sheet
from tossup.opponents.blame import forfeit_line
from tossup.opponents.results import Forfeit, Tournament


def report(result: Tournament, lone_bot: str | None) -> Report:
    """Show the standings or, for a `lone_bot`, its result against each opponent."""
    figures = ["Score", "Wins", "Ties", "Losses"]
    if lone_bot:
        rows = [
            (other, each.wins - each.losses, *each)
            for (name, other), each in result.pairs.items()
            if name == lone_bot
        ]
        table = Sheet(f"Results of {lone_bot}", ["Against", *figures], "<>>>>", rows)
    else:
        table = Sheet("Standings", ["Bot", *figures, "Forfeits"], "<>>>>>", result.standings)

    by_bot: dict[str, list[Forfeit]] = {}
    for forfeit in result.forfeits:
        by_bot.setdefault(forfeit.name, []).append(forfeit)
    document: Document = [table]
    for name, forfeits in by_bot.items():
        document += ["", forfeit_line(name, forfeits[0].round, forfeits[0].cause, len(forfeits))]
    data = {
        "standings": [each._asdict() for each in result.standings],
        "forfeits": [each._asdict() for each in result.forfeits],
    }
    return Report(document, data)
