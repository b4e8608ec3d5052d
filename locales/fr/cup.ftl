cup-name = Coupe des Maisons
cup-tab = Coupe
cup-title = 🏆 La Coupe des Maisons
cup-scored =
    { $points ->
        [one] 🏆 { $name } marque { $points } point pour { $house }.
       *[other] 🏆 { $name } marque { $points } points pour { $house }.
    }
cup-level = Les maisons sont à égalité.
cup-leads = { $house } est en tête.
cup-awarded = La coupe sera remise { $when }, avec { coins } pour chaque vainqueur.
cup-house-line =
    { $is_mine ->
        [yes] **{ $house }** · { $score } · ta maison
       *[no] **{ $house }** · { $score }
    }
cup-house-fixed = 🏆 Tu as marqué pour { $house } cette semaine, tu y restes donc. Tu pourras changer de maison { $when }.
cup-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
cup-way-in = Gagne ton premier duel du jour, une arène ou une bataille pour entrer au classement.
cup-week-of = Semaine du { $day }
cup-past = **Coupes passées** · 🦁 { $gryffindor } · 🐍 { $slytherin }
cup-past-week = Semaine du { $day } : { $outcome }
cup-past-podium = Son podium : { $names }
cup-won = **{ $house }** remporte la coupe, { $high } à { $low } !
cup-tied = Égalité à { $high } : personne n’emporte la coupe.
cup-ceremony-title = 🏆 Remise de la Coupe des Maisons
cup-prizes = Quiconque a marqué pour { $house } reçoit { coins }.
cup-new-week = Une nouvelle semaine commence, et les deux maisons repartent de zéro.
cup-news = 🏆 En ton absence, la semaine du { $day } s’est achevée. { $outcome }
cup-your-prize = Tu as marqué pour les vainqueurs et reçu { coins }.
cup-picture-won = { $house } gagne !
cup-alt = Une barre pour le score de chaque maison. { $lead }
cup-today = 🏆 Points de coupe du jour : { $feats }

cup-help-title = 🏆 Les pièces et la Coupe des Maisons
cup-help-coins = **Les pièces** sont une monnaie de jeu, jamais vendue ni convertie. Elles viennent de `/daily`, de l’aventure et du colisée, et partent en potions, Balls, mises et paris. Tu peux en gagner jusqu’à { $limit } par jour aux autres membres.
cup-help =
    {"**"}La Coupe des Maisons** revient chaque lundi à la maison au meilleur score : les points de ses membres, du meilleur au moins bon, chacun pesant 80 % du précédent. Chaque point compte, et une petite maison peut gagner. Tu marques trois fois par jour sur chaque serveur :
