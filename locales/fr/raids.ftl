raids-name = Raids
raids-about = Deux fois par semaine, j’ouvre un raid dans ce salon. Les membres ont une journée pour s’inscrire, puis ils attaquent tous ensemble la forteresse d’un méchant.
raid-button = Raid
raid-next = Prochain raid
raid-join = Rejoindre le raid
raid-my-part = Mon rôle
raid-everyone = Qui a fait quoi
raid-attack-now = Attaquer maintenant
raid-campaign = Campagne
raid-throw = Capturer la bête
raid-borrow = Emprunter un combattant
raid-front =
    { $front ->
        [gate] Porte
        [beast] Bête
       *[tower] Tour
    }
raid-move-to =
    { $front ->
        [gate] Aller à la Porte
        [beast] Aller vers la Bête
       *[tower] Aller à la Tour
    }

raid-title = 🏰 Raid : { $villain }
raid-progress = Campagne { $campaign } · méchant { $number } sur { $villains }
raid-built-for =
    { $count ->
        [one] prévu pour une personne
       *[other] prévu pour environ { $count } personnes
    }
raid-weakened = 🩹 La forteresse est encore abîmée depuis votre dernier essai.
raid-chance = 🎯 **Chances de gagner : { $chance }** (sur les trois fronts : { $all_three })
raid-pick-a-front = 👇 Choisis un des trois fronts. Chacun affiche vos chances de le prendre. Tu peux emprunter un combattant gratuitement.
raid-shift = { $before } → { $after }
raid-moved =
    { $front ->
        [gate] 📣 { $name } rejoint la Porte : { $shift }
        [beast] 📣 { $name } défie la Bête : { $shift }
       *[tower] 📣 { $name } rejoint la Tour : { $shift }
    }
raid-somebody = Quelqu’un
raid-front-line = **{ $name } { $chance }** · { $fighters }
raid-nobody-here = personne pour l’instant
raid-guest = { $name } (renfort)
raid-unnamed =
    { $follows_names ->
        [yes] { $count } de plus
       *[no]
            { $count ->
                [one] { $count } membre
               *[other] { $count } membres
            }
    }
raid-range = { $least } à { $most }
raid-gate-needs = { $foe } a une force de { $range }. Ensemble, vous avez { $brought }.
raid-beast-needs = { $foe } a { $range } PV. Vous infligez environ { $brought } de dégâts.
raid-tower-needs =
    { $most ->
        [one] Il faut { $range } victoire contre { $foe }.
       *[other] Il faut { $range } victoires contre { $foe }.
    }
raid-prizes = 🪙 Prenez deux fronts, et chaque membre du raid gagne { $coins } pièces. Les trois fronts en rapportent { $most }.
raid-is-practice = 🎓 Ce raid est un entraînement, car le raid du jour a déjà eu lieu ici.
raid-practice-until = 🎓 Le raid du jour a déjà eu lieu ici, donc si vous attaquez en avance, ce ne sera qu’un entraînement. La nouvelle journée commence { $when }.
raid-starts = ⏳ L’attaque commence { $when }. Tu n’as pas besoin d’être en ligne.
raid-closed = Ce raid est terminé.
raid-deserted = Personne n’est venu, alors { $villain } a passé une soirée tranquille. Vous n’avez rien perdu.

raid-you-are-at =
    { $front ->
        [gate] Tu es devant la Porte
        [beast] Tu es face à la Bête
       *[tower] Tu es au pied de la Tour
    }
raid-fighter =
    { $is_lent ->
        [yes] { $name } (emprunté)
       *[no] { $name }
    }
raid-gate-sends = Tu envoies { $name }, qui a une force de { $strength }.
raid-beast-sends = Tu envoies { $name }, qui inflige environ { $damage } de dégâts.
raid-tower-sends = Tu envoies { $name }, qui a { $chance } de chances de gagner son duel.
raid-your-move = Ton choix a changé les chances du raid : **{ $shift }**
raid-had-one-today =
    { $is_today ->
        [yes] 🎓 Tu as déjà fait ton raid du jour, donc celui-ci ne te rapportera rien. Tu aides quand même ton camp. La nouvelle journée commence { $when }.
       *[no] 🎓 Tu as déjà fait ton raid du jour, donc tu n’auras pas de récompense si celui-ci est lancé en avance. La nouvelle journée commence { $when }.
    }
gate-foe = Le géant { $name }
gate-forge-one = 💡 Tu peux envoyer ton propre guerrier s’il a plus de { $strength } de force. Forges-en un avec `/warrior create`, puis appuie sur **Mon rôle** sous le message du raid.
gate-warning = ⚠️ Tu peux envoyer ton propre guerrier à la place. Tout le monde verra alors sa force, et il se battra pour de vrai, donc il risque de mourir.
gate-choose = Envoyer mon guerrier et montrer sa force
gate-pick = { $name }, force { $strength }
beast-foe = { $name } ({ $element })
beast-advice = 💡 Les Pokémon de type { $element } infligent deux fois plus de dégâts à cette bête. Ton Pokémon ne risque rien dans un raid.
beast-choose = Envoyer un de mes Pokémon
beast-pick = Envoyer { $name } (environ { $damage } de dégâts)
tower-foe = { $name } ({ $build })
tower-advice = 💡 Ton sorcier a { $build }. Chaque sorcier a un point faible, alors essaie les menus et surveille tes chances.
tower-pick = Envoyer { $name } ({ $chance } de chances)

raid-already-open = Il y a déjà un raid ici, donc j’ai gardé son horaire. Il commence { $when }.
raid-too-many-today = Tu as déjà ouvert { $limit } raids aujourd’hui (le maximum). Tu peux quand même rejoindre les raids des autres.
raid-full = Il y a déjà { $limit } membres dans ce raid (le maximum).
raid-not-yours-to-start = Pour lancer ce raid en avance, il faut l’avoir ouvert ou gérer le serveur. Il commencera tout seul { $when }.
raid-nobody-yet = Personne n’est encore inscrit. Choisis d’abord un front.
raid-fighter-gone = Tu ne peux plus envoyer ce combattant. Choisis-en un autre.
raid-long-over = Ce raid est terminé. Si tu y as participé, tu peux encore le revoir avec `/replay`.
raid-not-in = Tu n’étais pas dans ce raid, mais voici comment il s’est passé.
raid-throw-for-raiders = Seuls les membres qui ont participé à ce raid ont droit à un lancer.
raid-no-throw-left = Tu n’as plus de lancer ici. Tu as droit à un seul lancer, et seulement pour ton premier raid de la journée.

raid-begins = 📯 Le cor retentit ! { $raiders ->
        [one] Une personne part
       *[other] { $raiders } personnes partent
    } à l’assaut. Vous avez **{ $chance }** de chances de gagner.
raid-says = 💬 { $villain } : « { $words } »
raid-verdict =
    { $is_won ->
        [yes] Victoire contre { $villain } !
       *[no] { $villain } garde sa forteresse
    }
raid-outcome =
    { $fronts ->
        [0] **Vous n’avez pris aucun front.** Vous aviez { $chance } de chances de gagner.
        [1] **Vous avez pris un front, mais il en fallait deux.** Vous aviez { $chance } de chances de gagner.
        [2] **Vous avez pris deux fronts, c’est gagné !** Vous aviez { $chance } de chances de gagner.
       *[3] **Vous avez pris les trois fronts !** Vous aviez { $chance } de chances de gagner.
    }
raid-chapter = **{ $name } :** { $told }
raid-a-raider = un membre du raid
raid-story-empty =
    { $front ->
        [gate] Personne n’a frappé, alors { $foe } a fait la sieste.
        [beast] Personne n’est venu jouer avec { $foe }.
       *[tower] Personne n’a monté l’escalier, alors { $foe } a fini ses mots croisés.
    }
raid-gate-taken =
    { $fallen ->
        [0] { $foe } avait une force de { $need }, et { $hero } l’a mis à terre du premier coup.
        [one] { $foe } avait une force de { $need }. Un guerrier est tombé pour l’affaiblir, puis { $hero } a forcé le passage.
       *[other] { $foe } avait une force de { $need }. { $fallen } guerriers sont tombés pour l’affaiblir, puis { $hero } a forcé le passage.
    }
raid-gate-held =
    { $fallen ->
        [one] { $foe } avait une force de { $need }. Un guerrier est tombé, et le géant avait encore { $left } de force.
       *[other] { $foe } avait une force de { $need }. { $fallen } guerriers sont tombés, et le géant avait encore { $left } de force.
    }
raid-beast-taken = { $foe } a surgi en rugissant avec { $need } PV, et a mordu la poussière quand { $hero } a porté le dernier coup.
raid-beast-held = { $foe } a surgi en rugissant avec { $need } PV, et a tenu bon avec { $left } PV.
raid-tower-taken =
    { $need ->
        [one] { $foe } ne devait pas perdre un seul duel, et puis { $hero } a monté l’escalier.
       *[other] Il fallait { $need } victoires pour faire tomber { $foe }, et { $hero } a remporté la dernière.
    }
raid-tower-held = { $foe } est toujours là-haut. Duels gagnés par vos sorciers : { $wins } sur { $duels }, mais il en fallait { $need }.
raid-turning-won =
    { $front ->
        [gate] ⭐ Tout s’est joué à la Porte, où { $hero } a fait la différence. Vous y aviez { $chance } de chances.
        [beast] ⭐ Tout s’est joué face à la Bête, où { $hero } a fait la différence. Vous y aviez { $chance } de chances.
       *[tower] ⭐ Tout s’est joué dans la Tour, où { $hero } a fait la différence. Vous y aviez { $chance } de chances.
    }
raid-turning-lost =
    { $front ->
        [gate] ⭐ Tout s’est joué à la Porte, où vos { $chance } de chances n’ont pas suffi.
        [beast] ⭐ Tout s’est joué face à la Bête, où vos { $chance } de chances n’ont pas suffi.
       *[tower] ⭐ Tout s’est joué dans la Tour, où vos { $chance } de chances n’ont pas suffi.
    }
raid-everyone-gets = 🪙 Chaque membre du raid reçoit { $coins } pièces, si c’est son premier raid de la journée.
raid-everyone-throws = 🔴 Chaque membre dont c’est le premier raid du jour peut lancer une Poké Ball sur { $beast } !
raid-next-villain = 🗺️ La prochaine fois, vous affronterez { $villain }.
raid-campaign-won = 🏆 **Vous avez battu les { $villains } méchants !** Ils préparent déjà une campagne plus difficile.
raid-returns = 🩹 Vous avez abîmé la forteresse, donc { $villain } sera plus faible la prochaine fois.
raid-was-practice = 🎓 Ce raid était un entraînement, donc il ne rapporte rien et ne compte pas pour la campagne.
raid-was-hasty = Il a été lancé en moins de { $hours } heures, avec moins de la moitié du groupe habituel.
raid-gate-part =
    { $strength ->
        [0] { $name } : a trouvé la porte déjà ouverte
       *[other] { $name } : a combattu avec une force de { $strength }
    }
raid-beast-part = { $name } : a infligé { $damage } de dégâts
raid-tower-part =
    { $wins ->
        [0] { $name } : a perdu son duel
       *[other] { $name } : a gagné son duel
    }
raid-star-means = Une étoile indique le coup qui a permis de prendre un front.
gate-already-open = Le géant était déjà à terre, alors { $name } entre tranquillement, sans une égratignure.
gate-broken = La porte est ouverte ! { $name } a encore { $left } de force.
gate-came-home =
    { $strength ->
        [0] 🪦 { $name } est tombé à la Porte.
       *[other] ⚔️ { $name } revient de la Porte avec { $strength } de force.
    }
gate-worn = Ça affaiblit le géant : { $giant } passe de { $before } à { $after } de force.
beast-strike = { $name } frappe { $beast } et inflige { $damage } de dégâts.

raid-paid = 🏰 Ton raid a battu { $villain } ! Tu as reçu { $coins } pièces.
raid-replaced = 🏰 { $name } ne peut plus aller au raid, donc un guerrier prêté prend sa place.
raid-lost = 🏰 { $villain } a résisté à ton raid. Tu peux revoir ton combat avec `/replay`.
raid-paid-nothing = 🏰 Ton raid contre { $villain } a compté pour la campagne. Tu avais déjà fait un raid ce jour-là, donc tu n’as pas eu de récompense.
raid-waiting = 🏰 Le raid contre { $villain } commence { $when }. Il a { $chance } de chances de réussir, et chaque coup de main compte.
raid-throw-waiting = 🔴 Ton raid a terrassé une bête, et tu peux encore lui lancer ta Poké Ball.
morning-raid =
    { $is_won ->
        [yes] 🏰 Raid d’hier contre { $villain } : victoire
       *[no] 🏰 Raid d’hier contre { $villain } : défaite
    }
raid-campaign-title = 🗺️ Campagne { $number }
raid-record = Raids gagnés : **{ $wins }** · perdus : **{ $losses }** · gagnés sur les trois fronts : **{ $all_three }**
raid-fastest = 🏆 Votre campagne la plus rapide a duré { $raids } raids.
raid-campaign-rules = Chaque victoire mène au méchant suivant. Après une défaite, le même méchant revient affaibli. Battez les { $villains }, et une campagne plus difficile commence. Un seul raid compte par jour.
raid-help-title = 🏰 Raids
raid-help = Dans un raid, tout le monde est dans le même camp. La forteresse d’un méchant a trois fronts : les guerriers attaquent la **Porte**, les Pokémon affrontent la **Bête** et les sorciers montent dans la **Tour**. Appuie sur un bouton pour choisir ton front, et change d’avis autant que tu veux jusqu’à l’attaque.
raid-help-chance = Ce qu’il faut pour prendre un front est secret, mais c’est toujours entre les deux nombres affichés. Les chances sont donc exactes, et un membre de plus ne les fait jamais baisser. Un combattant à toi bien choisi vaut à peu près deux combattants empruntés. Jusqu’à { $limit } membres peuvent participer.
raid-help-prizes = Avec deux fronts, le raid est gagné et chaque membre du raid reçoit { $coins } pièces. Les trois fronts en rapportent { $most }. Si la bête tombe, chaque membre du raid peut lui lancer une Poké Ball. Chaque jour, un seul raid compte pour toi, et un seul pour ton serveur.
quest-raid = Participe à un raid
cup-for-raid-rule = 🏰 Gagner un raid : { $points } points, ou { $most } avec les trois fronts
title-raider = À l’Assaut
title-siegebreaker = Brise-Muraille
title-liberator = Fléau des Méchants
stat-raid_won = raids gagnés
stat-raid_all_three = raids gagnés sur les trois fronts
stat-campaign_won = victoires contre le dernier méchant d’une campagne

villain-intro =
    { $number ->
        [0] **Grumbold** a mis un péage sur chaque route, et deux sur le pont. Il est trop radin pour renforcer un seul de ses fronts.
        [1] **Vespera**, la reine des papillons de nuit, a volé toutes les lampes du pays. Elle les garde dans sa **Tour**, qui est donc très bien défendue.
        [2] **Brannock** le forgeron a fait fondre toutes les cuillères de la ville. Il en a fait une **Porte** ultra-solide.
        [3] **Zizzle** a volé tous les gâteaux d’anniversaire pour nourrir son petit chouchou. Maintenant, sa **Bête** est énorme.
        [4] **Ossara** la bibliothécaire a enfermé tous ceux qui avaient un livre en retard. Elle déteste les portes qui claquent, alors sa **Porte** est en carton.
        [5] **Tock** l’horloger a bloqué le temps sur lundi, pour toujours. Il a oublié de remonter sa **Bête**, alors elle est faible.
        [6] Le chef **Marrow** a interdit tous les plats, sauf sa soupe aux navets. Sa **Tour** est faible, car le sorcier qui la garde en a mangé.
        [7] **Pomposa** la diva tient la même note depuis neuf jours. Ça a fissuré sa **Porte**, mais sa **Tour** est plus forte que jamais.
        [8] **Fenwick** l’avocat a fait un procès au soleil, et il a gagné. Sa **Porte** est barricadée de paperasse, mais sa **Bête** n’est qu’une stagiaire.
        [9] **Glacia** a gelé la piscine en plein mois de juillet. Sa **Bête** adore le froid, mais sa **Tour** est en train de fondre.
        [10] **Mirage** a caché toutes les chaussettes gauches. Sa **Bête** n’est presque que de la fumée, mais sa **Porte** est hélas bien réelle.
       *[11] **Malgrath** a embauché les onze autres, et il a lu tous leurs rapports. Sa forteresse n’a aucun point faible.
    }
villain-taunts =
    { $number ->
        [0] L’attaque, c’est trois pièces par personne. Et je ne rends pas la monnaie !
        [1] Oh, vous avez apporté des torches. Comme c’est joli. Comme ça… brille.
        [2] Quarante mille cuillères, cette porte. J’en ai gardé une petite pour vous ramasser.
        [3] N’ayez pas peur ! Choupinou veut juste jouer. Aux osselets. Avec vos os.
        [4] Chut ! Vous êtes dans une forteresse, ici.
        [5] Vous avez quatre minutes de retard. J’avais noté votre défaite pour sept heures.
        [6] Ah, les ingrédients se livrent tout seuls, maintenant !
        [7] Un public ! Verrouillez les portes, je reprends depuis le début.
        [8] En attaquant ce mur, vous acceptez les conditions générales. Et tous les cookies.
        [9] Entrez donc. Mais ne comptez pas sur moi pour briser la glace.
        [10] Je suis ici. Non, là. Au fait, vous êtes sûrs que c’est mon château ?
       *[11] J’ai envoyé onze incapables. Il faut vraiment tout faire soi-même.
    }
villain-beaten =
    { $number ->
        [0] C’est bon, prenez la forteresse ! Mais la sortie est payante.
        [1] C’est le soleil qui se lève ? Je n’ai jamais vu une aussi grosse lampe… Attends-moi !
        [2] Des fourchettes. J’aurais dû prendre des fourchettes.
        [3] Bande de brutes ! Viens, Choupinou. Demain, on se met au régime.
        [4] Cette victoire est un prêt. Vous avez quinze jours pour la rendre.
        [5] Mardi ? Non. Non ! Je ne suis pas prêt pour mardi !
        [6] Les carottes sont cuites. Et dire que je n’avais mis que des navets !
        [7] Je meurs ! Je meuuurs ! Attendez, il me reste six couplets.
        [8] Objection ! Objection ? Il y a quelqu’un ?
        [9] Je ne pleure pas. Je décongèle.
        [10] Ha ! Vous n’avez battu que mon illusion. Aïe. Ah non, c’était moi.
       *[11] Un travail de groupe où tout le monde travaille ? Ce n’était pas dans les rapports.
    }
villain-gloats =
    { $number ->
        [0] Vous fuyez ? Il y a aussi un péage au retour.
        [1] Extinction des feux, les petits. Laissez-moi les torches.
        [2] Pas une bosse ! Bon courage pour manger la soupe avec les doigts.
        [3] C’est qui le gentil monstre à sa maman ? C’est toi ! Mais oui, c’est toi !
        [4] Merci de fuir en silence, et par ordre alphabétique.
        [5] Pile à l’heure. Allez, à lundi. Enfin, à demain, quoi.
        [6] Pas assez cuits, tous autant que vous êtes. Retour en cuisine !
        [7] Vous partez avant le rappel ? Quel scandale. Quel scandaaale !
        [8] Vous recevrez ma facture pour les rayures sur le mur.
        [9] Déjà sur le départ ? J’ai jeté un froid ?
        [10] Vous avez combattu cette haie avec un tel courage.
       *[11] C’est tout ? Je ne m’étais même pas levé.
    }
raid-last-call = 📯 Dernier appel ! L’attaque commence { $when }. Inscrits pour l’instant : { $raiders }
morning-next-raid = 🏰 Raid contre { $villain } : { $when }
