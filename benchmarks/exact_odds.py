"""The distribution of doubles against icepool's, and the cost of the hardest rules."""

import math

import icepool

import tossup
from timing import TOSSUP, medians, seconds, whole_run

FACES = range(1, 7)
REFERENCE = tossup.odds("doubles")
LOWEST = min(REFERENCE.distribution)
# The fewest rolls after the first that leave under one turn in a million unfinished.
DEPTH = math.ceil(math.log(1e-6) / math.log(5 / 6))
UNLISTED = LOWEST - 1


def step(state, roll):
    last, score = state
    if last == 0:
        return state
    if roll == last:
        return 0, score + 2 * roll
    return (roll, score - last) if score - last + 12 >= LOWEST else (0, UNLISTED)


def icepool_chain(repeat):
    ends = icepool.Die([(face, 0) for face in FACES]).map(
        step, icepool.d6, repeat=repeat, star=False
    )
    return ends.map(lambda last, score: UNLISTED if last else score, star=True)


def icepool_recursion():
    after = dict.fromkeys(FACES, icepool.Die([10 * UNLISTED]))
    for _ in range(DEPTH):
        after = {
            last: icepool.Die([2 * last if roll == last else after[roll] - last for roll in FACES])
            for last in FACES
        }
    return icepool.Die(list(after.values()))


def icepool_shared_sum():
    """The recursion, with each face's five alternatives merged before the one subtraction."""
    after = dict.fromkeys(FACES, icepool.Die([UNLISTED]))
    for _ in range(DEPTH):
        others = {
            last: icepool.Die([after[f] for f in FACES if f != last]) - last for last in FACES
        }
        after = {
            last: icepool.Die([2 * last, others[last]], times=[1, 5]).clip(UNLISTED, None)
            for last in FACES
        }
    return icepool.Die(list(after.values()))


PEERS = {
    "icepool, chain": lambda: icepool_chain(DEPTH),
    "icepool, recursion": icepool_recursion,
    "icepool, shared sum": icepool_shared_sum,
}
HARDEST = [
    "triples",
    "triples --sides 100",
    "doubles --sides 100",
    "evens --sides 100 --in-a-row",
    "duel --rounds 1000 --faces 0-1000 --ties count",
    "rps --best-of 999 --lizard-spock",
]

if __name__ == "__main__":
    for name, peer in PEERS.items():
        die = peer()
        error = sum(abs(die.probability(s) - p) for s, p in REFERENCE.distribution.items())
        assert error < 1e-6, f"{name} computes something else"
    work = {"tossup": lambda: tossup.odds("doubles").distribution, **PEERS}
    times = medians({name: lambda f=f: seconds(f) for name, f in work.items()}, repeats=7)
    for name, elapsed in times.items():
        print(f"{name:<20} {elapsed * 1e3:7.2f} ms  {elapsed / times['tossup']:5.0f}x")

    baseline, _ = whole_run([TOSSUP, "odds", "rps"])
    print(f"\nThe whole command, against {baseline:.2f} s for odds rps:")
    for arguments in HARDEST:
        elapsed, peak = whole_run([TOSSUP, "odds", *arguments.split()])
        print(f"{arguments:<48} {elapsed:5.2f} s {elapsed / baseline:5.1f}x {peak:4.0f} MB")
