"""Bots as files."""

COPYCAT = """\
def move(mine, theirs):
    if theirs == []:
        return "rock"
    return theirs[-1]
"""
FAILS_IN_ROUND_3 = """\
def move(mine, theirs):
    print("thinking")
    return ["paper", "scissors"][len(mine)]
"""
ITS_CAUSE = "IndexError: list index out of range (bad.py, line 3)"


def always(move):
    return f"def move():\n    return {move!r}\n"


def write_bots(folder, **sources):
    folder.mkdir(exist_ok=True)
    for name, source in sources.items():
        (folder / f"{name}.py").write_bytes(source if type(source) is bytes else source.encode())
