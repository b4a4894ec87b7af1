"""A player's habit, in a sentence."""

from tossup.analysis.habits import Finding
from tossup.wording.rps import noun

_WHEN = {
    "always": "You",
    "later": "From one round to the next, you",
    "won": "After a win, you",
    "lost": "After a loss, you",
    "tied": "After a tie, you",
}
_WHAT = {
    "repeat": "repeat your move",
    "switch": "change your move",
    "beat own": "play what beats your last move",
    "lose to own": "play what your last move beats",
    "copy": "copy the computer's last move",
    "beat theirs": "play what beats the computer's last move",
    "lose to theirs": "play what the computer's last move beats",
}


def habit(finding: Finding) -> str:
    """Say what the player does, how often, and how often chance would."""
    when, what = finding.when, finding.what
    opening = _WHEN[when] if isinstance(when, str) else f"After {noun(when)}, you"
    action = _WHAT[what] if isinstance(what, str) else f"play {noun(what)}"
    return (
        f"Habit: {opening} {action} {finding.times / finding.chances:.0%} of the time "
        f"({finding.times} of {finding.chances}); chance would give {finding.expected:.0%}."
    )
