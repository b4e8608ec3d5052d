hall-of-fame-title = 🏆 Panthéon · { region }
hall-of-fame = 🎉 { $name } a les 8 badges, avec **{ $stars } étoiles sur { $most }** !
hall-of-fame-next = Tu peux commencer un **nouveau voyage** avec un seul partenaire, ou **continuer** avec cette équipe contre des Pokémon de plus en plus forts.
hall-of-fame-picture = Panthéon
hall-of-fame-alt = { $name } et son équipe au Panthéon de la région { region }, avec { $stars } étoiles.
journey-new = Nouveau voyage
journey-carry-on = Continuer
journey-title = 🧭 Un nouveau voyage · { region }
journey-explained = Choisis ton partenaire. Vous commencez tous les deux au niveau 1, et le reste de ton équipe part au ranch. Tu gardes tes objets.
journey-best = ⭐ Total de tes meilleurs résultats ici : { $stars } sur { $most } étoiles.
journey-with = Partir avec { $name }
journey-own-partner = Ou emmène un de tes Pokémon
journey-other-region = Choisir une autre région
journey-region = { region } · ⭐ { $stars }/{ $most }
journey-not-now = Pas maintenant
journey-not-yet = Gagne d’abord { $badges } badges pendant ce voyage. Tu pourras ensuite en commencer un nouveau.
ranch-button = Ranch
ranch-title = 🏡 Ranch · { $name } ({ $count } sur { $limit })
ranch-empty = Personne ne vit encore ici. Quand tu captures un Pokémon alors que tu en as déjà 6 dans ton équipe, l’un d’eux part au ranch.
ranch-showing = **{ $filter }** · { $count } Pokémon · page { $page } sur { $pages }
ranch-footer = Les Pokémon cerclés d’or sont chromatiques, et ceux cerclés de violet sont rares. Pour chercher un nom, utilise `/ranch search:`.
ranch-inspect = Voir un Pokémon
ranch-item = { $name }, niveau { $level }
ranch-filter = Afficher seulement…
ranch-filter-all = Tous
ranch-filter-shiny = ✨ Chromatique
ranch-previous = Précédent
ranch-next = Suivant
ranch-back = Retour au ranch
ranch-details-footer = Pour échanger ce Pokémon, utilise `/trade`.
ranch-join-team = Ajouter au trio de match
ranch-release = Relâcher
ranch-release-sure = Oui, le relâcher
ranch-release-question =
    { $is_shiny ->
        [yes] { $name } est **chromatique** ! Si tu le relâches, tu le perds pour toujours. Tu veux vraiment le relâcher ?
       *[no] { $name } est ton seul Pokémon de cette espèce. Si tu le relâches, tu le perds pour toujours. Tu veux vraiment le relâcher ?
    }
ranch-released = 👋 { $name } retourne dans la nature.
ranch-tidy = Relâcher les doublons
ranch-tidy-question = Relâcher { $count } Pokémon en double pour toujours ? Tu gardes le plus fort de chaque espèce, et tous ceux qui sont chromatiques, qui ont un surnom ou qui sont dans ton trio pour les matchs.
ranch-tidy-sure = Oui, en relâcher { $count }
ranch-tidied = 👋 Tu as relâché { $count } Pokémon en double.
ranch-full = Ton ranch peut accueillir { $limit } Pokémon, et il n’y a plus assez de place. Relâche { $lacking } Pokémon du ranch, puis réessaie. Tu n’as rien perdu.
ranch-gone = Ce Pokémon n’est plus dans ton ranch.
ranch-picture-summary = Pokémon : { $count } · Espèces : { $species } · Chromatiques : { $shinies }
ranch-alt = Le ranch qui appartient à { $name }. { $summary }
