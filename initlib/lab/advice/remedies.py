"""What GMs recommend for each complaint. The wording, and the order of each list, are ours."""

from dataclasses import KW_ONLY, dataclass, replace

from initlib.kit.method import Source
from initlib.kit.sources import CTHULHU
from initlib.kit.traits import Family, Trait
from initlib.lab.advice.ways import (
    Fact,
    Known,
    Means,
    answer,
    boss_with_legendary_actions,
    boss_with_more_turns,
    built_order,
    option,
    other_order,
    sister,
)


@dataclass(frozen=True)
class Habit:
    """A way of running any fight. It cannot be simulated, so it rests on GMs' experience alone.

    Attributes:
        needs: What must be true of the game and the fight.
        unless: What makes it pointless, as when their game has it already.
    """

    name: str
    rule: str
    source: Source
    _: KW_ONLY
    needs: tuple[Known, ...] = ()
    unless: tuple[Known, ...] = ()

    def suits(self, facts: set[Known]) -> bool:
        return facts.issuperset(self.needs) and facts.isdisjoint(self.unless)


@dataclass(frozen=True, kw_only=True)
class Remedy(Habit):
    """A change of rule, which is checked on the GM's own party.

    Attributes:
        catch: What those who have tried it warn of.
        covers: The questions whose figures would say the catch again, or mislead, on its card.
        ways: How to put it into a game. The first that fits is taken.
    """

    catch: str
    covers: tuple[str, ...] = ()
    ways: tuple[Means, ...]


# fmt: off
END_EARLY = Habit(
    "End a fight that is decided",
    "Give each fight a goal besides killing everything. Once it is won, wrap it up.",
    Source("DM David, “How to end combat encounters before they become a grind”",
           "https://dmdavid.com/tag/how-to-end-combat-encounters-before-they-become-a-grind/"),
)
AVERAGE_DAMAGE = Habit(
    "Use average damage",
    "Do not roll the ${monster}s’ damage. Deal the average each time.",
    Source("Illusory Script, “It’s My Turn ALREADY!?”",
           "https://illusoryscript.com/its-my-turn-already"),
    unless=("draw-steel", "lancer", "plain"),
)
ON_DECK = Habit(
    "Say who is on deck",
    "As each turn starts, name the next player too, so that they come ready.",
    Source("Laughable Wolf, on keeping players engaged",
           "http://laughablewolf.blogspot.com/2014/12/d-combat-keeping-players-engaged.html"),
    needs=(Fact.KNOWN_NEXT,),
)
SHOW_THE_ORDER = Habit(
    "Show the order",
    "Put it where everyone can see it, on folded cards or a screen.",
    Source("DM David, “The Best Ways to Track Initiative”",
           "https://dmdavid.com/tag/bestwaystotrackinitiative/"),
    needs=(Fact.KNOWN_NEXT,),
)
ROLL_AHEAD = Habit(
    "Roll ahead",
    "Roll initiative for the next fight as this one ends, and have the order ready.",
    Source("DM David, on initiative trackers",
           "https://dmdavid.com/tag/new-printable-initiative-trackers-for-dungeons-dragons"),
    needs=(Trait.SAME_ORDER,), unless=(Trait.NO_DICE,),
)
SHORT_TURNS = Habit(
    "Agree to keep turns short",
    "Give everyone a moment to plan together, and then ask for quick decisions.",
    Source("Epic Saving Throw, “Faster Combat Tips”",
           "https://epicsavingthrow.com/faster-combat-tips/"),
    unless=(Fact.KNOWN_NEXT,),
)
GUARDS = Habit(
    "Give the boss guards",
    "A few weak followers draw attacks and buy it time. They make the fight harder too.",
    Source("Thread of Souls, “How to Build Great TTRPG Boss Fights: Minions”",
           "http://threadofsouls.com/2024/04/26/how-to-build-great-ttrpg-boss-fights-minions/"),
)
WAVES = Habit(
    "Bring foes in waves",
    "Hold some of them back, and have them arrive a round or two later.",
    Source("Verdigris Table, “Waves for Epic Combat”",
           "https://verdigristable.com/blog/waves-for-epic-combat"),
)
_WHO_STARTED_IT = Source(
    "Xetheral at EN World, “‘Who started it?’ Initiative order”",
    "https://www.enworld.org/threads/%E2%80%9Cwho-started-it-%E2%80%9D-initiative-order.652730"
    "/page-6#post-7480522",
)
_DELAYING = Source(
    "Piratecat at EN World, “Initiative and Delay”",
    "http://enworld.org/threads/initiative-and-delay.369890/post-6410654",
)
USE_DELAY = Habit(
    "Remind them that they can wait",
    "Your game already lets a player put off their turn to follow an ally. Offer it aloud.",
    _DELAYING, needs=(Fact.DELAY,),
)
FIRST_BLOW = Habit(
    "Give them the first blow",
    "If one person clearly started it, let them act at once. That is their first turn.",
    _WHO_STARTED_IT, unless=(Fact.BUILDABLE, Fact.STORY_OPENS),
)

# What one game's own book has for the complaint.
_DAGGERHEART = Source("The Daggerheart SRD", "https://github.com/seansbox/daggerheart-srd")
RELENTLESS = Habit(
    "Make it Relentless",
    "You can then spotlight it more than once in a GM turn. Save some Fear to pay for that.",
    _DAGGERHEART, needs=("daggerheart",),
)
SPOTLIGHT_TOKENS = Habit(
    "Share out the spotlight",
    "Invite whoever has acted least. If that is not enough, use the book’s tokens, three each.",
    _DAGGERHEART, needs=("daggerheart",),
)
TAG_TEAM = Habit(
    "Remind them of Tag Team",
    "Once a session, each player may spend 3 Hope to act as one with an ally. Offer it aloud.",
    _DAGGERHEART, needs=("daggerheart",),
)
VILLAIN_ACTIONS = Habit(
    "Make it a leader or a solo",
    "Both have villain actions: use one in the first round. A solo also takes two turns a round.",
    Source("Draw Steel, Monster Basics", "https://github.com/SteelCompendium/data-md"),
    needs=("draw-steel",),
)
ELITE = Habit(
    "Make it an Elite",
    "The template gives it a second activation and more Structure. Count it as two NPCs.",
    Source("“Temple of Templates: Elite”",
           "https://knowledgeandknicknacks.blogspot.com/2024/04/temple-of-templates-elite.html"),
    needs=("lancer",),
)
MORALE = Habit(
    "Check morale",
    "Roll it at the foes’ first death, and again when half are down. Many will run or yield.",
    Source("The Old-School Essentials SRD: Morale",
           "https://github.com/UserlandAlchemist/theatre-of-the-mind"),
    needs=("old-school-essentials",),
)
AGILE = Habit(
    "Point to the agile trait",
    "A dagger is quick in another way: its later Strikes are at −4 and −8, not −5 and −10.",
    Source("Pathfinder Core Rulebook, page 282",
           "https://github.com/Obsidian-TTRPG-Community/Pathfinder-2E-SRD-Markdown"),
    needs=("pathfinder-2e",),
)
READIED_GUN = Habit(
    "Ask who has a gun out",
    "The one weapon that counts for the order is a readied firearm, which shoots at DEX + 50.",
    CTHULHU, needs=("call-of-cthulhu",),
)

ROUND_THE_TABLE = Remedy(
    "Go round the table",
    "Whoever rolls best starts, and play goes clockwise. The foes all act at your seat.",
    Source("Mage Hand Press, “Variant Rule: Round-Table Initiative”",
           "https://mfov.magehandpress.com/2017/09/variant-rule-round-table-initiative.html"),
    catch="Only the best roll counts. After that, the seats decide.", covers=("bonus",),
    ways=(built_order(result="seat"),),
    unless=(Trait.NO_DICE, Trait.BY_SIDE, Family.FIXED),
)
BEAT_THE_FOES = Remedy(
    "Roll to beat the foes",
    "Only the players roll, against one score for the foes. Those who make it go first, and from "
    "then on the sides take turns, each in any order.",
    Source("Ken the DM, “Tinkering with Team Initiative”",
           "http://www.kenthedm.com/blog/2015/6/20/team-initiative-ii"),
    catch="The foes all act in one lump.", covers=("gang",),
    ways=(built_order(rolls="players", result="split", picks="side"),),
    unless=(Trait.NO_DICE, Family.SIDES),
)
SIDES = Remedy(
    "Roll once for each side",
    "Each side rolls a d20 and adds its best Dexterity. A whole side then acts, in any order.",
    Source("Trask at Giant in the Playground, “In Defense of Side Initiative”",
           "https://forums.giantitp.com/archive/index.php/t-520585.html"),
    catch="The side that wins the roll can cripple the other before it moves.", covers=("gang",),
    ways=(other_order("dnd5e-side", best_dex=True),),
    needs=(Fact.FIFTH_EDITION,), unless=(Trait.BY_SIDE,),
)
# A game whose sides alternate is balanced on that, and no win rate would warn of it.
SIDES_ELSEWHERE = replace(
    SIDES, rule="Each side rolls once, with its best bonus if the roll takes one. A whole side "
    "then acts, in any order.", ways=(built_order(rolls="sides", picks="side", run="side"),),
    needs=(), unless=(Fact.FIFTH_EDITION, Trait.BY_SIDE, Family.ALTERNATING),
)
FOES_TAKE_TEN = Remedy(
    "Stop rolling for the foes",
    "The players roll as usual. Each foe acts on an average roll plus its bonus.",
    Source("Sly Flourish, “Use Static Initiative for Monsters”",
           "https://slyflourish.com/static_monster_initiative.html"),
    catch="The foes bunch up in the middle of the order.",
    ways=(option("monster_scores", True), answer(rolls="players")), needs=(Family.ROLLED,),
)
POPCORN = Remedy(
    "Pass the turn (popcorn)",
    "Whoever has just acted picks who goes next, friend or foe. The story says who starts, and "
    "the last to act picks who opens the next round.",
    Source("The Angry GM, “Popcorn Initiative”",
           "https://theangrygm.com/popcorn-initiative-a-great-way-to-adjust-dd-and-pathfinder-"
           "initiative-with-a-stupid-name/"),
    catch="Foes who are left until last can go twice running.", covers=("twice",),
    ways=(other_order("popcorn"),),
)
ROLL_AGAIN = Remedy(
    "Roll again every round",
    "Roll initiative afresh as each round starts.",
    Source("Eigertech, “Randomize (Re-Roll) D&D Initiative Every Round?”",
           "https://eigertech.wordpress.com/2014/09/15/randomize-re-roll-dd-initiative-every-round/"),
    catch="Every round starts with a pause for the dice.", covers=("work",),
    ways=(option("every_round", True), option("checks", "every round"),
          sister("dnd35", "dnd35-reroll"), answer(again="round")),
    unless=(Trait.NEW_ORDER,),
)
CARDS = Remedy(
    "Deal cards each round",
    "Deal everyone a playing card as each round starts, and count down from the ace. A joker "
    "acts when they like, at +2.",
    Source("Tales of the Grotesque and Dungeonesque, “Playing Card Initiative”",
           "http://talesofthegrotesqueanddungeonesque.blogspot.com/2016/02/"
           "playing-card-initiative-in-my-retro.html"),
    catch="Quick characters lose their edge, unless you deal them a second card.",
    covers=("bonus",), ways=(other_order("cards"),),
    needs=(Fact.ROLLS_AGAINST_AC,), unless=(Trait.NEW_ORDER,),
)
CARDS_ELSEWHERE = replace(
    CARDS, rule=CARDS.rule.replace(", at +2", ""), ways=(other_order("cards", joker_bonus=0),),
    needs=(), unless=(Fact.ROLLS_AGAINST_AC, Trait.NEW_ORDER),
)
DELAY = Remedy(
    "Let players delay",
    "Anyone may put off their whole turn, to act just after someone else. They keep that new "
    "place.",
    _DELAYING,
    catch="You must move names about, and players may debate who waits.",
    ways=(answer(hold="delay"),), unless=(Fact.DELAY,),
)
SHARED_TURNS = Remedy(
    "Let neighbours share a turn",
    "Roll as usual. Allies with no foe between them in the order act in any order that they like.",
    Source("Aultaevin, “Chunked Initiative”",
           "https://aultaevin.quest/Rules+and+Resources/House+Rules/Chunked+Initiative"),
    catch="“Until your next turn” lasts a little longer or shorter as they change places.",
    covers=("durations",),
    ways=(sister("dnd5e", "shared-turns"), sister("dnd5e-2024", "shared-turns", edition="2024")),
)
SWAP = Remedy(
    "Let allies swap places",
    "As a round begins, any two allies may trade places in the order.",
    Source("Rob at the Roll20 forums, on new initiative rules",
           "https://app.roll20.net/forum/post/10324855/new-initiative-rules/?pagenum=1"),
    catch="A round may start with a debate.",
    ways=(answer(swaps=True),), unless=(Fact.DELAY, Trait.CHOICE),
)
_SMALL_GROUPS = Source(
    "EN World, “Handling Initiative”", "https://www.enworld.org/goto/post?id=6333048"
)
EACH_ALONE = Remedy(
    "Roll for each combatant",
    "Everyone rolls for themselves, in place of one roll for the whole side.",
    _SMALL_GROUPS, catch="There is more to roll, and an order to keep track of.", covers=("work",),
    ways=(option("rule", "individual"), sister("dnd5e-side", "dnd5e", group_rolls=False)),
    needs=(Trait.BY_SIDE,),
)
SPLIT_THE_MOB = Remedy(
    "Roll for each $monster",
    "Foes of one kind no longer share a place in the order. With a big mob, roll for groups "
    "of two or three.",
    _SMALL_GROUPS,
    catch="There are more places to keep track of.", covers=("work",),
    ways=(option("group_rolls", False), option("group_cards", False)), needs=(Fact.MOB,),
)
ALTERNATE = Remedy(
    "Alternate the sides",
    "Each side rolls, and the winner opens. Then a player acts, then a foe, and so on. Each side "
    "picks who goes.",
    Source("D&D Wiki, “Staggered Turns”",
           "https://dandwiki.com/wiki/Staggered_Turns_(PSR_Supplement)"),
    catch="The bigger side’s spare turns all come together at the end.",
    ways=(built_order(rolls="sides", picks="side", run="one"),), unless=(Family.ALTERNATING,),
)
MORE_TURNS = Remedy(
    "Split the boss’s turn",
    "The boss takes more than one turn a round, between the players’ turns. Share what it "
    "does in one turn among those turns, so that it hits no harder in all.",
    Source("At-Will, “Multi-part Solos”", "http://www.at-will.omnivangelist.net/aberrantrules/?p=46"),
    catch="Whatever wears off with its turns, such as a spell, wears off sooner.",
    covers=("twice", "durations"), ways=(boss_with_more_turns,), needs=(Fact.PLAIN_BOSS,),
    unless=("daggerheart", "draw-steel", "lancer"),
)
LEGENDARY = Remedy(
    "Give the boss legendary actions",
    "The boss makes one attack at the end of someone else’s turn, a set number of times a round. "
    "Take those attacks off its own turn.",
    Source("Sly Flourish, “Improvising Colville-style Action Oriented Monsters”",
           "https://slyflourish.com/action_oriented_monsters.html"),
    catch="It is one more thing for you to remember after every turn.",
    ways=(boss_with_legendary_actions,), needs=(Fact.PLAIN_BOSS, Fact.FIFTH_EDITION),
)
SPEED_FACTOR = Remedy(
    "Declare, then roll",
    "Each round, everyone says what they will do and then rolls. A light weapon makes you "
    "quicker, and a heavy one or a big spell slower.",
    Source("The Angry GM, “Fine! I Wrote About Speed Factor Initiative”",
           "https://theangrygm.com/fine-i-wrote-about-speed-factor-initiative-in-dd-5e"),
    catch="A plan can go stale before its turn comes.", covers=("favours",),
    ways=(sister("adnd2e-standard", "adnd2e-individual"), other_order("dnd5e-speed-factor")),
    # Pathfinder's three actions cannot well be declared, as each hangs on the last.
    needs=(Fact.ROLLS_AGAINST_AC,), unless=(Trait.ACTION, "pathfinder-2e"),
)
DAMAGE_DIE = Remedy(
    "Roll your damage die for initiative",
    "Each round, say what you will do, and roll your weapon’s damage die. The lowest goes first. "
    "Spells and moves have dice of their own.",
    Source("EN World, “Rerolling Initiative each Round”",
           "https://www.enworld.org/threads/rerolling-initiative-each-round.707895/post-9508803"),
    catch="It ignores reach: a dagger gets in before a spear.",
    ways=(other_order("greyhawk", weapon_speed=True),),
    needs=SPEED_FACTOR.needs, unless=SPEED_FACTOR.unless,
)
STARTER_FIRST = Remedy(
    "Let whoever starts it go first",
    "Settle the order as usual. Whoever started the fight acts first in round 1, in place of "
    "their own turn.",
    _WHO_STARTED_IT,
    catch="It pays to strike first, so a few more talks may end in a fight.",
    covers=("predictable",), ways=(answer(starter=True),), unless=(Fact.STORY_OPENS,),
)

FOR_WANT: dict[str, tuple[Habit, ...]] = {
    "quick": (MORALE, END_EARLY, AVERAGE_DAMAGE, ON_DECK, SHORT_TURNS, ROLL_AHEAD,
              SIDES, SIDES_ELSEWHERE, ROUND_THE_TABLE, BEAT_THE_FOES),
    "attention": (SPOTLIGHT_TOKENS, ON_DECK, SHOW_THE_ORDER, SHORT_TURNS,
                  POPCORN, SIDES, SIDES_ELSEWHERE, CARDS, CARDS_ELSEWHERE, ROLL_AGAIN),
    "teamwork": (TAG_TEAM, USE_DELAY, DELAY, SHARED_TURNS, POPCORN, SWAP, BEAT_THE_FOES,
                 SIDES, SIDES_ELSEWHERE),
    "suspense": (WAVES, ROLL_AGAIN, CARDS, CARDS_ELSEWHERE, POPCORN),
    "no-wipeout": (WAVES, SPLIT_THE_MOB, EACH_ALONE, ALTERNATE, FOES_TAKE_TEN),
    "boss": (RELENTLESS, VILLAIN_ACTIONS, ELITE, GUARDS, MORE_TURNS, LEGENDARY),
    "timing": (AGILE, READIED_GUN, SPEED_FACTOR, DAMAGE_DIE),
    "starter": (FIRST_BLOW, STARTER_FIRST, POPCORN),
}
"""The best first: what changes least and is most often recommended, among those that work."""
# fmt: on
