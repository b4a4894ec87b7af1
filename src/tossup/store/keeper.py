"""The store as play sees it: a fault costs one warning, never the game."""

from collections.abc import Callable

from tossup.store.database import Database, Operation, P, StoreError, T


class Keeper:
    """Uses the file until something fails. After that, or with no file, every result is None."""

    def __init__(self, database: Database | None, warn: Callable[[str], None]) -> None:
        self.warn = warn
        self._database = database

    @property
    def is_saving(self) -> bool:
        """Whether scores are being kept."""
        return self._database is not None

    def read(self, operation: Operation[P, T], *args: P.args, **kwargs: P.kwargs) -> T | None:
        """Do as `Database.read`, if scores are being kept."""
        return self._attempt(lambda database: database.read(operation, *args, **kwargs))

    def write(self, operation: Operation[P, T], *args: P.args, **kwargs: P.kwargs) -> T | None:
        """Do as `Database.write`, if scores are being kept."""
        return self._attempt(lambda database: database.write(operation, *args, **kwargs))

    def close(self) -> None:
        """Stop keeping scores."""
        if self._database:
            self._database.close()
        self._database = None

    def _attempt(self, use: Callable[[Database], T]) -> T | None:
        try:
            return use(self._database) if self._database else None
        except StoreError as error:
            # Saving stays off: a sitting with turns missing from its middle could not be replayed.
            self.close()
            self.warn(str(error))
            return None
