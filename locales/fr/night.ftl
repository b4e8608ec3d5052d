night-name = Soirée jeux
night-about = Une fois par semaine, j’organise un tournoi avec des prix. On peut s’inscrire dès la veille, et personne n’a besoin d’être en ligne au début.
night-starts = ⏳ Ça commence { $when }. Tu joueras même si tu n’es pas là.
night-defender = 👑 { $name } remet son titre en jeu
night-prizes = 💰 C’est gratuit ! Le champion gagne { $first } pièces, et tout le monde au moins { $others } (une fois par semaine).
night-reminder = 🔔 La soirée jeux commence { $when } ! Viens participer, faire tes pronostics et regarder les combats.
night-paid = 🎉 Tu as gagné { coins } à la soirée jeux.
tournament-waiting =
    { $has_begun ->
        [yes] 🏟️ { $name } : le prochain tour commence { $when }. Pronostique le gagnant !
       *[no] 🏟️ { $name } : ça commence { $when }. Tu peux encore t’inscrire.
    }
forecast-button = Pronostiquer
forecast-question = Choisis quelqu’un qui va gagner son prochain combat. C’est gratuit, et un outsider rapporte plus de points.
forecast-chance = { $chance } de chances
forecast-worth = { $name } bat { $other } · { $points } points
forecast-points = 🔮 Tes points de pronostic pour l’instant : { $points }
forecast-all-picked = ✅ C’est tout pour ce tour. Les combats ont lieu { $when }, puis tu pourras de nouveau pronostiquer.
forecast-over = Ce tournoi est terminé.
forecast-too-late = C’est trop tard pour pronostiquer ce combat.
forecast-full = Il y a déjà { $limit } membres qui font des pronostics sur ce tournoi (le maximum).
forecast-best = 🔮 { $name } a fait les meilleurs pronostics, avec { $points } points.
title-oracle = Sixième Sens
stat-best_forecast = soirées jeux avec les meilleurs pronostics
night-help = {"**"}La soirée jeux** rapporte { $first } pièces au 1er, { $second } au 2e et { $others } aux autres. Choisis un gagnant à chaque tour, et les meilleurs pronostics gagnent { $forecaster }. Elle te paie une fois par semaine, tous serveurs confondus.
night-paid-already = 🎉 La soirée jeux paie une fois par semaine, et tu as déjà eu tes pièces. Celle-ci était pour la gloire !
tournament-you-host = C’est toi qui organises, tu peux donc lancer plus tôt ou annuler. À moins de 4 inscrits, l’ordi complète.
tournament-controls = Gérer ce tournoi…
