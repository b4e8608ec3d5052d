## The rulebook's lines

battle-opening = { $first } affronte { $second }
battle-both-dead = Oh, NON ! Ils sont morts tous les deux ! Beurk !
battle-one-dead = Il est mort, { $name }
battle-annihilation = Anéantissement mutuel : { $first } et { $second } s’entretuent
battle-defeat = { $winner } terrasse { $loser }
warrior-head-count = Guerriers : { $count }
warrior-status = Guerrier : { $name }, arme : { $weapon }, { $strength }
warrior-status-unarmed = Guerrier : { $name }, force : { $strength }

## A player's warriors

steel-left = ⚒️ Tu as { $steel } d’acier, et tu en regagnes { $daily } par jour.
steel-lacking = Il faut { $cost } d’acier, et tu en as { $steel }. Tu en regagnes { $daily } à minuit UTC.
warrior-armed = { $name } avec { $weapon }
warrior-mine = Mes guerriers
warrior-list-title = ⚔️ Tes guerriers
warrior-forged-title = ⚒️ Tout droit sorti de la forge
warrior-steps-forward = { $warrior } s’avance.
warrior-secret = Personne d’autre ne voit leur force.
warrior-bury = Enterrer les morts
warrior-buried = 🪦 Repos éternel pour : { $names }.
warrior-none-dead = Aucun de tes guerriers n’est mort. Pour en enterrer un vivant, nomme-le.
warrior-unknown = Tu n’as aucun guerrier nommé « { $name } ».
warrior-name-taken = Tu as déjà un guerrier nommé { $name }. Choisis un autre nom, ou enterre-le d’abord.
warrior-roster-full = Tu as { $limit } guerriers, c’est la limite. Fais de la place avec `/warrior bury`.
warrior-is-dead = { $name } n’est plus, et les morts n’affrontent que tes propres guerriers.

## Battles

arena-button = Colisée
arena-title = ⚔️ Le colisée
arena = L’arme la plus forte gagne, et s’use d’autant que valait l’autre. Battre l’adversaire rapporte à peu près sa force en pièces.
arena-hint = 🛡️ Au colisée t’attend { $warrior }. Sa force est entre { $least } et { $most }.
arena-forge = Forger un guerrier et combattre
arena-fight-him = Combattre
arena-send = Envoyer { $name }
arena-send-another = Envoyer un autre guerrier
arena-idle = Tu n’as aucun guerrier vivant, et trop peu d’acier pour cet adversaire. Il en arrive à minuit UTC.
arena-roster-full = Tu as { $limit } guerriers, vivants ou tombés, et plus de place pour en forger un autre. `/warrior bury` en libère.
arena-no-steel = Tu n’as pas assez d’acier pour forger un guerrier à sa mesure. Il en arrive à minuit UTC.
arena-moved-on = Cet adversaire a déjà été affronté, ou ce guerrier est tombé.
arena-prize = 🪙 La foule lance { coins }.
battle-button = Bataille
battle-title = ⚔️ { $first } contre { $second }
battle-challenge-title = ⚔️ Un défi !
battle-challenge = { $challenger } envoie { $warrior } contre { $opponent }. Au moins un guerrier mourra.
battle-open-challenge = { $challenger } envoie { $warrior } contre le premier qui accepte. Au moins un guerrier mourra.
battle-take = Combattre
battle-accepting-sends = Accepter envoie { $warrior }.
battle-accepting-forges = Accepter forge un guerrier sur-le-champ.
battle-accept-with = Accepter avec un autre guerrier
battle-fight-with = Combattre avec { $name }
battle-needs-a-warrior-title = ⚒️ D’abord, un guerrier
battle-needs-a-warrior = Tu n’as personne de vivant à envoyer. Laisse le forgeron choisir, ou crée le tien avec `/warrior create`.
battle-forge-and-challenge = Forger un guerrier et défier
battle-already-forged = Tu as forgé depuis. Relance un défi avec `/battle opponent:`.
battle-challenger-fell = { $name } a péri depuis ce défi, il n’y a donc personne à combattre. Refuse-le pour le retirer.
battle-mine-fell = Ce guerrier est tombé depuis. Choisis-en un autre dans le menu, ou refuse.
battle-opponent-and-against = Indique `opponent` pour un membre ou `against` pour un de tes guerriers, pas les deux.
battle-needs-two = Il te faut deux guerriers différents. Nomme l’autre dans `warrior`, ou forges-en un avec `/warrior create`.

## Wars

war-button = Guerre
war-title = 🚩 À la guerre
war-rules = Chaque camp répartit en secret { $steel } d’acier sur trois fronts. Le plus de fronts l’emporte.
war-planning = { $name } prépare une guerre contre { $opponent }.
war-planning-open = { $name } prépare une guerre contre tout venant.
war-captain-remembers = 👁️ En face, on se souvient de ta dernière répartition, et on s’y prépare peut-être.
war-captain =
    { $captain ->
        [even] { $name } tient le terrain. On dit qu’elle coupe son pain en trois parts égales.
        [flanks] { $name } tient le terrain. On dit qu’il n’est jamais passé par la grande porte.
        [ram] { $name } tient le terrain. On dit qu’il n’a jamais rien contourné.
       *[lefty] { $name } tient le terrain. On dit que sa botte droite est comme neuve.
    }
war-prize = 🪙 Cela coûte { $steel } d’acier, et la victoire rapporte { coins }.
war-split = Répartir l’acier
war-split-title = ⚒️ Répartis tes { $steel } d’acier
war-split-footer = Personne d’autre ne voit ceci. Le front droit reçoit le reste.
war-split-left = Acier à gauche
war-split-middle = Acier au centre
war-lane =
    { $lane ->
        [left] Gauche
        [middle] Centre
       *[right] Droite
    }
war-lane-bar = **{ war-lane }** { $steel }
war-lane-item = { war-lane } { $steel }
war-lane-result = **{ war-lane }** · { $first } contre { $second }
war-seal = Sceller
war-shuffle = Mélanger
war-sealed = 🔒 Scellé : { $left } à gauche, { $middle } au centre, { $right } à droite.
war-steel-left = Tu as { $steel } d’acier.
war-last-fight = Mon dernier combat
war-already-sealed = Cette guerre est déjà scellée.
war-no-stake-on-captains = Les capitaines ne prennent pas de mises : ils versent un prix. Désigne un adversaire pour jouer des pièces.
war-declared-title = 🚩 La guerre est déclarée !
war-declared = { $challenger } a scellé un plan contre { $opponent }.
war-declared-open = { $challenger } a scellé un plan contre le premier qui accepte.
war-recruit = Recrue ({ $name })
war-won =
    { $won ->
        [one] 🏅 { $name } gagne la guerre, { $won } front à { $lost } !
       *[other] 🏅 { $name } gagne la guerre, { $won } fronts à { $lost } !
    }
war-drawn = 🤝 La guerre s’achève sur une égalité.
war-ransom = 🪙 L’ennemi verse une rançon de { coins }.
war-alt = L’acier sur chacun des trois fronts. { $verdict }
war-victory = ★ Victoire
war-defeat = Défaite
war-draw = Égalité
role-attacker = Attaque
role-defender = Défense
role-veteran = Vétéran

## Scripts

script-title = 📜 Un script de guerriers
script-printed-nothing = Il n’a rien affiché. Seules les lignes `Battle` et `Status` le font.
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
script-ambiguous = « { $word } » peut désigner plusieurs guerriers qui ne diffèrent que par la casse
script-output-full = la sortie a atteint sa limite de 8 Mio, le script s’arrête donc ici

## Elsewhere in the hall

war-board = Guerres
war-board-title = 🚩 Cotes de guerre
war-board-way-in = Livre une guerre contre un membre pour entrer au classement.
war-rated = cote { $rating }
war-unrated = sans cote
warriors-step-first = ⚔️ Forge un guerrier et gagne au colisée.
warriors-step = ⚔️ Dépense l’acier du jour au colisée, ou dans une `/war`.
warriors-panel = Guerriers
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
warriors-help = Il n’y a pas de hasard dans une bataille. L’arme la plus forte gagne, et s’use de la force du perdant, qui meurt. Personne d’autre ne connaît la force des tiens.
warriors-help-steel = **L’acier** est rare : une arme coûte sa force, et tu en regagnes { $daily } par jour, jusqu’à { $most }. Forge juste ce qu’il faut avec `/warrior create`. Le colisée paie à peu près la force de chaque adversaire battu.
warriors-help-war = **Guerre :** chaque camp répartit en secret { $steel } d’acier sur trois fronts, et le plus de fronts l’emporte. Les capitaines ont des manies et de la mémoire, et les attaquer coûte cet acier. Les guerres entre membres sont gratuites, et classées.

title-gladiator = Fierté du Colisée
title-ironclad = Peau de Fer
title-captain = Capitaine
title-warlord = Foudre de Guerre
deed-battle_won = batailles gagnées
deed-war_won = guerres gagnées
quest-clash = Combats au colisée ou à la guerre
feat-battle = bataille ou guerre
feat-battle-rule = ⚔️ ta première bataille ou guerre gagnée : { $points }
