tournament-name =
    { $game ->
        [war] Tournoi de guerres
        [match] Tournoi { -de-creatures }
       *[duel] Tournoi de duels
    }
tournament-open = Créer un tournoi
tournament-another = Nouveau tournoi

## The lobby

tournament-pitch =
    { $game ->
        [war] Répartis ton acier en secret, et piège un adversaire après l’autre.
        [match] Combats avec 3 { -creatures }. Tu peux emprunter { -ceux } qui te manquent.
       *[duel] Chacun reçoit un sorcier secret. Une défaite, et c’est fini.
    }
tournament-pot = 💰 L’inscription coûte { coins }. Pièces dans la cagnotte : **{ $pot }**. La 1re place en remporte { $first } %, et la 2e { $second } %.
tournament-pot-capped = Tu ne peux gagner que { coins } par jour contre les autres membres, donc le surplus est rendu à ceux qui ont perdu.
tournament-empty = Personne n’est encore inscrit.
tournament-entrants = 👥 **Inscrits ({ $count }) :** { $names }
tournament-earlier-entrants =
    { $count ->
        [one] { $count } membre inscrit plus tôt
       *[other] { $count } membres inscrits plus tôt
    }
tournament-join = Participer
tournament-leave = Se désinscrire
tournament-start = Lancer
tournament-you-are-in = ✅ Tu participes ! Personne d’autre ne voit ton choix. Tu peux le modifier jusqu’au début du tournoi, { $when }.
tournament-you-are-in-live = ✅ Tu participes ! Quand un tour commence, appuie sur **{ $button }**.
tournament-prize-pool = 💰 La cagnotte était de **{ coins }**.
tournament-prize = { $name } reçoit { coins }.
tournament-prize-cut = Le gain est réduit, car personne ne peut gagner plus de { coins } par jour contre les autres membres, en comptant les mises en cours. Le reste a été rendu aux autres.
tournament-no-member-won = Aucun membre n’a atteint la finale, donc les inscriptions ont été remboursées.
tournament-one-member-won = Les joueurs IA ne gagnent pas de pièces, donc le seul membre en finale reçoit toute la cagnotte.
tournament-cancelled = Ce tournoi a été annulé. Les inscriptions et les paris encore en cours ont été remboursés.
tournament-cut-short = Un responsable du serveur a arrêté ce tournoi plus tôt. Des pièces étaient en jeu, donc les tours restants ont été joués tout de suite.
tournament-nobody-came = Personne ne s’est inscrit, donc ce tournoi est annulé.
tournament-too-late = C’est trop tard. Ce tournoi est déjà passé à la suite.
tournament-look = Voir le tournoi
tournament-gone = Ce tournoi est trop ancien.
tournament-full = Ce tournoi est complet ({ $limit } inscrits). Tu peux quand même le regarder, et parier sur le vainqueur dès qu’il commence.
tournament-not-in = Tu ne participes pas à ce tournoi.
tournament-nobody-in = Personne n’est encore inscrit. Appuie d’abord sur **{ $button }**, et des joueurs IA prendront les places vides.
tournament-not-yet = Le tournoi continue automatiquement { $when }. Seuls son hôte et les responsables du serveur peuvent écourter l’attente.
tournament-not-yours-to-cancel = Seul son hôte peut annuler un tournoi, et uniquement avant le début. Les responsables du serveur peuvent l’annuler à tout moment.
tournament-managers-only = Ici, seuls les responsables du serveur peuvent créer des tournois. Demande-leur, ou essaie `/duel anyone:true`.
tournament-too-many-open = Ce serveur a déjà { $limit } tournois en cours (le maximum). Participe à l’un d’eux, ou attends qu’il y en ait un qui se termine.
tournament-also-open = Autres tournois ici :
tournament-listed =
    { $has_begun ->
        [yes] { $number }. **{ $name }** · 👥 { $count } · prochain tour { $when }
       *[no] { $number }. **{ $name }** · 👥 { $count } · commence { $when }
    }
tournament-show = Voir le nº { $number }
tournament-too-many-today = Tu as déjà créé { $limit } tournois aujourd’hui (le maximum).

## The rounds

tournament-draw = Tableau
tournament-round =
    { $players ->
        [2] Finale
        [4] Demi-finales
        [8] Quarts de finale
        [16] Huitièmes de finale
       *[other] Tableau de { $players }
    }
tournament-title-chances = Les sorciers sont dévoilés ! Voici leurs **chances de gagner le tournoi** :
tournament-chance = { $name } { $chance }
tournament-result = { $winner } bat { $loser }
tournament-upset = 😱 **Surprise !** { $winner } bat { $loser }, avec seulement { $chance } de chances
tournament-by-lot = 🎲 { $winner } fait deux fois égalité avec { $loser }, puis gagne à pile ou face
tournament-more = … et { $count } de plus. Appuie sur **Détails** pour tout voir.
tournament-next =
    { $is_live ->
        [yes] ⏳ { $round } : **à toi de jouer !** Tu as { $minutes } minutes pour commencer ton match. Le mode Auto terminera les matchs encore en cours { $when }.
       *[no] ⏳ À suivre : { $round }, { $when }.
    }
tournament-call = 📣 Tu joues le prochain tour : **{ $round }**.
tournament-being-played = Des matchs sont encore en cours. Le tour se termine à la fin du dernier match, ou au plus tard { $when }.
tournament-next-round = Tour suivant
tournament-my-build = Mon plan de guerre
tournament-details = Détails
tournament-logs =
    { $menu ->
        [0] Lire le récit d’un combat…
       *[other] D’autres récits…
    }
tournament-final = Finale : { $first } contre { $second }
tournament-final-under-way = La salle retient son souffle…
tournament-champion-title = 🏆 { $name }
tournament-champion = { $name } bat { $loser } en finale et remporte le tournoi !
tournament-champion-began = Au départ, ses chances de gagner le tournoi étaient de **{ $chance }**.
tournament-trophies =
    { $titles ->
        [one] 🏆 { $titles } tournoi gagné
       *[other] 🏆 { $titles } tournois gagnés
    }
tournament-alt = Le tableau du tournoi ({ $title }). Appuie sur Détails pour voir les noms et les résultats.
tournament-picture-champion = Vainqueur

## Bets

tournament-back = Parier sur le vainqueur
tournament-back-whom = Qui va gagner le tournoi ? Plus ses chances sont faibles, plus ton pari rapporte.
tournament-back-menu =
    { $menu ->
        [0] Les favoris
        [1] Les outsiders
       *[other] Les gros outsiders
    }
tournament-back-another = Quelqu’un d’autre
tournament-bet-choice = { $name } a **{ $chance }** de chances de gagner le tournoi. Tu as { coins } et tu peux parier une seule fois.
tournament-bet-placed = Tu as parié { coins } sur { $name }. Si ton favori remporte le tournoi, tu en gagnes { $win }.
tournament-bets-closed = Tu peux seulement parier une fois le tableau dévoilé, et avant le premier tour.
tournament-entrants-cannot-bet = Tu ne peux pas parier sur un tournoi auquel tu participes.

## Help

tournament-help-title = 🏟️ Tournois et défis ouverts
tournament-help = `/tournament` crée un tournoi ouvert à tout le monde ici. À la première défaite, c’est l’élimination. Le tournoi démarre tout seul, avec un tour toutes les une à deux minutes. Ajoute `entry` pour jouer avec une cagnotte, ou `starts_in` pour commencer plus tard.
tournament-help-builds = **Dans un tournoi de duels**, tout le monde crée un sorcier secret avec 45 points. Chaque sorcier a un point faible. Quand le tableau est dévoilé, tu vois les chances de chacun, et le public peut parier sur le vainqueur.
tournament-help-open = Pour un seul combat contre qui veut, ajoute `anyone:true` à `/duel`, `/battle`, `/war` ou `/match`.

title-champion = Numéro Un
title-legend = Légende Vivante
stat-tournament_won = tournois gagnés
tournament-closed = Les inscriptions sont fermées.
