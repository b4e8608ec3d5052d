visitors-name = Visiteurs sauvages
visitors-about = Des { -creatures } sauvages passent 6 heures dans ce salon, à des heures variables entre 10:00 et 21:00. Chaque membre a un lancer par visite.
visitor-caught-by = { ball-emoji } Capturé par : { $names }
visitor-others =
    { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
visitor-missed-by = 💨 Lancers ratés : { $count }
visitor-throw = Lancer { -un-ball }
visitor-caught =
    { $joins_the_party ->
        [yes] 🎉 Ça bouge… ça bouge… clic ! Tu as capturé { $name }, qui rejoint ton équipe !
       *[no] 🎉 Ça bouge… ça bouge… clic ! Tu as capturé { $name }, qui t’attend dans ton ranch.
    }
visitor-new = 🆕 Un{ -e } { -nouveau-creature } dans { -ton-book } !
visitor-missed = 💨 Presque ! { $name } s’échappe { -du-ball }. Bonne chance pour la prochaine fois !
visitor-thrown =
    { $is_caught ->
        [yes] Tu as déjà capturé { $name }. Il n’y a qu’un lancer par personne.
       *[no] Tu as déjà lancé { -ton-ball } sur { $name }. Il n’y a qu’un lancer par personne.
    }
visitor-has-left = Ce visiteur a déjà repris la route.
visitor-enough = Tu as déjà capturé { $limit } visiteurs aujourd’hui (le maximum). Tu pourras relancer { -un-ball } { $when }.
visitor-waiting = { ball-emoji } Un { $name } sauvage est en visite. Tu as droit à un lancer, avec { $chance } de chances.
visitor-gift = 🎁 Visiteur rare pour le serveur
visitor-gift-about = { -Un-creature } rare s’installe dans ce salon pour 6 heures, et chaque membre a droit à un lancer. Tout le monde voit que l’invitation vient de toi.
visitor-gift-needs-a-server = Un visiteur a besoin d’un salon de serveur où les autres peuvent le voir. Tu n’as rien payé.
visitor-gift-too-many = Ce serveur a déjà { $limit } visiteurs invités. Réessaie quand l’un d’eux sera reparti. Tu n’as rien payé.
visitor-title = Visite sauvage : { $name }
visitor-terms = { ball-emoji } Un lancer gratuit par personne · **{ $chance }** de chances · Repart { $when }
visitor-left = 👋 Départ : { $when }
visitor-invited-by = 🎁 Offert par { $giver }
visitor-invited = 🎁 Offert par un membre généreux
