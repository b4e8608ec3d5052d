shop-button = Laden
shop-heading = 🛍️ Der Laden
shop-browse = Etwas anderes ansehen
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
shop-about-theme = Es schmückt dein Profil und die Bilder deiner Duelle, Orden und Matches.
shop-about-title = Er steht in deinem Profil unter deinem Namen.
shop-purse = 🪙 Du hast { coins }.
shop-short = Das ist um { coins } zu wenig. Aufgaben und das Rätsel zahlen jeden Tag.
shop-buy = Für { coins } kaufen
shop-use = Verwenden
shop-in-use = In Gebrauch
shop-thanks = ✅ Gehört dir und ist in Gebrauch.
shop-purse-changed = Dein Beutel hat sich inzwischen geändert, daher wurde nichts gekauft.
