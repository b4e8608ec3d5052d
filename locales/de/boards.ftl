board-needs-a-server = Ranglisten und den Hauspokal gibt es nur auf Servern. Spiel auf einem Server, um in die Rangliste zu kommen.
board-place = { $place }.
board-line = { $place } { $name } · { $score }
board-empty = Hier steht noch niemand. Hol dir Platz 1!
board-own-place = 📍 { $name } ist mit einem Punktestand von { $score } auf Platz { $place }.
board-far-place = 📍 { $name } ist mit einem Punktestand von { $score } noch nicht in den Top { $places }.
board-unranked = 📍 { $name } steht noch nicht in der Rangliste. { $way_in }
board-period =
    { $is_all_time ->
        [yes] Gesamt
       *[no] Dieser Monat
    }
fame-tab = Ruhmeshalle
fame-title = 🏛️ Ruhmeshalle
fame-empty = Am Ende jedes Monats wird hier verewigt, wer in den Ranglisten auf Platz 1 steht.
fame-earlier = Frühere Monate
season-heading =
    🏛️ **Die Besten im { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    } { $year }**
season-winner = 🥇 { $board }: { $name } ({ $score })
board-period-footer =
    { $is_all_time ->
        [yes] Alles, was auf diesem Server erspielt wurde. Du siehst nur Mitglieder, die in den letzten 60 Tagen hier gespielt haben.
       *[no] Diesen Monat auf diesem Server erspielt. Am 1. jedes Monats fangen alle wieder bei 0 an.
    }
board-coins = Münzen
board-coins-title = 🪙 Die meisten verdienten Münzen
board-coins-way-in = Verdiene Münzen auf diesem Server, um in die Rangliste zu kommen.
board-others = Andere Ranglisten …
