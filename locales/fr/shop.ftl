shop-button = Boutique
shop-heading = 🛍️ La boutique
shop-browse = Voir d’autres objets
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
shop-about-theme = Ce thème change les couleurs de ton profil et des images de tes duels, badges et matchs.
shop-about-title = Ce titre s’affiche sous ton nom sur ton profil.
shop-purse = 🪙 Tu as { coins }.
shop-short = Il te manque { coins }. Tu peux en gagner chaque jour avec les quêtes et l’énigme.
shop-buy = Acheter pour { coins }
shop-use = Activer
shop-in-use = Activé
shop-thanks = ✅ C’est à toi, et c’est déjà activé.
shop-purse-changed = Ton nombre de pièces a changé depuis que tu as ouvert cet écran, donc rien n’a été acheté. Vérifie-le et réessaie.
