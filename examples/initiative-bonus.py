# ---
# jupyter:
#   kernelspec:
#     display_name: Python 3
#     language: python
#     name: python3
# ---

# %% [markdown]
# # What is +5 initiative worth?
#
# A player has paid for a high Dexterity, or for the Alert feat. Before you change the rules, it is
# fair to ask what that leaves them.

# %%
import matplotlib.pyplot as plt
from matplotlib.ticker import PercentFormatter

import initlib

ORDER_FIGHTS = 4_000
WIN_FIGHTS = 2_000
BLUE, RED, GREY = "#1e5c9f", "#ab3220", "#8c826c"
plt.style.use("seaborn-v0_8-whitegrid")
plt.rc("figure", dpi=130, autolayout=True)
plt.rc("axes", titlelocation="left", titleweight="bold", titlesize=11)

# %% [markdown]
# ## Going first
#
# Four PCs face four foes just like them, so a PC acts before half of the foes on average. We give
# one PC 5 more initiative, with the Dexterity to match, and play again on the same dice.

# %%
# Chart: A dot for each method in which +5 helps, at the added share of the foes that the PC acts
# before. The largest gain is at the top.
ids = [method.id for method in initlib.methods()]
results = [initlib.compare([id], "skirmish", ORDER_FIGHTS, seed=1).results[0] for id in ids]
gain = {result["label"]: result["metrics"]["bonus_goes_before"] for result in results}
helped = sorted((name for name in gain if gain[name]["value"]), key=lambda n: gain[n]["value"])

figure, axes = plt.subplots(figsize=(5.4, 5))
for name in helped:
    axes.plot([gain[name]["low"], gain[name]["high"]], [name, name], color=BLUE)
    axes.plot(gain[name]["value"], name, "o", color=BLUE)
axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
axes.set(xlim=(0, None), xlabel=f"More of the foes beaten, in {ORDER_FIGHTS:,} fights")
figure.suptitle("Where +5 gets you an earlier turn", weight="bold")
plt.show()

# %% [markdown]
# Lines are 95% intervals. On a d20, the exact gain is 7/32, or about 22%. Where the order goes
# by a fixed score, the bonus is worth far more in this even match, since any lead is a sure one.
#
# Under the rest it changed nothing in these fights:

# %%
ignored = [name for name in gain if name not in helped]
print(f"{len(ignored)} of {len(gain)} methods:")
print(*(f"- {name}" for name in ignored), sep="\n")

# %% [markdown]
# ## Winning
#
# One PC's earlier turn moves the win rate so little that it takes a great many fights to see. So
# give the bonus to the whole party, which would otherwise win half of the time.

# %%
# Chart: The party's win rate under five methods when every PC has +5, as dots with intervals
# beside a line at 50%. The figures are printed below.
stats = "hp 15, AC 13, attack +5, damage 1d12+3"
lines = ["Party", *(f"PC{n} +5, {stats}" for n in "ABCD")]
lines += ["Monsters", *(f"Foe{n} +0, {stats}" for n in "ABCD")]
methods = ["dnd5e", "dnd35-reroll", "static", "dnd5e-side", "popcorn"]
quick = initlib.compare(methods, initlib.read_roster("\n".join(lines)), WIN_FIGHTS, seed=1)

figure, axes = plt.subplots(figsize=(5.4, 2.8))
for result in reversed(quick.results):
    wins, name = result["metrics"]["party_wins"], result["label"]
    colour = BLUE if wins["low"] > 0.5 else GREY
    axes.plot([wins["low"], wins["high"]], [name, name], color=colour)
    axes.plot(wins["value"], name, "o", color=colour)
axes.axvline(0.5, color=RED, linestyle=":")
axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
axes.set(xlabel=f"The party’s wins, in {WIN_FIGHTS:,} fights")
figure.suptitle("A whole party with +5", weight="bold")
plt.show()

# %%
for result in quick.results:
    wins = result["metrics"]["party_wins"]
    verdict = "a real edge" if wins["low"] > 0.5 else "no clear edge"
    print(f"{result['label']}: {wins['value']:.0%}, {verdict}")

# %% [markdown]
# ## At your table
#
# If you move to a method that ignores the bonus, let players trade in whatever they bought it with.
# These fighters only swing weapons: a caster who can end a fight with one spell gains more from
# going first than [this model](../../guide/measuring/) shows.
