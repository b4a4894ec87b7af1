"""The mark sheet of `tossup tournament`: each entrant's figures, the file that played, a note."""

from collections.abc import Container, Iterator
from math import ceil

from tossup.core import names
from tossup.core.wording import listed
from tossup.opponents.blame import forfeit_line, shortened, with_full_stop
from tossup.opponents.files.finding import Entrant, Lineup
from tossup.opponents.files.mistakes import warning_for
from tossup.opponents.files.tournament import FileTournament
from tossup.opponents.ladder import LADDER, LADDER_ROUNDS, LEAD_TO_PASS
from tossup.opponents.results import Forfeit, Standing
from tossup.reports.spreadsheet import as_text, csv_lines


class MarkSheet:
    """What the table, the JSON and the CSV of a tournament are all made from."""

    def __init__(self, played: FileTournament, lineup: Lineup) -> None:
        self.played, self.lineup, self.result = played, lineup, played.result()
        # These two hold a sentence for each bot that needs one, by the bot's name.
        self.forfeit_lines = _forfeit_lines(self.result.forfeits, played.barred)
        warnings = {
            name: f"{warning_for(file)} {played.warnings.get(name, '')}".strip()
            for name, file in played.files.items()
        }
        self.warnings = {name: warning for name, warning in warnings.items() if warning}
        # What the teacher should know about each hand-in that played, or "".
        self.notes = {each.name: self._note_on(each) for each in lineup.entrants if each.file}
        self.standings = self.result.standings
        if played.ladder:
            entered = [each for each in self.standings if each.name in played.files]
            self.standings = sorted(entered, key=lambda each: -len(self.rungs_beaten(each.name)))

    @property
    def lead_needed(self) -> int:
        """The score that beats a rung: the same share of the rounds as on the ladder."""
        return ceil(self.played.rounds * self.played.repeats * LEAD_TO_PASS / LADDER_ROUNDS)

    def rungs_beaten(self, name: str) -> list[int]:
        """Return the numbers of the rungs that a bot has beaten."""
        beaten = []
        for number, rung in enumerate(list(self.played.built_in)[: len(LADDER)], 1):
            wins, _, losses = self.result.pairs.get((name, rung), (0, 0, 0))
            if wins - losses >= self.lead_needed:
                beaten.append(number)
        return beaten

    def rows(self) -> list[dict[str, object]]:
        """Return a row for each bot that played, from the best down."""
        files = {each.name: each.file_label for each in self.lineup.entrants if each.file}
        stopped = "" if self.played.is_complete else f"Incomplete: {self.played.matches_finished}"
        rows = []
        for standing in self.standings:
            name = standing.name
            remarks = [stopped, self.notes.get(name)]
            remarks += [self.forfeit_lines.get(name), self.warnings.get(name)]
            note = " ".join(with_full_stop(each) for each in remarks if each)
            row = standing._asdict() | {"file": files.get(name, ""), "note": note}
            if self.played.ladder:
                row["rungs_beaten"] = self.rungs_beaten(name)
            rows.append(row)
        return rows

    def spreadsheet(self) -> Iterator[str]:
        """Return the lines of the CSV. Whatever was passed over comes last, with no figures."""
        columns = [*Standing._fields, "file", "note"]
        if self.played.ladder:
            columns.append("rungs_beaten")
        rows = self.rows()
        rows += [{"name": e.name, "note": e.note} for e in self.lineup.entrants if not e.file]
        for path, reason in self.lineup.strays.items():
            rows.append({"name": names.shown(path.name), "note": f"Passed over: {reason}."})
        return csv_lines([columns, *([_cell(row.get(each)) for each in columns] for row in rows)])

    def _note_on(self, entrant: Entrant) -> str:
        remarks = [entrant.note, self._likeness_to_the_starter(entrant)]
        if memory := self.played.clashes.memory_of(entrant.name):
            remarks.append(
                f"This run changed {shortened(listed(memory, 'and'))}, which the bot reads, "
                "so the same seed may give other results."
            )
        return " ".join(each for each in remarks if each)

    def _likeness_to_the_starter(self, entrant: Entrant) -> str:
        """Return a note if an entrant has the starter's results, as when its own work never plays.

        Only with --ladder does equal play give equal results. Classmates are not compared with each
        other, since honest students often have the same idea.
        """
        played = self.played
        if not played.ladder or entrant.name in self.forfeit_lines:
            return ""
        if any(map(_is_a_starter, entrant.same_file_as)):  # The entrant's note already says so.
            return ""
        results = played.results_of(entrant.name)
        for starter in filter(_is_a_starter, played.files):
            can_be_compared = starter != entrant.name and starter not in self.forfeit_lines
            if can_be_compared and results and results == played.results_of(starter):
                question = "Is the student's own work in move?"
                return f"The same results as {starter} in every match. {question}"
        return ""


def _is_a_starter(name: str) -> bool:
    return "starter" in name.lower()


def _cell(value: object) -> object:
    if isinstance(value, list):  # The rungs that were beaten.
        return len(value)
    return as_text(value) if isinstance(value, str) else value


def _forfeit_lines(forfeits: list[Forfeit], barred: Container[str]) -> dict[str, str]:
    by_bot: dict[str, list[Forfeit]] = {}
    for forfeit in forfeits:
        by_bot.setdefault(forfeit.name, []).append(forfeit)
    lines = {}
    for name, its_own in by_bot.items():
        # A barred bot's forfeits all count from round 1, which is not where it went wrong.
        round_ = None if name in barred else its_own[0].round
        lines[name] = forfeit_line(name, round_, its_own[0].cause, len(its_own))
    return lines
