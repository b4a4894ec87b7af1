"""The results of `tossup tournament`."""

from collections.abc import Iterator

from tossup.display.document import Document, Report, Sheet, separated
from tossup.opponents.blame import forfeit_line
from tossup.opponents.file_tournament import FileTournament
from tossup.opponents.results import Forfeit, Standing, Tournament
from tossup.reports.spreadsheet import as_text, csv_lines


def report(played: FileTournament, lone_bot: str | None, notes: list[str]) -> Report:
    """Show the standings or, for a `lone_bot`, its result against each opponent."""
    result = played.result()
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
    if len(played.finished) < played.matches:
        count = f"{len(played.finished):,} of {played.matches:,} matches"
        table = table._replace(title=f"{table.title} (incomplete: {count})")

    sections: list[Document] = [[table]]
    for line in [*forfeit_lines(result), *notes]:
        sections.append([line])
    data = {
        "standings": [each._asdict() for each in result.standings],
        "forfeits": [each._asdict() for each in result.forfeits],
        "seed": played.seed,
        "pairs": [
            {"name": name, "opponent": opponent, **each._asdict()}
            for (name, opponent), each in result.pairs.items()
        ],
    }
    return Report(separated(sections), data)


def forfeit_lines(result: Tournament) -> list[str]:
    """Return a line for each bot that forfeited, with the cause of its first forfeit."""
    by_bot: dict[str, list[Forfeit]] = {}
    for forfeit in result.forfeits:
        by_bot.setdefault(forfeit.name, []).append(forfeit)
    return [
        forfeit_line(name, forfeits[0].round, forfeits[0].cause, len(forfeits))
        for name, forfeits in by_bot.items()
    ]


def spreadsheet(result: Tournament) -> Iterator[str]:
    rows = [each._replace(name=as_text(each.name)) for each in result.standings]
    return csv_lines([Standing._fields, *rows])
