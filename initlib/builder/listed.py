"""The parts in which a round goes down a list of counts."""

from collections.abc import Iterable

from initlib.builder.rolling import EXTRA, Countdown
from initlib.kit import (
    PARTY,
    Fighter,
    Holding,
    Offer,
    Slot,
    Table,
    Together,
    View,
    turn_unless_surprised,
)
from initlib.kit.takers import Takers


class DownTheList(Countdown):
    def start(self, table: Table) -> None:
        self.make_order(table)
        if self.hold == "ready":
            self.holding = Holding(self.order, delay=False, interrupts=False, moves=False)
        elif self.hold == "delay":
            self.holding = Holding(self.order, delay=True, interrupts=True, moves=True)

    def round(self, table: Table) -> None:
        self.renew_order(table)
        self.open_round(table)
        if self.ties == "simultaneous":
            for tied in self.order.moments():
                for slot in tied:
                    if slot.who.surprised:
                        table.lose(slot.who, "surprised", "surprise")
                able = {slot.who: slot for slot in tied if not slot.who.surprised}
                table.turn(list(able), Together(list(able.values())))
        else:
            for slot in self.order:
                if self.hold != "none":
                    self.holding.lapse(slot)
                turn_unless_surprised(table, slot)
        self.close_round(table)

    def join(self, table: Table, group: list[Fighter]) -> None:
        self.place(table, group)
        self.settle_surprise(table)

    def offers(self, table: Table) -> Iterable[Offer]:
        if self.hold != "none":
            yield from self.holding.offers(table)


class SlotsForSides(Countdown):
    def start(self, table: Table) -> None:
        self.make_order(table)
        self.takers = Takers(self.order, shared=self.is_shared)

    def round(self, table: Table) -> None:
        self.renew_order(table)
        self.open_round(table)
        table.unsurprised()
        self.takers.play()
        self.close_round(table)

    def is_shared(self, slot: Slot) -> bool:
        """Whether any ally may take it, and not just whoever rolled it."""
        if self.sharing == "players" and self.boss == "count":
            return slot.who.side == PARTY and slot.note != EXTRA
        if self.sharing == "players":
            return slot.who.side == PARTY
        return slot.note != EXTRA

    def join(self, table: Table, group: list[Fighter]) -> None:
        self.place(table, group)
        self.settle_surprise(table)

    def view(self, table: Table) -> View:
        return self.takers.view()
