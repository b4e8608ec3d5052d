belts-button = Gürtel
belts-title = 🥇 Gürtel
belt-name =
    { $game ->
        [war] Kriegsgürtel
        [match] { -creature-compound }-Gürtel
       *[duel] Duellgürtel
    }
belt-record = Am längsten gehalten
belt-record-line = { $name } · { $length } · { $defenses }-mal verteidigt
belt-hours =
    { $hours ->
        [0] weniger als 1 Stunde
        [one] { $hours } Stunde
       *[other] { $hours } Stunden
    }
belt-days = { $days } Tage
belt-challenge = Herausfordern
belt-your-attack = ✅ Du bist dabei! Nur du siehst das hier. Du kannst es ändern, bis die Kämpfe { $when } beginnen.
belt-your-defense = 🛡️ Du hältst diesen Gürtel, und das ist deine geheime Verteidigung. Die nächsten Kämpfe beginnen { $when }.
belt-lost = 🥇 Jemand hat dir deinen { belt-name } abgenommen. Hol ihn dir mit `/belt` zurück.
belt-given-up = 🥇 Du warst eine Woche weg und hast deshalb deinen { belt-name } abgegeben.
belt-no-server = Gürtel gibt es nur auf Servern, also benutz `/belt` dort. Hier kannst du das spielen:
belt-step = 🥇 Heute kannst du um den { belt-name } kämpfen.
belt-help = Dieser Server hat drei Gürtel, für Duelle, Kriege und { -creature-compound }-Matches, und jeden Tag ist einer dran. Drück **Herausfordern**, um geheim anzutreten. Um Mitternacht spielen alle ein K.-o.-Turnier, und wer es gewinnt, kämpft um den Gürtel. Niemand muss online sein.
belt-help-holding = Bei Gleichstand bleibt der Gürtel, wo er ist. Gibt es mehr als { $places } Herausforderer, werden die Plätze ausgelost. Wer { $days } Tage nicht spielt, gibt den Gürtel ab.
title-contender = Gürtelfieber
title-immovable = Felsenfest
stat-belt_taken = gewonnene Gürtel
stat-belt_defended = Gürtelverteidigungen
belt-holder = 🥇 Den Gürtel hält: { $name }
belt-challengers = ✉️ Geheime Herausforderungen bisher: **{ $count }**. Gekämpft wird { $when }.
belt-outcome =
    { $was_taken ->
        [yes] 🥇 { $belt }: geht an { $name } · Herausforderer: { $count }
       *[no] 🛡️ { $belt }: { $name } verteidigt ihn · Herausforderer: { $count }
    }
belt-last-fights = Die letzten Gürtelkämpfe ansehen …
belt-no-record = Noch hat kein Mitglied diesen Gürtel verloren, darum gibt es keinen Rekord.
belt-won = 🥇 Du hast den { belt-name } gewonnen! Deine Kämpfe siehst du mit `/belt`.
belt-not-won = 🥊 Diesmal hast du den { belt-name } nicht gewonnen. Deinen Kampf siehst du mit `/replay`.
belt-kept = 🛡️ Du hast deinen { belt-name } verteidigt! Alle haben deine Aufstellung gesehen, darum bekommst du eine neue.
moment-belt = Gürtel erobert
