"""Metrics, and the running of many fights.

A `Comparison` holds a `MethodRun` for each method, which holds a `WayRun` for each way of playing.
That plays one `FightRun` after another, and each has its `OpeningRounds`.
"""
