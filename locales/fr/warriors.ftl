## The rulebook's lines

battle-opening = { $first } affronte { $second }
battle-both-dead = Oh, NON ! Ils sont morts tous les deux ! Beurk !
battle-one-dead = Il est mort, { $name }
battle-annihilation = Anéantissement mutuel : { $first } et { $second } s’entretuent
battle-defeat = { $winner } terrasse { $loser }
warrior-head-count = Guerriers : { $count }
warrior-status = Guerrier : { $name }, arme : { $weapon }, force : { $strength }
warrior-status-unarmed = Guerrier : { $name }, force : { $strength }

## A player's warriors

steel-left = ⚒️ Tu as { $steel } d’acier pour forger des armes. Tu en regagnes { $daily } par jour.
steel-lacking = Il te faut { $cost } d’acier pour ça, mais tu n’en as que { $steel }. Tu en regagnes { $daily } demain.
warrior-armed = { $name } avec { $weapon }
warrior-mine = Mes guerriers
warrior-list-title = ⚔️ Tes guerriers
warrior-forged-title = ⚒️ Tout droit sorti de la forge
warrior-steps-forward = { $warrior } s’avance.
warrior-secret = Le nombre indique la force du guerrier. Personne d’autre ne le voit.
warrior-bury = Enterrer les morts
warrior-buried = 🪦 Repos éternel pour : { $names }.
warrior-none-dead = Aucun de tes guerriers n’est mort. Pour retirer un guerrier vivant, choisis-le avec `/warrior bury warrior:`.
warrior-unknown = Tu n’as aucun guerrier nommé « { $name } ».
warrior-name-taken = Tu as déjà un guerrier nommé { $name }. Choisis un autre nom, ou enterre d’abord ce guerrier.
warrior-roster-full = Tu as déjà { $limit } guerriers (le maximum). Fais de la place avec `/warrior bury`.
warrior-is-dead = { $name } n’est plus en vie. Un guerrier mort ne peut affronter que tes autres guerriers.

## Battles

arena-button = Colisée
arena-title = ⚔️ Le colisée
arena = Forge un guerrier juste assez fort. Le guerrier le plus fort gagne, et plus la victoire est serrée, plus la foule lance de pièces.
arena-look =
    { $look ->
        [nervous] 😰 Ton adversaire a l’air nerveux. En général, ça veut dire que sa force est plutôt basse.
        [calm] 😐 Ton adversaire a l’air calme. En général, ça veut dire que sa force est vers le milieu.
       *[fierce] 😤 Ton adversaire a l’air féroce. En général, ça veut dire que sa force est plutôt haute.
    }
arena-hint = 🛡️ Prochain adversaire : { $warrior }. Sa force est entre { $least } et { $most }.
arena-forge =
    { $look ->
        [nervous] Forger { $strength } (risqué)
        [calm] Forger { $strength } (prudent)
       *[fierce] Forger { $strength } (imbattable)
    }
arena-forge-menu = Forger avec une autre force
arena-forge-exactly = Force { $strength }
arena-send-menu = Envoyer un de tes guerriers
arena-fight-him = Combattre
arena-send = Envoyer { $name } (force { $strength })
arena-steel = ⚒️ Ton acier : { $steel }
arena-no-steel = ⚒️ Ton acier ({ $steel }) ne suffit pas pour gagner à coup sûr. Tu en reçois { $daily } demain.
arena-footer = Tu gagnes autant de pièces que ton adversaire a de force. C’est le double si tu gagnes avec { $closest } d’écart ou moins, et la moitié avec plus de { $close } d’écart.
arena-strengths = 💪 Force : { $first } { $mine }, { $second } { $theirs }
arena-moved-on = Tu as déjà affronté cet adversaire. Voici le suivant.
arena-warrior-fell = Ce guerrier est mort. Choisis-en un autre au colisée.
arena-prize = 🪙 Tu gagnes avec { $margin } d’écart. La foule te lance { coins } !
arena-prize-doubled = 🎉 Tu gagnes avec seulement { $margin } d’écart ! La foule en délire te lance { coins } !
arena-prize-halved = 🥱 Tu gagnes avec { $margin } d’écart. La foule bâille et te lance { coins }.
arena-melted-down = ♻️ Tu récupères { $steel } d’acier inutilisé.
battle-button = Bataille
battle-challenge-title = ⚔️ Un défi !
battle-challenge = { $challenger } envoie { $warrior } contre { $opponent }. Au moins un guerrier mourra.
battle-open-challenge = { $challenger } envoie { $warrior } contre la première personne qui accepte. Au moins un guerrier mourra.
battle-take = Combattre
battle-accepting-sends = Si tu acceptes, tu enverras { $warrior }.
battle-accepting-forges = Si tu acceptes, tu dépenseras de l’acier pour forger un nouveau guerrier.
battle-accept-with = Envoyer un autre guerrier
battle-fight-with = Combattre avec { $name }
battle-needs-a-warrior-title = ⚒️ Il te faut un guerrier
battle-needs-a-warrior = Tu n’as aucun guerrier vivant. Forges-en un au hasard maintenant, ou crée le tien avec `/warrior create`.
battle-forge-and-challenge = Forger et défier
battle-already-forged = Ce bouton ne marche plus, car tes guerriers ont changé. Relance un défi avec `/battle opponent:`.
battle-challenger-fell = { $name } a perdu la vie depuis l’envoi de ce défi, donc il n’y a personne à combattre. Appuie sur **{ $button }** pour fermer le défi.
battle-mine-fell = Ce guerrier est mort. Choisis-en un autre dans le menu, ou appuie sur **{ $button }**.
battle-opponent-and-against = Utilise `opponent` pour affronter un membre, ou `against` pour affronter un de tes guerriers. Tu ne peux pas utiliser les deux.
battle-needs-two = Il te faut deux guerriers différents pour ça. Choisis l’autre avec `warrior`, ou forges-en un avec `/warrior create`.

## Wars

war-button = Guerre
war-title = 🚩 En guerre !
war-rules = Répartis en secret { $steel } d’acier sur 3 fronts. Plus d’acier remporte un front, et plus de fronts remportent la guerre.
war-planning = { $name } prépare une guerre contre { $opponent }.
war-planning-open = { $name } prépare une guerre que n’importe qui peut accepter.
war-captain-remembers = 👁️ Ton adversaire se souvient de ta dernière répartition d’acier, et pourrait en profiter.
war-captain =
    { $captain ->
        [even] Tu affrontes { $name }. On dit qu’elle coupe son pain en trois parts égales.
        [flanks] Tu affrontes { $name }. On dit qu’il n’est jamais passé par la grande porte.
        [ram] Tu affrontes { $name }. On dit qu’il n’a jamais rien contourné.
       *[lefty] Tu affrontes { $name }. On dit que sa botte droite est comme neuve.
    }
war-prize = 🪙 Cette guerre coûte { $steel } d’acier. Remporte-la pour gagner { coins }.
war-prize-free = 🪙 Ta première guerre de la journée est gratuite. Remporte-la pour gagner { coins }.
war-split = Répartir l’acier
war-split-title = ⚒️ Répartis tes { $steel } d’acier
war-split-footer = Personne d’autre ne voit cet écran. Règle les fronts de gauche et du centre, et celui de droite reçoit le reste.
war-split-left = Acier sur le front de gauche
war-split-middle = Acier sur le front du centre
war-lane =
    { $lane ->
        [left] Gauche
        [middle] Centre
       *[right] Droite
    }
war-lane-bar = **{ war-lane }** { $steel }
war-lane-item = { war-lane } { $steel }
war-lane-result = **{ war-lane }** · { $first } d’acier contre { $second }
war-lane-won = { $name } gagne ce front.
war-lane-tied = Égalité. Personne ne gagne ce front.
war-seal = Valider
war-shuffle = Mélanger
war-sealed = 🔒 Ton plan est validé : { $left } à gauche, { $middle } au centre, { $right } à droite.
war-steel-left = Tu as { $steel } d’acier.
war-already-sealed = Tu as déjà validé ton plan pour cette guerre.
war-no-stake-on-captains = Tu ne peux pas miser contre un capitaine, mais tu peux gagner une récompense. Pour miser des pièces, défie un membre avec `/war opponent:`.
war-declared-title = 🚩 La guerre est déclarée !
war-declared = { $challenger } a validé un plan secret contre { $opponent }.
war-declared-open = { $challenger } a validé un plan secret. La première personne qui accepte l’affronte !
war-won =
    { $won ->
        [one] 🏅 { $name } gagne la guerre, { $won } front à { $lost } !
       *[other] 🏅 { $name } gagne la guerre, { $won } fronts à { $lost } !
    }
war-drawn = 🤝 La guerre se termine sur une égalité.
war-ransom = 🪙 Ton adversaire se rend et te donne { coins }.
war-draw = Égalité
role-attacker = Attaque
role-defender = Défense
role-veteran = Vétéran

## Scripts

script-title = 📜 Un script de guerriers
script-printed-nothing = Le script n’a rien affiché. Seules les lignes `Battle` et `Status` affichent quelque chose.
script-footer = Lignes affichées : { $lines }. Ignorées : { $skipped }. Le fichier les contient toutes.
script-skipped = ligne { $line } : { $cause }
script-skipped-more =
    { $lines ->
        [one] et { $lines } autre ligne a été ignorée
       *[other] et { $lines } autres lignes ont été ignorées
    }
script-unknown-command = « { $word } » n’est pas une commande ; les commandes sont Warrior, Battle et Status
script-usage = écris-la ainsi : { $usage } (un nom avec des espaces va entre guillemets)
script-open-quote = un guillemet n’est jamais refermé
script-bad-number = la force « { $word } » n’est pas un nombre entier à partir de 0
script-huge-number = la force « { $word } » est trop grande ; la limite est de 38 chiffres
script-duplicate = il y a déjà un guerrier nommé « { $word } »
script-unknown = il n’y a aucun guerrier nommé « { $word } »
script-ambiguous = « { $word } » peut désigner plusieurs guerriers dont les noms ne diffèrent que par les majuscules
script-output-full = la sortie a atteint sa limite de 8 Mio, le script s’arrête donc ici

## Elsewhere in the hall

war-board = Guerres
war-board-title = 🚩 Meilleurs Elo en guerre
war-board-way-in = Fais une guerre contre un membre pour entrer au classement.
war-rated = Elo { $rating }
war-unrated = sans Elo
warriors-battles-won =
    { $battles ->
        [one] bataille gagnée
       *[other] batailles gagnées
    }
warriors-wars-won =
    { $wars ->
        [one] { $wars } guerre gagnée
       *[other] { $wars } guerres gagnées
    }
warriors-summary = ⚔️ Guerriers : { $battles } { warriors-battles-won } et { warriors-wars-won }, { $rating } · { $alive } en vie
warriors-summary-led = { warriors-summary }, avec { $name } en tête
warriors-help-title = ⚔️ Guerriers
warriors-help = Il n’y a pas de hasard dans une bataille. Le guerrier qui a l’arme la plus forte gagne, mais il perd autant de force qu’en avait le perdant. Le perdant meurt. Personne d’autre ne connaît la force de tes guerriers.
warriors-help-steel = **L’acier** sert à forger des armes : 1 d’acier donne 1 de force. Tu en reçois { $daily } par jour et tu peux en garder jusqu’à { $most }. Au colisée, plus ta victoire est serrée, plus tu gagnes de pièces. Pour forger un guerrier qui reste avec toi, utilise `/warrior create`.
warriors-help-war = **Guerre :** chaque camp répartit en secret { $steel } d’acier sur 3 fronts. Qui met le plus d’acier sur un front le gagne, et qui gagne le plus de fronts remporte la guerre. Chaque jour, ta première guerre contre un capitaine IA est gratuite, et les suivantes coûtent de l’acier. Les guerres contre des membres sont toujours gratuites et comptent pour ton score Elo.

title-gladiator = Fierté du Colisée
title-ironclad = Peau de Fer
title-captain = Capitaine
title-warlord = Foudre de Guerre
stat-battle_won = batailles gagnées
stat-war_won = guerres gagnées
quest-clash = Fais 1 bataille ou guerre
quest-war = Fais une guerre
title-daredevil = Casse-Cou
stat-close_call = victoires au colisée avec 1 ou 2 d’écart
