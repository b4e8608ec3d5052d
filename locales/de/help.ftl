help-title = 🏰 Willkommen in Duelhall
help-welcome = 🧭 `/play` zeigt dir, was als Nächstes dran ist.
    🪄 `/duel` startet ein Zaubererduell.
    🌿 `/catch` findet ein{ -ein-acc } wild{ -adj-acc } { -creature }.
    ⚔️ `/battle` schickt einen Krieger in den Kampf.
    🎁 `/daily` bringt dir Münzen.
play-title = 🧭 Das wartet auf dich
play-nothing-waits = ✅ Du hast alles erledigt! Nachschub gibt es { $when }. Bis dahin kannst du diese drei Spiele spielen, so oft du willst.
play-help = Hilfe
help-read-about = Mehr über …
help-commands = 📋 Alle Befehle
play-something-else = Etwas anderes …
