cup-name = Coupe des Maisons
cup-tab = Coupe
cup-title = 🏆 La Coupe des Maisons
cup-level = Les maisons sont à égalité.
cup-leads = { $house } est en tête.
cup-awarded = La coupe de cette semaine se termine { $when }. Chaque membre qui a marqué pour la maison gagnante recevra { coins }.
cup-house-line =
    { $is_mine ->
        [yes] **{ $house }** · { $score } · ta maison
       *[no] **{ $house }** · { $score }
    }
cup-house-fixed = 🏆 Tu as déjà marqué pour { $house } cette semaine, donc tu restes dans cette maison. Tu pourras en changer { $when }.
cup-way-in = Gagne n’importe quel combat pour marquer.
cup-past = **Coupes gagnées** · { scarlet-emoji } { -scarlet-house } { $scarlet } · { green-emoji } { -green-house } { $green }
cup-past-week = Semaine du { $day } : { $outcome }
cup-past-podium = Meilleurs scores : { $names }
cup-won = **{ $house }** remporte la coupe, { $high } à { $low } !
cup-tied = Les deux maisons ont un score de { $high }. C’est une égalité, donc personne ne remporte la coupe.
cup-ceremony-title = 🏆 Résultats de la Coupe des Maisons
cup-prizes = Chaque membre qui a marqué pour { $house } reçoit { coins }.
cup-new-week = Une nouvelle semaine commence, et les deux maisons repartent de zéro.
cup-news = 🏆 Pendant ton absence, la semaine du { $day } s’est terminée. { $outcome }
cup-your-prize = Tu as marqué pour la maison gagnante, donc tu as reçu { coins } !
cup-picture-won = { $house } gagne !
cup-alt = Une barre pour le score de chaque maison. { $lead }

cup-help-title = 🏆 Les pièces et la Coupe des Maisons
cup-help-coins = **Les pièces** ne sont pas du vrai argent. Tu ne peux ni les acheter ni les vendre. Gagnes-en avec `/daily`, les quêtes, les { -creatures } et le colisée, puis dépense-les en objets, en mises et en paris. Tu peux gagner jusqu’à { $limit } pièces par jour contre les autres membres.
cup-help = La **Coupe des Maisons** revient chaque lundi à la maison qui a le plus de points. Les { $members } meilleurs membres de chaque maison comptent.
cup-rolled =
    { $counts ->
        [yes] 🎲 { $name } fait { $roll } pour { $house } à la Coupe des Maisons.
       *[no] 🎲 { $name } fait { $roll } pour { $house }, mais a déjà trois lancers au moins aussi bons.
    }
cup-rule = Ta première victoire de chaque jour lance un dé pour ta maison, et tes trois meilleurs lancers de la semaine comptent.
