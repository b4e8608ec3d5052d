morning-name = Journal du matin
morning-about = Chaque jour à 9:00, je publie ce qui s’est passé ici la veille, avec des boutons pour les jeux du jour.
morning-title = ☀️ Aujourd’hui à Duelhall
morning-greeting =
    { $number ->
        [0] Les portes sont ouvertes et les baguettes sortent du four. Oui, les magiques.
        [1] Qui a encore touillé la soupe avec son épée ?
        [2] Ça remue dans les hautes herbes. C’est sûrement le vent. Sûrement.
        [3] L’arène a été balayée. Évite juste de regarder dans les coins.
        [4] Nouvelle semaine, nouvelle Coupe des Maisons !
        [5] Les hiboux sont de retour. Pas de courrier, mais de chouettes potins.
       *[6] Les capitaines ont passé la nuit sur leurs plans. Ce serait dommage que quelqu’un vienne tout gâcher…
    }
morning-today = Il y a une nouvelle énigme, de nouvelles quêtes et un nouvel essai pour chaque ceinture. Appuie sur **Et ensuite ?** pour voir ce qui t’attend.
morning-others =
    { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
morning-puzzle =
    { $days ->
        [one] 🧩 L’énigme d’hier a été résolue par { $names }.
       *[other] 🧩 L’énigme d’hier a été résolue par { $names }. Ce serveur en est à une série de 🔥 { $days } jours !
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
morning-boards = Classement
