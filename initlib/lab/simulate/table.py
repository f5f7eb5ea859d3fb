"""The simulating table: it answers at once, keeps no log and never reads a reason.

What a turn does is up to its model: `Sparring` only notes the order, and `Combat` strikes blows.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import TYPE_CHECKING, Any, TypeVar

from initlib.kit.fighter import Fighter, Plan, muster
from initlib.kit.order import Order
from initlib.kit.questions import Offer, Question
from initlib.kit.table import Attacks, Extra, Loss, Owner, Text, check_sides, check_stock
from initlib.kit.traits import Trait
from initlib.lab.simulate.entry import Entry
from initlib.lab.simulate.luck import stream
from initlib.lab.simulate.policies import Chooser, side_of
from initlib.live.bosses import Bosses
from initlib.live.record import TurnKind
from initlib.live.referee import ROUND_BUDGET, Referee, on_own_turn
from initlib.roster import ACTIONS, PARTY, Roster

if TYPE_CHECKING:
    from initlib.lab.combat.stage import Stage
    from initlib.lab.simulate.story import Story

T = TypeVar("T")

Work = tuple[int, int, int, int, int]
"""Rolls, sums, sorts, declarations and choices."""

DAGGER = Plan([ACTIONS["dagger"]])
TRIES = 8
_OFF_GUARD = attrgetter("off_guard")


def party_side(roster: Roster) -> str:
    """The side that the figures speak for: the party, or failing that the first one listed."""
    return PARTY if any(row.side == PARTY for row in roster) else roster[0].side


class Model:
    """What happens in the turns that a table gives out. It takes its place at the table itself."""

    def __init__(self, table: "SimulatingTable") -> None:
        self.table = table
        table.seat(self)

    def take(
        self, who: Fighter | Sequence[Fighter], attacks: Attacks, extra: Extra
    ) -> Sequence[Fighter]:
        """Play a turn, and return those who took it."""
        raise NotImplementedError

    def asked(self, kind: str, owner: Owner, options: Sequence[Any]) -> None:
        """Somebody is about to choose among two or more options."""

    def declared(self, fighters: Sequence[Fighter]) -> None:
        """Those of these who are up have just made their plans."""

    def lost(self, who: Fighter, cause: Loss) -> None:
        """Their moment has come and gone with no turn."""


class SimulatingTable(Referee):
    """One table serves for any number of fights: `begin` each, then `play_round`."""

    model: Model
    story: "Story | None" = None
    """Where the model notes what it does, if the fight is being recorded."""

    def __init__(self, entry: Entry, roster: Roster) -> None:
        self.entry = entry
        self.caller = None  # Read at every roll, and quicker to find here than on the class.
        self.actions = roster.catalogue
        self.fighters = muster(roster, self.actions)
        self.side = party_side(roster)
        self.party = [who for who in self.fighters if who.side == self.side]
        self.foes = [who for who in self.fighters if who.side != self.side]
        self.repertoire = {who: _repertoire(who.usual) for who in self.fighters}
        self.asked: set[str] = set()
        """The kinds of choice that the method has put to the table."""
        self._starting_hp = [(who, who.stats.starting_hp) for who in self.fighters]
        self._foe_sides = {who.side for who in self.foes}
        self._has_views = bool(entry.policy.choosers or entry.foe_policy.choosers)
        self.bosses = Bosses(self, Counter())
        self.bosses.muster(self.fighters)
        self._keeps_its_order = (
            _keeps_its_order(entry)
            and not self.bosses.present
            and not any(who.surprised for who in self.fighters)
        )
        self._tagged = any(who.stats.tags for who in self.fighters)
        self._actor: Fighter | None = None
        """Whose turn has a question in it, until they have struck."""
        self._acted: Sequence[Fighter] = ()
        self._now: tuple[Fighter, ...] = ()

    def seat(self, model: Model) -> None:
        self.model, self.take = model, model.take
        self.stage: Stage | None = None
        """Set by a model that has work to do around each turn."""

    def begin(self, name: bytes) -> None:
        """Set up the fight whose luck comes from `name`."""
        for who, hp in self._starting_hp:
            who.hp, who.surprised, who.plan = hp, who.stats.surprised, who.usual
            who.up, who.hurt = True, False
            who.modifier, who.off_guard = 0, ""
        self.everyone = self.fighters.copy()
        self.die, self.choice_die = stream(name + b"/initiative"), stream(name + b"/choices")
        self.round = 0
        self.rolls = self.sums = self.sorts = self.declarations = self.choices = 0
        self.players_choices = 0
        """Those of `choices` in which a player has a part."""
        self._habit: dict[Any, int] = {}
        self._actor = None
        self.bosses.spent.clear()
        self.start(self.entry.new_rule())

    def take_deal(self, other: "SimulatingTable") -> None:
        """In place of `begin`, where another table's rule has had nothing to do since it began."""
        self.rule, self.can_delay, self.round = other.rule, other.can_delay, 0
        self.rolls, self.sums, self.sorts, self.declarations, self.choices = other.work
        self.players_choices = other.players_choices

    @property
    def work(self) -> Work:
        return self.rolls, self.sums, self.sorts, self.declarations, self.choices

    @property
    def now(self) -> tuple[Fighter, ...]:
        return self._now

    def settled_order(self) -> list[Fighter] | None:
        """Between rounds: who acts in each from now on, if the rule has nothing more to decide."""
        if not self._keeps_its_order or self._turn_listeners or self._drop_listeners:
            return None
        order = self.running_order or getattr(self.rule, "order", None)
        if not isinstance(order, Order) or order.simultaneous or self.declarations:
            return None
        if len(order.slots) != len(self.fighters):
            return None
        # A rule has work in its first round for the flat-footed, and for tags such as Alert.
        if not self.round and (self._tagged or any(map(_OFF_GUARD, self.fighters))):
            return None
        if not order.sorted:
            order.sort()
        return [slot.who for slot in order.slots]

    def offers_in_turn_of(self, who: Fighter) -> list[Offer]:
        self._now = (who,)
        offers = list(self.rule.offers(self))
        self._now = ()
        return offers

    def roll(self, owner: Owner, sides: int, purpose: str = "initiative") -> int:
        self._calls += 1
        if self._calls > ROUND_BUDGET:
            raise self.fault()
        if type(sides) is not int or sides < 1:  # Spares the usual die a call.
            check_sides(sides)
        self.rolls += 1
        return self.die() % sides + 1

    def draw(self, owner: Owner, items: Sequence[T], purpose: str = "draw") -> T:
        self.spend()
        check_stock(items)
        self.rolls += 1
        return items[self.die() % len(items)]

    def ask(
        self,
        question: Question,
        owner: Owner,
        options: Sequence[T] | Callable[[], Sequence[T]],
        *,
        default: T | None = None,
        prefer: Callable[[T], bool] | None = None,
        label: Callable[[T], str] = str,
    ) -> T | None:
        self.spend()
        # Someone who picks their action strikes with it. Any other question follows their blows.
        if self._actor and question.kind != "action":
            # As at a live table, a question with no answer is gone before anyone can be healed.
            if self.stage and not any(map(_able, options() if callable(options) else options)):
                return None
            self._act()
        listed = options() if callable(options) else options
        if len(listed) > 1:
            self.choices += 1
            self.players_choices += self.involves_a_player(owner, listed)
            self.asked.add(question.kind)
            self.model.asked(question.kind, owner, listed)
        return self.choose(question.kind, owner, listed, default, prefer)

    def involves_a_player(self, owner: Owner, options: Sequence[Any]) -> bool:
        if isinstance(owner, Fighter):
            return owner.side == self.side
        if owner in self._foe_sides:
            return False
        for one in options:
            if isinstance(one, Fighter) and one.side == self.side:
                return True
        return owner == self.side

    def choose(
        self,
        kind: str,
        owner: Owner,
        options: Sequence[T],
        default: T | None,
        prefer: Callable[[T], bool] | None,
    ) -> T | None:
        choice_die = self.choice_die
        if chooser := self._has_views and self._chooser(kind, owner, options):
            able = [one for one in options if _able(one)]
            if liked := able and chooser(owner, able):
                answer: T = liked[choice_die() % len(liked)]
                return answer
        # Among allies the usual answer is only whoever was typed first. So that this favours
        # nobody, they fall into an order by chance, and keep to it for the fight.
        if kind == "next" and isinstance(default, Fighter) and _are_allies(options):
            habit = self._habit = self._habit or {who: choice_die() for who in self.fighters}
            return min(filter(_able, options), key=habit.__getitem__, default=None)
        if default is not None and default in options and _able(default):
            return default
        # In a crowd, trying a few at random is as fair as sifting them all, and far quicker.
        for _ in range(TRIES if len(options) > 2 else 0):
            one = options[choice_die() % len(options)]
            if _able(one) and (prefer is None or prefer(one)):
                return one
        able = list(filter(_able, options))
        liked = (prefer and list(filter(prefer, able))) or able
        return liked[choice_die() % len(liked)] if liked else None

    def assume(self, question: Question, owner: Owner, options: Sequence[T]) -> T:
        self.spend()
        self.asked.add(question.kind)
        chooser = self._chooser(question.kind, owner)
        liked: Sequence[T] = (chooser and chooser(owner, options)) or options
        return liked[self.choice_die() % len(liked)]

    def declare(self, fighters: Sequence[Fighter] | None = None) -> None:
        self.spend()
        self.asked.add("action")
        fighters = self.everyone if fighters is None else fighters
        for who in fighters:
            who.plan = who.usual
            if who.up:
                self.declarations += 1
                chooser = self._has_views and self._chooser("action", who)
                if liked := chooser and chooser(who, self.repertoire[who]):
                    who.plan = liked[self.choice_die() % len(liked)]
        self.model.declared(fighters)

    def turn(
        self,
        who: Fighter | Sequence[Fighter],
        reason: Text,
        attacks: Attacks = None,
        extra: Extra = False,
    ) -> bool:
        self._calls += 1
        if self._calls > ROUND_BUDGET or not self.round:
            raise self.fault()
        if self.stage:
            return self.stage.turn(who, attacks, extra)
        taken = self.take(who, attacks, extra)
        if self._turn_listeners or self.bosses.present:
            self.turn_over(on_own_turn(taken, extra))
        return bool(taken)

    def interlude(
        self, who: Fighter, reason: Text, kind: TurnKind, offers: Sequence[Offer] = ()
    ) -> bool:
        """A legendary action is one attack."""
        legendary = kind == "legendary"
        attacks = 1 if legendary else None
        if self.stage:
            return self.stage.turn(who, attacks, legendary, kind)
        return self.turn(who, reason, attacks=attacks, extra=legendary)

    def incapacitated(self, who: Fighter) -> bool:
        return self.stage is not None and self.stage.holds(who)

    def acting(self, who: Fighter, reason: Text) -> "SimulatingTable":
        self._calls += 1
        if self._calls > ROUND_BUDGET or not self.round:
            raise self.fault()
        if self.stage:
            self.stage.opens((who,), False)
        self._actor = who
        return self

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        if kind is None:
            if self._actor:
                self._act()
            acted, self._acted = self._acted, ()
            if self.stage:
                self.stage.closes(acted)
            self.turn_over(acted)

    def lose(self, who: Fighter, reason: Text, cause: Loss = "other") -> None:
        self.spend()
        self.model.lost(who, cause)
        if self.bosses.present and who.up:
            self.bosses.turn_lost(who)
        if self.stage:
            self.stage.passes(who)

    def say(self, text: Text) -> None:
        self.spend()

    def announce(self, text: Text) -> None:
        self.spend()

    def _round_begins(self) -> None:
        if self.stage:
            self.stage.round_begins()

    def _round_ends(self) -> None:
        if self.stage:
            self.stage.round_ends()

    def _act(self) -> None:
        who, self._actor = self._actor, None
        assert who
        self._acted = self.take(who, None, False)

    def _chooser(self, kind: str, owner: Owner, options: Sequence[Any] = ()) -> Chooser | None:
        policy = self.entry.policy
        if self.entry.foe_policy is not policy and side_of(owner, options) in self._foe_sides:
            policy = self.entry.foe_policy
        return policy.choosers.get(kind)


def _keeps_its_order(entry: Entry) -> bool:
    """Traits are tested only for our own methods, and only under their default options."""
    method = entry.method
    return (
        method.__module__.startswith("initlib.rules.")
        and {Trait.SAME_ORDER, Trait.ONE_TURN} <= {*method.traits}
        and all(value == method.options[key].default for key, value in entry.options.items())
    )


def _able(option: Any) -> bool:
    return not isinstance(option, Fighter) or option.up


def _are_allies(options: Sequence[Any]) -> bool:
    return len({one.side if isinstance(one, Fighter) else None for one in options}) == 1


def _repertoire(usual: Plan) -> list[Plan]:
    """What a policy may declare."""
    moving = [] if usual.has("move") else [Plan([ACTIONS["move"], *usual[:9]])]
    return [usual, *moving, DAGGER]
