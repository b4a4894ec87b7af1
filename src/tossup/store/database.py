"""Open the file, run operations on it as transactions, and explain what goes wrong."""

import errno
import os
import sqlite3
from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeVar

from tossup.store.schema import APPLICATION_ID, MIGRATIONS

P = ParamSpec("P")
T = TypeVar("T")
Operation = Callable[Concatenate[sqlite3.Connection, P], T]

LOCK_WAIT_SECONDS = 5.0

# SQLite waits for a write lock that is asked for at the start; one asked for midway fails at once.
_BEGIN_WRITING = "BEGIN IMMEDIATE"

_FROM_NONSENSE_IN_A_ROW = (ArithmeticError, TypeError, ValueError)
_DAMAGED = "it is damaged, or is not a Tossup score file"
_FULL = "the disk is full"
_READ_ONLY = "it or its folder is read-only, or not yours to use"
_SQLITE_CAUSES = {
    sqlite3.SQLITE_BUSY: "another program has kept it locked for too long",
    sqlite3.SQLITE_CANTOPEN: _READ_ONLY,
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_IOERR: f"{_FULL} or failing",
    sqlite3.SQLITE_CONSTRAINT: "this game was deleted from it during play",
}
_SYSTEM_CAUSES = {
    errno.EACCES: _READ_ONLY,
    errno.EPERM: _READ_ONLY,
    errno.EROFS: _READ_ONLY,
    errno.ENOSPC: _FULL,
    errno.EEXIST: "its folder's name is taken by a file",
}


class StoreError(Exception):
    """The file cannot be used. The message names it and the cause."""

    def __init__(self, path: str, cause: str) -> None:
        super().__init__(f"cannot use {path}: {cause}. Scores are not being saved.")


def _primary_code(error: BaseException) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


class Database:
    """The score file. It is opened, and created or upgraded if need be, on first use.

    Every fault is raised as a StoreError.
    """

    def __init__(self, path: str) -> None:
        self.path = path
        self._db: sqlite3.Connection | None = None

    def read(self, operation: Operation[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Call `operation(connection, ...)` on one steady view of the file."""
        return self._transact("BEGIN", lambda db: operation(db, *args, **kwargs))

    def write(self, operation: Operation[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Call `operation(connection, ...)` and commit all that it did, or nothing."""
        return self._transact(_BEGIN_WRITING, lambda db: operation(db, *args, **kwargs))

    def close(self) -> None:
        """Let go of the file."""
        if self._db:
            self._db.close()
        self._db = None

    def _transact(self, begin: str, operation: Callable[[sqlite3.Connection], T]) -> T:
        try:
            db = self._db = self._db or self._connect()
            while True:
                modified = os.stat(self.path).st_mtime_ns
                try:
                    with db:
                        db.execute(begin)
                        if self._version(db) < len(MIGRATIONS):
                            self._upgrade(db)
                        return operation(db)
                except sqlite3.OperationalError as error:
                    # Busy players can starve this one of the lock. That is a queue, not a fault.
                    moving = os.stat(self.path).st_mtime_ns != modified
                    if not (_primary_code(error) == sqlite3.SQLITE_BUSY and moving):
                        raise
        except OSError as error:
            cause = _SYSTEM_CAUSES.get(error.errno or 0, str(error.strerror).lower())
            raise StoreError(self.path, cause) from error
        except (sqlite3.Error, *_FROM_NONSENSE_IN_A_ROW) as error:
            cause = _SQLITE_CAUSES.get(_primary_code(error), _DAMAGED)
            raise StoreError(self.path, cause) from error

    def _connect(self) -> sqlite3.Connection:
        os.makedirs(os.path.dirname(self.path), exist_ok=True)
        # The system says why a file cannot be opened; SQLite only says that it cannot.
        os.close(os.open(self.path, os.O_RDONLY | os.O_CREAT, 0o666))
        if os.path.getsize(self.path) == 1:  # SQLite would take it for empty and write over it.
            raise StoreError(self.path, _DAMAGED)
        db = sqlite3.connect(self.path, timeout=LOCK_WAIT_SECONDS, isolation_level=None)
        db.execute("PRAGMA foreign_keys = ON")
        db.execute("PRAGMA secure_delete = ON")
        return db

    def _upgrade(self, db: sqlite3.Connection) -> None:
        db.rollback()
        db.execute(_BEGIN_WRITING)
        # The version is read again under the lock: another process may have just done the work.
        for step in MIGRATIONS[self._version(db) :]:
            for statement in step:
                db.execute(statement)
        db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")

    def _version(self, db: sqlite3.Connection) -> int:
        version: int = db.execute("PRAGMA user_version").fetchone()[0]
        owner = db.execute("PRAGMA application_id").fetchone()[0]
        if version == 0 and not db.execute("SELECT 1 FROM sqlite_master").fetchone():
            return 0
        if owner != APPLICATION_ID or version < 1:
            raise StoreError(self.path, _DAMAGED)
        if version > len(MIGRATIONS):
            raise StoreError(self.path, f"it is from a newer Tossup (format {version})")
        return version
