morning-greeting =
    { $number ->
        [0] Les portes sont ouvertes et les baguettes sortent du four. Oui, les magiques.
        [1] Qui a encore touillé la soupe avec son épée ?
        [2] Ça ricane dans les buissons. C’est sûrement le vent. Sûrement.
        [3] L’arène a été balayée. Évite juste de regarder dans les coins.
        [4] La coupe vient d’être astiquée. Merci d’arrêter d’y manger vos céréales.
        [5] Les duels, c’est à voix basse : les armures dorment encore.
        [6] Les méchants soignent tellement leurs plans. Ce serait dommage que quelqu’un vienne tout gâcher…
        [7] L’énigme du jour se croit plus maligne que toi. Quel culot.
        [8] Météo du jour : nuageux, avec quelques averses de boules de feu.
        [9] Les sorciers sont priés de sortir le lapin du chapeau avant le duel.
        [10] Nos guerriers n’ont peur de rien. Sauf de l’araignée dans la douche.
        [11] Perdu : bouclier invisible. Vu pour la dernière fois : jamais.
        [12] Envie de t’entraîner à la capture ? Ton petit déj est en train de s’enfuir.
        [13] Rappel aux méchants : pas de rire diabolique avant dix heures.
       *[14] Si tu es toujours une grenouille, fais un saut à l’accueil.
    }
visitor-entrance =
    { $number ->
        [0] { $name } entre ici comme dans un moulin.
        [1] Quelque chose se cache derrière le dernier message. C’est { $name } !
        [2] { $name } vous lit depuis le début, et aimerait mettre son grain de sel.
        [3] { $name } a flairé un casse-croûte et passe par là tout à fait par hasard.
        [4] { $name } n’a pas perdu son chemin. C’est un raccourci. Depuis trois jours.
        [5] { $name } fait la sieste en plein milieu du salon. Merci d’écrire moins fort.
        [6] Toc, toc ! Personne n’a dit « Entrez », mais { $name } est déjà sur le canapé.
        [7] { $name } a entendu dire que les meilleurs joueurs étaient ici, et les cherche encore.
        [8] { $name } ne reste que cinq minutes. Avec trois valises.
        [9] Qui a commandé une pizza ? { $name } apporte une boîte vide et préfère ne pas en parler.
        [10] { $name } a répété son entrée toute la semaine, et toi, tu regardais ailleurs.
        [11] { $name } refuse d’aller au lit sans son histoire.
        [12] { $name } a eu une panne de réveil et demande s’il reste des croissants.
        [13] { $name } porte une fausse moustache. Fais semblant d’y croire, ça lui fera plaisir.
        [14] { $name } vient surtout pour le code du wifi.
        [15] Un colis pour vous ! Dedans, { $name } a déjà éclaté tout le papier bulle.
        [16] { $name } ne bouge plus et espère passer pour un emoji.
        [17] { $name } croyait qu’il y avait une fête. Vite, que quelqu’un danse !
        [18] { $name } vient inspecter le salon. Faites tous semblant de bosser !
        [19] { $name } entre enfin, après une heure à pousser une porte marquée « Tirez ».
        [20] Le magicien attendait un lapin. Le lapin lui a posé un lapin, alors voici { $name }.
        [21] { $name } est bien sur la liste des invités. Tout en bas. Au crayon de couleur.
        [22] { $name } joue à cache-cache, et c’est très mal parti.
        [23] { $name } écrit… écrit encore… écrit toujours… « Slt. »
        [24] { $name } devrait être en cours de maths. Tu n’as rien vu.
        [25] On a regardé derrière le canapé. Bilan : deux chaussettes et { $name }.
        [26] { $name } surgit d’un mystérieux nuage de fumée, en toussant.
        [27] { $name } a réussi le test « Je ne suis pas un robot ». Au neuvième essai.
        [28] { $name } arrive avec son propre générique. Hélas, c’est de la flûte à bec.
        [29] { $name } se réfugie ici pour échapper au groupe de la famille.
        [30] Chaud devant ! { $name } a trouvé un chariot de supermarché, mais pas les freins.
        [31] { $name } distribue des autographes, que tu en veuilles ou non.
        [32] { $name } a entendu un paquet de chips s’ouvrir à trois serveurs d’ici.
        [33] { $name } revient du futur et se retient très fort de tout spoiler.
        [34] { $name } a suivi une carte au trésor jusqu’ici. Apparemment, le trésor, c’est toi.
        [35] { $name } n’a plus que 1 % de batterie et s’intéresse beaucoup à ton chargeur.
        [36] { $name } a réservé ses vacances ici. La brochure disait « vue sur la mer ».
        [37] { $name } veut devenir modo et a déjà acheté le sifflet.
        [38] Flash info : { $name } est là. Et maintenant, la météo.
        [39] { $name } tient à préciser que le vase était déjà cassé.
        [40] { $name } a fait des adieux déchirants, et revient chercher son parapluie.
        [41] { $name } a fait tout ce chemin pour raconter une blague, et a oublié la chute.
        [42] { $name } cherche un ennemi juré. Tu es libre le mardi ?
        [43] { $name } a accepté tous les cookies et vient les récupérer.
       *[44] Ne scrolle pas si vite ! { $name } a le mal de mer.
    }
