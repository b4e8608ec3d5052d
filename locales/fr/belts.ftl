belts-button = Ceintures
belts-title = 🥇 Ceintures
belt-name =
    { $game ->
        [war] Ceinture de guerre
        [match] Ceinture des { -creatures }
       *[duel] Ceinture de duel
    }
belt-record = Les plus longs règnes
belt-record-line = { $name } · { $length } · défenses : { $defenses }
belt-hours =
    { $hours ->
        [0] moins d’une heure
        [one] { $hours } heure
       *[other] { $hours } heures
    }
belt-days = { $days } jours
belt-challenge = Défier
belt-your-attack = ✅ C’est noté ! Toi seul vois ceci. Tu peux le changer jusqu’au début des combats { $when }.
belt-your-defense = 🛡️ Tu détiens cette ceinture, et voici ta défense secrète. Les prochains combats commencent { $when }.
belt-lost = 🥇 Quelqu’un a pris ta { belt-name }. Récupère-la avec `/belt`.
belt-given-up = 🥇 Après une semaine d’absence, tu as rendu ta { belt-name }.
belt-no-server = Les ceintures n’existent que sur les serveurs, alors utilise `/belt` sur un serveur. Ici, tu peux jouer à ces jeux :
belt-step = 🥇 Aujourd’hui, tu peux viser la { belt-name }.
belt-help = Ce serveur a trois ceintures, pour les duels, les guerres et les matchs { -de-creatures }, et chaque jour c’est le tour de l’une d’elles. Appuie sur **Défier** pour t’inscrire en secret. À minuit, les prétendants s’affrontent, et le gagnant combat pour la ceinture. Personne n’a besoin d’être en ligne.
belt-help-holding = En cas d’égalité, la ceinture ne bouge pas. S’il y a plus de { $places } prétendants, les places sont tirées au sort. Qui ne joue pas pendant { $days } jours perd sa ceinture.
title-contender = Challenger
title-immovable = Indéboulonnable
stat-belt_taken = ceintures gagnées
stat-belt_defended = défenses de ceinture
belt-holder = 🥇 Titre détenu par : { $name }
belt-challengers = ✉️ Défis secrets jusqu’ici : **{ $count }**. Ils seront tous joués { $when }.
belt-outcome =
    { $was_taken ->
        [yes] 🥇 { $belt } : remportée par { $name } · Prétendants : { $count }
       *[no] 🛡️ { $belt } : défendue par { $name } · Prétendants : { $count }
    }
belt-last-fights = Voir les derniers combats de ceinture…
belt-no-record = Aucun membre n’a encore perdu cette ceinture, il n’y a donc pas de record.
belt-won = 🥇 Tu as remporté la { belt-name } ! Revois tes combats avec `/belt`.
belt-not-won = 🥊 Tu n’as pas remporté la { belt-name } cette fois. Revois ton combat avec `/replay`.
belt-kept = 🛡️ Tu as défendu ta { belt-name } ! Tout le monde a vu ta compo, tu en auras donc une nouvelle.
moment-belt = Ceinture remportée
