"""The SQLite file that keeps the scores. docs/store.md gives its format. Not public."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, Concatenate

from tossup.store.database import Database, Found, Operation, P, StoreError, scores_path
from tossup.store.players import id_of

if TYPE_CHECKING:
    from tossup.core.played import Turn
    from tossup.core.rules import Rules

NONSENSE = (ArithmeticError, RecursionError, TypeError, ValueError)


class Store:
    """The score file, as play and the reports use it.

    Play comes in by `read`, `write` and `look`, where a fault costs one warning and gives None,
    as does `no_save`. The other methods are for queries, and raise StoreError.
    """

    def __init__(
        self,
        rules_for: Callable[[str, Mapping[str, object]], Rules[Turn]],
        warn: Callable[[str], None],
        no_save: bool = False,
    ) -> None:
        self.database = Database(scores_path())
        self.rules_for = rules_for
        self.warn = warn
        self.no_save = no_save
        self.is_saving = not no_save
        self.has_left_out = False

    def read(self, operation: Operation[P, Found], *args: P.args, **kw: P.kwargs) -> Found | None:
        """Read what saving depends on. A fault turns saving off."""
        return self._attempt(lambda: self.database.read(operation, *args, **kw))

    def write(self, operation: Operation[P, Found], *args: P.args, **kw: P.kwargs) -> Found | None:
        """Change the file in one transaction. A fault turns saving off."""
        return self._attempt(lambda: self.database.write(operation, *args, **kw))

    def look(
        self, query: Callable[Concatenate[Store, P], Found], *args: P.args, **kw: P.kwargs
    ) -> Found | None:
        """Call `query(store, ...)`. After a fault, saving goes on."""
        try:
            return query(self, *args, **kw) if self.is_saving else None
        except StoreError as error:
            self.warn(f"cannot read {self.database.path}: {error.cause}.")
            return None

    def _attempt(self, use: Callable[[], Found]) -> Found | None:
        try:
            return use() if self.is_saving else None
        except StoreError as error:
            self.is_saving = False  # Else every turn would wait for the lock and warn again.
            self.warn(str(error))
            return None

    def id_of(self, name: str) -> int | None:
        return self.database.read(id_of, name)

    def fetch(self, sql: str, values: Mapping[str, object]) -> list[Any]:
        """Give the rows as they are stored, and let go of the file before anyone reads them."""
        return self.database.read(lambda db: db.execute(sql, values).fetchall())

    def rows(
        self, sql: str, values: Mapping[str, object], decode: Callable[..., Found]
    ) -> list[Found]:
        """Give `decode(*row)` for each row, leaving out those that make no sense."""
        found = []
        for row in self.fetch(sql, values):
            try:
                found.append(decode(*row))
            except NONSENSE:
                self.leave_out()
        return found

    def leave_out(self) -> None:
        """Warn of the first row that is passed over."""
        if not self.has_left_out:
            self.warn(f"{self.database.path} has a damaged or unknown record, which is left out.")
        self.has_left_out = True
