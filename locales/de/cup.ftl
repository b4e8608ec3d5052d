cup-name = Hauspokal
cup-tab = Pokal
cup-title = 🏆 Der Hauspokal
cup-scored =
    { $points ->
        [one] 🏆 { $name } holt { $points } Hauspokal-Punkt für { $house }.
       *[other] 🏆 { $name } holt { $points } Hauspokal-Punkte für { $house }.
    }
cup-level = Die Häuser liegen gleichauf.
cup-leads = { $house } führt.
cup-awarded = Der Hauspokal dieser Woche endet { $when }. Alle, die für das Siegerhaus gepunktet haben, bekommen { coins }.
cup-score-explained = Für jedes Haus werden die Punkte seiner Mitglieder zusammengezählt. Das beste Mitglied zählt zu 100 %, das zweite zu 80 %, das dritte zu 64 % und so weiter.
cup-house-line =
    { $is_mine ->
        [yes] **{ $house }** · { $score } · dein Haus
       *[no] **{ $house }** · { $score }
    }
cup-house-fixed = 🏆 Du hast diese Woche schon für { $house } gepunktet, deshalb bleibst du in diesem Haus. Wechseln kannst du { $when }.
cup-way-in = Punkte bekommst du, wenn du dein erstes Duell des Tages, einen Arenakampf, einen Kriegerkampf oder einen Krieg gewinnst.
cup-past = **Gewonnene Pokale** · 🦁 Gryffindor { $gryffindor } · 🐍 Slytherin { $slytherin }
cup-past-week = Woche vom { $day }: { $outcome }
cup-past-podium = Die Besten: { $names }
cup-won = **{ $house }** holt den Pokal mit { $high } zu { $low }!
cup-tied = Beide Häuser stehen bei { $high }. Das ist ein Unentschieden, also bekommt niemand den Pokal.
cup-ceremony-title = 🏆 Das Ergebnis des Hauspokals
cup-prizes = Alle, die für { $house } gepunktet haben, bekommen { coins }.
cup-new-week = Eine neue Woche hat begonnen, und beide Häuser starten wieder mit 0 Punkten.
cup-news = 🏆 Während du weg warst, endete die Woche vom { $day }. { $outcome }
cup-your-prize = Du hast für das Siegerhaus gepunktet und dafür { coins } bekommen!
cup-picture-won = { $house } siegt!
cup-alt = Ein Balken für die Punkte jedes Hauses. { $lead }
cup-today = 🏆 Diese Siege bringen dir heute Hauspokal-Punkte: { $cup_rules }

cup-help-title = 🏆 Münzen und Hauspokal
cup-help-coins = **Münzen** sind Spielgeld. Du kannst sie weder kaufen noch verkaufen. Du verdienst sie mit `/daily`, Aufgaben, Pokémon und im Kolosseum und gibst sie für Items und Wetten aus. Von anderen Mitgliedern kannst du bis zu { $limit } Münzen am Tag gewinnen.
cup-help =
    {"**"}Der Hauspokal** geht jeden Montag an das Haus mit mehr Punkten. Das beste Mitglied eines Hauses zählt voll, das zweite zu 80 %, das dritte zu 64 % und so weiter. So kann auch ein kleines Haus gewinnen. Auf jedem Server kannst du 3-mal am Tag punkten:
