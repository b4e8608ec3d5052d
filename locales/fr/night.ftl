night-name = Soirée jeux
night-about = Une fois par semaine, j’organise un tournoi avec des prix. On peut s’inscrire dès la veille, et personne n’a besoin d’être en ligne au début.
night-starts = ⏳ Ça commence { $when }. Inscris-toi maintenant, et tu joueras même si tu n’es pas là.
night-defender = 👑 { $name } remet son titre en jeu
night-prizes = 💰 C’est gratuit ! La 1re place rapporte { $first } pièces, la 2e { $second }, et toutes les autres { $others }. Qui fait les meilleurs pronostics en gagne { $forecaster }. Chaque membre qui joue marque des points pour la Coupe des Maisons.
night-encore = Les récompenses de la semaine ont déjà été distribuées, donc cette fois, c’est juste pour la gloire.
night-reminder = 🔔 La soirée jeux commence { $when } ! Viens participer, faire tes pronostics et regarder les combats.
night-others-get = 🪙 Chaque autre membre qui a joué reçoit { coins }.
night-forecaster-gets = Ça lui rapporte { coins }.
night-paid =
    { $is_cut ->
        [yes] 🎉 Tu as gagné { coins } à la soirée jeux. Tu as atteint la limite du jour pour les récompenses des soirées jeux.
       *[no] 🎉 Tu as gagné { coins } à la soirée jeux.
    }
cup-for-night-rule = 🎉 Participer à la soirée jeux : { $points } points, ou { $most } si tu gagnes
tournament-waiting =
    { $stage ->
        [begun] 🏟️ { $name } : le prochain tour commence { $when }. Fais tes pronostics !
        [joined] 🏟️ { $name } : ça commence { $when }. Tu participes !
       *[open] 🏟️ { $name } : ça commence { $when }. Tu peux encore participer.
    }
forecast-button = Pronostiquer
forecast-question =
    { $left ->
        [one] Qui va gagner ce combat ?
       *[other] Qui va gagner ce combat ? Il te reste { $left } pronostics à faire pour ce tour.
    }
forecast-chance = { $chance } de chances
forecast-worth = rapporte { $points } points
forecast-points = 🔮 Tes points de pronostic pour l’instant : { $points }
forecast-footer = Les pronostics sont gratuits. Moins ton choix a de chances de gagner, plus il te rapporte de points si tu as vu juste.
forecast-all-picked = ✅ Il n’y a plus rien à pronostiquer pour ce tour. Il se joue { $when }. Ensuite, appuie de nouveau sur **Pronostiquer**.
forecast-over = Ce tournoi est terminé.
forecast-too-late = C’est trop tard pour pronostiquer ce combat.
forecast-full = Il y a déjà { $limit } membres qui font des pronostics sur ce tournoi (le maximum).
forecast-best = 🔮 { $name } a fait les meilleurs pronostics, avec { $points } points.
title-oracle = Sixième Sens
stat-best_forecast = soirées jeux avec les meilleurs pronostics
