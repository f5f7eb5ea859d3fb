"""Rules to start from. The first are house rules that no other method can play."""

from initlib.kit.method import Recipe

RECIPES = (
    Recipe(
        "team-slots",
        "Team slots, and a boss goes again",
        "Everyone rolls once, any player may take any player’s slot, and a boss goes again at its "
        "count minus 10.",
        {"result": "slot", "sharing": "players", "ties": "roll-off", "boss": "count"},
    ),
    Recipe(
        "turn-about",
        "Turn about",
        "Players go in any order that they like, alternating with the monsters.",
        {"rolls": "nobody", "picks": "side", "run": "one", "boss": "picked"},
    ),
    Recipe(
        "champions",
        "The quickest rolls for all",
        "Each side’s best Dexterity rolls for it, every round.",
        {"rolls": "sides", "bonus": "dex", "picks": "side", "again": "round", "ties": "roll-off"},
    ),
    Recipe(
        "beat-the-foes",
        "Beat the foes’ score",
        "Players roll against the monsters’ fixed score, and go before or after them.",
        {"rolls": "players", "result": "split", "picks": "side"},
    ),
    Recipe(
        "clockwise",
        "Clockwise from the best roll",
        "The highest roll starts, and play goes clockwise.",
        {"result": "seat"},
    ),
    Recipe(
        "low-d10",
        "Low d10, with ties together",
        "A d10 less your bonus each round, lowest first, with ties simultaneous.",
        {"dice": "d10", "first": "low", "again": "round", "ties": "simultaneous"},
    ),
    Recipe(
        "short-popcorn",
        "Popcorn, two at a time",
        "Popcorn, but no side takes more than two turns running.",
        {"rolls": "nobody", "picks": "actor", "run": "two", "again": "last", "boss": "picked"},
    ),
    Recipe(
        "slipped-in",
        "A monster after each player",
        "The players keep one order, and the GM slips in a monster of their choice after each.",
        {"rolls": "players", "picks": "gm", "run": "one", "boss": "picked"},
    ),
    Recipe(
        "dnd5e",
        "D&D 5e",
        "Everyone rolls a d20 once, and may Ready an action.",
        {"group_rolls": True, "hold": "ready"},
    ),
    Recipe(
        "dnd35",
        "D&D 3.5",
        "Everyone rolls a d20 once, and may Delay or Ready.",
        {"ties": "modifier", "surprise": "round", "hold": "delay"},
    ),
    Recipe(
        "dnd35-reroll",
        "D&D 3.5, rolled every round",
        "Everyone rolls a d20 afresh each round, and may Delay or Ready.",
        {"again": "round", "ties": "modifier", "surprise": "round", "hold": "delay"},
    ),
    Recipe(
        "shared-slots",
        "Shared slots",
        "Everyone rolls once, and any ally may take the slot.",
        {"result": "slot", "ties": "players"},
    ),
    Recipe(
        "dnd5e-score",
        "D&D 5e initiative score",
        "Nobody rolls: your place is 10 plus your initiative bonus.",
        {"rolls": "nobody", "basis": "bonus", "hold": "ready"},
    ),
    Recipe(
        "static",
        "Static order",
        "The highest Dexterity always acts first.",
        {"rolls": "nobody", "basis": "dex"},
    ),
    Recipe(
        "rotating-leader",
        "Rotating leader",
        "Play goes clockwise, and starts one seat back each round.",
        {"rolls": "nobody", "basis": "seats", "again": "right"},
    ),
    Recipe(
        "dnd5e-side",
        "D&D 5e side initiative",
        "Each side rolls one plain d20, and acts in any order that it likes.",
        {"rolls": "sides", "bonus": "none", "picks": "side", "ties": "roll-off"},
    ),
    Recipe(
        "before-or-after",
        "Before or after",
        "Each round, a player who makes 11 acts before the foes.",
        {
            "rolls": "players",
            "result": "split",
            "against": "number",
            "picks": "side",
            "again": "round",
        },
    ),
    Recipe(
        "action-reaction",
        "Action and reaction",
        "The sides alternate, each going down its list.",
        {"rolls": "nobody", "run": "one", "opens": "story", "boss": "picked"},
    ),
    Recipe(
        "lancer",
        "Lancer",
        "The players open, the sides alternate, and a new round never breaks the beat.",
        {"rolls": "nobody", "picks": "side", "run": "one", "again": "beat", "boss": "picked"},
    ),
    Recipe(
        "popcorn",
        "Popcorn",
        "Whoever has just acted picks who goes next.",
        {"rolls": "nobody", "picks": "actor", "again": "last"},
    ),
    Recipe(
        "free-form",
        "Free-form",
        "Whoever speaks up acts next.",
        {"rolls": "nobody", "picks": "anyone"},
    ),
)
