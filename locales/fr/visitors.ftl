visitors-name = Visiteurs sauvages
visitors-about = À 12:00 et à 18:00, un Pokémon sauvage s’installe dans ce salon pour 6 heures. Chaque membre a droit à un lancer.
visitor-title =
    { $has_left ->
        [yes] { $name } a repris la route
       *[no] Un { $name } sauvage vous rend visite !
    }
visitor-terms = Tout le monde a droit à un lancer gratuit, avec **{ $chance }** de chances. Rien ne presse, vous pouvez tous en capturer un. Il repart { $when }.
visitor-thanks = 🎁 Merci à { $giver } de l’avoir invité !
visitor-thanks-somebody = 🎁 Un membre généreux l’a invité.
visitor-caught-by = 🔴 Capturé par : { $names }
visitor-missed-by = 💨 Lancers ratés : { $count }
visitor-throw = Lancer une Poké Ball
visitor-caught = 🎉 Ça bouge… ça bouge… clic ! Tu as capturé { $name }. Il t’attend dans ton ranch.
visitor-new = 🆕 Un nouveau Pokémon dans ton Pokédex !
visitor-missed = 💨 Presque ! { $name } s’échappe de la Poké Ball. Bonne chance pour la prochaine fois !
visitor-thrown =
    { $is_caught ->
        [yes] Tu as déjà capturé { $name }. Il n’y a qu’un lancer par personne.
       *[no] Tu as déjà lancé ta Poké Ball sur { $name }. Il n’y a qu’un lancer par personne.
    }
visitor-has-left = Ce visiteur a déjà repris la route.
visitor-enough = Tu as déjà capturé { $limit } visiteurs aujourd’hui (le maximum). Tu pourras relancer une Poké Ball { $when }.
visitor-waiting = 🔴 Un { $name } sauvage est en visite. Tu as droit à un lancer, avec { $chance } de chances.
visitor-gift = 🎁 Visiteur rare pour le serveur
visitor-gift-about = Un Pokémon rare s’installe dans ce salon pour 6 heures, et chaque membre a droit à un lancer. Tout le monde voit que l’invitation vient de toi.
visitor-gift-needs-a-server = Un visiteur a besoin d’un salon de serveur où les autres peuvent le voir. Tu n’as rien payé.
visitor-gift-too-many = Ce serveur a déjà { $limit } visiteurs invités. Réessaie quand l’un d’eux sera reparti. Tu n’as rien payé.
