"""Where the file lives."""

import os
import sys

FILE_NAME = "scores.sqlite3"


def scores_path() -> str:
    """Give the file's path: in TOSSUP_HOME, or else in the platform's user data folder."""
    folder = os.environ.get("TOSSUP_HOME") or os.path.join(_user_data_folder(), "tossup")
    return os.path.abspath(os.path.join(os.path.expanduser(folder), FILE_NAME))


def _user_data_folder() -> str:
    # Importing platformdirs for this takes as long as starting Python. A test holds the two equal.
    platform: str = sys.platform
    if platform == "win32":
        return os.environ.get("LOCALAPPDATA") or os.path.join("~", "AppData", "Local")
    chosen = os.environ.get("XDG_DATA_HOME", "")
    if os.path.isabs(chosen):
        return chosen
    return "~/Library/Application Support" if platform == "darwin" else "~/.local/share"
