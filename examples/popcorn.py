# ---
# jupyter:
#   kernelspec:
#     display_name: Python 3
#     language: python
#     name: python3
# ---

# %% [markdown]
# # Is popcorn just side initiative?
#
# In popcorn initiative, whoever has just acted picks who goes next. Surely everyone picks a friend,
# and you are back to one side and then the other? It depends on how the table plays, so we try
# three policies on an even skirmish of four against four.

# %%
import matplotlib.pyplot as plt

import initlib
from initlib.lab import Policy

FIGHTS = 2_500
BLUE, RED, GREY = "#1e5c9f", "#ab3220", "#8c826c"
plt.style.use("seaborn-v0_8-whitegrid")
plt.rc("figure", dpi=130, autolayout=True)
plt.rc("axes", titlelocation="left", titleweight="bold", titlesize=11)

# %%
entries = [
    {"method": "dnd5e-side", "label": "Side initiative"},
    {"method": "popcorn", "label": "Popcorn: pass to a friend"},
    {"method": "popcorn", "label": "Popcorn: at random", "policy": "random"},
    {"method": "popcorn", "label": "Popcorn: go last, then first", "policy": "cunning"},
]
report = initlib.compare(entries, "skirmish", FIGHTS, seed=1)

# %% [markdown]
# ## One fight each
#
# Blue circles are the party's turns, and red squares the foes'. A gap ends a round.

# %%
# Chart: Three rounds of turns in a row, marked by side, under side initiative and under three
# ways of playing popcorn.
pcs = {one["id"] for one in report.to_data()["combatants"] if one["pc"]}
figure, panels = plt.subplots(len(entries), sharex=True, figsize=(5, 3.2))
for panel, result in zip(panels, report.results, strict=True):
    x = 0
    for turns in result["strip"]["rounds"][:3]:
        for turn in turns:
            ours = turn["who"][0] in pcs
            panel.plot(x, 0, "o" if ours else "s", color=BLUE if ours else RED, ms=9)
            x += 1
        x += 1
    panel.set_title(result["label"])
    panel.axis("off")
plt.show()

# %% [markdown]
# When everyone passes to a friend, the sides do act in blocks. But whoever acts last picks who
# opens the next round, so the blocks run A, B, B, A and not A, B, A, B. Each side gets two
# rounds of turns back to back.
#
# ## What that does to “until your next turn”
#
# Such an effect is meant to cover one of its target's turns.

# %%
# Chart: A bar for side initiative and for each way of playing popcorn, split by how often such an
# effect covers none, one or two of its target's turns.
figure, axes = plt.subplots(figsize=(5.4, 3))
names, left = [r["label"].replace(": ", ":\n") for r in report.results], [0] * len(entries)
for key, label, colour in (("none", "None", RED), ("one", "One", GREY), ("more", "Two", BLUE)):
    shares = [r["metrics"][f"covers_{key}"]["value"] for r in report.results]
    bars = axes.barh(names, shares, left=left, color=colour, label=label, edgecolor="white")
    words = [f"{label}\n{share:.0%}" if share > 0.12 else "" for share in shares]
    axes.bar_label(bars, words, label_type="center", color="white", weight="bold", size=9)
    left = [a + b for a, b in zip(left, shares, strict=True)]
axes.set_title(f"Target’s turns covered, in {FIGHTS:,} fights")
axes.set(xlim=(0, 1), xticks=[], ylim=(len(names) - 0.5, -0.5))
axes.grid(False)
plt.show()

# %% [markdown]
# ## What the opening is worth
#
# A policy is a few plain functions, so we can write one in which the party always takes the first
# turn of the fight. For side initiative, a large bonus under the usual rule does the same.


# %%
def party_opens(owner, options):
    return [who for who in options if owner == "table" and who.side == "party"]


opens = Policy("opens", "Popcorn: pass to a friend", choosers={"opens": party_opens})
stats = "hp 15, AC 13, attack +5, damage 1d12+3"
roster = initlib.read_roster(f"Party\n4x PC +20, {stats}\nMonsters\n4x Foe, {stats}")
entries = [
    {"method": "dnd5e", "label": "Side after side"},
    {"method": "popcorn", "policy": opens, "label": opens.name},
]
for result in initlib.compare(entries, roster, FIGHTS, seed=1).results:
    wins = result["metrics"]["party_wins"]
    print(f"{result['label']}, in {FIGHTS:,} fights")
    print(f"  The openers win {wins['value']:.0%} ({wins['low']:.0%} to {wins['high']:.0%}).")

# %% [markdown]
# ## At your table
#
# No. Even when everyone passes to a friend, the second side's double round takes back most of the
# opening advantage, and an effect that lasts until your next turn covers none of the target's turns
# or two. A table that passes the turn to the enemy loses the blocks altogether.
#
# [How we measure](../../guide/measuring/) describes the model and the policies.
