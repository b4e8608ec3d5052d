tournament-name =
    { $game ->
        [war] Kriegsturnier
        [match] { -creature-compound }-Turnier
       *[duel] Duellturnier
    }
tournament-open = Turnier erstellen
tournament-another = Neues Turnier

## The lobby

tournament-pitch =
    { $game ->
        [war] Verteil heimlich deinen Stahl und überliste einen Gegner nach dem anderen.
        [match] Kämpf mit 3 { -creatures-dative }. Fehlende kannst du dir leihen.
       *[duel] Alle bekommen einen geheimen Zauberer. Wer einmal verliert, ist raus.
    }
tournament-pot = 💰 Mitmachen kostet { coins }. Münzen im Preistopf: **{ $pot }**. Platz 1 bekommt { $first } %, Platz 2 bekommt { $second } %.
tournament-pot-capped = Du kannst pro Tag nur { coins } von anderen Mitgliedern gewinnen. Was darüber liegt, geht an die zurück, die verloren haben.
tournament-empty = Noch ist niemand dabei.
tournament-entrants = 👥 **Dabei ({ $count }):** { $names }
tournament-earlier-entrants = { $count } schon länger dabei
tournament-join = Mitmachen
tournament-leave = Aussteigen
tournament-start = Start
tournament-you-are-in = ✅ Du bist dabei! Nur du siehst deine Auswahl. Du kannst sie ändern, bis das Turnier { $when } beginnt.
tournament-you-are-in-live = ✅ Du bist dabei! Drück **{ $button }**, sobald eine Runde beginnt.
tournament-prize-pool = 💰 Im Preistopf: **{ coins }**.
tournament-prize = { $name } bekommt { coins }.
tournament-prize-cut = Der Preis ist kleiner, weil niemand pro Tag mehr als { coins } von anderen Mitgliedern gewinnen kann. Offene Wetten zählen dabei mit. Der Rest ging an die anderen zurück.
tournament-no-member-won = Kein Mitglied hat das Finale erreicht, deshalb haben alle ihr Startgeld zurückbekommen.
tournament-one-member-won = Computergegner gewinnen keine Münzen, deshalb bekommt das einzige Mitglied im Finale den ganzen Preistopf.
tournament-cancelled = Dieses Turnier wurde abgesagt. Startgelder und offene Wetten wurden zurückgezahlt.
tournament-cut-short = Die Serververwaltung hat dieses Turnier vorzeitig beendet. Weil es um Münzen ging, wurden die restlichen Runden sofort gespielt.
tournament-nobody-came = Niemand hat mitgemacht, deshalb fällt das Turnier aus.
tournament-too-late = Dafür ist es zu spät. Das Turnier ist schon weitergegangen.
tournament-look = Turnier ansehen
tournament-gone = Dieses Turnier ist zu lange her.
tournament-full = Dieses Turnier ist voll ({ $limit } Plätze). Du kannst aber zuschauen und nach dem Start darauf wetten, wer Champion wird.
tournament-not-in = Du bist in diesem Turnier nicht dabei.
tournament-nobody-in = Noch ist niemand dabei. Drück zuerst **{ $button }**, dann füllen Computergegner die freien Plätze.
tournament-not-yet = Das Turnier geht { $when } automatisch weiter. Nur die Turnierleitung oder die Serververwaltung kann die Wartezeit überspringen.
tournament-not-yours-to-cancel = Nur die Turnierleitung kann ein Turnier absagen, und nur vor dem Start. Die Serververwaltung kann es jederzeit absagen.
tournament-managers-only = Hier darf nur die Serververwaltung Turniere erstellen. Frag dort nach oder versuch `/duel anyone:true`.
tournament-too-many-open = Auf diesem Server laufen schon { $limit } Turniere, mehr geht nicht. Mach bei einem mit oder warte, bis eins endet.
tournament-also-open = Weitere Turniere hier:
tournament-listed =
    { $has_begun ->
        [yes] { $number }. **{ $name }** · 👥 { $count } · nächste Runde { $when }
       *[no] { $number }. **{ $name }** · 👥 { $count } · beginnt { $when }
    }
tournament-show = Nr. { $number } zeigen
tournament-too-many-today = Du hast heute schon { $limit } Turniere erstellt, mehr geht nicht.

## The rounds

tournament-draw = Turnierbaum
tournament-round =
    { $players ->
        [2] Finale
        [4] Halbfinale
        [8] Viertelfinale
        [16] Achtelfinale
       *[other] Runde der { $players }
    }
tournament-title-chances = Die Zauberer sind enthüllt! So stehen die **Chancen auf den Turniersieg**:
tournament-chance = { $name } { $chance }
tournament-result = { $winner } schlägt { $loser }
tournament-upset = 😱 **Sensation!** { $winner } schlägt { $loser }. Die Chance lag nur bei { $chance }
tournament-by-lot = 🎲 { $winner } spielt zweimal unentschieden gegen { $loser } und gewinnt dann den Münzwurf
tournament-more = … und { $count } mehr. Drück **Details**, um alles zu sehen.
tournament-next =
    { $is_live ->
        [yes] ⏳ { $round }: **Jetzt spielen!** Ihr habt { $minutes } Minuten, um euer Match zu starten. Matches, die { $when } noch laufen, spielt die Automatik zu Ende.
       *[no] ⏳ Als Nächstes: { $round }, { $when }.
    }
tournament-call = 📣 Ihr seid in der nächsten Runde: **{ $round }**.
tournament-being-played = Es laufen noch Matches. Die Runde endet, wenn das letzte Match vorbei ist, spätestens aber { $when }.
tournament-next-round = Nächste Runde
tournament-my-build = Mein Kriegsplan
tournament-details = Details
tournament-logs =
    { $menu ->
        [0] Einen Kampf nachlesen …
       *[other] Weitere Kämpfe …
    }
tournament-final = Finale: { $first } gegen { $second }
tournament-final-under-way = Die Halle hält den Atem an …
tournament-champion-title = 🏆 { $name }
tournament-champion = { $name } schlägt { $loser } im Finale und ist Champion!
tournament-champion-began = Am Anfang lag die Chance auf den Turniersieg bei **{ $chance }**.
tournament-trophies =
    { $titles ->
        [one] 🏆 { $titles } Turniersieg
       *[other] 🏆 { $titles } Turniersiege
    }
tournament-alt = Der Turnierbaum ({ $title }). Drück Details, um Namen und Ergebnisse zu sehen.
tournament-picture-champion = Champion

## Bets

tournament-back = Auf den Champion wetten
tournament-back-whom = Wer gewinnt das Turnier? Je kleiner die Chance, desto mehr bringt deine Wette.
tournament-back-menu =
    { $menu ->
        [0] Die Favoriten
        [1] Die Außenseiter
       *[other] Die krassen Außenseiter
    }
tournament-back-another = Jemand anderes
tournament-bet-choice = { $name } hat eine Chance von **{ $chance }** auf den Turniersieg. Du hast { coins } und kannst einmal wetten.
tournament-bet-placed = Du setzt { coins } darauf, dass { $name } Champion wird. Wenn du recht hast, gewinnst du { $win }.
tournament-bets-closed = Du kannst nur wetten, wenn der Turnierbaum schon feststeht und die erste Runde noch nicht begonnen hat.
tournament-entrants-cannot-bet = Du kannst nicht auf ein Turnier wetten, bei dem du selbst mitspielst.

## Help

tournament-help-title = 🏟️ Turniere und offene Herausforderungen
tournament-help = Mit `/tournament` erstellst du ein Turnier, bei dem alle hier mitmachen können. Wer einmal verliert, ist raus. Es startet automatisch, und alle ein bis zwei Minuten wird eine Runde gespielt. Mit `entry` spielt ihr um einen Preistopf, mit `starts_in` geht es später los.
tournament-help-builds = **In Duellturnieren** bauen alle aus 45 Punkten einen geheimen Zauberer. Jeder Zauberer hat eine Schwäche. Sobald der Turnierbaum feststeht, siehst du alle Siegchancen, und wer zuschaut, kann auf den Champion wetten.
tournament-help-open = Für einen einzelnen Kampf gegen jemanden, der gerade da ist, häng `anyone:true` an `/duel`, `/battle`, `/war` oder `/match` an.

title-champion = Champion
title-legend = Lebende Legende
stat-tournament_won = Turniersiege
tournament-closed = Jetzt kann niemand mehr mitmachen.
