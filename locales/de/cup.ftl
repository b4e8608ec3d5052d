cup-name = Hauspokal
cup-tab = Pokal
cup-title = 🏆 Der Hauspokal
cup-scored =
    { $points ->
        [one] 🏆 { $name } holt { $points } Punkt für { $house }.
       *[other] 🏆 { $name } holt { $points } Punkte für { $house }.
    }
cup-level = Die Häuser liegen gleichauf.
cup-leads = { $house } führt.
cup-awarded = Der Pokal wird { $when } verliehen, mit je { coins } für die Sieger.
cup-house-line =
    { $is_mine ->
        [yes] **{ $house }** · { $score } · dein Haus
       *[no] **{ $house }** · { $score }
    }
cup-house-fixed = 🏆 Du hast diese Woche für { $house } gepunktet und bleibst daher dort. Wechseln kannst du { $when }.
cup-points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
cup-way-in = Gewinn dein erstes Duell des Tages, eine Arena oder einen Kampf, um auf die Liste zu kommen.
cup-week-of = Woche vom { $day }
cup-past = **Bisherige Pokale** · 🦁 { $gryffindor } · 🐍 { $slytherin }
cup-past-week = Woche vom { $day }: { $outcome }
cup-past-podium = Die Besten: { $names }
cup-won = **{ $house }** holt den Pokal, mit { $high } zu { $low }!
cup-tied = Gleichstand bei { $high }: Der Pokal bleibt im Schrank.
cup-ceremony-title = 🏆 Der Hauspokal wird verliehen
cup-prizes = Alle, die für { $house } gepunktet haben, bekommen { coins }.
cup-new-week = Eine neue Woche hat begonnen, und beide Häuser starten bei null.
cup-news = 🏆 Während du weg warst, endete die Woche vom { $day }. { $outcome }
cup-your-prize = Du hast für die Sieger gepunktet und { coins } bekommen.
cup-picture-won = { $house } siegt!
cup-alt = Ein Balken für die Punkte jedes Hauses. { $lead }
cup-today = 🏆 Pokalpunkte heute: { $feats }

cup-help-title = 🏆 Münzen und Hauspokal
cup-help-coins = **Münzen** sind Spielgeld und werden nie verkauft oder ausgezahlt. Du bekommst sie von `/daily`, im Abenteuer und im Kolosseum, und gibst sie für Tränke, Bälle, Einsätze und Wetten aus. Von anderen kannst du bis zu { $limit } am Tag gewinnen.
cup-help =
    {"**"}Der Hauspokal** geht jeden Montag an das Haus mit dem höheren Stand: die Punkte seiner Mitglieder, die besten zuerst, jedes mit 80 % des Gewichts davor. Jeder Punkt hilft, und auch ein kleines Haus kann gewinnen. Pro Server punktest du dreimal am Tag:
