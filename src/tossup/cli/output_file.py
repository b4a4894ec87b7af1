"""Write the file of --output, so that an earlier file changes only once the new one is complete."""

import errno
import os
import secrets
import stat
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

from tossup.core.errors import CommandError, UsageError
from tossup.display.signals import stopping_as_on_ctrl_c
from tossup.store.database import scores_path

_ENDINGS = (".csv", ".txt", "")  # Refusing all others protects a file such as notes.docx.
# Names such as /dev/stdout stand for a stream that is already open, even if it leads to a file.
_OPEN_STREAMS = ("/dev/std", "/dev/fd/", "/proc/")


def check_output(path: str) -> None:
    """Raise a CommandError if `path` must not or cannot be written. Call this before a long run."""
    for kept in scores_path(), f"{scores_path()}-journal":
        if _is_same_file(path, kept):
            raise UsageError(f"--output {path} would overwrite the score file; choose another name")
    with _reporting_failure(path):
        if os.path.isdir(path) or not os.path.basename(path):
            raise OSError(errno.EISDIR, "that names a folder, not a file")
        if _is_stream(path):
            return
        for ending in Path(path).suffix, Path(path).resolve().suffix:
            if ending.lower() not in _ENDINGS:
                raise UsageError(f"--output writes CSV, so end its name in .csv, not {ending}")
        if os.path.exists(path):  # On Windows, only opening it shows that Excel has it open.
            os.close(os.open(path, os.O_WRONLY))
        with _draft_beside(Path(path).resolve()):
            pass  # Making a file in the folder is the one sure test that it can be done.


def write_output(chunks: Iterable[str], path: str) -> None:
    """Write text to a file as UTF-8, or raise a CommandError."""
    with _reporting_failure(path):
        if _is_stream(path):
            with open(path, "a", encoding="utf-8", newline="") as stream:
                stream.writelines(chunks)
            return
    target = Path(path).resolve()  # A symbolic link stays, and its file is replaced.
    try:
        with _reporting_failure(path), _draft_beside(target) as draft:
            _copy_permissions(target, draft.name)
            draft.writelines(chunks)
            draft.flush()
            os.fsync(draft.fileno())
            draft.close()
            os.replace(draft.name, target)
    except (CommandError, KeyboardInterrupt) as error:
        error.add_note(not_written(path))
        raise


def not_written(path: str) -> str:
    """Return the sentence that says what became of a file after a failure or Ctrl-C."""
    return f"{path} is as it was." if os.path.exists(path) else f"{path} was not written."


@contextmanager
def _draft_beside(target: Path) -> Iterator[TextIO]:
    """Open a new file in the target's folder. Delete it afterwards, unless it has moved."""
    # Samba would hide a name that starts with a dot, and keep the file hidden after its renaming.
    draft = target.with_name(f"tossup-{secrets.token_hex(8)}.tmp")
    with stopping_as_on_ctrl_c():
        try:
            with open(draft, "x", encoding="utf-8", newline="") as file:
                yield file
        finally:
            draft.unlink(missing_ok=True)


@contextmanager
def _reporting_failure(path: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        may_be_open = isinstance(error, PermissionError) and os.path.isfile(path)
        advice = ". If it is open in a program such as Excel, close it." if may_be_open else ""
        raise CommandError(f"cannot write {path}: {error.strerror}{advice}") from None


def _copy_permissions(earlier_file: Path, draft: str) -> None:
    # There may be no earlier file, and some disks have no permissions.
    with suppress(OSError):
        earlier = earlier_file.stat()
        os.chmod(draft, stat.S_IMODE(earlier.st_mode))
        if sys.platform != "win32":
            os.chown(draft, -1, earlier.st_gid)
            os.chown(draft, earlier.st_uid, -1)  # Only root may give a file away.


def _is_stream(path: str) -> bool:
    """Return whether a path is a device or a pipe, which is written to and never replaced."""
    try:
        is_file = stat.S_ISREG(os.stat(path).st_mode)
    except FileNotFoundError:
        return False
    return not is_file or os.path.abspath(path).startswith(_OPEN_STREAMS)


def _is_same_file(path: str, other: str) -> bool:
    try:
        return os.path.samefile(path, other)
    except OSError:  # One of them does not exist yet.
        return os.path.realpath(path) == os.path.realpath(other)
