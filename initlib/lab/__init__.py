"""What a method does to play: simulated fights, their metrics, and reports that compare them."""

from initlib.lab.advice.advice import Advice, advise
from initlib.lab.measure.presets import preset
from initlib.lab.report.report import Report, compare
from initlib.lab.simulate.policies import Policy

__all__ = ["Advice", "Policy", "Report", "advise", "compare", "preset"]
