morning-name = Journal du matin
morning-about = Chaque jour à 9:00, je publie ce qui s’est passé ici la veille, avec des boutons pour les jeux du jour.
morning-title = ☀️ Aujourd’hui à Duelhall
morning-welcome = 👋 Salut ! À partir de maintenant, il se passe quelque chose chaque jour dans ce salon. Des Pokémon sauvages viendront, et tout le monde pourra les capturer. Deux fois par semaine, vous ferez un raid ensemble contre la forteresse d’un méchant. Et il y aura une soirée jeux avec des récompenses.
morning-greeting =
    { $number ->
        [0] Les portes sont ouvertes et les baguettes sortent du four. Oui, les magiques.
        [1] Qui a encore touillé la soupe avec son épée ?
        [2] Ça remue dans les hautes herbes. C’est sûrement le vent. Sûrement.
        [3] L’arène a été balayée. Évite juste de regarder dans les coins.
        [4] La Coupe des Maisons vient d’être astiquée. Merci d’arrêter d’y manger vos céréales.
        [5] Les hiboux sont de retour. Pas de courrier, mais de chouettes potins.
       *[6] Les capitaines ont passé la nuit sur leurs plans. Ce serait dommage que quelqu’un vienne tout gâcher…
    }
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
