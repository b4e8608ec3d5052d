visitors-name = Wilde Besucher
visitors-about = Wilde { -creatures } besuchen diesen Kanal für 6 Stunden, zu wechselnden Zeiten zwischen 10:00 und 21:00. Jedes Mitglied hat pro Besuch einen Wurf.
visitor-caught-by = { ball-emoji } Fang geglückt: { $names }
visitor-others =
    { $count ->
        [one] { $count } weiteres Mitglied
       *[other] { $count } weitere
    }
visitor-missed-by = 💨 Fehlwürfe: { $count }
visitor-throw = { -ball } werfen
visitor-caught =
    { $joins_the_party ->
        [yes] 🎉 Wackel … wackel … klick! Du hast { $name } gefangen. Dein Fang kommt in dein Team!
       *[no] 🎉 Wackel … wackel … klick! Du hast { $name } gefangen. Dein Fang wartet auf deiner Ranch.
    }
visitor-new = 🆕 Diese Art ist neu in { -deinem-book }!
visitor-missed = 💨 So knapp! { $name } hat sich befreit. Viel Glück beim nächsten Mal!
visitor-thrown =
    { $is_caught ->
        [yes] Du hast { $name } schon gefangen. Alle haben nur einen Wurf.
       *[no] Du hast schon { -einen-ball } auf { $name } geworfen. Alle haben nur einen Wurf.
    }
visitor-has-left = Dieser Besucher ist schon weitergezogen.
visitor-enough = Du hast heute schon { $limit } Besucher gefangen, mehr geht nicht. Du kannst { $when } wieder werfen.
visitor-waiting = { ball-emoji } { $name } ist aus der Wildnis zu Besuch. Du hast einen Wurf mit { $chance } Fangchance.
visitor-gift = 🎁 Seltener Besucher für den Server
visitor-gift-about = Ein{ -ein-nom } selten{ -adj-nom } { -creature } besucht diesen Kanal für 6 Stunden, und jedes Mitglied hat einen Wurf. Alle sehen, dass du { -ihn } eingeladen hast.
visitor-gift-needs-a-server = Ein Besucher braucht einen Serverkanal, in dem andere ihn sehen können. Du hast nichts bezahlt.
visitor-gift-too-many = Auf diesem Server sind schon { $limit } eingeladene Besucher. Versuch es noch mal, wenn einer weitergezogen ist. Du hast nichts bezahlt.
visitor-title = Wilder Besuch: { $name }
visitor-terms = { ball-emoji } Ein Gratiswurf für alle · **{ $chance }** Chance · Geht { $when }
visitor-left = 👋 Weitergezogen: { $when }
visitor-invited-by = 🎁 Ein Geschenk von { $giver }
visitor-invited = 🎁 Ein Geschenk von einem großzügigen Mitglied
