shop-button = Shop
shop-heading = 🛍️ Der Shop
shop-browse = Andere Artikel ansehen
shop-item =
    { $is_owned ->
        [yes] { $name } · gehört dir
       *[no] { $name } · { coins }
    }
shop-theme =
    🎨 Design { $theme ->
        [slate] Schiefer
        [forest] Wald
        [ember] Glut
        [ocean] Ozean
        [starlight] Sternenlicht
        [royal] Königlich
       *[midnight] Mitternacht
    }
shop-title = 🎖️ Titel „{ $title }“
shop-title-word =
    { $title ->
        [dabbler] Hobbyheld
        [highroller] Hoher Einsatz
        [patron] Stütze der Halle
        [tycoon] Großes Tier
       *[magnate] Steinreich
    }
shop-about-theme = Dieses Design ändert die Farben deines Profils und deiner Bilder von Duellen, Orden und Matches.
shop-about-title = Dieser Titel steht in deinem Profil unter deinem Namen.
shop-purse = 🪙 Du hast { coins }.
shop-short = Du brauchst noch { coins }. Mit Aufgaben und dem Rätsel kannst du jeden Tag mehr verdienen.
shop-buy = Für { coins } kaufen
shop-use = Verwenden
shop-in-use = Aktiv
shop-thanks = ✅ Das gehört jetzt dir und ist schon aktiv.
shop-purse-changed = Dein Münzstand hat sich inzwischen geändert, deshalb wurde nichts gekauft. Schau ihn dir an und versuch es noch mal.
