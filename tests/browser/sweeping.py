"""Dividing a check between `make test` and `make sweep`."""

import pytest

import initlib

ON_BOTH_BUILDS = pytest.mark.parametrize(
    (), [pytest.param(id="quick"), pytest.param(id="full", marks=pytest.mark.sweep)]
)
"""For a test of figures that the full build takes from more fights."""


def swept(values, but):
    """Parameters that are left to the sweeps, but for those few."""
    assert set(but) <= set(values)
    return [one if one in but else pytest.param(one, marks=pytest.mark.sweep) for one in values]


def few_or_all(name, everything, few):
    """For a test that loops: `make test` gives it a few, and `make sweep` everything."""
    assert set(few) <= set(everything)
    cases = [
        pytest.param(few, id="few"),
        pytest.param(everything, id="all", marks=pytest.mark.sweep),
    ]
    return pytest.mark.parametrize(name, cases)


METHOD_IDS = [method.id for method in initlib.methods()]
