"""Figures as they are printed and said. Every page, table and sentence takes them from here."""

from math import copysign

from initlib.lab.measure.estimates import Estimate, Unit, margin

NUMBERS = ("three", "four", "five", "six", "seven", "eight", "nine", "ten")
RATE_STEPS = (0.001, 0.01, 0.05, 0.1)
STEPS = (0.1, 0.5, 1, 5, 10)


def step_of(estimate: Estimate, unit: str) -> float:
    """The finest step that its interval allows: one of at least a third of the whole width."""
    steps: tuple[float, ...] = RATE_STEPS if unit in ("rate", "points") else STEPS
    if unit == "minutes" and estimate["value"] >= 1:  # The seconds behind them are guesses.
        steps = steps[1:]
    return next((step for step in steps if 3 * step >= 2 * margin(estimate)), steps[-1])


def as_known(estimate: Estimate, unit: str) -> float:
    """Its value to the nearest such step, for a sentence that gives no interval."""
    value, step = estimate["value"], step_of(estimate, unit)
    rounded = round(step * round(value / step), 3)
    # "Never" and "always" are claims of their own, which no rounding may make.
    if value and not rounded:
        return copysign(step, value)
    return 1 - step if unit == "rate" and value < rounded == 1 else rounded


def figure(value: float, unit: str) -> str:
    """The bare figure. A rate that is not 0 or 1 never rounds to look it."""
    if unit == "minutes" and value >= 10:
        return f"{value:.0f}"
    if unit not in ("rate", "points"):
        return f"{value:.1f}".removesuffix(".0")
    if 0 < value < 0.0005 or 0.9995 <= value < 1:
        return "under 0.1%" if value < 0.5 else "over 99.9%"
    digits = 1 if 0.0005 <= abs(value) < 0.095 or 0.99 < value < 1 else 0
    return f"{value:.{digits}%}".replace(".0%", "%").replace("-0%", "0%").replace("-", "−")


def span(estimate: Estimate, unit: str) -> str:
    """Its interval, or nothing if that is too narrow to print."""
    low, high = figure(estimate["low"], unit), figure(estimate["high"], unit)
    return "" if low == high else f"{low} to {high}"


def amount(value: float, unit: Unit) -> str:
    """The figure with its unit: `3.2 turns`."""
    if unit == "minutes" and value < 0.95:
        return f"{max(5, 5 * round(12 * value))} seconds" if value else "no time"
    number = figure(value, unit)
    if unit not in ("turns", "rounds", "minutes"):
        return number
    return f"{number} {unit[:-1] if number == '1' else unit}"


def odds(rate: float) -> tuple[str, str]:
    """A figure, and the words that join it to a plural: `1 in 70`, `half of all`, `62% of`."""
    if rate in (0, 1):
        return "all" if rate else "none", ""
    if abs(rate - 0.5) < 0.015:
        return "half", " of all"
    one_in = 1 / rate
    if one_in >= 20:
        return f"1 in {int(float(f'{one_in:.1g}' if one_in > 45 else f'{one_in:.2g}')):,}", ""
    if rate < 0.4 and abs(1 / round(one_in) - rate) < 0.01:
        return f"1 in {round(one_in)}", ""
    return figure(rate, "rate"), " of"


def all_foes_act(foes: int) -> str:
    crowd = f"All {NUMBERS[foes - 3] if 3 <= foes <= 10 else foes} foes act"
    return {1: "The foe acts", 2: "Both foes act"}.get(foes, crowd)


def uncapitalised(sentence: str) -> str:
    return sentence[:1].lower() + sentence[1:]
