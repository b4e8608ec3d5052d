belts-button = Belts
belts-title = 🥇 Belts
belt-name =
    { $game ->
        [war] War belt
        [match] Pokémon belt
       *[duel] Duel belt
    }
belt-line =
    { $is_a_member ->
        [yes] { $belt }: { $name }
       *[no] { $belt }: { $name } (computer)
    }
belt-heading = **{ $belt }**
belt-reign = { $name } won it { $when }. Successful defenses: { $defenses }
belt-never-seen = 🤫 Nobody has seen the build that { $name } is defending with.
belt-last-seen = 👁️ Last time, { $name } defended with: { $build }. That may have changed since!
belt-record = **Held the longest**
belt-record-line = { $name } · { $length } · defenses: { $defenses }
belt-hours =
    { $hours ->
        [0] under an hour
        [one] { $hours } hour
       *[other] { $hours } hours
    }
belt-days = { $days } days
belt-footer = You can challenge for each belt once a day, even while the holder is away. Hold one at midnight to score { $points } House Cup points.
belt-challenge = Challenge
belt-my-build = My build
belt-your-attack = You'll challenge with this. Only you can see it.
belt-your-defense = 🛡️ This is your secret defense. It fights for you while you're away, and you can change it any time.
belt-build = { $name }: { $build }
belt-defended =
    { $is_a_tie ->
        [yes] 🛡️ It's a tie, so { $name } keeps the belt against { $challenger }. Successful defenses: { $defenses }
       *[no] 🛡️ { $name } beats { $challenger } and keeps the belt! Successful defenses: { $defenses }
    }
belt-taken = 🥇 { $name } beats { $loser } and takes the belt!
belt-reign-ended = The last holder had it for { $length }. Successful defenses: { $defenses }
belt-lost = 🥇 Someone took your belt ({ belt-name }). Win it back with `/belt`.
belt-revealed = 👁️ Your secret build defended your belt ({ belt-name }), so everyone has seen it. You can change it with `/belt`.
belt-given-up = 🥇 You were away for a week, so you gave up your belt ({ belt-name }).
belt-is-yours = You already hold this belt. You can change how you defend it, or go for another one.
belt-tried-today = You've already challenged for this belt today ({ $belt }). You can try again { $when }.
belt-no-server = Belts belong to a server, so use `/belt` in one. Here you can play these:
belt-step =
    { $count ->
        [one] 🥇 You can still challenge for a belt today.
       *[other] 🥇 You can challenge for { $count } belts today.
    }
belt-help = This server has three belts: for duels, wars and Pokémon matches. Press **Challenge** to fight the holder right away, even if they're offline. You get one try a day for each belt, and a tie keeps the belt where it is.
belt-help-holding = The holder's build is secret until it defends the belt. After that, they can change it or bluff and keep it. Hold a belt at midnight to score { $points } House Cup points. If you don't play for { $days } days, you give it up.
quest-belt = Challenge a member for their belt
cup-for-belt = hold a belt
cup-for-belt-rule = 🥇 Holding a belt at midnight: { $points } points
title-contender = Contender
title-immovable = Immovable
stat-belt_taken = belts won
stat-belt_defended = belt defenses
