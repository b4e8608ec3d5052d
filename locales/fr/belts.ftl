belts-button = Ceintures
belts-title = 🥇 Ceintures
belt-name =
    { $game ->
        [war] Ceinture de guerre
        [match] Ceinture Pokémon
       *[duel] Ceinture de duel
    }
belt-line =
    { $is_a_member ->
        [yes] { $belt } : { $name }
       *[no] { $belt } : { $name } (IA)
    }
belt-heading = **{ $belt }**
belt-reign = { $name } l’a gagnée { $when }. Défenses réussies : { $defenses }
belt-never-seen = 🤫 Personne n’a vu avec quelle compo { $name } défend sa ceinture.
belt-last-seen = 👁️ La dernière fois, { $name } a défendu sa ceinture avec : { $build }. Ça a pu changer depuis !
belt-record = **Les plus longs règnes**
belt-record-line = { $name } · { $length } · défenses : { $defenses }
belt-hours =
    { $hours ->
        [0] moins d’une heure
        [one] { $hours } heure
       *[other] { $hours } heures
    }
belt-days = { $days } jours
belt-footer = Tu peux lancer un défi par jour pour chaque ceinture, même si ton adversaire n’est pas là. Si tu en détiens une à minuit, tu marques { $points } points pour la Coupe des Maisons.
belt-challenge = Défier
belt-my-build = Ma compo
belt-your-attack = Tu lanceras ton défi avec cette compo. Personne d’autre ne la voit.
belt-your-defense = 🛡️ Voici ta défense secrète. Elle se bat pour toi en ton absence, et tu peux la changer quand tu veux.
belt-build = { $name } : { $build }
belt-defended =
    { $is_a_tie ->
        [yes] 🛡️ Égalité, donc { $name } garde la ceinture face à { $challenger }. Défenses réussies : { $defenses }
       *[no] 🛡️ { $name } bat { $challenger } et garde la ceinture ! Défenses réussies : { $defenses }
    }
belt-taken = 🥇 { $name } bat { $loser } et s’empare de la ceinture !
belt-reign-ended = Le règne précédent a duré { $length }. Défenses réussies : { $defenses }
belt-lost = 🥇 Quelqu’un a pris ta { belt-name }. Récupère-la avec `/belt`.
belt-revealed = 👁️ Ta compo secrète a défendu ta ceinture ({ belt-name }), donc tout le monde l’a vue. Tu peux la changer avec `/belt`.
belt-given-up = 🥇 Après une semaine d’absence, tu as rendu ta { belt-name }.
belt-is-yours = Cette ceinture est déjà à toi. Tu peux changer ta défense, ou en viser une autre.
belt-tried-today = Tu as déjà lancé un défi pour cette ceinture aujourd’hui ({ $belt }). Tu pourras réessayer { $when }.
belt-no-server = Les ceintures n’existent que sur les serveurs, alors utilise `/belt` sur un serveur. Ici, tu peux jouer à ces jeux :
belt-step =
    { $count ->
        [one] 🥇 Tu peux encore te battre pour une ceinture aujourd’hui.
       *[other] 🥇 Tu peux te battre pour { $count } ceintures aujourd’hui.
    }
belt-help = Ce serveur a trois ceintures : pour les duels, les guerres et les matchs Pokémon. Appuie sur **Défier** pour affronter tout de suite la personne qui en détient une, même si elle est hors ligne. Tu as un essai par jour pour chaque ceinture. En cas d’égalité, la ceinture ne change pas de mains.
belt-help-holding = Quand tu détiens une ceinture, ta compo reste secrète jusqu’à ce qu’elle la défende. Ensuite, tu peux changer de compo, ou bluffer et garder la même. Si tu détiens une ceinture à minuit, tu marques { $points } points pour la Coupe des Maisons. Si tu ne joues pas pendant { $days } jours, tu la rends.
quest-belt = Défie un membre pour sa ceinture
cup-for-belt = garder une ceinture
cup-for-belt-rule = 🥇 Détenir une ceinture à minuit : { $points } points
title-contender = Challenger
title-immovable = Indéboulonnable
stat-belt_taken = ceintures gagnées
stat-belt_defended = défenses de ceinture
