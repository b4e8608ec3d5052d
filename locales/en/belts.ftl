belts-button = Belts
belts-title = 🥇 Belts
belt-name =
    { $game ->
        [war] War belt
        [match] { -Creature } belt
       *[duel] Duel belt
    }
belt-record = Held the longest
belt-record-line = { $name } · { $length } · defenses: { $defenses }
belt-hours =
    { $hours ->
        [0] under an hour
        [one] { $hours } hour
       *[other] { $hours } hours
    }
belt-days = { $days } days
belt-challenge = Challenge
belt-your-attack = ✅ You're in! Only you can see this. You can change it until the fights start { $when }.
belt-your-defense = 🛡️ You hold this belt, and this is your secret defense. The next fights start { $when }.
belt-lost = 🥇 Someone took your belt ({ belt-name }). Win it back with `/belt`.
belt-given-up = 🥇 You were away for a week, so you gave up your belt ({ belt-name }).
belt-no-server = Belts belong to a server, so use `/belt` in one. Here you can play these:
belt-step = 🥇 Today you can challenge for the { belt-name }.
belt-help = This server has three belts, for duels, wars and { -creature } matches, and each day it's one belt's turn. Press **Challenge** to enter in secret. At midnight the challengers play a knockout, and its winner meets the holder. Nobody has to be online.
belt-help-holding = A tie keeps the belt where it is. If there are more than { $places } challengers, the places are drawn by lot. A holder who doesn't play for { $days } days gives the belt up.
title-contender = Contender
title-immovable = Immovable
stat-belt_taken = belts won
stat-belt_defended = belt defenses
belt-holder = 🥇 Holder: { $name }
belt-challengers = ✉️ Sealed challenges so far: **{ $count }**. They're all fought { $when }.
belt-outcome =
    { $was_taken ->
        [yes] 🥇 { $belt }: won by { $name } · Challengers: { $count }
       *[no] 🛡️ { $belt }: defended by { $name } · Challengers: { $count }
    }
belt-last-fights = Watch the last belt's fights…
belt-no-record = No member has lost this belt yet, so there's no record.
belt-won = 🥇 You won the { belt-name }! See your fights with `/belt`.
belt-not-won = 🥊 You didn't win the { belt-name } this time. See your fight with `/replay`.
belt-kept = 🛡️ You defended your { belt-name }! Everyone saw your build, so you'll get a new one.
moment-belt = New belt holder
