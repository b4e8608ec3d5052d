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
raid-chance = 🎯 Chances de gagner : **{ $chance }**
raid-moved =
    { $front ->
        [gate] 📣 { $name } rejoint la Porte.
        [beast] 📣 { $name } défie la Bête.
       *[tower] 📣 { $name } rejoint la Tour.
    }
raid-somebody = Quelqu’un
raid-guest = { $name } (renfort)
raid-gate-needs = { $foe } a { $need } de force. Avec vos renforts, vous avez { $brought }.
raid-beast-needs = { $foe } a { $need } PV. Vous infligez environ { $brought } de dégâts.
raid-tower-needs =
    { $usual ->
        [one] Il faut { $need } victoire contre { $foe }.
       *[other] Il faut { $need } victoires contre { $foe }.
    }
raid-starts = ⏳ L’attaque commence { $when }.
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
raid-had-one-today = Tu as déjà fait un raid aujourd’hui, donc celui-ci ne te rapporte rien. Tu aides quand même.
gate-foe = Le géant { $name }
gate-forge-one = 💡 Forge un guerrier de force supérieure à { $strength }, et tu pourras l’envoyer.
gate-warning = ⚠️ Si tu envoies ton guerrier, tout le monde verra sa force, et il peut mourir.
gate-choose = Envoyer mon guerrier et montrer sa force
gate-pick = { $name }, force { $strength }
beast-foe = { $name } ({ $element })
beast-advice = 💡 Le type { $element } inflige ici le double de dégâts.
beast-choose = Envoyer un{ -e } de mes { -creatures }
beast-pick = Envoyer { $name } (environ { $damage } de dégâts)
tower-foe = { $name } ({ $build })
tower-advice = 💡 Ce sorcier a { $build }.
tower-pick = Envoyer { $name } ({ $chance } de chances)

raid-already-open = Il y a déjà un raid ici, donc j’ai gardé son horaire. Il commence { $when }.
raid-full = Il y a déjà { $limit } membres dans ce raid (le maximum).
raid-not-yours-to-start = Pour lancer ce raid en avance, il faut l’avoir ouvert ou gérer le serveur. Il commencera tout seul { $when }.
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
raid-victory = ★ Victoire
raid-defeat = Défaite
raid-outcome = 🎯 Vous aviez { $chance } de chances.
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
raid-everyone-gets = 🪙 Chaque membre du raid gagne { $coins } pièces.
raid-everyone-throws = { ball-emoji } Chaque membre du raid peut tenter de capturer { $beast } !
raid-next-villain = 🗺️ La prochaine fois, vous affronterez { $villain }.
raid-campaign-won = 🏆 **Vous avez battu les { $villains } méchants !** Ils préparent déjà une campagne plus difficile.
raid-returns = 🩹 Vous avez abîmé la forteresse, donc { $villain } sera plus faible la prochaine fois.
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
raid-paid-nothing = 🏰 Ton raid contre { $villain } est terminé. Tu avais déjà fait un raid ce jour-là, donc tu n’as pas eu de récompense.
raid-waiting = 🏰 Le raid contre { $villain } commence { $when }.
raid-throw-waiting = { ball-emoji } Ton raid a terrassé une bête, et tu peux encore lui lancer { -ton-ball }.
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
raid-help = Dans un raid, tout le monde est dans le même camp. La forteresse d’un méchant a trois fronts : les guerriers attaquent la **Porte**, les { -creatures } affrontent la **Bête** et les sorciers montent dans la **Tour**. Appuie sur un bouton pour choisir ton front, et change d’avis autant que tu veux jusqu’à l’attaque.
raid-help-chance = Ce qu’il faut pour prendre un front est secret, mais c’est toujours entre les deux nombres affichés. Les chances sont donc exactes, et un membre de plus ne les fait jamais baisser. Un combattant à toi bien choisi vaut à peu près deux combattants empruntés. Jusqu’à { $limit } membres peuvent participer.
raid-help-prizes = Une victoire rapporte { $coins } pièces à chaque membre du raid, ou { $most } si les trois fronts tombent. Si la bête tombe, chacun peut tenter de la capturer. Un seul raid par jour te rapporte quelque chose.
title-raider = À l’Assaut
title-siegebreaker = Brise-Muraille
title-liberator = Fléau des Méchants
stat-raid_won = raids gagnés
stat-raid_all_three = raids gagnés sur les trois fronts
stat-campaign_won = victoires contre le dernier méchant d’une campagne

villain-intro =
    { $number ->
        [0] **Grumbold** a mis un péage sur chaque route, et deux sur le pont.
        [1] **Vespera**, la reine des papillons de nuit, a volé toutes les lampes du pays.
        [2] **Brannock** le forgeron a fait fondre toutes les cuillères de la ville.
        [3] **Zizzle** a volé tous les gâteaux d’anniversaire pour nourrir son petit chouchou.
        [4] **Ossara** la bibliothécaire a enfermé tous ceux qui avaient un livre en retard.
        [5] **Tock** l’horloger a bloqué le temps sur lundi, pour toujours.
        [6] Le chef **Marrow** a interdit tous les plats, sauf sa soupe aux navets.
        [7] **Pomposa** la diva tient la même note depuis neuf jours.
        [8] **Fenwick** l’avocat a fait un procès au soleil, et il a gagné.
        [9] **Glacia** a gelé la piscine en plein mois de juillet.
        [10] **Mirage** a caché toutes les chaussettes gauches.
       *[11] **Malgrath** a embauché les onze autres, et il a lu tous leurs rapports.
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
raid-needs-raiders =
    { $count ->
        [one] 👥 Une personne suffit, avec deux renforts.
       *[other] 👥 Il faut environ **{ $count }** personnes.
    }
raid-raiders = 👥 Dans le raid : **{ $count }** sur { $expected }
raid-bring-friends = 👥 Il faut plus de monde. Ramène tes amis !
raid-starts-if =
    { $count ->
        [one] ⏳ L’attaque commence { $when } si quelqu’un est là.
       *[other] ⏳ L’attaque commence { $when } si vous êtes { $count }.
    }
raid-needs-more =
    { $count ->
        [one] Il manque une personne pour attaquer plus tôt.
       *[other] Il manque { $count } personnes pour attaquer plus tôt.
    }
raid-had-todays = Le raid du jour est terminé, celui-ci est donc pour demain. Il peut commencer au plus tôt { $when }.
raid-may-attack = Vous êtes assez nombreux, tu peux donc lancer l’attaque plus tôt.
raid-rule-plain = Prenez deux fronts au choix pour gagner.
raid-rule-any-one = Prenez un seul front pour gagner.
raid-rule-all-three = Vous devez prendre les trois fronts.
raid-rule-needs =
    { $front ->
        [beast] Vous devez battre la **Bête** et prendre un autre front.
       *[tower] Vous devez prendre la **Tour** et un autre front.
    }
raid-rule-double =
    { $front ->
        [gate] Prenez soit la **Porte**, soit les deux autres fronts.
        [beast] Battez la **Bête**, ou bien prenez les deux autres fronts.
       *[tower] Prenez soit la **Tour**, soit les deux autres fronts.
    }
raid-rule-closed =
    { $front ->
        [gate] La **Porte** est scellée. Vous devez prendre les deux autres fronts.
       *[tower] La **Tour** est scellée. Vous devez prendre les deux autres fronts.
    }
raid-rule-narrow =
    { $count ->
        [one] Prenez deux fronts. Seul le guerrier le plus fort passe la **Porte**.
       *[other] Prenez deux fronts. Seuls les { $count } guerriers les plus forts passent la **Porte**.
    }
raid-rule-huddle = Prenez deux fronts. Si { $count } guerriers se serrent à la **Porte**, son géant est deux fois moins fort.
raid-rule-repeats = Prenez deux fronts. Un{ -e } deuxième { -creature } du même type frappe deux fois moins fort.
raid-scouted =
    { $strength ->
        [weak] 🔭 L’éclaireur est de retour ! **{ $front }** : plus faible que prévu.
        [strong] 🔭 L’éclaireur est de retour ! **{ $front }** : plus solide que prévu.
       *[usual] 🔭 L’éclaireur est de retour ! **{ $front }** : à peu près comme prévu.
    }
raid-front-taken = ✅ { $name } : coup final signé { $hero }
raid-shut-out = { $name } : n’a pas pu passer la Porte, et n’a rien risqué
raid-help-timing = Chaque méchant a une règle qui change le meilleur plan. À mi-parcours, un éclaireur révèle la vraie force d’un front, et tu peux encore bouger. Pas besoin d’être en ligne pour l’attaque. Elle n’est avancée que si la plupart des personnes attendues sont là.
raid-need =
    { $is_known ->
        [yes] { $usual }
       *[no] peut-être { $usual }
    }
raid-needs-help = a besoin d’aide
raid-too-risky = C’est trop risqué d’attaquer plus tôt. Attends 50 % de chances, ou que les { $count } membres soient là.
