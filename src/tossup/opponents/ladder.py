"""The seven opponents of the ladder. Reading this file gives their rules away!

Each is an ordinary bot. `mine` holds its own earlier moves and `theirs` the player's, oldest
first, with 0 for rock, 1 for paper and 2 for scissors. The game shows each function to the player
who beats it, so none of them uses anything outside itself.
"""


def stubborn(mine: list[int], theirs: list[int]) -> int:
    return 1


def drummer(mine: list[int], theirs: list[int]) -> int:
    beat = [0, 0, 1, 2]
    rounds_played = len(mine)
    return beat[rounds_played % 4]  # % 4 counts 0, 1, 2, 3, 0, 1...


def avenger(mine: list[int], theirs: list[int]) -> int:
    if theirs == []:
        return 1
    last_move = theirs[-1]
    # Adding 1 gives the move that beats it. % 3 turns 3 into 0.
    return (last_move + 1) % 3


def accountant(mine: list[int], theirs: list[int]) -> int:
    counts = [theirs.count(0), theirs.count(1), theirs.count(2)]
    highest = max(counts)
    favourite = counts.index(highest)  # The first of any equals.
    return (favourite + 1) % 3


def gambler(mine: list[int], theirs: list[int]) -> int:
    if mine == []:
        return 0
    won_last_round = mine[-1] == (theirs[-1] + 1) % 3
    if won_last_round:
        return mine[-1]
    return (mine[-1] + 1) % 3


def outsider(mine: list[int], theirs: list[int]) -> int:
    if mine == []:
        return 1
    if mine[-1] == theirs[-1]:
        return mine[-1]
    # 0 + 1 + 2 = 3, so taking two moves from 3 leaves the third.
    return 3 - mine[-1] - theirs[-1]


def mind_reader(mine: list[int], theirs: list[int]) -> int:
    if len(theirs) < 2:
        return 0
    if theirs[-1] == theirs[-2]:
        return (theirs[-1] + 1) % 3
    unused_move = 3 - theirs[-1] - theirs[-2]
    return (unused_move + 1) % 3


LADDER = (stubborn, drummer, avenger, accountant, gambler, outsider, mind_reader)
