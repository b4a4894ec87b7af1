"""The `Store`, through which play and the reports reach the score file."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, Concatenate

from tossup.store.database import Database, Found, Operation, P, StoreError, resolved, scores_path
from tossup.store.players import id_of

if TYPE_CHECKING:
    from tossup.core.played import Turn
    from tossup.core.rules import Rules

# The errors that decoding a damaged row can raise.
NONSENSE = (ArithmeticError, RecursionError, TypeError, ValueError)


class Store:
    """The score file, and what to do when it fails.

    Play must go on after a failure. So the three methods that play uses give a warning and return
    None instead of raising. They also return None while saving is off. The other methods are for
    queries, and raise StoreError.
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

    @property
    def shown_path(self) -> str:
        return resolved(self.database.path)

    def read_or_stop_saving(
        self, operation: Operation[P, Found], *args: P.args, **kw: P.kwargs
    ) -> Found | None:
        """Return `operation(connection, ...)`. If the file fails, warn and stop saving."""
        return self._attempt(lambda: self.database.read(operation, *args, **kw))

    def write_or_stop_saving(
        self, operation: Operation[P, Found], *args: P.args, **kw: P.kwargs
    ) -> Found | None:
        """Run `operation(connection, ...)` as a transaction. On failure, warn and stop saving."""
        return self._attempt(lambda: self.database.write(operation, *args, **kw))

    def query_or_warn(
        self, query: Callable[Concatenate[Store, P], Found], *args: P.args, **kw: P.kwargs
    ) -> Found | None:
        """Return `query(store, ...)`. If the file fails, warn but go on saving."""
        try:
            return query(self, *args, **kw) if self.is_saving else None
        except StoreError as error:
            self.warn(f"cannot read {self.shown_path}: {error.cause}.")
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
        """Return all the rows of a query, undecoded. The file is unlocked again on return."""
        return self.database.read(lambda db: db.execute(sql, values).fetchall())

    def rows(
        self, sql: str, values: Mapping[str, object], decode: Callable[..., Found]
    ) -> list[Found]:
        """Return `decode(*row)` for each row of a query, leaving out any row that is damaged."""
        found = []
        for row in self.fetch(sql, values):
            try:
                found.append(decode(*row))
            except NONSENSE:
                self.leave_out()
        return found

    def leave_out(self) -> None:
        """Note that a damaged row was left out. Only the first one gets a warning."""
        if not self.has_left_out:
            self.warn(f"{self.shown_path} has a damaged or unknown record, which is left out.")
        self.has_left_out = True
