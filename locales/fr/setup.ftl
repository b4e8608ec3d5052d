weekday =
    { $day ->
        [0] Lundi
        [1] Mardi
        [2] Mercredi
        [3] Jeudi
        [4] Vendredi
        [5] Samedi
       *[6] Dimanche
    }
setup-button = Régler les publications
setup-invitation = 📣 Tu gères ce serveur. Un seul bouton, et je vous propose chaque jour quelque chose à faire ensemble.
setup-title = 📣 Mes publications sur ce serveur
setup-pitch = Appuie sur **Tout activer**, et je proposerai chaque jour dans ce salon quelque chose à faire ensemble. Tu pourras désactiver chaque type de publication.
setup-done = 🎉 Tout est activé ! Ma première publication arrive dans ce salon.
setup-turn-it-all-on = Tout activer
setup-post-here = Publier dans ce salon
setup-activity = Activité
setup-change = Modifier ou désactiver une publication
setup-choose-zone = Fuseau horaire
setup-back = Retour
setup-on = Activer
setup-off = Désactiver
setup-is-off = ⛔ **{ $name }** · désactivé
setup-is-on = ✅ **{ $name }** · { $times }
setup-is-stuck = ⚠️ **{ $name }** · en pause, car je ne peux pas publier
setup-channel = 📍 Je publie dans { $channel }.
setup-no-channel = 📍 Tu n’as pas encore choisi de salon.
setup-cannot-post-here = Je ne peux pas publier dans ce salon. Donne-moi ici les permissions Voir le salon, Envoyer des messages (ou Envoyer des messages dans les fils, pour un fil), Intégrer des liens et Joindre des fichiers, ou utilise `/setup` dans un autre salon.
setup-choose-day = Choisis le jour
setup-choose-hour = Choisis l’heure
setup-cup-name = Résultats de la Coupe des Maisons
setup-cup-about = Chaque lundi, j’annonce quelle maison a gagné la semaine, si quelqu’un a marqué des points.
setup-cup-is-on = ✅ **{ $name }** · après chaque semaine où quelqu’un a marqué
setup-role-name = Rôle de champion
setup-role-about = Après chaque soirée jeux, je donne ce rôle au membre qui a gagné, et je le retire au précédent. Ce rôle ne doit avoir aucune permission, et il ne devrait donner accès à aucun salon privé. Il me faut la permission Gérer les rôles, et mon propre rôle doit être placé au-dessus.
setup-role-is-on = ✅ **{ $name }** · va au membre qui gagne la soirée jeux
setup-role-fault =
    { $fault ->
        [gone] ⚠️ **Rôle de champion** · le rôle a été supprimé. Choisis-en un autre.
        [powerful] ⚠️ **Rôle de champion** · je n’ai pas pu vérifier que ce rôle n’a aucune permission, donc je ne l’ai pas donné. Vérifie-le, puis choisis-le de nouveau.
       *[forbidden] ⚠️ **Rôle de champion** · Discord ne m’a pas laissé transmettre ce rôle. Donne-moi la permission Gérer les rôles, place mon rôle au-dessus, puis choisis de nouveau le rôle de champion.
    }
setup-choose-role = Choisis le rôle de champion
setup-role-needs-power = Seul un membre qui a la permission Gérer les rôles peut choisir ce rôle.
setup-role-has-power = Je ne peux pas utiliser ce rôle, car il a des permissions ou appartient à une application. Crée un nouveau rôle, désactive toutes ses permissions, puis choisis-le.
activity-title = 📊 Activité des 4 dernières semaines
activity-summary = Joueurs aujourd’hui : { $today }. Le jour le plus actif : { $best }.
activity-picture-title = Joueurs par jour
activity-footer = Les week-ends sont en doré. Les barres du bas montrent combien de joueurs de la journée ont joué à chaque jeu.
setup-next = { $hour }, prochaine fois { $when }
setup-event = { $days } à { $hour }
setup-next-invitation = 📨 La prochaine invitation arrive { $when }. Un événement déjà annoncé garde son heure.
setup-times-a-day = { $times } par jour
setup-choose-times = Choisis combien
setup-time =
    { $is_known ->
        [yes] 🕘 Heure locale : { $time }
       *[no] 🕘 Je ne connais pas encore ton fuseau horaire.
    }
setup-why-the-time = Choisis ton heure et la ville la plus proche. La journée du serveur commencera à minuit, et je ne lancerai rien entre 22:00 et 8:00. Tu peux aussi taper ta ville avec `/setup timezone:`.
zone-question = 🕘 Quelle heure est-il chez toi ?
zone-continent =
    { $continent ->
        [america] Amériques
        [europe] Europe et Afrique
       *[asia] Asie et Océanie
    }
zone-unknown = Je ne sais pas où se trouve « { $name } ». Essaie la capitale de ton pays, ou choisis ton heure ci-dessous.
setup-announced-goes-on = 📨 Si j’ai déjà envoyé une invitation, l’événement a quand même lieu.
