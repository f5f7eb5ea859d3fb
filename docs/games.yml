# The index of games, roughly from the most played. docs/guide/contributing.md describes the keys.
# Readers’ browsers and links hold these ids, so never change or remove one.

dnd-5e:
  name: D&D 5e (2014)
  profile: dnd-5e
  also: [D&D, D&D 5e, 5e, Dungeons & Dragons, Dungeons & Dragons 5e, D&D 2014]
  rule: Everyone rolls a d20 plus Dexterity once. Whoever is surprised loses their first turn.
  mark: book
  sources:
    System Reference Document 5.1:
  method: dnd5e

dnd-2024:
  name: D&D 5e (2024)
  profile: dnd-2024
  also: [D&D 2024, 5e 2024, D&D 5.5e, 5.5e, One D&D, Dungeons & Dragons 2024]
  rule: Everyone rolls a d20 plus Dexterity once, with disadvantage if surprised.
  mark: book
  sources:
    System Reference Document 5.2:
  method: dnd5e-2024

pathfinder-2e:
  name: Pathfinder 2e
  profile: pathfinder-2e
  also: [Pathfinder, PF2e, PF2, PF, Pathfinder Remaster]
  rule: Roll a d20 plus Perception or a skill. Foes win ties, and being knocked out moves your place.
  mark: book
  sources:
    Core Rulebook, chapter 9: https://github.com/Obsidian-TTRPG-Community/Pathfinder-2E-SRD-Markdown
  method: pathfinder2

call-of-cthulhu:
  name: Call of Cthulhu 7e
  profile: call-of-cthulhu
  also: [Call of Cthulhu, CoC, CoC 7e, Cthulhu, Call of Cthulu]
  rule: The highest DEX goes first, and a readied gun adds 50.
  mark: book
  sources:
    Chaosium’s Call of Cthulhu wiki: https://cthulhuwiki.chaosium.com/rules/combat.html
  method: static
  options: {game: cthulhu}

daggerheart:
  name: Daggerheart
  profile: daggerheart
  rule: There are no rounds. The players keep the spotlight until a roll fails or comes up with Fear.
  mark: book
  sources:
    Daggerheart SRD 1.0: https://github.com/seansbox/daggerheart-srd
  method: daggerheart

baldurs-gate-3:
  name: Baldur’s Gate 3
  also: [BG3, Baldur’s Gate, Baldur’s Gate III]
  rule: Everyone rolls a d4 plus Dexterity once. Allies next to each other in the order share a turn.
  mark: reported
  reading: Each monster rolls for itself, and a tie on Dexterity too goes to a roll-off.
  sources:
    The Baldur’s Gate 3 wiki, Turn-based mode: https://bg3.wiki/wiki/Turn-based_mode
    The Baldur’s Gate 3 wiki, Initiative: https://bg3.wiki/wiki/Initiative
  profile: d20
  method: shared-turns
  options: {sides: 4, ties: dex, group_rolls: false}

pathfinder-1e:
  name: Pathfinder 1e
  profile: pathfinder-1e
  also: [PF1e, PF1]
  rule: Everyone rolls a d20 plus Dexterity once, and an ambush earns a surprise round.
  mark: book
  sources:
    Core Rulebook, page 178: https://nethystest.com/Rules.aspx?ID=87
  method: dnd35

cyberpunk-red:
  name: Cyberpunk RED
  also: [Cyberpunk, CPR, CP RED]
  rule: Everyone rolls a d10 plus REF once, and the tied roll again.
  mark: reported
  sources:
    Core rulebook, page 127, with the formula from several trackers:
  method: rolled
  options: {sides: 10, ties: roll-off}

vampire-5e:
  name: "Vampire: The Masquerade 5e"
  also: [Vampire, Vampire 5e, V5, VtM, VtM 5e]
  rule: Melee already joined goes first, then shooting, then new melee, then all the rest.
  mark: reported
  sources:
    V5 Homebrew’s combat primer: https://v5homebrew.com/mw/index.php?title=Combat_Primer
  method: talkers-first
  options: {game: vampire}

shadowdark:
  name: Shadowdark
  profile: shadowdark
  rule: The best d20 plus DEX starts, and play goes clockwise round the table.
  mark: book
  sources:
    Shadowdark quickstart guides:
  method: seating

draw-steel:
  name: Draw Steel
  profile: draw-steel
  also: [MCDM RPG]
  rule: The sides alternate. A d10 says who picks the side that opens every round.
  mark: book
  sources:
    Draw Steel rules, Combat: https://github.com/SteelCompendium/data-md
  method: draw-steel

blades-in-the-dark:
  name: Blades in the Dark
  also: [BitD, Blades, Forged in the Dark, FitD]
  rule: There is no order. Only players roll, and one roll settles what both sides do.
  mark: book
  sources:
    Blades in the Dark SRD: https://github.com/amazingrando/blades-in-the-dark-srd-content
  method: free-form
  options: {floor: anyone}
  near: Here the foes take turns of their own, and play is counted in rounds.

savage-worlds:
  name: Savage Worlds
  also: [SWADE, SW, Savage Worlds Adventure Edition]
  rule: Everyone gets a playing card each round. Aces go first, and a joker when it likes.
  mark: reported
  sources:
    Second-hand accounts of Savage Worlds:
  method: cards

starfinder-1e:
  name: Starfinder 1e
  also: [Starfinder, SF1e, SF1]
  rule: Everyone rolls a d20 plus Dexterity once. The better modifier wins a tie, and only the surprised start flat-footed.
  mark: book
  sources:
    Core Rulebook, page 238: https://github.com/foundryvtt-starfinder/foundryvtt-starfinder
  profile: d20
  method: dnd35
  options: {flat_footed: false}
  near: Here a readied action comes before its trigger. In Starfinder it comes after, unless it is purely defensive.

starfinder-2e:
  name: Starfinder 2e
  also: [SF2e, SF2]
  rule: Roll once as in Pathfinder 2e, with ties going to the foes.
  mark: reported
  reading: The die is a d20.
  sources:
    Player Core, as quoted in a public project:
  profile: pathfinder-2e
  method: pathfinder2

lancer:
  name: Lancer
  profile: lancer
  rule: The players open, and the sides alternate, from one round into the next.
  mark: book
  sources:
    Core book, page 60, in COMP/CON: https://github.com/massif-press/compcon
  method: lancer

mothership:
  name: Mothership 1e
  also: [Mothership, MoSh]
  rule: The Warden says what is about to happen, and everyone responds. Speed checks for an order are optional.
  mark: reported
  reading: The check is a d100, rolled under Speed.
  sources:
    Players on Reddit: https://reddit.com/r/mothershiprpg/comments/1fiy5zz
  method: simultaneous
  near: Here the foes declare and act like everyone else. For the optional Speed checks, try Before or after.

mork-borg:
  name: Mörk Borg
  also: [Moerk Borg]
  rule: "One d6 decides: the foes go first on 1 to 3, and the party on 4 to 6. Or each rolls a d6 plus Agility."
  mark: reported
  sources:
    The Foundry VTT system: https://github.com/fvtt-fria-ligan/morkborg-foundry-vtt
  method: dnd5e-side
  near: Here each side rolls a d20 once for the fight, which gives the same even chance as the one d6.

pirate-borg:
  name: Pirate Borg
  rule: One d6 says whether the party or the foes go first. A roll each can set the order within a side.
  mark: reported
  sources:
    The Foundry VTT system: https://github.com/Limithron-Foundry-VTT/pirate-borg-system
  method: dnd5e-side
  near: Here each side rolls a d20 once for the fight, in place of the one d6, and picks its own order.

warhammer-4e:
  name: Warhammer Fantasy 4e
  also: [Warhammer, WFRP, WFRP 4e, Warhammer Fantasy Roleplay]
  rule: The highest Initiative goes first, and Agility breaks ties. Rolling is optional.
  mark: reported
  sources:
    The Foundry VTT system: https://github.com/moo-man/WFRP4e-FoundryVTT
  method: static
  options: {ties: dex}

delta-green:
  name: Delta Green
  also: [DG]
  rule: The highest DEX goes first.
  mark: reported
  sources:
    The Foundry VTT system: https://github.com/TheLastScrub/delta-green-foundry-vtt-system
  method: static

old-school-essentials:
  name: Old-School Essentials and B/X
  profile: old-school-essentials
  also: [Old-School Essentials, OSE, B/X, Basic D&D, D&D Basic, Moldvay]
  rule: Each side rolls a d6 every round. The winners move, shoot, cast and strike, in that order.
  mark: reported
  sources:
    Old-School Essentials SRD, Combat Sequence:
  method: basic-dnd

dolmenwood:
  name: Dolmenwood
  rule: Declare spells and flight, and then each side rolls for initiative.
  mark: reported
  reading: It is a d6, rolled every round, and a side acts in the same phases as in Old-School Essentials.
  sources:
    Necrotic Gnome’s Foundry VTT system: https://github.com/NecroticGnome/dolmenwood-foundry-system
  profile: d20
  method: basic-dnd

basic-fantasy:
  name: Basic Fantasy
  also: [Basic Fantasy RPG, BFRPG]
  rule: Everyone rolls a d6 plus their Dexterity bonus every round. The highest goes first, and the tied act together.
  mark: book
  sources:
    The text of Basic Fantasy, in its Hebrew edition: https://github.com/itaiag/bfrpg
  profile: d20
  method: rolled
  options: {sides: 6, every_round: true, ties: simultaneous}

swords-and-wizardry:
  name: Swords & Wizardry
  also: [S&W, Swords & Wizardry Complete]
  rule: Declare spells, and roll a d6 a side. Both sides move or shoot, winners first, and then both strike or cast.
  mark: reported
  sources:
    Perilous Paths, quoting the book: https://perilouspaths.blog/2019/06/26/initiative-and-order-of-battle/
  profile: d20
  method: basic-dnd
  options: {slow_weapons: false}
  near: Here the winners also strike and cast before the losers move or shoot.

becmi:
  name: BECMI D&D and the Rules Cyclopedia
  also: [BECMI, BECMI D&D, Rules Cyclopedia, Mentzer, Red Box]
  rule: Each side rolls a d6 every round. A tie is simultaneous, and two-handed weapons strike last.
  mark: reported
  reading: The winners move, shoot, cast and strike, in that order.
  sources:
    A group’s summary of the combat round: https://rpol.net/display.cgi?gi=78242&ti=12
  profile: old-school-essentials
  method: basic-dnd

dragonbane:
  name: Dragonbane
  also: [Drakar och Demoner]
  rule: Draw from ten cards every round, and the lowest goes first. To wait, swap cards with someone later.
  mark: reported
  sources:
    The Draw Initiative tracker: https://drawinitiative.gabrielaleixo.com
  method: ten-cards

alien:
  name: Alien
  also: [Alien RPG]
  rule: Draw from ten cards, one for each point of Speed. Allies may swap cards as a round starts.
  mark: reported
  reading: You draw once a fight, and the lowest goes first.
  sources:
    A GM’s digest of the core book: https://github.com/islaytitans/alien
    players on Reddit: https://reddit.com/r/alienrpg/comments/1jgocby
  method: ten-cards
  options: {game: alien}

cosmere:
  name: Cosmere RPG
  also: [Cosmere, Stormlight, Plotweaver]
  rule: Each round you choose a fast turn with two actions, or a slow one with three. The party leads in each.
  mark: book
  sources:
    The starter rules, part 3: https://github.com/the-metalworks/cosmere-rpg
  method: fast-and-slow
  options: {game: cosmere}

star-wars-ffg:
  name: Star Wars (FFG)
  also: [Star Wars, FFG Star Wars, SWRPG, Edge of the Empire, EotE, Age of Rebellion, Force and Destiny]
  rule: Each roll makes a slot for your side, and any ally who has not acted may take it.
  mark: reported
  sources:
    A Genesys rules reference: https://genesysref.netlify.app/rule/determine%20initiative_crb
  method: shared-slots

genesys:
  name: Genesys
  rule: Roll Cool if you were ready, and otherwise or in doubt Vigilance. The results become slots, which each side shares out afresh every round.
  mark: reported
  sources:
    A Genesys rules reference: https://genesysref.netlify.app/rule/determine%20initiative_crb
    its sidebar on the two skills, as quoted: https://worldanvil.com/w/the-immortal-world-of-altwaus-alvain/a/cool-or-vigilance-article
  method: shared-slots

shadowrun-5e:
  name: Shadowrun 5e
  also: [Shadowrun, SR5, SR5e]
  rule: Roll every round. Act, take 10 off your score, and go again while any is left.
  mark: reported
  sources:
    Bugbears for Breakfast: https://bugbearsforbreakfast.blogspot.com/2015/04/combat-cheat-sheet-initiative-sequence.html
    the Foundry VTT system: https://github.com/SR5-FoundryVTT/SR5-FoundryVTT
  method: shadowrun5

shadowrun-6e:
  name: Shadowrun 6e
  also: [SR6, SR6e, Shadowrun Sixth World]
  rule: Add your initiative d6s to Reaction and Intuition. Each die also gives you a Minor action.
  mark: reported
  reading: You roll once a fight.
  sources:
    The JackPoint forum: https://jackpoint.live/index.php?topic=31246
  method: rolled
  options: {sides: 6}
  near: Give Reaction plus Intuition as the bonus. Here everyone rolls the same number of dice, and Minor actions are not counted.

the-one-ring:
  name: The One Ring 2e
  also: [The One Ring, TOR, TOR 2e, LotR]
  rule: "The heroes go by stance: forward, open, defensive, then rearward."
  mark: reported
  reading: The foes follow.
  sources:
    The Dice Fellowship forum, on the first edition: https://dicefellowship.org/viewtopic.php?f=742&t=7603
    a reference sheet for the second:
  method: talkers-first
  options: {game: one-ring}

fabula-ultima:
  name: Fabula Ultima
  rule: A group check of DEX and INS settles which side opens every round. Then the sides alternate.
  mark: book
  sources:
    Core rulebook, pages 61–63:
  method: draw-steel
  options: {opening: leader, groups: alone, twice_running: true}

dungeon-crawl-classics:
  name: Dungeon Crawl Classics
  also: [DCC]
  rule: Everyone rolls a d20 plus their bonus, or a d16 with a two-handed weapon.
  mark: reported
  reading: You roll once a fight.
  sources:
    The Foundry VTT system: https://github.com/foundryvtt-dcc/dcc
  profile: d20
  method: rolled
  near: Here two-handed weapons roll the d20 too.

tales-of-the-valiant:
  name: Tales of the Valiant
  also: [ToV, Black Flag]
  rule: Everyone makes one DEX check, just as in 5e.
  mark: book
  sources:
    Kobold Press’s Black Flag system: https://github.com/koboldpress/black-flag
  profile: d20
  method: dnd5e

nimble:
  name: Nimble
  also: [Nimble 5e, Nimble 2]
  rule: "Your roll buys your first round’s actions: one, two from 10, or three from 20. Monsters go after the heroes."
  mark: reported
  reading: The die is a d20.
  sources:
    The Foundry VTT system: https://github.com/Nimble-Co/FoundryVTT-Nimble
  method: seating
  options: {sequence: clockwise}
  near: Here the heroes go round the table and the monsters follow, but nobody rolls for actions.

dc20:
  name: DC20
  rule: The party opens if half of them meet the Encounter DC. The players then choose their places in the back and forth, and keep them.
  mark: reported
  reading: The die is a d20.
  sources:
    The Foundry VTT system: https://github.com/pazindorb/dc20rpg
  method: draw-steel
  options: {opening: half, groups: alone, keep_order: true}

numenera:
  name: Numenera and the Cypher System
  also: [Numenera, Cypher, Cypher System]
  rule: Beat the foe’s difficulty on a d20 to act before it.
  mark: reported
  reading: It is a Speed roll, made once a fight.
  sources:
    A discussion of the Roll20 sheet: https://github.com/Roll20/roll20-character-sheets/issues/5000
  method: before-or-after
  options: {checks: once}
  near: Set the target number yourself, for your foes. Here a bonus adds to the roll, and does not ease the task.

star-trek-adventures:
  name: Star Trek Adventures
  also: [Star Trek, STA, STA 2e]
  rule: The sides alternate, but 2 Momentum keeps the turn on your side.
  mark: book
  sources:
    Modiphius’s guide to the second edition: https://modiphius.net/blogs/news/sta-dev-blog-006-a-guide-to-star-trek-adventures
  method: momentum

dune:
  name: "Dune: Adventures in the Imperium"
  also: [Dune, Dune 2d20]
  rule: The GM picks who opens, and the sides alternate. 2 Momentum or Threat keeps the turn, at +1 Difficulty.
  mark: reported
  sources:
    A GM’s summary on Gamers’ Plane: https://gamersplane.com/forums/thread/31485/?p=1551068
  method: momentum
  options: {game: star-trek-1e}
  near: Here the pools follow Star Trek Adventures, and you add the Difficulty yourself.

legend-of-the-five-rings:
  name: Legend of the Five Rings 5e
  also: [Legend of the Five Rings, L5R, L5R 5e, Rokugan]
  rule: Start from Focus, or from Vigilance if unprepared. Add 1 for passing a Tactics check, and any bonus successes. The highest goes first.
  mark: reported
  sources:
    A skirmish on Gamers’ Plane: https://gamersplane.com/forums/thread/12705?p=593246
    the Foundry VTT system:
  method: static
  near: Here nobody rolls. Make the checks at your table, and give each total as that character’s score.

fallout:
  name: Fallout 2d20
  also: [Fallout]
  rule: The highest Perception plus Agility goes first.
  mark: reported
  sources:
    The Foundry VTT system: https://github.com/Muttley/foundryvtt-fallout
  method: static

gurps:
  name: GURPS 4e
  also: [GURPS]
  rule: The highest Basic Speed goes first, all fight long.
  mark: reported
  sources:
    Gaming Ballistic: https://gamingballistic.com/2015/11/07/random-initiative-and-fixed-gurps-turn/
  method: static
  options: {game: gurps}

fate-core:
  name: Fate Core
  also: [Fate]
  rule: The best Notice goes first in a brawl, and the best Empathy in an argument.
  mark: book
  sources:
    Fate Core SRD: https://fate-srd.com
  method: static
  options: {game: fate}

fate-condensed:
  name: Fate Condensed
  rule: Whoever has just acted picks who goes next.
  mark: book
  sources:
    Fate Condensed SRD: https://fate-srd.com
  method: popcorn

apocalypse-world:
  name: Apocalypse World
  also: [AW, PbtA, Powered by the Apocalypse]
  rule: A fight is a conversation, and nobody has a set turn.
  mark: reported
  sources:
    The Alexandrian, quoting the book: https://thealexandrian.net/?p=9584
  method: free-form
  options: {floor: anyone}
  near: Here the foes take turns of their own, and play is counted in rounds.

dungeon-world:
  name: Dungeon World
  also: [DW]
  rule: There are no turns and no rounds.
  mark: book
  sources:
    The text of Dungeon World: https://github.com/Sagelt/Dungeon-World
  method: free-form
  options: {floor: anyone}
  near: Here the foes take turns of their own, and play is counted in rounds.

monster-of-the-week:
  name: Monster of the Week
  also: [MotW]
  rule: The hunters roll for their moves, and the monster has moves of its own.
  mark: reported
  reading: Nobody has a set turn, as in Apocalypse World.
  sources:
    A Keeper’s question about turns: https://pbta.gplusarchive.online/2015/02/11/how-do-turns-actually-work-in-monster-of-the-week
  method: free-form
  options: {floor: anyone}
  near: Here the foes take turns of their own, and play is counted in rounds.

masks:
  name: "Masks: A New Generation"
  also: [Masks]
  rule: There is no initiative. A fight is played like any other scene.
  mark: reported
  sources:
    Players on Reddit: https://reddit.com/r/PBtA/comments/1mxyezv
  method: free-form
  options: {floor: anyone}
  near: Here the foes take turns of their own, and play is counted in rounds.

monsterhearts:
  name: Monsterhearts
  also: [Monsterhearts 2, Monster Hearts]
  rule: Violence is one move among the others, Lash Out Physically.
  mark: reported
  reading: Nobody has a set turn, as in Apocalypse World.
  sources:
    Players on Lumpley Games’ forum: https://lumpley.games/thebarf/index.php?topic=2433
  method: free-form
  options: {floor: anyone}
  near: Here the foes take turns of their own, and play is counted in rounds.

root:
  name: "Root: The Roleplaying Game"
  also: [Root, Root RPG]
  rule: Whoever says what they do goes first. Foes have no turns, and harm is traded within a move.
  mark: reported
  sources:
    Players on Reddit: https://reddit.com/r/RootRPG/comments/1l5jzdw
  method: free-form
  options: {floor: anyone}
  near: Here the foes take turns of their own, and play is counted in rounds.

avatar-legends:
  name: Avatar Legends
  also: [Avatar, "Avatar: The Last Airbender", ATLA]
  rule: In an exchange, each picks an approach. Those who defend go first, then those who attack, and then those who evade.
  mark: reported
  sources:
    Players on Reddit: https://reddit.com/r/AvatarLegendsTTRPG/comments/1141sj9
    a player’s rules reference:
  method: talkers-first
  near: This shares only the idea that what you do says when you go. Here the order is talkers, movers, doers and fighters.

ironsworn:
  name: Ironsworn
  rule: Either you have the initiative or your foe does, and each move’s result can change that.
  mark: book
  sources:
    The rules, in Datasworn: https://github.com/rsek/datasworn
  method: daggerheart
  near: Here a bad roll also hands play to the foes, but with Daggerheart’s dice and Fear, and for the whole party at once.

starforged:
  name: Starforged
  also: ["Ironsworn: Starforged"]
  rule: You are in control or in a bad spot, as your last move turned out.
  mark: reported
  sources:
    Players on Reddit: https://reddit.com/r/rpg/comments/1divv4z
  method: daggerheart
  near: Here a bad roll also hands play to the foes, but with Daggerheart’s dice and Fear, and for the whole party at once.

cairn-1e:
  name: Cairn 1e
  also: [Cairn]
  rule: As the fight starts, pass a DEX save to act before the foes.
  mark: book
  reading: Roll a d20 under DEX.
  sources:
    The text of Cairn: https://github.com/yochaigal/cairn
  method: before-or-after
  options: {checks: once}
  near: Here you roll high and add a bonus. For the odds of a save, give each a bonus of DEX less 10.

cairn-2e:
  name: Cairn 2e
  rule: Fail a DEX save and you miss the first round. After that, the foes and the party go by sides.
  mark: book
  reading: Roll a d20 under DEX.
  sources:
    The text of Cairn: https://github.com/yochaigal/cairn
  method: before-or-after
  options: {checks: once}
  near: Here you roll high, and those who fail stay in a group of their own, after the foes.

into-the-odd:
  name: Into the Odd
  also: [ItO, Into the Odd Remastered, Mark of the Odd]
  rule: The players go first, in any order. If they may be surprised, each must pass a DEX save to act in the first turn.
  mark: book
  sources:
    Mark of the Odd SRD, “Turns”: https://github.com/farirpgs/fari-community
  method: seating
  options: {sequence: clockwise}
  near: Here the players go round the table and the foes follow. Roll the saves yourself, and mark those who fail as surprised.

mausritter:
  name: Mausritter
  rule: Roll a d20 against DEX to act before the foes, and keep that order. Against unsuspecting foes you go first.
  mark: book
  sources:
    Mausritter SRD, “How to play”: https://github.com/isaacwilliams/mausritter-web
  method: before-or-after
  options: {checks: once}
  near: Here you roll high and add a bonus. For the odds of a save, give each a bonus of DEX less 10.

knave-2e:
  name: Knave 2e
  also: [Knave]
  rule: A Charisma roll on a d20 says which side goes first.
  mark: reported
  reading: The two sides’ leaders make it.
  sources:
    The Foundry VTT system: https://github.com/Lee-Talman/knave2e
  profile: d20
  method: dnd5e-side
  near: Here each side’s d20 is plain, with no Charisma added.

the-black-hack:
  name: The Black Hack
  also: [TBH]
  rule: Pass a DEX test and you go before the foes. Fail and you go after.
  mark: book
  reading: Roll a d20 under DEX.
  sources:
    The text of The Black Hack: https://github.com/brunobord/the-black-hack
  method: before-or-after
  near: Here you roll high and add a bonus, in place of rolling under DEX.

stars-without-number:
  name: Stars Without Number
  also: [SWN]
  rule: Everyone rolls a d8 plus their Dexterity modifier.
  mark: reported
  reading: You roll once a fight, and players win ties, as in Worlds Without Number.
  sources:
    The Foundry VTT system: https://github.com/wintersleepAI/swnr
  profile: d20
  method: rolled
  options: {sides: 8, ties: players}

worlds-without-number:
  name: Worlds Without Number
  also: [WWN]
  rule: Each side rolls a d8 plus its best Dexterity modifier, and players win ties. Or everyone rolls their own.
  mark: reported
  reading: You roll once a fight.
  sources:
    A digest of the core book, pages 42–48:
    the Foundry VTT system: https://github.com/SobranDM/foundryvtt-wwn
  profile: d20
  method: dnd5e-side
  options: {best_dex: true}
  near: Here the die is a d20, so Dexterity counts for less, and a tie is rolled again.

traveller-mongoose-2e:
  name: Traveller (Mongoose 2e)
  also: [Traveller, Traveller 2e, Mongoose Traveller, Mongoose Traveller 2e, MgT, MgT 2e, MgT2]
  rule: Make one DEX or INT check on 2d6, and the best Effect goes first. The higher DEX wins a tie.
  mark: reported
  sources:
    Mongoose’s Foundry VTT system: https://github.com/Mongoose-Publishing/traveller-foundryvtt/issues/20
    a group’s copy of the combat round: https://rpol.net/display.cgi?gi=76226&ti=9
  method: rolled
  options: {sides: 6, dice: 2, ties: dex}
  near: Here the count is the whole roll, which is 8 more than the Effect, and those with equal DEX roll off in place of acting together.

traveller-mongoose:
  name: Traveller (Mongoose 1e)
  also: [Mongoose Traveller 1e, MgT 1e, MgT1]
  rule: Roll once and add DEX. Dodging and recoil lower your count, and haste raises it.
  mark: reported
  reading: The dice are 2d6.
  sources:
    The Wandering Gamist: https://wanderinggamist.blogspot.com/2016/08/traveller-initiative.html
  method: rolled
  options: {sides: 6, dice: 2}
  near: Here you change a count by hand for dodging, recoil and haste.

cepheus-engine:
  name: Cepheus Engine
  also: [Cepheus]
  rule: Roll 2d6 plus your DEX modifier once, or take 12 from ambush. Haste adds 2, and each reaction costs 2.
  mark: book
  sources:
    Cepheus Engine SRD: https://github.com/orffen/cepheus-srd
  method: rolled
  options: {sides: 6, dice: 2}
  near: Here you change a count by hand for an ambush, haste and reactions.

classic-traveller:
  name: Classic Traveller
  also: [CT]
  rule: Everyone acts at the same time.
  mark: reported
  sources:
    The Space Cockroach blog: https://spacecockroach.blogspot.com/2014/04/the-hidden-initiative-system-in-classic.html
  method: simultaneous

mutants-and-masterminds:
  name: Mutants & Masterminds 3e
  also: [Mutants & Masterminds, M&M, M&M 3e]
  rule: Everyone rolls a d20 plus Agility once. Dodge breaks ties, then Agility, Awareness and a die.
  mark: reported
  sources:
    The Elseworlds wiki: https://elseworlds.fandom.com/wiki/Initiative_(Character)
  method: rolled
  options: {ties: modifier}
  near: Here a tie goes to the better initiative bonus, and not to Dodge.

das-schwarze-auge:
  name: Das Schwarze Auge 5
  also: [Das Schwarze Auge, DSA, DSA5, The Dark Eye, TDE]
  rule: Everyone adds a d6 to the average of their Courage and Agility.
  mark: reported
  reading: You roll once a fight.
  sources:
    The Foundry VTT system: https://github.com/Plushtoast/dsa5-foundryVTT
  method: rolled
  options: {sides: 6}

13th-age:
  name: 13th Age
  also: [13A, Thirteenth Age]
  rule: Roll a d20 once, as in D&D 3.5. From round 2, the escalation die adds to the party’s attacks.
  mark: book
  sources:
    13th Age SRD: https://toolkit13.com/srd/combat-rules/combat-sequence
  profile: d20
  method: dnd35
  options: {escalation: true, flat_footed: false, group_rolls: true}

shadow-of-the-demon-lord:
  name: Shadow of the Demon Lord
  also: [SotDL, Demon Lord]
  rule: Go fast and do less, or go slow and do more. The players lead in each half of the round.
  mark: book
  sources:
    Its designer’s blog: https://schwalbentertainment.blogspot.com/2014/11/demon-lord-who-goes-when.html
    the Foundry VTT system: https://github.com/Xacus/demonlord
  method: fast-and-slow

shadow-of-the-weird-wizard:
  name: Shadow of the Weird Wizard
  also: [SotWW, Weird Wizard]
  rule: The foes go first, unless you give up your reaction to get in ahead of them.
  mark: reported
  sources:
    The Foundry VTT system: https://github.com/Savantford/foundry-weirdwizard
  method: take-initiative

forbidden-lands:
  name: Forbidden Lands
  also: [FbL]
  rule: Draw once from ten cards, and the lowest goes first. Allies may swap between rounds.
  mark: book
  sources:
    Player’s Handbook, “Rounds and Initiative”:
  method: ten-cards
  options: {game: forbidden-lands}

vaesen:
  name: Vaesen
  rule: Everyone draws from ten cards.
  mark: reported
  reading: You draw once a fight, and the lowest goes first.
  sources:
    The Foundry VTT system: https://github.com/fvtt-fria-ligan/vaesen-foundry-vtt
  method: ten-cards
  options: {game: forbidden-lands}
  near: Swapping cards and surprise follow Forbidden Lands here.

blade-runner:
  name: Blade Runner
  rule: Everyone draws an initiative card.
  mark: reported
  reading: You draw once a fight, and the lowest goes first.
  sources:
    The Foundry VTT system: https://github.com/fvtt-fria-ligan/blade-runner-foundry-vtt
  method: ten-cards
  options: {game: forbidden-lands}
  near: Swapping cards and surprise follow Forbidden Lands here.

twilight-2000:
  name: "Twilight: 2000 4e"
  also: ["Twilight: 2000", T2K, T2K 4e]
  rule: Everyone draws an initiative card.
  mark: reported
  reading: You draw once a fight, and the lowest goes first.
  sources:
    The Foundry VTT system: https://github.com/fvtt-fria-ligan/twilight2000-foundry-vtt
  method: ten-cards
  options: {game: forbidden-lands}
  near: Swapping cards and surprise follow Forbidden Lands here.

mutant-year-zero:
  name: "Mutant: Year Zero"
  also: [MYZ, Year Zero]
  rule: Everyone rolls a d6. Agility breaks ties, and then another roll.
  mark: reported
  reading: You roll once a fight, and the highest goes first.
  sources:
    A discussion of the Roll20 sheet: https://github.com/Roll20/roll20-character-sheets/issues/3699
  method: rolled
  options: {sides: 6, modifiers: false, ties: dex}

coriolis:
  name: Coriolis
  rule: Everyone rolls a d6, and the tied roll again.
  mark: reported
  reading: You roll once a fight, and the highest goes first.
  sources:
    A discussion of the Foundry VTT system: https://github.com/hodpub/yze-coriolis/issues/40
  method: rolled
  options: {sides: 6, modifiers: false, ties: roll-off}

symbaroum:
  name: Symbaroum
  rule: The order is set, with ties going to Vigilant and then to a d20.
  mark: reported
  reading: The highest Quick goes first.
  sources:
    The Foundry VTT system: https://github.com/pwatson100/symbaroum
  method: static
  options: {ties: roll-off}
  near: Here a tie goes straight to the d20.

world-of-darkness:
  name: World of Darkness (classic)
  also: [World of Darkness, WoD, oWoD, cWoD, Vampire 20th Anniversary, V20, "Werewolf: The Apocalypse", WtA, "Mage: The Ascension", MtA]
  rule: In Vampire, Werewolf and Mage, roll a d10 plus Dexterity and Wits every round. The slowest declares first and acts last.
  mark: reported
  sources:
    A player’s summary of combat: https://oocities.org/witchwolfeinc/combatrules.htm
  method: roll-then-declare
  options: {modifiers: true, ties: dex}
  near: Here nobody can drop their plan for a dodge, and Celerity and Rage give no extra actions.

chronicles-of-darkness:
  name: Chronicles of Darkness
  also: [CofD, nWoD, New World of Darkness]
  rule: Roll a d10 plus Dexterity and Composure once. The higher sum of those two wins a tie.
  mark: book
  sources:
    World of Darkness rulebook (2004), “Initiative”:
  method: rolled
  options: {sides: 10, ties: modifier}

wrath-and-glory:
  name: Wrath & Glory
  also: [W&G, Warhammer 40k Wrath & Glory]
  rule: Spending Glory or Ruin seizes a turn from the other side.
  mark: reported
  reading: Otherwise the sides alternate.
  sources:
    The Foundry VTT system: https://github.com/moo-man/WrathAndGlory-FoundryVTT
  method: momentum
  options: {game: wrath-and-glory}

dark-heresy:
  name: Dark Heresy 2e
  also: [Dark Heresy, DH2, DH2e, Warhammer 40k Dark Heresy]
  rule: Everyone rolls a d10 plus their Agility bonus.
  mark: reported
  reading: You roll once a fight.
  sources:
    The Foundry VTT system: https://github.com/moo-man/DarkHeresy2E-FoundryVTT
  method: rolled
  options: {sides: 10}

warhammer-2e:
  name: Warhammer Fantasy 2e
  also: [WFRP 2e]
  rule: Everyone rolls a d10 plus their Agility.
  mark: reported
  reading: You roll once a fight.
  sources:
    A discussion of the Roll20 sheet: https://github.com/Roll20/roll20-character-sheets/issues/4101
  method: rolled
  options: {sides: 10}

the-witcher:
  name: The Witcher
  also: [Witcher TRPG]
  rule: Everyone rolls a d10 plus REF.
  mark: reported
  sources:
    The Foundry VTT system: https://github.com/AnthonyMonette/TheWitcherTRPG
  method: rolled
  options: {sides: 10}

cyberpunk-2020:
  name: Cyberpunk 2020
  also: [CP2020]
  rule: Roll a d10 plus REF every round. A fast draw adds 3, and takes 3 off your attack.
  mark: reported
  sources:
    A player’s summary of combat: https://members.tripod.com/pandora3005/combat.htm
  method: rolled
  options: {sides: 10, every_round: true}
  near: Here you add the 3 for a fast draw by hand.

runequest:
  name: "RuneQuest: Roleplaying in Glorantha"
  also: [RuneQuest, RQ, RQG, Glorantha]
  rule: Nobody rolls. DEX, size and weapon add up to a strike rank, and the lowest goes first.
  mark: reported
  sources:
    The Foundry VTT system: https://github.com/sun-dragon-cult/fvtt-system-rqg
    the BRP Central forum: https://basicroleplaying.org/topic/10380-making-sense-of-strike-ranks-in-rqg-combat/
  method: strike-ranks

pendragon:
  name: Pendragon
  also: [King Arthur Pendragon, KAP]
  rule: There is no initiative. Everyone states their intent, all blows are settled together, and then people move.
  mark: reported
  sources:
    A group’s summary of combat: https://pendragon.fallenash.com/viewtopic.php?f=2&t=15
  method: simultaneous
  near: Here moving happens at the same time as the blows.

mythras:
  name: Mythras Imperative
  also: [Mythras]
  rule: Roll a d10 once, then go round and round until all action points are spent.
  mark: book
  sources:
    Mythras Imperative SRD: https://github.com/raleel/mythras-srd
  method: mythras

dnd-35:
  name: D&D 3.5
  profile: dnd-35
  also: [D&D 3.5e, 3.5e, "3.5", D&D 3e, Dungeons & Dragons 3.5]
  rule: Everyone rolls a d20 plus Dexterity once. Delay and Ready move your place for good.
  mark: book
  sources:
    System Reference Document 3.5:
  method: dnd35

dnd-4e:
  name: D&D 4e
  also: [4e, Dungeons & Dragons 4e]
  rule: Everyone rolls a d20 once, and the better modifier wins a tie.
  mark: book
  sources:
    D&D 4th edition rules glossary:
  profile: d20
  method: dnd4e

adnd-2e:
  name: AD&D 2e
  profile: adnd-2e
  also: [AD&D, D&D 2e, Advanced Dungeons & Dragons 2e]
  rule: Declare, then roll a d10 every round, by side or singly. The lowest goes first.
  mark: book
  sources:
    Player’s Handbook (1989), chapter 9:
  method: adnd2e-standard

adnd-1e:
  name: AD&D 1e
  profile: adnd-1e
  also: [D&D 1e, Advanced Dungeons & Dragons 1e]
  rule: Each side rolls a d6 every round, and spells take segments to cast.
  mark: reported
  sources:
    Accounts of the Players Handbook, pages 104–105, and the Dungeon Masters Guide, page 65:
  method: adnd1e
  options: {ties: speed}
  near: Here the segments are counted as OSRIC counts them, which is simpler than the book.

osric:
  name: OSRIC
  rule: Each side rolls a d6 every round, and your roll is the segment in which the other side acts.
  mark: book
  sources:
    OSRIC, “How to Play”:
  profile: adnd-1e
  method: adnd1e

holmes-basic:
  name: Holmes Basic D&D
  also: [Holmes, Blue Book]
  rule: The highest Dexterity goes first. Scores within 2 of each other roll a d6 for it.
  mark: book
  sources:
    Semper Initiativus Unum, on the rule’s text: https://initiativeone.blogspot.com/2013/10/on-holmesian-initiative.html
  profile: old-school-essentials
  method: static
  options: {game: holmes}

castles-and-crusades:
  name: Castles & Crusades
  also: [C&C]
  rule: Everyone rolls a d10, and adds nothing.
  mark: reported
  reading: You roll every round, and the highest goes first.
  sources:
    The Foundry VTT system: https://github.com/42datasquirrels/castles-and-crusades
  profile: d20
  method: rolled
  options: {sides: 10, modifiers: false, every_round: true}

troika:
  name: Troika!
  rule: Whoever’s token comes out of the bag acts, until the one that ends the round.
  mark: book
  sources:
    Daniel Sell, the Troika! SRD: http://whatwouldconando.blogspot.co.uk/2018/
  method: troika

index-card-rpg:
  name: Index Card RPG
  also: [ICRPG]
  rule: The best plain d20 starts, and play goes clockwise round the table.
  mark: reported
  sources:
    Gaming Ronin: http://gamingronin.blogspot.com/2018_02_25_archive.html
  method: seating
  options: {sequence: icrpg}

fantasy-age:
  name: Fantasy AGE
  also: [FAGE]
  rule: Everyone rolls 3d6 plus Dexterity.
  mark: reported
  reading: You roll once a fight.
  sources:
    The Foundry VTT system: https://github.com/AKCarter07/fage-foundryvtt
  method: rolled
  options: {sides: 6, dice: 3}

ars-magica:
  name: Ars Magica 5e
  also: [Ars Magica, ArM5]
  rule: Roll a stress die, add Quickness and your weapon, and take off your load.
  mark: reported
  reading: It is a d10, rolled once a fight, and the highest goes first.
  sources:
    The Foundry VTT system: https://github.com/Xzotl42/arm5e
  method: rolled
  options: {sides: 10}
  near: Here a plain d10 stands in for the stress die.

open-legend:
  name: Open Legend
  rule: Everyone makes an Agility roll. The better Agility wins a tie, and then chance.
  mark: book
  sources:
    Open Legend core rules: https://github.com/openlegend/core-rules
  method: rolled
  options: {ties: modifier}
  near: Here a d20 and a flat bonus stand in for the Agility roll.

hero-system:
  name: Hero System and Champions
  also: [Hero System, Hero, Champions, Hero 6e]
  rule: Your SPD says in which of twelve segments you act, and DEX sets the order within each.
  mark: reported
  sources:
    The Foundry VTT system: https://github.com/dmdorman/hero6e-foundryvtt
  method: speed-chart

exalted-3e:
  name: Exalted 3e
  also: [Exalted, Ex3]
  rule: Attacks steal initiative from the target, until you spend yours on a real wound.
  mark: reported
  sources:
    A group’s summary of combat: https://gaming.acheris.net/doku.php?id=exalted3:combat
  method: exalted3

exalted-2e:
  name: Exalted 2e
  also: [Ex2]
  rule: One roll says on which tick you start. Each action then costs ticks until your next.
  mark: reported
  sources:
    A group’s summary of combat: https://ilmatar.net/~wiki/exalted2e/index.php?title=Combat
  method: hackmaster
  options: {game: exalted2}

exalted-essence:
  name: Exalted Essence
  rule: A roll says which side opens. Then whoever has just acted picks who goes next.
  mark: reported
  sources:
    Players on Reddit: https://reddit.com/r/exalted/comments/1oruy7x
  method: popcorn
  near: Here the table picks who opens, with no roll.

hackmaster:
  name: HackMaster 5e
  also: [HackMaster, HM5]
  rule: Count the seconds up, with no rounds. Your weapon’s speed says when you strike again.
  mark: reported
  sources:
    A worked example by RPG Crank: https://rpgcrank.blogspot.com/2018/06/hackmaster-surprise-example.html
  method: hackmaster

feng-shui:
  name: Feng Shui 2
  also: [Feng Shui, FS2]
  rule: Roll a d6 plus Speed, and count the shots down. Most actions cost three.
  mark: reported
  sources:
    The Alexandrian: https://thealexandrian.net/wordpress/43096/roleplaying-games/feng-shui-filling-the-shot
  method: feng-shui

star-wars-d6:
  name: Star Wars d6 (revised)
  also: [WEG Star Wars, West End Games Star Wars, SWd6]
  rule: Each side’s best Perception rolls every round, and the winner chooses to go first or last.
  mark: reported
  sources:
    A summary of the revised rules: https://swsim.de/html/weg_upgrade4.htm
  method: dnd5e-side
  near: Here each side rolls a plain d20 once for the fight, and the winner always goes first.

one-roll-engine:
  name: Wild Talents, Reign and Godlike
  also: [Wild Talents, Reign, Godlike, One-Roll Engine, ORE]
  rule: Everyone rolls a pool of d10s for their action, and the widest matching set goes first.
  mark: reported
  sources:
    Arc Dream’s example of combat: https://arcdream.com/home/2020/04/the-combat-experience-example/
  method: one-roll

doctor-who:
  name: Doctor Who
  also: [Dr Who, DWAiTAS]
  rule: Those who talk go first, then those who move, then those who do, and last those who fight.
  mark: reported
  sources:
    Geek at Arms: https://geekatarms.com/2019/10/24/who-can-change-initiative
  method: talkers-first

conan-2d20:
  name: Conan 2d20
  also: [Conan]
  rule: The whole party goes first, unless the GM pays Doom to cut in.
  mark: reported
  sources:
    The Daily Orc: https://thedailyorc.blogspot.com
  method: momentum
  options: {game: conan}

marvel-heroic:
  name: Marvel Heroic Roleplaying
  also: [Marvel Heroic, MHR]
  rule: Whoever has just acted picks who goes next, but the GM can cut in with a doom die.
  mark: reported
  sources:
    Steve Kenson, “Marvelous Initiative”: https://stevekenson.com/2012/03/29/marvelous-initiative/
  method: popcorn
  near: Here there is no doom pool to cut in with.

burning-wheel:
  name: Burning Wheel
  also: [BW, BWG]
  rule: Everyone scripts three volleys in secret, and they are revealed together.
  mark: reported
  sources:
    Take on Rules: https://takeonrules.com/2011/11/18/the-enjoyable-chaos-ofscripted-actions/
    the Burning Wheel forum: https://forums.burningwheel.com/t/14013
  method: simultaneous
  near: Here you declare one action at a time, and not three ahead.

mouse-guard:
  name: Mouse Guard
  rule: Each team locks in three actions, which are revealed a pair at a time.
  mark: reported
  sources:
    Players on Reddit: https://reddit.com/r/MouseGuard/comments/8ndqkw
  method: simultaneous
  near: Here everyone declares their own action, one at a time, and not three for the team.

torg:
  name: Torg
  also: [Torg Eternity]
  rule: A Drama card says which side goes first.
  mark: reported
  reading: A new card is turned each round.
  sources:
    The Foundry VTT system: https://github.com/gmmatt/torgeternity
    the EN World forum: https://enworld.org/threads/264665
  method: basic-dnd
  options: {rule: odnd, ties: roll}
  near: Here a d6 a side, nudged by Dexterity, stands in for the card, and you declare first.

shadowrun-4e:
  name: Shadowrun 4e
  also: [SR4, SR4e, SR4A]
  rule: Roll a pool every round for the order. Extra passes come from your gear, and not from the roll.
  mark: reported
  sources:
    A rules answer on initiative passes: https://life-improver.com/rpg/rpg-how-do-initiative-passes-and-multiple-actions-work/
  method: shadowrun5
  options: {edition: 4e}

street-fighter:
  name: Street Fighter
  also: ["Street Fighter: The Storytelling Game"]
  rule: The slowest starts to act, and anyone faster may interrupt.
  mark: reported
  sources:
    A virtual tabletop system: https://github.com/3darkman/street-fighter
  method: roll-then-declare
  options: {modifiers: true}
  near: Nothing here has interrupts like these. This shares only the idea that the slow commit first, and it adds a d10.
