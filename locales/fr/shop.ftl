shop-button = Boutique
shop-heading = 🛍️ La boutique
shop-browse = Voir autre chose
shop-item =
    { $is_owned ->
        [yes] { $name } · à toi
       *[no] { $name } · { coins }
    }
shop-theme =
    🎨 Thème { $theme ->
        [slate] Ardoise
        [forest] Forêt
        [ember] Braise
        [ocean] Océan
        [starlight] Étoilé
        [royal] Royal
       *[midnight] Minuit
    }
shop-title = 🎖️ Titre « { $title } »
shop-title-word =
    { $title ->
        [dabbler] Dilettante
        [highroller] Gros Jeu
        [patron] Mécène de la Salle
        [tycoon] Magnat
       *[magnate] Roule sur l’Or
    }
shop-about-theme = Il habille ton profil et les images de tes duels, badges et matchs.
shop-about-title = Il figure sous ton nom sur ton profil.
shop-purse = 🪙 Tu as { coins }.
shop-short = Il te manque { coins }. Les quêtes et l’énigme rapportent chaque jour.
shop-buy = Acheter pour { coins }
shop-use = Utiliser
shop-in-use = Utilisé
shop-thanks = ✅ C’est à toi, et déjà en service.
shop-purse-changed = Ta bourse a changé entre-temps, donc rien n’a été acheté.
