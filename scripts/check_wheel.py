"""Build the wheel, install it away from the checkout, and play from it."""

import os
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).parent.parent


def _run(*command: object, answers: str = "") -> str:
    done = subprocess.run(list(map(str, command)), input=answers, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{command} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def _check(folder: Path) -> None:
    _run(sys.executable, "-m", "build", "--outdir", folder, ROOT)
    (wheel,) = folder.glob("*.whl")
    if "tossup/py.typed" not in zipfile.ZipFile(wheel).namelist():
        sys.exit("The wheel lacks py.typed.")
    _run(sys.executable, "-m", "venv", folder / "venv")
    commands = folder / "venv" / "bin"
    _run(commands / "pip", "install", wheel)
    os.environ["TOSSUP_HOME"] = str(folder)
    _run(commands / "python", "-c", "import tossup.tui.launch")
    for arguments, answers, expected in [
        ("doubles --rolls 1,3,4,5,5", "y\nn\n", "You won 10 points, you lost 8 points."),
        ("rps --opponent learner", "rock\nn\n", "You chose Rock."),
        ("history", "", "doubles [practice]"),
    ]:
        output = _run(commands / "tossup", *arguments.split(), answers=answers)
        if expected not in output:
            sys.exit(f"tossup {arguments} did not print {expected!r}:\n{output}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        _check(Path(scratch))
    print("The wheel installs and plays.")
