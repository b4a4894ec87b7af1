"""Combine the predictors' guesses into one forecast, by learning a weight for each.

docs/learner.md works through an example.
"""

from typing import NamedTuple

import numpy as np

from tossup.opponents.predictors import Floats


class Pace(NamedTuple):
    """How quickly a mixer changes its weights."""

    first_variance: float
    kept: float  # the share of a weight that lasts to the next round
    # `drift_with_size` times a weight's square is added to its variance each round. So large
    # weights change faster, and a few good predictors soon take over from the rest.
    drift_with_size: float


PATIENT = Pace(0.15, 0.9999, 0.003)
QUICK = Pace(0.03, 0.999, 0.04)
# Habits change, so every weight grows a little less certain each round.
_DRIFT = 3e-6
# A large weight raises its own variance, which lets it grow further. This cap stops that spiral.
_LARGEST_SIZE = 1.0
_RECORD_KEPT = 0.99


class Mixer:
    """Logistic regression, with a Kalman filter to track the weights.

    The filter keeps the covariance of the weights, so predictors that say the same thing count
    once. `evidence` has one row for each move, and one column for each weight.
    """

    def __init__(self, weights: Floats, pace: Pace) -> None:
        self.weights = weights.copy()
        self.covariance = pace.first_variance * np.eye(len(weights))
        self._pace = pace

    def chances(self, evidence: Floats) -> Floats:
        return _softmax(evidence @ self.weights)

    def learn(self, evidence: Floats, surprise: Floats) -> None:
        """Update the weights. `surprise[m]` is (1 if m was played, else 0) minus its forecast."""
        moves = len(evidence)
        links = evidence @ self.covariance
        spread = np.eye(moves) + links @ evidence.T / moves
        # links.T would give the same in exact arithmetic, but lets rounding errors grow.
        gain = self.covariance @ evidence.T @ np.linalg.inv(spread)
        self.weights += gain @ surprise
        self.covariance -= gain / moves @ links

    def forget(self) -> None:
        """Shrink the weights a little and make them less certain, since habits change."""
        _, kept, drift_with_size = self._pace
        self.weights *= kept
        self.covariance *= kept**2
        sizes = np.minimum(self.weights**2, _LARGEST_SIZE)
        self.covariance += np.diag(_DRIFT + drift_with_size * sizes)


class Blend:
    """Averages several mixers, giving more weight to those that have forecast well lately.

    A patient mixer finds faint, lasting patterns, and a quick one follows changes of plan.
    """

    def __init__(self, weights: Floats, paces: tuple[Pace, ...] = (PATIENT, QUICK)) -> None:
        self.mixers = [Mixer(weights, pace) for pace in paces]
        self.records = np.zeros(len(paces))

    def forecast(self, evidence: Floats) -> Floats:
        self._evidence = evidence
        self._chances = np.array([mixer.chances(evidence) for mixer in self.mixers])
        blended: Floats = _softmax(self.records) @ self._chances
        return blended

    def learn(self, played: int) -> None:
        """Update every mixer, given the move that was `played` after the last forecast."""
        # The 0.001 keeps one confident miss from ruling a mixer out.
        self.records = _RECORD_KEPT * self.records + np.log(self._chances[:, played] + 0.001)
        surprises = np.eye(len(self._evidence))[played] - self._chances
        for mixer, surprise in zip(self.mixers, surprises, strict=True):
            mixer.learn(self._evidence, surprise)
            mixer.forget()


def _softmax(scores: Floats) -> Floats:
    odds: Floats = np.exp(scores - scores.max())
    return odds / float(odds.sum())
