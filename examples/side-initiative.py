# ---
# jupyter:
#   kernelspec:
#     display_name: Python 3
#     language: python
#     name: python3
# ---

# %% [markdown]
# # Is side initiative deadlier?
#
# When each side acts as a block, the monsters may all strike before any player can. Does that kill
# more characters, or does it only feel so? We set 5e's usual initiative against its side variant,
# on four rosters, with straightforward play and focus fire.

# %%
import matplotlib.pyplot as plt
from matplotlib.ticker import PercentFormatter

import initlib

FIGHTS = 2_500
BLUE, RED, GREY = "#1e5c9f", "#ab3220", "#8c826c"
plt.style.use("seaborn-v0_8-whitegrid")
plt.rc("figure", dpi=130, autolayout=True)
plt.rc("axes", titlelocation="left", titleweight="bold", titlesize=11)

# %%
rosters = {"skirmish": "Skirmish", "boss": "Solo boss", "horde": "Horde", "casters": "Casters"}
reports = {
    name: initlib.compare(["dnd5e", "dnd5e-side"], id, FIGHTS, seed=1)
    for id, name in rosters.items()
}


def chart(metric, title):
    """Dots with 95% intervals, and the verdict for each roster."""
    figure, axes = plt.subplots(figsize=(5, 3))
    for row, (name, report) in enumerate(reports.items()):
        for result, colour, shift in zip(report.results, (BLUE, RED), (-0.14, 0.14), strict=True):
            rate, y = result["metrics"][metric], row + shift
            axes.plot([rate["low"], rate["high"]], [y, y], color=colour)
            axes.plot(rate["value"], y, "o" if colour == BLUE else "s", color=colour, ms=5)
        print(f"{name}, by side: {report.results[1]['against_first'][metric]}")
    axes.set(title=title, yticks=range(len(reports)), yticklabels=list(reports))
    axes.set(xlim=(0, 1), ylim=(len(reports) - 0.5, -0.5))
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    figure.legend(axes.lines[1:4:2], ["Everyone rolls", "By side"], loc="lower center", ncols=2)
    axes.set_xlabel(f"Share of {FIGHTS:,} fights\n\n")
    plt.show()


# %% [markdown]
# ## The monsters do gang up
#
# With one roll a side, all the foes go first in half of all fights, whoever they are. Under the
# usual rule that is rare in an even fight, and commoner when one roll serves for all the foes.

# %%
# Chart: How often all the foes act before any PC in each of four rosters, when everyone rolls and
# by side. The verdict for each roster is printed above.
chart("foes_all_first", "All foes act before any PC")

# %% [markdown]
# ## But so does the party
#
# In the other half of the fights, the players get the same gift. Over many fights the two largely
# cancel.

# %%
# Chart: How often the party wins in each of four rosters, when everyone rolls and by side. The
# verdict for each roster is printed above.
chart("party_wins", "The party wins")

# %%
# Chart: How often a PC drops before taking a turn in each of four rosters, when everyone rolls
# and by side. The verdict for each roster is printed above.
chart("pc_drops_before_acting", "A PC drops before taking a turn")

# %% [markdown]
# ## So much rides on one roll
#
# An average hides the swing. To see it, settle the roll in advance: with a lead of +20, one side
# always acts as a block before the other.

# %%
stats = "hp 15, AC 13, attack +5, damage 1d12+3"
for title, party, foes in (("wins", 20, 0), ("loses", 0, 20)):
    text = f"Party\n4x PC +{party}, {stats}\nMonsters\n4x Foe +{foes}, {stats}"
    result = initlib.compare(["dnd5e"], initlib.read_roster(text), FIGHTS, seed=1).results[0]
    wins, early = (result["metrics"][k]["value"] for k in ("party_wins", "pc_drops_before_acting"))
    print(f"When the party {title} the roll in an even skirmish:")
    print(f"  it wins {wins:.0%} of {FIGHTS:,} fights,")
    print(f"  and loses a PC before their first turn in {early:.0%}.")

# %% [markdown]
# ## At your table
#
# Side initiative does little to how often the party wins. It hands much of each fight to a single
# roll, and a lost roll often costs a player their character before their first turn. It also
# ignores initiative bonuses, so the quicker side loses its edge.
#
# [The model](../../guide/measuring/) has no movement or cover, which could soften the swing.
