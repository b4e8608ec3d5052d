board-needs-a-server = Ranglisten und Hauspokal gehören zu einem Server. Spiel in einem, um dabei zu sein.
board-place = { $place }.
board-line = { $place } { $name } · { $score }
board-empty = Noch niemand. Platz eins ist zu haben.
board-own-place = 📍 { $name } ist mit { $score } auf Platz { $place }.
board-far-place = 📍 { $name } hat { $score } und ist noch nicht unter den ersten { $places }.
board-unranked = 📍 { $name } ist noch nicht platziert. { $way_in }
board-period =
    { $is_all_time ->
        [yes] Ewige Liste
       *[no] Diese Saison
    }
board-period-footer =
    { $is_all_time ->
        [yes] In diesem Server erspielt, von allen, die in den letzten 60 Tagen hier waren.
       *[no] Diesen Monat in diesem Server erspielt. Am Ersten fangen alle neu an.
    }
board-coins = Münzen
board-coins-title = 🪙 Die Reichsten
board-coins-way-in = Verdiene hier Münzen, um auf die Liste zu kommen.
