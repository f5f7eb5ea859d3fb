"""What the lab measures. Each file holds one of a GM's questions and the metrics that answer it."""

from initlib.lab.measure.metrics import (
    attention,
    bonus,
    boss,
    deadly,
    durations,
    favours,
    gang,
    idle,
    predictable,
    teamwork,
    twice,
    work,
)
from initlib.lab.measure.metrics.metric import Metric, MetricInfo, QuestionInfo

TOPICS = tuple(
    part.TOPIC
    for part in (
        gang, bonus, twice, durations, idle, attention, teamwork, work, predictable, favours, boss,
        deadly,
    )
)  # fmt: skip
METRICS = {metric.key: metric for topic in TOPICS for metric in topic.metrics}
QUESTION_OF = {metric.key: topic.key for topic in TOPICS for metric in topic.metrics}

__all__ = ["METRICS", "QUESTION_OF", "TOPICS", "Metric", "describe_metrics", "describe_questions"]


def describe_questions() -> list[QuestionInfo]:
    return [{"key": topic.key, "text": topic.text} for topic in TOPICS]


def describe_metrics() -> list[MetricInfo]:
    return [metric.describe(topic.key) for topic in TOPICS for metric in topic.metrics]
