"""Find the score file, run transactions on it, and turn its failures into clear messages."""

import errno
import os
import sqlite3
import sys
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from typing import Concatenate, ParamSpec, TypeVar

from tossup.core.errors import CommandError
from tossup.store.schema import APPLICATION_ID, MIGRATIONS

P = ParamSpec("P")
Found = TypeVar("Found")
Operation = Callable[Concatenate[sqlite3.Connection, P], Found]

LOCK_WAIT_SECONDS = 5.0
_ATTEMPT_SECONDS = 0.1  # The wait is made of short attempts, so that Ctrl-C can end it.

# A writer asks for the lock as it begins (IMMEDIATE), so that SQLite waits for a busy file.
# If it asked only at its first write, SQLite would fail at once.
_BEGIN_READING, _BEGIN_WRITING = "BEGIN", "BEGIN IMMEDIATE"

_DAMAGED = "it is damaged, or is not a Tossup score file"
_FULL = "the disk is full"
_READ_ONLY = "it or its folder is read-only, or not yours to use"
_SQLITE_CAUSES = {
    sqlite3.SQLITE_BUSY: "another program has kept it locked for too long",
    sqlite3.SQLITE_CANTOPEN: _READ_ONLY,
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_IOERR: f"{_FULL} or failing",
}
_SYSTEM_CAUSES = {
    errno.EACCES: _READ_ONLY,
    errno.EPERM: _READ_ONLY,
    errno.EROFS: _READ_ONLY,
    errno.ENOSPC: _FULL,
    errno.EEXIST: "its folder's name is taken by a file",
}


def scores_path() -> str:
    """Return the file's path: in TOSSUP_HOME, or else in the platform's user data folder."""
    folder = os.environ.get("TOSSUP_HOME") or os.path.join(_user_data_folder(), "tossup")
    return os.path.abspath(os.path.join(os.path.expanduser(folder), "scores.sqlite3"))


def _user_data_folder() -> str:
    # The platformdirs package does this too, but is slow to import. A test checks that they agree.
    platform: str = sys.platform
    if platform == "win32":
        return os.environ.get("LOCALAPPDATA") or os.path.join("~", "AppData", "Local")
    chosen = os.environ.get("XDG_DATA_HOME", "")
    if os.path.isabs(chosen):
        return chosen
    return "~/Library/Application Support" if platform == "darwin" else "~/.local/share"


def resolved(path: str) -> str:
    """Return the path to show in a message, which is where the file really is.

    The Microsoft Store's Python redirects %LOCALAPPDATA% to a folder of its own.
    """
    return os.path.realpath(path)


class StoreError(CommandError):
    """The file cannot be used. The message names it and the cause."""

    def __init__(self, path: str, cause: str) -> None:
        super().__init__(f"cannot use {resolved(path)}: {cause}. Scores are not being saved.")
        self.cause = cause


def _primary_code(error: BaseException) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


class Database:
    """The score file, which is created or upgraded if need be. Every fault is a StoreError.

    Each transaction opens the file anew. A connection that stayed open would trust its cache
    after a backup was copied over the file, and write stale pages into it.
    """

    def __init__(self, path: str) -> None:
        self.path = path
        self._has_given_up = False

    def give_up(self) -> None:
        """Stop waiting for a locked file: any wait, now or later, raises KeyboardInterrupt."""
        self._has_given_up = True

    def read(self, operation: Operation[P, Found], *args: P.args, **kwargs: P.kwargs) -> Found:
        """Return `operation(connection, ...)`. No other program can change the file meanwhile."""
        return self._transact(_BEGIN_READING, lambda db: operation(db, *args, **kwargs))

    def write(self, operation: Operation[P, Found], *args: P.args, **kwargs: P.kwargs) -> Found:
        """Call `operation(connection, ...)` and commit all that it did, or nothing."""
        return self._transact(_BEGIN_WRITING, lambda db: operation(db, *args, **kwargs))

    def _transact(self, begin: str, operation: Callable[[sqlite3.Connection], Found]) -> Found:
        try:
            self._create()
            modified, since = os.stat(self.path).st_mtime_ns, time.monotonic()
            while True:
                try:
                    return self._attempt(begin, operation)
                except sqlite3.OperationalError as error:
                    if _primary_code(error) != sqlite3.SQLITE_BUSY:
                        raise
                    if self._has_given_up:
                        raise KeyboardInterrupt from None
                    # If the file has changed, other players are saving, so restart the time limit.
                    if (now := os.stat(self.path).st_mtime_ns) != modified:
                        modified, since = now, time.monotonic()
                    if time.monotonic() - since >= LOCK_WAIT_SECONDS:
                        raise
        except OSError as error:
            cause = _SYSTEM_CAUSES.get(error.errno or 0, str(error.strerror).lower())
            raise StoreError(self.path, cause) from error
        except (sqlite3.Error, UnicodeDecodeError) as error:  # A message may quote damaged bytes.
            cause = _SQLITE_CAUSES.get(_primary_code(error), _DAMAGED)
            raise StoreError(self.path, cause) from error

    def _create(self) -> None:
        # On Windows, a private folder made as Administrator would lock its own user out later.
        mode = 0o777 if sys.platform == "win32" else 0o700
        os.makedirs(os.path.dirname(self.path), mode, exist_ok=True)
        # Open the file once without SQLite, whose errors do not say why it cannot be opened.
        os.close(os.open(self.path, os.O_RDONLY | os.O_CREAT, 0o666))
        # SQLite treats a file of one byte as empty, and would overwrite it.
        if os.path.getsize(self.path) == 1:
            raise StoreError(self.path, _DAMAGED)

    def _attempt(self, begin: str, operation: Callable[[sqlite3.Connection], Found]) -> Found:
        with closing(_connect(self.path)) as db:
            db.execute(begin)
            if (version := self._version(db)) < len(MIGRATIONS):
                try:
                    self._upgrade(db)
                except sqlite3.OperationalError as error:
                    is_busy = _primary_code(error) == sqlite3.SQLITE_BUSY
                    if is_busy or begin == _BEGIN_WRITING or version == 0:
                        raise
                    return self._read_upgraded_copy(db, operation)
                return self._attempt(begin, operation)
            with db:
                return operation(db)

    def _upgrade(self, db: sqlite3.Connection) -> None:
        db.rollback()
        with db:
            db.execute(_BEGIN_WRITING)
            # The version is read again under the lock: another process may have just done the work.
            for step in MIGRATIONS[self._version(db) :]:
                for statement in step:
                    db.execute(statement)
            db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")

    def _read_upgraded_copy(
        self, db: sqlite3.Connection, operation: Callable[[sqlite3.Connection], Found]
    ) -> Found:
        """Read an older file that cannot be written, and so cannot be upgraded where it is."""
        with closing(_connect(":memory:")) as copy:
            db.backup(copy)
            self._upgrade(copy)
            return operation(copy)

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


def _connect(path: str) -> sqlite3.Connection:
    db = sqlite3.connect(path, timeout=_ATTEMPT_SECONDS, isolation_level=None)
    # Text that is not UTF-8 should spoil its own row, not the whole query.
    db.text_factory = partial(str, encoding="utf-8", errors="surrogateescape")
    db.execute("PRAGMA foreign_keys = ON")
    db.execute("PRAGMA secure_delete = ON")
    return db
