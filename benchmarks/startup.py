"""How soon plain play asks for a name, against a bare interpreter printing one line."""

import os
import sys
import tempfile

from timing import TOSSUP, medians, until_line

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["TOSSUP_HOME"]:
        until_line([TOSSUP, "duel", "--name", "Ada"], "Grand Winner")
        bare, tossup = medians(
            {
                "bare": lambda: until_line([sys.executable, "-uc", "print('up')"], "up"),
                "tossup": lambda: until_line([TOSSUP], "Enter for Ada"),
            },
            repeats=60,
        ).values()
    print(f"bare {bare * 1e3:.1f} ms, name question {tossup * 1e3:.1f} ms: {tossup / bare:.2f}x")
