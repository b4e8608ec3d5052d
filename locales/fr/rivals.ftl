champion-button = Mon champion
champion-mark = 🌟 Ton champion
champion-title = 🌟 { $name }, ton champion
champion-explained = Ton champion affronte les rivaux, et c’est ton premier choix pour les ceintures et les tournois. Plus il a d’attaque, moins il a de PV. Tu peux changer d’avis quand tu veux.
champion-footer = Tu connais { $known } grimoires sur { $all }. Bats des rivaux pour en obtenir d’autres. Pour renommer ton champion, utilise `/wizard champion name:`.
champion-use = Utiliser en duel
duel-help-rivals = **Rivaux :** douze rivaux te montrent chacun leur sorcier. Prépare ton champion pour les battre et obtenir leurs grimoires. Tu as un combat par jour.
rivals-button = Rivaux
rival-step = 🎭 Rivaux : ton combat contre { $name } t’attend.
rival-title = 🎭 Rivaux, { $number } sur { $all } : { $name }
rival-greeting =
    { $rival ->
        [pip] « Moi aussi, c’est mon premier duel ! Ça se tient par quel bout, une baguette ? »
        [marina] « J’ai tout mon temps. La mer a usé des rochers plus durs que toi. »
        [twins] « On compte pour un seul sorcier. » « On a vérifié le règlement. » « Deux fois. »
        [percival] « J’ai prévu ce duel en quatre étapes. Tu perds à la troisième. »
        [cinder] « Ça sent le roussi, non ? T’inquiète, c’est juste ta manche. »
        [dizzy] « Mais arrête de bouger ! Ah. C’est moi qui tourne. »
        [brunhild] « Il y en a qui étudient pendant des années. Moi, j’ai pris une baguette plus lourde. »
        [melissa] « Mes abeilles ne feraient pas de mal à une mouche. Dommage, tu n’es pas une mouche. »
        [nemo] « Je suis derrière toi depuis mardi. »
        [boris] « QUOI ? MAIS NON, LÀ, JE CHUCHOTE. »
        [halley] « Je ne réussis qu’un sort tous les 76 ans. Devine quel jour on est. »
       *[ambrosia] « Tous ces grimoires que tu collectionnes, c’est moi qui les ai écrits. Interro surprise. »
    }
rival-wins =
    { $rival ->
        [pip] « J’ai gagné ? Quand je vais dire ça à maman ! »
        [marina] « Repasse à la prochaine marée. »
        [twins] « C’était mon sort. » « Non, le mien ! » « Bon, disons le nôtre. »
        [percival] « Pile à l’heure prévue. »
        [cinder] « Je crois que c’est cuit. Mets de la glace. »
        [dizzy] « C’est toi qui as pris le sort ? Je visais tes trois sosies. »
        [brunhild] « Une baguette plus lourde. Penses-y. »
        [melissa] « Le miel, ça fait dégonfler. Ça tombe bien, j’en vends. »
        [nemo] « Tu n’as rien vu. C’est bien ça, ton problème. »
        [boris] « BEAU COMBAT ! POURQUOI TU TE BOUCHES LES OREILLES ? »
        [halley] « Tu vois des étoiles ? Fais un vœu. »
       *[ambrosia] « Tu as sauté un chapitre. Rattrapage demain. »
    }
rival-loses =
    { $rival ->
        [pip] « Ah, ça se tient par l’autre bout. Merci ! »
        [marina] « Bon. Même la mer se retire deux fois par jour. »
        [twins] « C’est ta faute. » « Qu’est-ce que t’en sais ? On a la même tête ! »
        [percival] « Il semblerait qu’il y ait une cinquième étape. »
        [cinder] « Ma première douche froide depuis des années. C’est pas si mal, en fait. »
        [dizzy] « Tiens, le sol ! Je le cherchais partout. »
        [brunhild] « Hum. Je vais peut-être essayer un de ces bouquins. »
        [melissa] « Mes abeilles t’aiment bien. D’habitude, elles ne lancent que des piques. »
        [nemo] « Tu me vois ? On n’a jamais rien fait d’aussi gentil pour moi. »
        [boris] « … oh. Bien joué. »
        [halley] « Ça valait le détour. Allez, je file. À la prochaine orbite ! »
       *[ambrosia] « Je n’ai plus rien à t’apprendre. Comme c’est agaçant. Comme c’est merveilleux. »
    }
rival-returns = La dernière fois, tu as perdu contre { $name }. Un nouveau plan t’attend :
rival-teaches = 📕 Gagne pour obtenir le grimoire des **sorts { regulation-style }** et { coins }.
rival-pays = 🪙 Gagne pour obtenir { coins }.
rival-tomorrow = ⏳ Tu as déjà fait ton combat du jour. Tu pourras recommencer { $when }.
rival-your-champion = Ton champion, { $name } :
rival-advice = Compte combien de coups il faut à chaque sorcier pour gagner. Celui qui a le moins de PV attaque en premier. Tu verras tes chances après le combat.
rival-fight = Combattre
rival-next = Combat suivant
rival-beaten = 🏅 Tu bats { $name } et tu gagnes { coins } !
rival-not-beaten = 💥 Tu perds contre { $name }. Un nouveau plan t’attendra demain.
rival-new-book = 📕 Tu as un nouveau grimoire ! { $book }
rival-your-chance = 📊 Ton champion avait **{ $chance }** de chances de gagner.
rival-best-choice = 🎯 Tu ne pouvais pas faire un meilleur choix !
rival-better-choice = 💡 Le meilleur choix avait **{ $chance }** de chances : { $build }.
title-grandmaster = Mage Suprême
title-nemesis = Bête Noire
stat-rival_beaten = victoires contre des rivaux
