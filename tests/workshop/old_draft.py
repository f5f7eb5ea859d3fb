"""A draft of the first release, as a browser stored it, and the same draft mended."""

import json
from pathlib import Path

FIXTURES = Path(__file__).parents[1] / "fixtures"
RECORDS = json.loads((FIXTURES / "browser/v3/old-draft-records.json").read_bytes())
[OLD] = (record["data"]["source"] for key, record in RECORDS.items() if key.startswith("draft:"))
"""The 5e rule with a d10. Line 18 is the first to import what has gone."""

MENDED = (
    OLD.replace("rules._alert", "kit.d20")
    .replace("rules.rolled._lair", "kit.d20")
    .replace("rules._sources", "kit.sources")
    .replace("rules._ties", "kit")
    .replace("rules.rolled._holding", "kit")
    .replace("TIES", "TIE_RULES")
)
"""By the changelog's steps."""
