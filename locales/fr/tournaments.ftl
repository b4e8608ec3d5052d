tournament-name =
    { $game ->
        [war] Tournoi de guerres
        [match] Tournoi Pokémon
       *[duel] Tournoi de duels
    }
tournament-seal = Dés honnêtes : ils sont déjà jetés, et personne ne peut les changer. Leur empreinte est { $hash }
tournament-seed = La graine était { $seed }. Son SHA-256 est l’empreinte montrée dès le début : { $hash }
tournament-open = Ouvrir un tournoi
tournament-another = Nouveau tournoi

## The lobby

tournament-starts = ⏳ Il commence { $when }, ou quand son hôte appuie sur Lancer.
tournament-pitch =
    { $game ->
        [war] Appuie sur **Rejoindre**, et c’est fait. Ça ne coûte pas d’acier, et tu le répartis de nouveau avant chaque tour.
        [match] Appuie sur **Rejoindre**, et c’est fait. Tu viens avec trois Pokémon, et on te prête ceux qui manquent.
       *[duel] Appuie sur **Rejoindre**, et tu entres avec un sorcier secret. Tous ont les mêmes 45 points à répartir.
    }
tournament-pot = 💰 L’inscription coûte { coins }. La cagnotte est de **{ $pot }**, partagée { $first }/{ $second } entre les finalistes.
tournament-pot-capped = Personne ne peut gagner plus de { coins } par jour aux autres : le reste revient aux perdants.
tournament-empty = Personne n’a encore rejoint.
tournament-entrants = 👥 **{ $count } sur { $limit } :** { $names }
tournament-earlier-entrants = { $count } lève-tôt
tournament-guests =
    { $game ->
        [war] Des capitaines complètent le tableau jusqu’à quatre.
        [match] Des dresseurs complètent le tableau jusqu’à quatre.
       *[duel] Des sorciers du club complètent le tableau jusqu’à quatre.
    }
tournament-join = Rejoindre
tournament-leave = Quitter
tournament-start = Lancer
tournament-you-are-in = ✅ Tu en es. Voici ton secret, que tu peux changer jusqu’à ce qu’il soit joué, { $when }.
tournament-cancelled = Ce tournoi a été annulé. Les pièces encore en jeu ont été rendues.
tournament-cut-short = Un responsable a écourté ce tournoi. Des pièces étaient en jeu, alors les derniers tours ont été joués d’un coup.
tournament-nobody-came = Personne n’est venu, le tournoi n’aura pas lieu.
tournament-too-late = Le tournoi a avancé, il est trop tard pour cela.
tournament-look = Voir où il en est
tournament-gone = Ce tournoi est trop ancien.
tournament-full = Ce tournoi est complet, avec { $limit } inscrits. Tu peux regarder, et parier dès qu’il commence.
tournament-not-in = Tu ne participes pas à ce tournoi.
tournament-nobody-in = Personne n’a encore rejoint. Appuie d’abord sur Rejoindre : le jeu complète le tableau.
tournament-not-yet = Il avance tout seul { $when }. Seul son hôte ou un responsable peut le presser.
tournament-not-yours-to-cancel = Son hôte peut annuler un tournoi jusqu’à son début, et un responsable à tout moment.
tournament-managers-only = Sur ce serveur, seuls les responsables ouvrent des tournois. Demande-leur, ou essaie `/duel anyone:true`.
tournament-too-many-open = { $limit } tournois sont ouverts ici, c’est la limite. Rejoins-en un, ou attends qu’il se termine.
tournament-also-open = Également en cours ici :
tournament-listed =
    { $has_begun ->
        [yes] { $number }. **{ $name }** · 👥 { $count } · prochain tour { $when }
       *[no] { $number }. **{ $name }** · 👥 { $count } · commence { $when }
    }
tournament-show = Afficher le { $number }
tournament-too-many-today = Tu as ouvert { $limit } tournois aujourd’hui, c’est la limite.

## The rounds

tournament-draw = Le tirage
tournament-round =
    { $players ->
        [2] Finale
        [4] Demi-finales
        [8] Quarts de finale
        [16] Huitièmes de finale
       *[other] Tableau de { $players }
    }
tournament-title-chances = Les sorciers sont dévoilés, et avec eux les **chances exactes de titre** :
tournament-chance = { $name } { $chance }
tournament-chance-moved = { $name } { $before } → **{ $chance }**
tournament-build = **{ $chance }** { $name } · { $build }
tournament-result = { $winner } bat { $loser }
tournament-upset = 😱 **Surprise !** { $winner } avait { $chance } contre { $loser }, et l’emporte
tournament-by-lot = 🎲 { $winner } fait deux fois match nul avec { $loser }, et gagne au sort
tournament-more = … et { $count } de plus, sous **Détails**.
tournament-favorites = 📈 Pour le titre : { $favorites }
tournament-next =
    { $is_live ->
        [yes] ⏳ { $round } : **à vous de jouer !** Vous avez { $minutes } minutes pour commencer. Auto termine ce qui reste { $when }.
       *[no] ⏳ { $round } { $when }.
    }
tournament-call = 📣 Vous êtes du prochain tour : **{ $round }**.
tournament-being-played = Des matchs sont en cours. Le tour finit avec le dernier, ou { $when }.
tournament-next-round = Tour suivant
tournament-my-build = Mon prochain coup
tournament-details = Détails
tournament-logs =
    { $menu ->
        [0] Lire le récit d’un combat…
       *[other] D’autres récits…
    }
tournament-final = Finale : { $first } contre { $second }
tournament-final-under-way = La salle retient son souffle…
tournament-champion-title = 🏆 { $name }
tournament-champion = { $name } remporte le titre en battant { $loser } en finale !
tournament-champion-began = Au tirage, ses chances étaient de **{ $chance }**.
tournament-trophies =
    { $titles ->
        [one] 🏆 { $titles } tournoi gagné
       *[other] 🏆 { $titles } tournois gagnés
    }
tournament-alt = Le tableau : { $title }. Les noms et les résultats sont sous Détails.
tournament-picture-champion = Vainqueur
tournament-picture-chances = chances de titre

## Bets

tournament-back = Parier sur le titre
tournament-back-whom = La banque paie à la cote exacte. Sur qui mises-tu ?
tournament-back-menu =
    { $menu ->
        [0] Les favoris
        [1] Les outsiders
       *[other] Les grosses cotes
    }
tournament-back-another = Quelqu’un d’autre
tournament-bet-choice = { $name } a **{ $chance }** de chances de titre. Tu as { coins }, et un seul pari.
tournament-bet-placed = Tu as parié { coins } sur { $name } pour le titre, pour en gagner { $win }.
tournament-bets-closed = Les paris sont ouverts entre le tirage et le premier tour.
tournament-entrants-cannot-bet = On ne parie pas sur son propre tournoi. Les paris sont pour le public.

## Help

tournament-help-title = 🏟️ Tournois et défis ouverts
tournament-help = `/tournament` ouvre une compétition à élimination que chacun rejoint d’un clic. Elle démarre seule, joue un tour toutes les une ou deux minutes et sacre un vainqueur. Ajoute `entry` pour une cagnotte, et `starts_in` pour prévoir une soirée.
tournament-help-builds = **En duel**, chacun crée un sorcier secret avec 45 points. Aucun n’est à l’abri : tous ont leur bête noire. Au tirage, ils sont dévoilés avec leurs chances exactes de titre, et le public peut parier.
tournament-help-open = Pour un seul combat avec qui passe par là, ajoute `anyone:true` à `/duel`, `/battle`, `/war` ou `/match`.

title-champion = Numéro Un
title-legend = Légende Vivante
deed-tournament_won = tournois gagnés
