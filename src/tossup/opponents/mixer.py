"""Online logistic regression that learns which predictors to believe."""

import numpy as np

from tossup.opponents.predictors import Floats

# Bounds what one confident mistake can do to the weights.
_LEAST_CURVATURE = 0.1
_REVIEWED_EACH_ROUND = 4


class Mixer:
    """Turns evidence into the chance of each move: softmax(evidence @ weights).

    A Kalman filter tracks the weights and their covariance, so many predictors that say the same
    thing count once. Each predictor has two weights, which sit side by side.
    """

    def __init__(
        self, prior: Floats, variance: Floats, *, forgetting: float, firmness: float
    ) -> None:
        """Start from the `prior` weights, with a `variance` for each.

        Every round, the weights drift back to the prior by the share `forgetting`. The lower the
        `firmness`, the sooner a few good predictors take over from the rest.
        """
        self._prior = prior
        self._first_variance = variance
        self._kept = 1 - forgetting
        self._firmness = firmness
        self._learned = np.zeros_like(prior)  # the weights minus the prior
        self._variance = variance.copy()
        self._covariance = np.diag(variance)
        self._under_review = np.arange(2 * _REVIEWED_EACH_ROUND)

    def chances(self, evidence: Floats) -> Floats:
        """Return the chance of each move, given one row of evidence a move."""
        return softmax(evidence @ (self._prior + self._learned))

    def learn(self, evidence: Floats, chances: Floats, played: int) -> None:
        """Correct the weights, which gave these `chances`, towards the move that was `played`."""
        identity = np.eye(len(chances))
        curvature = chances * (identity - chances[:, None])
        curvature += _LEAST_CURVATURE * (identity / len(chances) - curvature)
        links = evidence @ self._covariance
        self._absorb(links, links @ evidence.T, curvature, identity[played] - chances)
        self._forget()
        self._review_variances()

    def _absorb(self, links: Floats, spread: Floats, curvature: Floats, slope: Floats) -> None:
        """Take the Kalman step for a log-likelihood with this slope and curvature in a few sums.

        The sums are sums of weights. `spread` is their covariance, and `links` is their covariance
        with each weight.
        """
        gain = links.T @ np.linalg.inv(np.eye(len(slope)) + curvature @ spread)
        self._learned += gain @ slope
        self._covariance -= gain @ curvature @ links

    def _forget(self) -> None:
        self._learned *= self._kept
        self._covariance *= self._kept**2
        self._covariance.flat[:: len(self._prior) + 1] += (1 - self._kept**2) * self._variance

    def _review_variances(self) -> None:
        """Free the weights of predictors that prove useful, and pin the others to the prior.

        This is automatic relevance determination, done for a few predictors a round to save time.
        """
        chosen = self._under_review
        self._under_review = (chosen + len(chosen)) % len(self._prior)
        links, learned, old = (
            self._covariance[chosen],
            self._learned[chosen],
            self._variance[chosen],
        )
        spread = links[:, chosen]
        settled = 1 - spread.diagonal() / old
        size = _pair_sums(learned**2) + self._firmness * self._first_variance[chosen]
        new = size / (_pair_sums(settled) + self._firmness)
        self._variance[chosen] = new
        # A change of prior variance acts as an observation that the weight equals its prior.
        tightening = 1 / new - 1 / old
        self._absorb(links, spread, np.diag(tightening), -tightening * learned)


def softmax(scores: Floats) -> Floats:
    """Turn logarithms of odds into chances that sum to one."""
    odds: Floats = np.exp(scores - scores.max())
    return odds / float(odds.sum())


def _pair_sums(values: Floats) -> Floats:
    return (values[::2] + values[1::2]).repeat(2)
