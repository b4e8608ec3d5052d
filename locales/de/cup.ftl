cup-name = Hauspokal
cup-tab = Pokal
cup-title = 🏆 Der Hauspokal
cup-level = Die Häuser liegen gleichauf.
cup-leads = { $house } führt.
cup-awarded = Der Hauspokal dieser Woche endet { $when }. Alle, die für das Siegerhaus gepunktet haben, bekommen { coins }.
cup-house-line =
    { $is_mine ->
        [yes] **{ $house }** · { $score } · dein Haus
       *[no] **{ $house }** · { $score }
    }
cup-house-fixed = 🏆 Du hast diese Woche schon für { $house } gepunktet, deshalb bleibst du in diesem Haus. Wechseln kannst du { $when }.
cup-way-in = Gewinn einen beliebigen Kampf, um zu punkten.
cup-past = **Gewonnene Pokale** · { scarlet-emoji } { -scarlet-house } { $scarlet } · { green-emoji } { -green-house } { $green }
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

cup-help-title = 🏆 Münzen und Hauspokal
cup-help-coins = **Münzen** sind Spielgeld. Du kannst sie weder kaufen noch verkaufen. Du verdienst sie mit `/daily`, Aufgaben, { -creatures-dative } und im Kolosseum und gibst sie für Items und Wetten aus. Von anderen Mitgliedern kannst du bis zu { $limit } Münzen am Tag gewinnen.
cup-help = Der **Hauspokal** geht jeden Montag an das Haus mit mehr Punkten. Es zählen die besten { $members } Mitglieder jedes Hauses.
cup-rolled =
    { $counts ->
        [yes] 🎲 { $name } würfelt im Hauspokal eine { $roll } für { $house }.
       *[no] 🎲 { $name } würfelt eine { $roll } für { $house }, hat aber schon drei mindestens so gute Würfe.
    }
cup-rule = Für deinen ersten Sieg am Tag würfelst du für dein Haus, und deine drei besten Würfe der Woche zählen.
