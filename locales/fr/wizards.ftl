## The rulebook's lines

wizard-description = { $name } veut rejoindre la maison de couleur { $color } à Poudlard ! Vie : { $health }. Puissance d’attaque : { $attack }.
wizard-spell = ✨ { $spell } : puissance { $power }
duel-greeting = 💬 { $name } : Hé, { $other }, soyons amis !
duel-potion = 🧪 { $name } boit une potion revigorante et regagne { $restored } PV ! { $name } a maintenant { $health } PV.
duel-strike = { $name } lance { $spell } et inflige { $damage } de dégâts. { $other } a maintenant { $health } PV.
duel-fall = 🏅 { $name } s’effondre. { $other } gagne le duel !

## A player's wizards

sorting-title = 🪄 Bienvenue au club de duel
sorting = Sortez les baguettes ! Choisis une maison, et ton premier sorcier entre en piste.
sorting-houses =
    🦁 Les Gryffondor tiennent plus longtemps.
    🐍 Les Serpentard frappent plus fort.
wizard-figures = { $health } PV · attaque { $attack }
wizard-stats = { $name } · { wizard-figures }
wizard-details = { $health } PV, attaque { $attack }
wizard-count =
    { $wizards ->
        [one] { $wizards } sorcier
       *[other] { $wizards } sorciers
    }
wizard-created-title = 🪄 Un nouveau sorcier
wizard-created-footer = C’est désormais ton sorcier actif.
wizard-list-title = 🪄 Tes sorciers ({ $count } sur { $limit })
wizard-record =
    { $active ->
        [yes] 🏅 Victoires : { $wins } · Défaites : { $losses } · actif
       *[no] 🏅 Victoires : { $wins } · Défaites : { $losses }
    }
wizard-choose = Choisis ton sorcier actif
wizard-mine = Mes sorciers
wizard-none-yet = Tu n’as pas encore de sorcier. Dispute un duel pour en avoir un, ou nomme le tien avec `/wizard create`.
wizard-now-active = { $name } se bat désormais pour toi.
wizard-retired = { $name } raccroche sa baguette.
wizard-successor = { $name } se bat pour toi.
wizard-unknown = Tu n’as aucun sorcier nommé « { $name } ». Les tiens sont : { $names }.
wizard-gone = Ce sorcier a pris sa retraite.
wizard-twin = Tu as déjà exactement ce sorcier, { $name }. Choisis un autre nom.
wizard-name-taken = Tu as déjà un sorcier nommé { $name }. Choisis un autre nom.
wizard-roster-full = Tu as { $limit } sorciers, c’est la limite. Fais de la place avec `/wizard retire`.
spells-too-many = Cela fait { $spells } sorts, et la limite est de { $limit }.
spells-no-power = Le sort { $place } n’a pas de puissance après son nom.
spells-bad-power = La puissance du sort { $place } doit être un nombre entier de 0 à { $limit }.
spells-bad-name = Le nom du sort { $place } { $flaw }.
spells-advice = Écris `spells` ainsi : `Stupéfix 2, Lumos 0`.

## Before a duel

duel-button = Duel
duel-now = En garde
duel-without-stake = Duel sans mise
duel-seal = Dés honnêtes : ils sont déjà jetés, et aucun pari ne peut les changer. Pour le vérifier ensuite, leur empreinte est { $hash }
duel-seal-kept = Dés honnêtes : Vérifier, dans `/replay`, les compare à l’empreinte d’avant le duel, { $hash }
duel-outcome = 🏅 { $name } gagne le duel à la manche { $round }, avec { $percent } % de chances au départ.
duel-short-round = **{ $number }** { $deeds }
duel-short-strike = { $spell } { $damage }
duel-club-price = 💰 Tu risques { coins } pour en gagner { $win } à la banque.
duel-club-moved-on = Ce duel a déjà eu lieu. Au club t’attend maintenant :
duel-challenge-title = 🪄 Un défi !
duel-challenge = { $challenger } provoque { $opponent } en duel.
duel-open-challenge = { $challenger } affrontera le premier qui accepte.
duel-open-stake = 💰 { $challenger } mise { coins }. Accepter te montre d’abord ta propre mise.
duel-takers-price = 💰 À cette cote, tu mises { coins } pour en gagner { $win }. Ta bourse en contient { $purse }.
duel-lent = 🤝 { $opponent } n’a pas encore de sorcier, alors le club lui prête { $wizard }.
duel-stakes = 💰 { $challenger } mise { coins } et { $opponent } en mise { $other }. Le vainqueur rafle tout.
duel-their-stake-over-cap = À cette cote, ton adversaire miserait { coins }, et le plafond est ici de { $cap }. Mise moins.
duel-opponent-and-against = Indique `opponent` pour un membre ou `against` pour un de tes sorciers, pas les deux.
duel-no-stake-on-own = Les duels entre tes propres sorciers se jouent sans mise. Enlève `stake`.
duel-needs-two = Un sorcier ne peut pas se battre seul. Nommes-en deux différents, ou crées-en un avec `/wizard create`.
odds-title = 🔮 Les chances
odds-price = ⚖️ Juste cote : { coins } sur { $first } contre { $other } sur { $second }.
odds-lopsided = ⚖️ Trop déséquilibré pour miser : il faut entre 5 % et 95 % de chances.
odds-footer = Exactes : tous les déroulements possibles du duel sont comptés.

## Bets

bet-choice = { $name } a **{ $chance }** de chances de gagner. Tu as { coins }, et un seul pari.
bet-placed = Tu as parié { coins } sur { $name }, pour en gagner { $win }. Si le duel n’a pas lieu, ta mise revient.
bet-announced = 💰 { $bettor } parie { coins } sur { $name }.
bet-lopsided = { $chance } de chances, c’est trop déséquilibré : il faut entre 5 % et 95 % pour miser. Joue sans mise, ou prends un autre sorcier.
bet-wins-nothing = Avec { $chance } de chances, cette mise ne rapporterait rien. Mise plus.
bet-duelists = Les duellistes ne parient pas sur leur propre duel. Les paris sont pour le public.

## A duel, and after it

duel-round = **Manche { $number }**
duel-round-turning = **Manche { $number }** · le tournant
duel-chances = 📊 { $first } { $percent } % · { $second } { $rest } %
duel-rounds-later =
    { $rounds ->
        [one] ⏩ { $rounds } manche plus tard…
       *[other] ⏩ { $rounds } manches plus tard…
    }
duel-under-way = Les sorts fusent…
duel-again = Encore un duel
duel-next-odds = Prochaines chances
duel-keep = Garder { $name }
rematch = Revanche
rematch-too-old = Ce duel est trop ancien.
rematch-not-yours = La revanche est pour les deux duellistes.
rematch-opponent-left = Ton adversaire a quitté le jeu.
rematch-offered = La revanche de ce duel a déjà été proposée.
rematch-advice = Tu peux défier qui tu veux avec `/duel opponent:`.
duel-alt = Un graphique des chances de victoire à chaque manche. { $winner } bat { $loser } à la manche { $round }.
duel-legend = Chances par manche
duel-legend-potion = potion
duel-legend-turning-point = tournant
role-challenger = Challenger
role-opponent = Adversaire
role-active-wizard = Sorcier actif

## Elsewhere in the hall

duel-board = Duels
duel-board-title = 🪄 Le plus de duels gagnés
duel-board-way-in = Gagne un duel avec 75 % de chances ou moins. Cinq par jour comptent, chacun contre quelqu’un de différent.
duel-step-first = 🪄 Choisis une maison et dispute ton premier duel.
duel-step = 🪄 Bats-toi au club, ou défie quelqu’un avec `/duel opponent:`.
duel-summary = 🪄 Duels : { $wins } pour, { $losses } contre · { wizard-count }
duel-summary-led = { duel-summary }, avec { $name } en tête
duel-won-lost = victoires–défaites
duel-help-title = 🪄 Duels de sorciers
duel-help = Deux sorciers échangent des sorts au hasard jusqu’à ce que l’un tombe. À chaque manche, le plus faible a 20 % de chances de boire une potion, puis le plus faible frappe en premier. Tous deux sont soignés ensuite.
duel-help-odds = **Les chances sont exactes.** Elles fixent les mises et les paris : un outsider risque peu et gagne gros. Chaque défi montre l’empreinte de sa graine, et `/replay` prouve que le résultat était fixé avant les paris.

## Regulation wizards, for tournaments

regulation-title = 🪄 Ton sorcier de tournoi
regulation-style =
    { $style ->
        [steady] régulier
        [mixed] varié
        [split] partagé
       *[wild] sauvage
    }
regulation-build = ⚔️ { $attack } ❤️ { $health }, { regulation-style }
regulation-points = attaque { $attack }, { $health } PV
regulation-spells = Style : { regulation-style } ({ $powers })
regulation-advice = Chaque sorcier a sa bête noire : devine ce que les autres apporteront.
regulation-choose-points = Troquer de la vie contre de l’attaque
regulation-choose-style = Choisir un style de sorts

title-duelist = Duelliste
title-spellslinger = Fine Baguette
title-archmage = Archimage
title-underdog = Outsider
title-giantslayer = Terreur des Géants
deed-duel_won = duels gagnés
deed-upset = duels gagnés à moins de 25 %
quest-duel =
    { $times ->
        [one] Dispute un duel
       *[other] Dispute { $times } duels
    }
quest-duel-won = Gagne un duel
feat-duel = premier duel
feat-duel-rule = 🪄 ton premier duel, si tu le gagnes : 5 ÷ tes chances, jusqu’à { $points }
