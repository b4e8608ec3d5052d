board-needs-a-server = Les classements et la Coupe des Maisons n’existent que sur les serveurs. Joue sur un serveur pour entrer au classement.
board-place = nº { $place }
board-line = { $place } { $name } · { $score }
board-empty = Il n’y a encore personne. À toi la première place !
board-own-place = 📍 { $name } est nº { $place } avec un score de { $score }.
board-far-place = 📍 { $name } a un score de { $score } et n’est pas encore dans le top { $places }.
board-unranked = 📍 { $name } ne figure pas encore au classement. { $way_in }
board-period =
    { $is_all_time ->
        [yes] Depuis toujours
       *[no] Ce mois-ci
    }
fame-tab = Palmarès
fame-title = 🏛️ Palmarès
fame-empty = À la fin de chaque mois, le numéro 1 de chaque classement est inscrit ici.
fame-earlier = Mois précédents
season-heading =
    🏛️ **Vainqueurs { $month ->
        [1] de janvier
        [2] de février
        [3] de mars
        [4] d’avril
        [5] de mai
        [6] de juin
        [7] de juillet
        [8] d’août
        [9] de septembre
        [10] d’octobre
        [11] de novembre
       *[12] de décembre
    } { $year }**
season-winner = 🥇 { $board } : { $name } ({ $score })
board-period-footer =
    { $is_all_time ->
        [yes] Tout ce qui a été gagné sur ce serveur. Seuls les membres qui ont joué ici ces 60 derniers jours sont affichés.
       *[no] Ce qui a été gagné sur ce serveur ce mois-ci. Les scores repartent de zéro le 1er de chaque mois.
    }
board-coins = Pièces
board-coins-title = 🪙 Le plus de pièces gagnées
board-coins-way-in = Gagne des pièces sur ce serveur pour entrer au classement.
board-others = Autres classements…
