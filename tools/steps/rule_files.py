"""What `rule/`, `embed/` and Share fetch for a method, so that none needs Python to show it."""

import json

from initlib.web.handout import handout
from initlib.web.our_rule import our_rule
from tools.steps import widgets
from tools.steps.jobs import Job
from tools.steps.stages import Stage


def file_for(method: str, source: str, seed: int) -> dict[str, Job[bytes]]:
    """By its address. `source` is the handout's, and `seed` that of the page's own fight."""
    ahead = widgets.address_of(Stage(method, seed=seed))
    job = Job(_file, (method, source, seed, ahead), (method,), without=())
    return {f"assets/rules/{method}.json": job}


def _file(method: str, source: str, seed: int, ahead: str) -> bytes:
    """A `RuleFile` of docs/src/store/rule-files.ts."""
    data = {
        "source": source,
        "steps": handout(method, source),
        "borrowedSteps": handout(method, source, game="plain"),
        "seed": seed,
        "ahead": ahead,
        "usual": our_rule(method, seed),
    }
    return json.dumps(data, separators=(",", ":"), ensure_ascii=False).encode()
