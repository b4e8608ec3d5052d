tournament-name =
    { $game ->
        [war] Kriegsturnier
        [match] Pokémon-Turnier
       *[duel] Duellturnier
    }
tournament-seal = Faire Würfel: Sie sind schon gemischt, und niemand kann sie ändern. Ihr Fingerabdruck ist { $hash }
tournament-seed = Der Seed war { $seed }. Sein SHA-256 ist der Fingerabdruck, der von Anfang an zu sehen war: { $hash }
tournament-open = Turnier eröffnen
tournament-another = Neues Turnier

## The lobby

tournament-starts = ⏳ Es beginnt { $when }, oder wenn die Turnierleitung Start drückt.
tournament-pitch =
    { $game ->
        [war] Drück **Mitmachen**, und du bist dabei. Es kostet keinen Stahl, und du teilst vor jeder Runde neu auf.
        [match] Drück **Mitmachen**, und du bist dabei. Du bringst drei Pokémon mit, was fehlt, wird geliehen.
       *[duel] Drück **Mitmachen**, und du bist mit einem geheimen Zauberer dabei. Alle verteilen dieselben 45 Punkte.
    }
tournament-pot = 💰 Startgeld: { coins }. Im Topf sind **{ $pot }**, im Finale geteilt { $first }/{ $second }.
tournament-pot-capped = Niemand darf pro Tag mehr als { coins } von anderen gewinnen, der Rest geht an die Verlierer zurück.
tournament-empty = Noch ist niemand dabei.
tournament-entrants = 👥 **{ $count } von { $limit }:** { $names }
tournament-earlier-entrants =
    { $count ->
        [one] { $count } früher Vogel
       *[other] { $count } frühe Vögel
    }
tournament-guests =
    { $game ->
        [war] Hauptleute füllen das Feld auf vier auf.
        [match] Trainer füllen das Feld auf vier auf.
       *[duel] Clubzauberer füllen das Feld auf vier auf.
    }
tournament-join = Mitmachen
tournament-leave = Aussteigen
tournament-start = Start
tournament-you-are-in = ✅ Du bist dabei. Das hier ist dein Geheimnis, und du kannst es ändern, bis { $when } gespielt wird.
tournament-cancelled = Dieses Turnier wurde abgesagt. Alle Münzen, die noch im Spiel waren, sind zurück.
tournament-cut-short = Die Verwaltung hat dieses Turnier vorzeitig beendet. Es ging um Münzen, also wurden die letzten Runden sofort gespielt.
tournament-nobody-came = Niemand hat mitgemacht, das Turnier fällt aus.
tournament-too-late = Das Turnier ist schon weiter, dafür ist es zu spät.
tournament-look = Stand ansehen
tournament-gone = Dieses Turnier ist zu lange her.
tournament-full = Das Turnier ist mit { $limit } Plätzen voll. Du kannst zuschauen und ab dem Start auf den Sieg wetten.
tournament-not-in = Du bist in diesem Turnier nicht dabei.
tournament-nobody-in = Noch ist niemand dabei. Drück erst Mitmachen: Das Spiel füllt das Feld für dich auf.
tournament-not-yet = Es geht { $when } von selbst weiter. Schneller machen kann das nur die Turnierleitung oder die Verwaltung.
tournament-not-yours-to-cancel = Die Turnierleitung kann bis zum Start absagen, die Verwaltung jederzeit.
tournament-managers-only = In diesem Server eröffnet nur die Verwaltung Turniere. Frag dort nach oder versuch `/duel anyone:true`.
tournament-too-many-open = Hier laufen { $limit } Turniere, mehr geht nicht. Mach bei einem mit oder warte, bis eins endet.
tournament-also-open = Hier läuft außerdem:
tournament-listed =
    { $has_begun ->
        [yes] { $number }. **{ $name }** · 👥 { $count } · nächste Runde { $when }
       *[no] { $number }. **{ $name }** · 👥 { $count } · beginnt { $when }
    }
tournament-show = Nr. { $number } zeigen
tournament-too-many-today = Du hast heute { $limit } Turniere eröffnet, mehr geht nicht.

## The rounds

tournament-draw = Die Auslosung
tournament-round =
    { $players ->
        [2] Finale
        [4] Halbfinale
        [8] Viertelfinale
        [16] Achtelfinale
       *[other] Runde der { $players }
    }
tournament-title-chances = Die Zauberer sind enthüllt, und mit ihnen die **exakten Titelchancen**:
tournament-chance = { $name } { $chance }
tournament-chance-moved = { $name } { $before } → **{ $chance }**
tournament-build = **{ $chance }** { $name } · { $build }
tournament-result = { $winner } schlägt { $loser }
tournament-upset = 😱 **Sensation!** { $winner } hatte { $chance } gegen { $loser } und gewinnt
tournament-by-lot = 🎲 { $winner } spielt zweimal remis gegen { $loser } und gewinnt per Los
tournament-more = … und { $count } mehr unter **Details**.
tournament-favorites = 📈 Titelchancen: { $favorites }
tournament-next =
    { $is_live ->
        [yes] ⏳ { $round }: **jetzt spielen!** Ihr habt { $minutes } Minuten, um anzufangen. Auto spielt den Rest { $when } zu Ende.
       *[no] ⏳ { $round } { $when }.
    }
tournament-call = 📣 Ihr seid in der nächsten Runde: **{ $round }**.
tournament-being-played = Es laufen noch Matches. Die Runde endet mit dem letzten, oder { $when }.
tournament-next-round = Nächste Runde
tournament-my-build = Mein nächster Zug
tournament-details = Details
tournament-logs =
    { $menu ->
        [0] Einen Kampf nachlesen …
       *[other] Weitere Kämpfe …
    }
tournament-final = Finale: { $first } gegen { $second }
tournament-final-under-way = Die Halle hält den Atem an …
tournament-champion-title = 🏆 { $name }
tournament-champion = { $name } holt den Titel, im Finale gegen { $loser }!
tournament-champion-began = Bei der Auslosung lag die Chance dafür bei **{ $chance }**.
tournament-trophies =
    { $titles ->
        [one] 🏆 { $titles } Turniersieg
       *[other] 🏆 { $titles } Turniersiege
    }
tournament-alt = Der Turnierbaum: { $title }. Namen und Ergebnisse stehen unter Details.
tournament-picture-champion = Champion
tournament-picture-chances = Titelchance

## Bets

tournament-back = Auf den Titel wetten
tournament-back-whom = Die Bank zahlt zur exakten Quote. Auf wen setzt du?
tournament-back-menu =
    { $menu ->
        [0] Die Favoriten
        [1] Die Außenseiter
       *[other] Die Chancenlosen
    }
tournament-back-another = Jemand anderes
tournament-bet-choice = { $name } holt den Titel zu **{ $chance }**. Du hast { coins } und eine Wette.
tournament-bet-placed = Du hast { coins } auf den Titel für { $name } gesetzt und kannst { $win } gewinnen.
tournament-bets-closed = Gewettet wird zwischen Auslosung und erster Runde.
tournament-entrants-cannot-bet = Wer mitspielt, darf nicht auf das eigene Turnier wetten. Wetten sind fürs Publikum.

## Help

tournament-help-title = 🏟️ Turniere und offene Herausforderungen
tournament-help = `/tournament` eröffnet ein K.-o.-Turnier, bei dem alle hier mit einem Knopfdruck mitmachen. Es startet von selbst, spielt alle ein, zwei Minuten eine Runde und krönt einen Champion. Mit `entry` gibt es einen Topf, mit `starts_in` planst du einen Abend.
tournament-help-builds = **Bei Duellen** bauen alle aus 45 Punkten einen geheimen Zauberer. Keiner ist sicher: Jeder hat einen Konter. Bei der Auslosung werden alle mit ihrer exakten Titelchance gezeigt, und das Publikum kann wetten.
tournament-help-open = Für einen einzelnen Kampf gegen irgendwen häng `anyone:true` an `/duel`, `/battle`, `/war` oder `/match` an.

title-champion = Champion
title-legend = Lebende Legende
deed-tournament_won = Turniersiege
