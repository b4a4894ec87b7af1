from collections import Counter


def assert_uniform(values, faces):
    """Every face appears, nothing else does, and chi-squared is within four deviations."""
    counts = Counter(values)
    assert set(counts) == set(faces)
    expected, freedom = counts.total() / len(faces), len(faces) - 1
    chi_squared = sum((count - expected) ** 2 / expected for count in counts.values())
    assert chi_squared < freedom + 4 * (2 * freedom) ** 0.5
