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

steel-left = ⚒️ You have { $steel } steel for forging weapons. You get { $daily } back each day.
steel-lacking = You need { $cost } steel for that, but you only have { $steel }. You get { $daily } more tomorrow.
warrior-armed = { $name } with { $weapon }
warrior-mine = My warriors
warrior-list-title = ⚔️ Your warriors
warrior-forged-title = ⚒️ Fresh from the forge
warrior-steps-forward = { $warrior } steps forward.
warrior-secret = The number is the warrior's strength. Only you can see it.
warrior-bury = Bury the dead
warrior-buried = 🪦 Laid to rest: { $names }.
warrior-none-dead = None of your warriors are dead. To remove a living warrior, pick one with `/warrior bury warrior:`.
warrior-unknown = You don't have a warrior called “{ $name }”.
warrior-name-taken = You already have a warrior called { $name }. Pick another name, or bury that warrior first.
warrior-roster-full = You already have { $limit } warriors (the maximum). Make room with `/warrior bury`.
warrior-is-dead = { $name } is dead. Dead warriors can only battle your other warriors.

## Battles

arena-button = Arena
arena-title = ⚔️ The arena
arena = Forge a warrior who is just strong enough. The stronger warrior wins, and the closer the win, the more coins the crowd throws.
arena-look =
    { $look ->
        [nervous] 😰 They look nervous, so they're probably weak.
        [calm] 😐 They look calm, so they're probably average.
       *[fierce] 😤 They look fierce, so they're probably strong.
    }
arena-hint = 🛡️ Next challenger: { $warrior }. Strength: { $least } to { $most }.
arena-forge =
    { $look ->
        [nervous] Forge { $strength } (bold)
        [calm] Forge { $strength } (careful)
       *[fierce] Forge { $strength } (can't lose)
    }
arena-forge-menu = Forge another strength
arena-forge-exactly = Strength { $strength }
arena-send-menu = Send one of your own warriors
arena-fight-him = Fight challenger
arena-send = Send { $name } (strength { $strength })
arena-steel = ⚒️ Your steel: { $steel }
arena-no-steel = ⚒️ Your { $steel } steel isn't enough for a sure win. You get { $daily } more tomorrow.
arena-footer = The prize is the challenger's strength in coins. A win by up to { $closest } doubles it, and a win by more than { $close } halves it.
arena-strengths = 💪 Strength: { $first } { $mine }, { $second } { $theirs }
arena-moved-on = You already fought that challenger. Here's the next one.
arena-warrior-fell = That warrior has died. Pick another one in the arena.
arena-prize = 🪙 You win by { $margin }. The crowd throws you { coins }!
arena-prize-doubled = 🎉 You win by just { $margin }! The crowd goes wild and throws you { coins }!
arena-prize-halved = 🥱 You win by { $margin }. The crowd yawns and throws you { coins }.
arena-melted-down = ♻️ You get { $steel } unused steel back.
battle-button = Battle
battle-challenge-title = ⚔️ A challenge!
battle-challenge = { $challenger } sends { $warrior } against { $opponent }. At least one warrior will die.
battle-open-challenge = { $challenger } sends { $warrior } against whoever accepts first. At least one warrior will die.
battle-take = Fight
battle-accepting-sends = If you accept, you'll send { $warrior }.
battle-accepting-forges = If you accept, you'll spend steel to forge a new warrior.
battle-accept-with = Send a different warrior
battle-fight-with = Fight with { $name }
battle-needs-a-warrior-title = ⚒️ You need a warrior
battle-needs-a-warrior = You have no living warriors. Forge a random warrior now, or make your own with `/warrior create`.
battle-forge-and-challenge = Forge and challenge
battle-already-forged = That button is out of date because your warriors changed. Challenge again with `/battle opponent:`.
battle-challenger-fell = { $name } died after this challenge was sent, so there's nobody to fight. Press **{ $button }** to close the challenge.
battle-mine-fell = That warrior has died. Pick another warrior from the menu, or press **{ $button }**.
battle-opponent-and-against = Use `opponent` to battle a member, or `against` to battle your own warrior. You can't use both.
battle-needs-two = You need two different warriors for that. Pick the other one with `warrior`, or forge one with `/warrior create`.

## Wars

war-button = War
war-title = 🚩 To war!
war-rules = Secretly split { $steel } steel across 3 lanes. More steel takes a lane, and more lanes win the war.
war-planning = { $name } is planning a war against { $opponent }.
war-planning-open = { $name } is planning a war that anyone can accept.
war-captain-remembers = 👁️ This captain remembers how you split your steel last time and may plan around it.
war-captain =
    { $captain ->
        [even] You're up against { $name }. They say she cuts her bread into three equal pieces.
        [flanks] You're up against { $name }. They say he has never walked through a front door.
        [ram] You're up against { $name }. They say he has never walked around anything.
       *[lefty] You're up against { $name }. They say her right boot is as good as new.
    }
war-prize = 🪙 This war costs { $steel } steel. Win it to earn { coins }.
war-prize-free = 🪙 Your first war each day is free. Win it to earn { coins }.
war-split = Split your steel
war-split-title = ⚒️ Split your { $steel } steel
war-split-footer = Only you can see this. Set the left and middle lanes, and the right lane gets the rest.
war-split-left = Steel in the left lane
war-split-middle = Steel in the middle lane
war-lane =
    { $lane ->
        [left] Left
        [middle] Middle
       *[right] Right
    }
war-lane-bar = **{ war-lane }** { $steel }
war-lane-item = { war-lane } { $steel }
war-lane-result = **{ war-lane }** · { $first } vs { $second } steel
war-lane-won = { $name } takes this lane.
war-lane-tied = It's a tie. Nobody takes this lane.
war-seal = Lock in
war-shuffle = Shuffle
war-sealed = 🔒 Your plan is locked in: { $left } left, { $middle } middle, { $right } right.
war-steel-left = You have { $steel } steel.
war-already-sealed = You already locked in your plan for that war.
war-no-stake-on-captains = You can't bet against a captain, but you can win a prize. To bet coins, challenge a member with `/war opponent:`.
war-declared-title = 🚩 War is declared!
war-declared = { $challenger } locked in a secret plan against { $opponent }.
war-declared-open = { $challenger } locked in a secret plan. The first to accept gets to fight!
war-won =
    { $won ->
        [one] 🏅 { $name } wins the war, { $won } lane to { $lost }!
       *[other] 🏅 { $name } wins the war, { $won } lanes to { $lost }!
    }
war-drawn = 🤝 The war is a tie.
war-ransom = 🪙 The captain surrenders and pays you { coins }.
war-draw = Tie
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
war-board-title = 🚩 Top war ratings
war-board-way-in = Fight a war against a member to get ranked.
war-rated = rated { $rating }
war-unrated = unrated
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
warriors-help = There's no luck in a battle. The warrior with the stronger weapon wins but loses as much strength as the loser had. The loser dies. Only you know how strong your warriors are.
warriors-help-steel = **Steel** makes weapons: 1 steel buys 1 strength. You get { $daily } steel a day and can hold up to { $most }. In the arena, the closer your win, the more coins you get. To forge a warrior who stays with you, use `/warrior create`.
warriors-help-war = **War:** Both sides secretly split { $steel } steel across 3 lanes. More steel wins a lane, and whoever wins more lanes wins the war. Your first war against a computer captain each day is free, and more cost steel. Wars against members are always free, and count for your rating.

title-gladiator = Gladiator
title-ironclad = Ironclad
title-captain = Captain
title-warlord = Warlord
stat-battle_won = battles won
stat-war_won = wars won
quest-clash = Fight a battle or a war
quest-war = Fight a war
title-daredevil = Daredevil
stat-close_call = arena wins by 1 or 2
