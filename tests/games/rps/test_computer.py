"""What the learner tells the player about its moves."""

import re

import pytest

from support import call
from tossup.core.chance import Chance
from tossup.opponents.learner import Learner, plays_safe


@pytest.mark.parametrize(("house", "by_chance"), [("", 33), ("--lizard-spock", 20)])
def test_the_learner_tells_its_guess_after_each_reveal_and_never_before(house, by_chance):
    lines = call(f"rps --opponent learner --seed 1 {house}", "s\ny\n" * 12).lines
    guesses = [at for at, line in enumerate(lines) if line.startswith("The learner expected")]
    assert len(guesses) == 12
    assert all(lines[at - 2].startswith("The computer chose") for at in guesses)
    assert lines[guesses[0] + 1].startswith("It had no guess")
    right = 0
    for at in guesses[1:]:
        chances = {move: int(chance) for move, chance in re.findall(r"(\w+) (\d+)%", lines[at])}
        right += max(chances, key=chances.get) == "scissors"
    assert right > 5
    record = f"{right} of 11 right ({right / 11:.0%}); chance would give {by_chance}%."
    assert [line for line in lines if "guessed" in line] == [f"The learner guessed {record}"]
    assert lines.index(f"The learner guessed {record}") > guesses[-1]
    assert lines[1] == "The learner studies your habits, and plays to beat them."


def test_the_learner_says_when_it_plays_safe():
    twin, moves, safe = Learner(Chance(1).draw(range(2**32))), [], []
    for _ in range(60):
        mine = twin.move()
        moves.append((mine + 1) % 3)
        safe.append(plays_safe(twin))
        twin.observe(mine, moves[-1])
    out = call("rps --opponent learner --turns 60 --seed 1", "\n".join(map(str, moves))).out
    told = re.findall(r"The learner expected.*\n(.*)", out)
    assert [line == "It played at random to be safe." for line in told] == safe
    assert set(safe) == {False, True}
