morning-name = Journal du matin
morning-about = Chaque matin, je publie les meilleurs moments de la veille, avec des boutons pour les jeux du jour.
morning-title = ☀️ { weekday } à Duelhall
morning-welcome = 👋 Salut ! Il se passera quelque chose ici chaque jour : des visiteurs sauvages à capturer, des raids en équipe et une soirée jeux avec des prix. Appuie sur un bouton pour jouer.
morning-others =
    { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
morning-puzzle = 🧩 Série d’énigmes du serveur : { $days } jours
morning-cup = 🏆 Coupe des Maisons : { scarlet-emoji } { -scarlet-house } { $scarlet }, { green-emoji } { -green-house } { $green }
morning-night = 🎉 Soirée jeux : { $when } · Inscrits pour l’instant : { $count }
morning-boards = Classement
morning-yesterday = **Hier**
moment-line = { $heading } : { $name }
moment-upset = Victoire surprise
moment-shiny = Capture chromatique
moment-rare = Capture rare
moment-catch = Belle capture
moment-badge = Nouveau badge
moment-puzzle = Étoiles de l’énigme
moment-champion = Couronne de la soirée jeux
picture-morning = Un sorcier, une créature sauvage et un guerrier attendent que quelqu’un joue.
