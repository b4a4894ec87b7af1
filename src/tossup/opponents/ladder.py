"""The seven opponents of the ladder. Reading this file gives their rules away!

Each is an ordinary bot. `mine` holds its own earlier moves and `theirs` the player's, oldest
first, with 0 for rock, 1 for paper and 2 for scissors. The game shows each function to the player
who beats it, so none of them uses anything outside itself.
"""


def stubborn(mine: list[int], theirs: list[int]) -> int:
    return 2  # 0 is rock, 1 is paper and 2 is scissors.


def roundabout(mine: list[int], theirs: list[int]) -> int:
    order = [0, 2, 1]  # Rock, scissors, paper.
    return order[len(mine) % 3]


def avenger(mine: list[int], theirs: list[int]) -> int:
    if theirs == []:
        return 1
    # Adding 1 gives the move that wins. % 3 turns 3 into 0.
    return (theirs[-1] + 1) % 3


def accountant(mine: list[int], theirs: list[int]) -> int:
    counts = [theirs.count(0), theirs.count(1), theirs.count(2)]
    favourite = counts.index(max(counts))
    return (favourite + 1) % 3


def gambler(mine: list[int], theirs: list[int]) -> int:
    if mine == []:
        return 0
    i_won = mine[-1] == (theirs[-1] + 1) % 3
    if i_won:
        return mine[-1]
    return (mine[-1] + 1) % 3


def outsider(mine: list[int], theirs: list[int]) -> int:
    if mine == []:
        return 1
    if mine[-1] == theirs[-1]:
        return mine[-1]
    return 3 - mine[-1] - theirs[-1]  # 0 + 1 + 2 is 3.


def mind_reader(mine: list[int], theirs: list[int]) -> int:
    if len(theirs) < 2:
        return 0
    if theirs[-1] == theirs[-2]:
        return (theirs[-1] + 1) % 3
    third_move = 3 - theirs[-1] - theirs[-2]
    return (third_move + 1) % 3


LADDER = (stubborn, roundabout, avenger, accountant, gambler, outsider, mind_reader)
