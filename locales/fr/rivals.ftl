duel-help-rivals = {"**"}Rivaux :** Chaque jour, un nouveau rival te montre son sorcier. Trouve une compo qui le bat, en autant d’essais que tu veux, pour apprendre son grimoire.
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
       *[ambrosia] « Tu as sauté un chapitre. Direction le rattrapage. »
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
rival-tomorrow = ⏳ Tu as battu le rival du jour. Tu rencontreras { $name } { $when }.
rival-fight = Combattre
rival-beaten = 🏅 Tu bats { $name } et tu gagnes { coins } !
rival-not-beaten = 💥 Tu perds contre { $name }, mais tu peux réessayer tout de suite.
rival-new-book = 📕 Tu as un nouveau grimoire ! { $book }
title-grandmaster = Mage Suprême
title-nemesis = Bête Noire
stat-rival_beaten = victoires contre des rivaux
secret-build-button = Ma compo secrète
secret-build-title = 🤫 Compo secrète : { $name }
secret-build-explained = Ton sorcier l’utilise pour les tournois, les ceintures, les rivaux et les raids.
secret-build-unchosen = 🎲 Tant que tu n’en choisis pas, tu reçois une bonne compo surprise à chaque fois.
secret-build-surprise = Surprends-moi
secret-build-waiting = 🤫 D’autres ont vu ta compo secrète. Choisis-en une autre.
secret-build-exposed = D’autres ont vu cette compo en combat. Tu peux la garder, mais une nouvelle sera plus dure à battre.
rival-side =
    { $hits ->
        [one] { $name } : { $build } · gagne en un coup
       *[other] { $name } : { $build } · gagne en { $hits } coups environ
    }
rival-chance = 🎯 Tes chances avec des sorts { regulation-style } : **{ $chance }**
rival-lesson = 💡 Essaie d’avoir besoin de moins de coups que ton rival. À égalité, celui qui a le moins de PV frappe en premier et gagne.
rival-hint = Essayer mieux ({ $attack } d’attaque)
rival-again = Réessayer
