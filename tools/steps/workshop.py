"""The workshop's block. Each tab has its first rule and a fight under it, to show before Python."""

import initlib
from initlib.builder.custom import Custom
from initlib.web import builder, fights
from initlib.workshop import load_rule
from tools.steps import ROOT, figures, stages
from tools.steps.markup import render


def editor() -> str:
    source = (ROOT / "examples" / "house_rule.py").read_text(encoding="utf-8")
    built = {
        "source": source,
        "reply": fights.reply(initlib.Fight(load_rule(source), seed=stages.SEED)),
        "methods": [method.describe() for method in initlib.methods()],
        "baseline": figures.BASELINE,
        "seed": stages.SEED,
    }
    return render("workshop.html", built=built, builder=_builder())


def _builder() -> dict[str, object]:
    """The usual rule, and the recipes. Those named after a method are listed apart."""
    ids = {method.id for method in initlib.methods()}
    recipes: dict[str, list[object]] = {"house": [], "known": []}
    for recipe in Custom.recipes:
        variant = {"name": recipe.name, "method": Custom.id, "options": recipe.options}
        recipes["known" if recipe.id in ids else "house"].append(variant)
    return {"rule": builder.build({}, stages.SEED), "seed": stages.SEED, **recipes}
