board-needs-a-server = Les classements et la Coupe des Maisons appartiennent aux serveurs. Joue dans l’un d’eux pour y figurer.
board-place = nº { $place }
board-line = { $place } { $name } · { $score }
board-empty = Personne pour l’instant. La première place est à prendre.
board-own-place = 📍 { $name } est nº { $place } avec { $score }.
board-far-place = 📍 { $name } a { $score }, et n’est pas encore parmi les { $places } premiers.
board-unranked = 📍 { $name } ne figure pas encore au classement. { $way_in }
board-period =
    { $is_all_time ->
        [yes] Depuis toujours
       *[no] Cette saison
    }
board-period-footer =
    { $is_all_time ->
        [yes] Gagné sur ce serveur, par les membres qui y ont joué ces 60 derniers jours.
       *[no] Gagné sur ce serveur ce mois-ci. Le 1er, tout le monde repart de zéro.
    }
board-coins = Pièces
board-coins-title = 🪙 Les plus riches
board-coins-way-in = Gagne des pièces ici pour entrer au classement.
