morning-name = Journal du matin
morning-about = Chaque jour à 9:00, je publie ce qui s’est passé ici la veille, avec des boutons pour les jeux du jour.
morning-title = ☀️ Aujourd’hui à Duelhall
morning-welcome = 👋 Salut ! À partir de maintenant, il se passe quelque chose chaque jour dans ce salon. Des Pokémon sauvages viendront, et tout le monde pourra les capturer. Deux fois par semaine, vous ferez un raid ensemble contre la forteresse d’un méchant. Et il y aura une soirée jeux avec des récompenses.
morning-today = Il y a une nouvelle énigme, de nouvelles quêtes et un nouvel essai pour chaque ceinture. Tout ça change de nouveau { $when }. Appuie sur **Et ensuite ?** pour voir ce qui t’attend.
morning-others =
    { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
morning-puzzle =
    { $days ->
        [one] 🧩 Étoiles de l’énigme d’hier : { $names }.
       *[other] 🧩 Étoiles de l’énigme d’hier : { $names }. Ce serveur en est à une série de 🔥 { $days } jours !
    }
morning-upset = 😱 Surprise du jour : { $name } a gagné un duel avec seulement { $chance } de chances.
morning-catch =
    { $is_shiny ->
        [yes] ✨ Capture du jour : { $name } a capturé un { $species } chromatique !
       *[no] 💎 Capture du jour : { $name } a capturé un { $species }, un Pokémon rare.
    }
morning-belt = 🥇 { $name } a remporté la { belt-name }.
morning-cup = 🏆 Coupe des Maisons : 🦁 Gryffondor { $gryffindor }, 🐍 Serpentard { $slytherin }
morning-night = 🎉 La soirée jeux commence { $when }. Inscrits pour l’instant : { $count }
morning-champion = 👑 { $name } a gagné la soirée jeux !
morning-boards = Classement
