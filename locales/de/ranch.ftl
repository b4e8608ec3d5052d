hall-of-fame-title = 🏆 Ruhmeshalle · { region }
hall-of-fame = 🎉 { $name } hat alle 8 Orden, mit **{ $stars } von { $most }** Sternen!
hall-of-fame-next = Beginn eine **neue Reise** mit ein{ -ein-dat } Partner-{ -creature }. Oder du kannst mit diesem Team **weitermachen** und gegen immer stärkere { -creatures } kämpfen.
hall-of-fame-picture = Ruhmeshalle
hall-of-fame-alt = { $name } samt Team in der Ruhmeshalle von { region }, mit { $stars } Sternen.
journey-new = Neue Reise
journey-carry-on = Weitermachen
journey-title = 🧭 Eine neue Reise · { region }
journey-explained = Wähl dein{ -ein-acc } Partner-{ -creature }. Ihr fangt beide auf Level 1 an, und der Rest deines Teams zieht auf deine Ranch. Deine Items behältst du.
journey-best = ⭐ Deine besten Ergebnisse hier ergeben zusammen { $stars } von { $most } Sternen.
journey-with = Mit { $name } losziehen
journey-own-partner = Oder nimm { -einen } deiner eigenen { -creatures }
journey-other-region = Andere Region wählen
journey-region = { region } · ⭐ { $stars }/{ $most }
journey-not-now = Jetzt nicht
journey-question = Du bist auf Level { $level }. Eine neue Reise setzt dich und deinen Partner endgültig auf Level 1 zurück, und dein Partner verliert alle Boosts. Deine anderen { -creatures } behalten ihre auf der Ranch. Bist du sicher?
journey-sure = Ja, neu anfangen
journey-not-yet = Gewinn erst { $badges } Orden auf dieser Reise. Dann kannst du eine neue beginnen.
ranch-button = Ranch
ranch-title = 🏡 Ranch von { $name } ({ $count } von { $limit })
ranch-empty = Hier wohnt noch niemand. Wenn du ein{ -ein-acc } { -creature } fängst und schon 6 im Team hast, zieht { -einer } auf deine Ranch.
ranch-showing = **{ $filter }** · { $count } { creatures-counted } · Seite { $page } von { $pages }
ranch-footer = Ein goldener Ring heißt schillernd, ein lila Ring heißt selten. Mit `/ranch search:` suchst du nach einem Namen.
ranch-inspect = Ein{ -ein-acc } { -creature } ansehen
ranch-item = { $name }, Level { $level }
ranch-filter = Zeig nur …
ranch-filter-all = Alle
ranch-filter-shiny = ✨ Schillernd
ranch-previous = Zurück
ranch-next = Weiter
ranch-back = Zurück zur Ranch
ranch-details-footer = Mit `/trade` kannst du dies{ -adj-acc } { -creature } tauschen.
ranch-join-team = Ins Match-Team
ranch-release = Freilassen
ranch-release-sure = Ja, freilassen
ranch-release-question = { $name } (Level { $level }) freilassen? Das ist ein Abschied für immer.
ranch-released = 👋 { $name } ist zurück in der Wildnis.
ranch-tidy = Doppelte freilassen
ranch-tidy-question =
    Willst du { $count ->
        [one] { $count } doppelt{ -adj-acc } { creatures-counted }
       *[other] { $count } doppelte { creatures-counted }
    } für immer freilassen? Du behältst { -den } stärkst{ -weak-acc } jeder Art und alle, die schillernd sind, einen Spitznamen haben oder in deinem Match-Team sind.
ranch-tidy-sure = Ja, { $count } freilassen
ranch-tidied =
    { $count ->
        [one] 👋 Du hast { $count } doppelt{ -adj-acc } { creatures-counted } freigelassen.
       *[other] 👋 Du hast { $count } doppelte { creatures-counted } freigelassen.
    }
ranch-full =
    Auf deine Ranch passen { $limit } { -creatures }, und der Platz reicht nicht. Lass dort { $lacking } { $lacking ->
        [one] { -creature }
       *[other] { -creatures }
    } frei und versuch es noch mal. Du hast nichts verloren.
ranch-gone = Dies{ -adj-nom } { -creature } ist nicht mehr auf deiner Ranch.
ranch-picture-summary = { -creatures }: { $count } · Arten: { $species } · Schillernd: { $shinies }
ranch-alt = Die Ranch von { $name }. { $summary }
ranch-release-shiny = ✨ Dies{ -adj-nom } { -creature } ist **schillernd**!
ranch-release-last = ⚠️ Du hast sonst kein{ -ein-acc } { -creature } dieser Art.
ranch-release-on-the-team = 🥊 Dies{ -adj-nom } { -creature } ist in deinem Match-Team.
ranch-take-along = In mein Team
ranch-joined-the-party = 🎒 { $name } kommt in dein Team!
ranch-no-room-in-the-party = Dein Team ist voll, oder du steckst mitten in einem Kampf.
creatures-counted =
    { $count ->
        [one] { -creature }
       *[other] { -creatures }
    }
