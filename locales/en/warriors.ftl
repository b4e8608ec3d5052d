## The rulebook's lines. In English they must stay word for word, "1 warriors" too.

battle-opening = { $first } battles { $second }
battle-both-dead = Oh, NO! They're both dead! Yuck!
battle-one-dead = He's dead, { $name }
battle-annihilation = Mutual Annihilation: { $first } and { $second } die at each other's hands
battle-defeat = { $winner } defeats { $loser }
warrior-head-count = There are: { $count } warriors
warrior-status = Warrior: { $name }, weapon: { $weapon }, { $strength }
warrior-status-unarmed = Warrior: { $name }, strength: { $strength }

## A player's warriors

steel-left = ⚒️ You have { $steel } steel, and regain { $daily } a day.
steel-lacking = That takes { $cost } steel, and you have { $steel }. You regain { $daily } at midnight UTC.
warrior-armed = { $name } with { $weapon }
warrior-mine = My warriors
warrior-list-title = ⚔️ Your warriors
warrior-forged-title = ⚒️ Fresh from the forge
warrior-steps-forward = { $warrior } steps forward.
warrior-secret = Only you can see your strengths.
warrior-bury = Bury the dead
warrior-buried = 🪦 Laid to rest: { $names }.
warrior-none-dead = None of your warriors is dead. To bury a living one, name him.
warrior-unknown = You have no warrior called “{ $name }”.
warrior-name-taken = You already have a warrior called { $name }. Pick another name, or bury him first.
warrior-roster-full = Your roster holds { $limit } warriors, which is the limit. Make room with `/warrior bury`.
warrior-is-dead = { $name } is dead, and the dead battle only your own warriors.

## Battles

arena-button = Arena
arena-title = ⚔️ The arena
arena = The stronger weapon wins, and wears down by the loser's strength. Beat the challenger for about his strength in coins.
arena-hint = 🛡️ In the arena waits { $warrior }. His strength is between { $least } and { $most }.
arena-forge = Forge a warrior and fight
arena-fight-him = Fight him
arena-send = Send { $name }
arena-send-another = Send another warrior
arena-idle = You have no warrior alive, and too little steel to match him. More comes at midnight UTC.
arena-roster-full = You have { $limit } warriors, living or fallen, so there is no room to forge another. `/warrior bury` makes room.
arena-no-steel = You have too little steel to forge a match for him. More comes at midnight UTC.
arena-moved-on = That challenger has been fought, or that warrior has fallen.
arena-prize = 🪙 The crowd throws { coins }.
battle-button = Battle
battle-title = ⚔️ { $first } against { $second }
battle-challenge-title = ⚔️ A challenge!
battle-challenge = { $challenger } sends { $warrior } against { $opponent }. At least one warrior will die.
battle-open-challenge = { $challenger } sends { $warrior } against whoever accepts first. At least one warrior will die.
battle-take = Fight
battle-accepting-sends = Accepting sends { $warrior }.
battle-accepting-forges = Accepting forges a warrior on the spot.
battle-accept-with = Accept with another warrior
battle-fight-with = Fight with { $name }
battle-needs-a-warrior-title = ⚒️ First, a warrior
battle-needs-a-warrior = You have nobody alive to send. Let the smith choose, or make your own with `/warrior create`.
battle-forge-and-challenge = Forge a warrior and challenge
battle-already-forged = You have forged since then. Challenge again with `/battle opponent:`.
battle-challenger-fell = { $name } has fallen since this challenge was made, so there is nobody to fight. Decline it to clear it away.
battle-mine-fell = That warrior of yours has fallen since. Pick another from the menu, or decline.
battle-opponent-and-against = Give `opponent` for a member or `against` for a warrior of your own, not both.
battle-needs-two = That takes two different warriors of yours. Name the other as `warrior`, or forge one with `/warrior create`.

## Wars

war-button = War
war-title = 🚩 To war
war-rules = Each side secretly splits { $steel } steel over three lanes. More lanes wins.
war-planning = { $name } is planning a war on { $opponent }.
war-planning-open = { $name } is planning a war on all comers.
war-captain-remembers = 👁️ This captain remembers your last split, and may plan against it.
war-captain =
    { $captain ->
        [even] { $name } holds the field. They say she cuts her bread into three equal pieces.
        [flanks] { $name } holds the field. They say he has never walked through a front door.
        [ram] { $name } holds the field. They say he has never walked around anything.
       *[lefty] { $name } holds the field. They say her right boot is as good as new.
    }
war-prize = 🪙 It costs { $steel } steel, and a win pays { coins }.
war-split = Split your steel
war-split-title = ⚒️ Split your { $steel } steel
war-split-footer = Only you can see this. The right lane takes what is left.
war-split-left = Steel on the left
war-split-middle = Steel in the middle
war-lane =
    { $lane ->
        [left] Left
        [middle] Middle
       *[right] Right
    }
war-lane-bar = **{ war-lane }** { $steel }
war-lane-item = { war-lane } { $steel }
war-lane-result = **{ war-lane }** · { $first } against { $second }
war-seal = Seal
war-shuffle = Shuffle
war-sealed = 🔒 Sealed: { $left } left, { $middle } middle, { $right } right.
war-steel-left = You have { $steel } steel.
war-last-fight = My last fight
war-already-sealed = That war is already sealed.
war-no-stake-on-captains = Captains take no stakes: they pay a prize. Name an opponent to play for coins.
war-declared-title = 🚩 War is declared!
war-declared = { $challenger } has sealed a plan against { $opponent }.
war-declared-open = { $challenger } has sealed a plan against whoever accepts first.
war-recruit = { $name }'s recruit
war-won =
    { $won ->
        [one] 🏅 { $name } wins the war, { $won } lane to { $lost }!
       *[other] 🏅 { $name } wins the war, { $won } lanes to { $lost }!
    }
war-drawn = 🤝 The war is a draw.
war-ransom = 🪙 The captain pays a ransom of { coins }.
war-alt = The steel on each of three lanes. { $verdict }
war-victory = ★ Victory
war-defeat = Defeat
war-draw = Draw
role-attacker = Attacker
role-defender = Defender
role-veteran = Veteran

## Scripts

script-title = 📜 A warrior script
script-printed-nothing = It printed nothing. Only `Battle` and `Status` lines do.
script-footer =
    { $lines ->
        [one] { $lines } line printed and { $skipped } skipped. The file has them all.
       *[other] { $lines } lines printed and { $skipped } skipped. The file has them all.
    }
script-skipped = line { $line }: { $cause }
script-skipped-more =
    { $lines ->
        [one] and { $lines } more line was skipped
       *[other] and { $lines } more lines were skipped
    }
script-unknown-command = "{ $word }" is not a command; the commands are Warrior, Battle and Status
script-usage = write it as: { $usage } (a name with spaces needs quotes)
script-open-quote = a quote is never closed
script-bad-number = the strength "{ $word }" is not a whole number from 0
script-huge-number = the strength "{ $word }" is too large; the limit is 38 digits
script-duplicate = there is already a warrior called "{ $word }"
script-unknown = there is no warrior called "{ $word }"
script-ambiguous = "{ $word }" could mean several warriors whose names differ only in case
script-output-full = the output has reached its limit of 8 MiB, so the script stops here

## Elsewhere in the hall

war-board = Wars
war-board-title = 🚩 War ratings
war-board-way-in = Fight a war against a member to get on the board.
war-rated = rated { $rating }
war-unrated = unrated
warriors-step-first = ⚔️ Forge a warrior and win in the arena.
warriors-step = ⚔️ Spend today's steel in the arena, or on a `/war`.
warriors-panel = Warriors
warriors-battles-won =
    { $battles ->
        [one] battle won
       *[other] battles won
    }
warriors-wars-won =
    { $wars ->
        [one] { $wars } war won
       *[other] { $wars } wars won
    }
warriors-summary =
    { $battles ->
        [one] ⚔️ Warriors: { $battles } battle and { warriors-wars-won }, { $rating } · { $alive } alive
       *[other] ⚔️ Warriors: { $battles } battles and { warriors-wars-won }, { $rating } · { $alive } alive
    }
warriors-summary-led = { warriors-summary }, led by { $name }
warriors-help-title = ⚔️ Warriors
warriors-help = There is no luck in a battle. The stronger weapon wins, and wears down by the strength of the loser, who dies. Only you know how strong yours are.
warriors-help-steel = **Steel** is scarce: a weapon costs its strength, and you regain { $daily } a day, up to { $most }. Forge just enough with `/warrior create`. The arena pays about the strength of each challenger you beat.
warriors-help-war = **War:** both sides secretly split { $steel } steel over three lanes, and more lanes wins. Captains have habits and long memories, and a war on one costs that steel. Wars between members are free, and rated.

title-gladiator = Gladiator
title-ironclad = Ironclad
title-captain = Captain
title-warlord = Warlord
deed-battle_won = battles won
deed-war_won = wars won
quest-clash = Fight in the arena or a war
feat-battle = battle or war
feat-battle-rule = ⚔️ your first battle or war win: { $points }
