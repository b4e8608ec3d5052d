morning-name = Morgenpost
morning-about = Jeden Tag um 9:00 Uhr poste ich, was gestern hier los war, mit Buttons für die Spiele von heute.
morning-title = ☀️ Heute in Duelhall
morning-welcome = 👋 Hallo! Ab jetzt ist in diesem Kanal jeden Tag etwas los. Wilde Pokémon schauen vorbei, und alle können sie fangen. Zweimal pro Woche stürmt ihr im Raid zusammen die Festung eines Schurken, und es gibt einen Spieleabend mit Preisen.
morning-today = Es gibt ein neues Rätsel, neue Aufgaben und eine neue Chance auf jeden Gürtel. Der nächste Wechsel ist { $when }. Drück **Was jetzt?**, um zu sehen, was auf dich wartet.
morning-others =
    { $count ->
        [one] { $count } weiteres Mitglied
       *[other] { $count } weitere
    }
morning-puzzle =
    { $days ->
        [one] 🧩 Sterne im Rätsel von gestern: { $names }.
       *[other] 🧩 Sterne im Rätsel von gestern: { $names }. Dieser Server rätselt schon 🔥 { $days } Tage in Folge!
    }
morning-upset = 😱 Sensation des Tages: { $name } hat ein Duell mit nur { $chance } Siegchance gewonnen.
morning-catch =
    { $is_shiny ->
        [yes] ✨ Fang des Tages: { $name } hat ein schillerndes { $species } gefangen!
       *[no] 💎 Fang des Tages: { $name } hat ein seltenes { $species } gefangen.
    }
morning-belt = 🥇 { $name } hat sich den { belt-name } geholt.
morning-cup = 🏆 Hauspokal: 🦁 Gryffindor { $gryffindor }, 🐍 Slytherin { $slytherin }
morning-night = 🎉 Der Spieleabend beginnt { $when }. Bisher dabei: { $count }
morning-champion = 👑 { $name } hat den Spieleabend gewonnen!
morning-boards = Rangliste
