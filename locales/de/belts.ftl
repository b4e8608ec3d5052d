belts-button = Gürtel
belts-title = 🥇 Gürtel
belt-name =
    { $game ->
        [war] Kriegsgürtel
        [match] Pokémon-Gürtel
       *[duel] Duellgürtel
    }
belt-line =
    { $is_a_member ->
        [yes] { $belt }: { $name }
       *[no] { $belt }: { $name } (Computer)
    }
belt-heading = **{ $belt }**
belt-reign = { $name } hat ihn { $when } gewonnen. Erfolgreich verteidigt: { $defenses }-mal
belt-never-seen = 🤫 Noch hat niemand gesehen, mit welcher Aufstellung { $name } verteidigt.
belt-last-seen = 👁️ So hat { $name } zuletzt verteidigt: { $build }. Das kann sich inzwischen geändert haben!
belt-record = **Am längsten gehalten**
belt-record-line = { $name } · { $length } · { $defenses }-mal verteidigt
belt-hours =
    { $hours ->
        [0] weniger als 1 Stunde
        [one] { $hours } Stunde
       *[other] { $hours } Stunden
    }
belt-days = { $days } Tage
belt-footer = Du kannst einmal am Tag um jeden Gürtel kämpfen, auch wenn die Gegenseite offline ist. Hältst du um Mitternacht einen Gürtel, holst du { $points } Hauspokal-Punkte.
belt-challenge = Herausfordern
belt-my-build = Meine Aufstellung
belt-your-attack = Mit dieser Aufstellung trittst du an. Nur du siehst sie.
belt-your-defense = 🛡️ Das ist deine geheime Verteidigung. Sie kämpft für dich, wenn du weg bist, und du kannst sie jederzeit ändern.
belt-build = { $name }: { $build }
belt-defended =
    { $is_a_tie ->
        [yes] 🛡️ Unentschieden gegen { $challenger }, also behält { $name } den Gürtel. Erfolgreich verteidigt: { $defenses }-mal
       *[no] 🛡️ { $name } schlägt { $challenger } und behält den Gürtel! Erfolgreich verteidigt: { $defenses }-mal
    }
belt-taken = 🥇 { $name } schlägt { $loser } und holt sich den Gürtel!
belt-reign-ended = Davor war der Gürtel { $length } in derselben Hand. Erfolgreich verteidigt: { $defenses }-mal
belt-lost = 🥇 Jemand hat dir deinen { belt-name } abgenommen. Hol ihn dir mit `/belt` zurück.
belt-revealed = 👁️ Deine geheime Aufstellung hat deinen Gürtel verteidigt ({ belt-name }), also kennen sie jetzt alle. Mit `/belt` kannst du sie ändern.
belt-given-up = 🥇 Du warst eine Woche weg und hast deshalb deinen { belt-name } abgegeben.
belt-is-yours = Dieser Gürtel gehört dir schon. Du kannst deine Verteidigung ändern oder um einen anderen Gürtel kämpfen.
belt-tried-today = Du hast heute schon um diesen Gürtel gekämpft ({ $belt }). Du kannst es { $when } wieder versuchen.
belt-no-server = Gürtel gibt es nur auf Servern, also benutz `/belt` dort. Hier kannst du das spielen:
belt-step =
    { $count ->
        [one] 🥇 Du kannst heute noch um einen Gürtel kämpfen.
       *[other] 🥇 Du kannst heute um { $count } Gürtel kämpfen.
    }
belt-help = Auf diesem Server gibt es drei Gürtel: für Duelle, Kriege und Pokémon-Matches. Drück **Herausfordern**, um sofort um einen Gürtel zu kämpfen, auch wenn die Gegenseite offline ist. Du hast für jeden Gürtel einen Versuch am Tag. Bei einem Unentschieden bleibt der Gürtel, wo er ist.
belt-help-holding = Hältst du einen Gürtel, bleibt deine Aufstellung geheim, bis sie ihn verteidigt. Danach kannst du sie ändern oder bluffen und sie behalten. Hältst du um Mitternacht einen Gürtel, holst du { $points } Hauspokal-Punkte. Wenn du { $days } Tage nicht spielst, gibst du ihn ab.
quest-belt = Kämpf um den Gürtel eines Mitglieds
cup-for-belt = Gürtel halten
cup-for-belt-rule = 🥇 Um Mitternacht einen Gürtel halten: { $points } Punkte
title-contender = Gürtelfieber
title-immovable = Felsenfest
stat-belt_taken = gewonnene Gürtel
stat-belt_defended = Gürtelverteidigungen
