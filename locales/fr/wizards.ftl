## The rulebook's lines

wizard-description = { $name } veut rejoindre la maison de couleur { $color } { -at-the-school } ! Vie : { $health }. Puissance d’attaque : { $attack }.
wizard-spell = ✨ { $spell } : puissance { $power }
duel-greeting = 💬 { $name } : Hé, { $other }, soyons amis !
duel-potion = 🧪 { $name } boit une potion revigorante et regagne { $restored } PV ! { $name } a maintenant { $health } PV.
duel-strike = { $name } lance { $spell } et inflige { $damage } de dégâts. { $other } a maintenant { $health } PV.
duel-fall = 🏅 { $name } s’effondre. { $other } gagne le duel !

## A player's wizards

sorting-title = 🪄 Bienvenue au club de duel
sorting = Sortez les baguettes ! Choisis une maison pour recevoir ton premier sorcier et lancer un duel.
sorting-houses =
    { scarlet-emoji } Chez { -scarlet-house }, on a plus de PV.
    { green-emoji } Chez { -green-house }, on frappe plus fort.
wizard-figures = { $health } PV · attaque { $attack }
wizard-stats = { $name } · { wizard-figures }
wizard-details = { $health } PV, attaque { $attack }
wizard-count =
    { $wizards ->
        [one] { $wizards } sorcier
       *[other] { $wizards } sorciers
    }
wizard-created-title = 🪄 Un nouveau sorcier
wizard-created-footer = C’est maintenant ton sorcier actif, celui qui se bat pour toi en duel.
wizard-list-title = 🪄 Tes sorciers ({ $count } sur { $limit })
wizard-record =
    { $active ->
        [yes] 🏅 Victoires : { $wins } · Défaites : { $losses } · actif
       *[no] 🏅 Victoires : { $wins } · Défaites : { $losses }
    }
wizard-choose = Choisis ton sorcier actif
wizard-mine = Mes sorciers
wizard-none-yet = Tu n’as pas encore de sorcier. Lance un duel pour en recevoir un, ou crée le tien avec `/wizard create`.
wizard-now-active = { $name } se bat maintenant pour toi.
wizard-retired = { $name } range sa baguette et prend sa retraite.
wizard-successor = { $name } se bat maintenant pour toi.
wizard-unknown = Tu n’as aucun sorcier nommé « { $name } ». Voici tes sorciers : { $names }.
wizard-gone = Ce sorcier a pris sa retraite.
wizard-twin = Tu as déjà exactement ce sorcier, { $name }. Choisis un autre nom.
wizard-name-taken = Tu as déjà un sorcier nommé { $name }. Choisis un autre nom.
wizard-roster-full = Tu as déjà { $limit } sorciers (le maximum). Fais de la place avec `/wizard retire`.
spells-too-many = Ça fait { $spells } sorts, mais le maximum est de { $limit }.
spells-no-power = Ajoute un nombre après le nom du sort { $place } pour indiquer sa puissance.
spells-bad-power = La puissance du sort { $place } doit être un nombre entier de 0 à { $limit }.
spells-bad-name = Le nom du sort { $place } { $flaw }.
spells-advice = Écris `spells` ainsi : `Zap 2, Pschitt 0`.

## Before a duel

duel-button = Duel
duel-now = Lancer le duel
duel-without-stake = Duel sans mise
duel-outcome = 🏅 { $name } gagne le duel à la manche { $round } ! Ses chances au départ étaient de { $percent }.
duel-club-price = 💰 Mise { coins }. Si tu gagnes, tu récupères ta mise et tu en reçois { $win } de plus (arrondi vers le bas).
duel-club-moved-on = Tu as déjà fait ce duel. Ton prochain adversaire :
duel-challenge-title = 🪄 Un défi !
duel-challenge = { $challenger } défie { $opponent } en duel.
duel-open-challenge = { $challenger } cherche un duel. La première personne qui accepte l’affronte !
duel-open-stake = 💰 { $challenger } mise { coins }. Appuie sur Accepter pour voir combien tu devrais miser, avant de confirmer.
duel-takers-price = 💰 Avec ces chances, tu mises { coins } pour en gagner { $win }. Tu en as { $purse } en ce moment.
duel-lent = 🤝 { $opponent } n’a pas encore de sorcier et va emprunter { $wizard }.
duel-stakes = 💰 { $challenger } mise { coins } et { $opponent } en mise { $other }, selon leurs chances. Qui gagne remporte tout.
duel-their-stake-over-cap = Avec ces chances, ton adversaire devrait miser { coins }, mais le maximum sur ce serveur est de { $cap }. Essaie une mise plus petite.
duel-opponent-and-against = Utilise `opponent` pour affronter un membre, ou `against` pour affronter un de tes sorciers. Tu ne peux pas utiliser les deux.
duel-no-stake-on-own = Tu ne peux pas miser sur un duel entre tes propres sorciers. Enlève `stake`.
duel-needs-two = Un sorcier ne peut pas se battre tout seul. Choisis deux sorciers différents, ou crées-en un autre avec `/wizard create`.
odds-title = 🔮 Chances de gagner
odds-price = ⚖️ Une mise équitable : si { $first } mise { coins }, { $second } en mise { $other }.
odds-lopsided = ⚖️ Ce duel est trop déséquilibré pour miser. Chaque sorcier doit avoir entre 5 % et 95 % de chances.
odds-footer = Ces chances sont exactes. Elles comptent toutes les façons dont le duel peut se passer.

## Bets

bet-choice = { $name } a **{ $chance }** de chances de gagner. Tu as { coins } et tu peux parier une seule fois.
bet-placed = Tu as parié { coins } sur { $name }. Si tu as raison, tu en gagnes { $win }. Si le duel n’a pas lieu, tu récupères tes pièces.
bet-announced = 💰 { $bettor } parie { coins } sur { $name }.
bet-lopsided = Avec { $chance } de chances, le duel est trop déséquilibré pour miser. Il faut entre 5 % et 95 %. Joue sans mise, ou choisis un autre sorcier.
bet-wins-nothing = Avec { $chance } de chances, cette mise est trop petite pour rapporter quelque chose. Essaie une mise plus grosse.
bet-duelists = Tu participes à ce duel. Ces paris sont réservés au public.

## A duel, and after it

duel-round = **Manche { $number }**
duel-round-turning = **Manche { $number }** · le tournant
duel-chances = 📊 Chances : { $first } { $percent } · { $second } { $rest }
duel-again = Encore un duel
duel-next-odds = Adversaire suivant
duel-keep = Garder { $name }
rematch = Revanche
rematch-too-old = Ce combat est trop ancien pour une revanche.
rematch-not-yours = Seuls les deux adversaires de ce combat peuvent demander une revanche.
rematch-opponent-left = Ton adversaire a quitté le jeu.
rematch-offered = Quelqu’un a déjà demandé la revanche de ce combat.
rivalry = 🤜 Face-à-face : { $first } { $wins }, { $second } { $losses }
duel-alt = Un graphique des chances de victoire à chaque manche. { $winner } bat { $loser } à la manche { $round }.
duel-legend = Chances par manche

## Elsewhere in the hall

duel-board = Duels
duel-board-title = 🪄 Le plus de duels gagnés
duel-board-way-in = Gagne un duel où tu as 75 % de chances ou moins. Jusqu’à 5 victoires comptent par jour, chacune contre un adversaire différent.
duel-summary =
    🪄 Duels : { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }, { $losses ->
        [one] { $losses } défaite
       *[other] { $losses } défaites
    } · { wizard-count }
duel-summary-led = { duel-summary }, avec { $name } en tête
duel-won-lost = victoires–défaites
duel-help-title = 🪄 Duels de sorciers
duel-help = Deux sorciers se lancent des sorts au hasard jusqu’à ce que l’un des deux tombe. À chaque manche, celui qui a le moins de PV a 20 % de chances de boire une potion. Ensuite, celui qui a le moins de PV attaque en premier. Les deux sont soignés après le duel.
duel-help-odds = **Les mises suivent les chances exactes**, donc un outsider risque peu et peut gagner gros. Chaque défi a un code de preuve. Appuie sur **Vérifier** dans `/replay` pour t’assurer que les lancers de dés étaient fixés avant les paris.

## Regulation wizards, for tournaments

regulation-title = 🪄 Ton sorcier de tournoi
regulation-style =
    { $style ->
        [steady] réguliers
        [mixed] variés
        [split] contrastés
        [ripple] ondulants
        [tide] de marée
        [twin] jumeaux
        [ladder] en escalier
        [ember] de braise
        [spiral] en spirale
        [hammer] du marteau
        [sting] piquants
        [ambush] d’embuscade
        [thunder] du tonnerre
        [comet] de la comète
       *[wild] imprévisibles
    }
regulation-build = ⚔️ { $attack } d’attaque, ❤️ { $health } PV, sorts { regulation-style }
regulation-points = { $attack } d’attaque, { $health } PV
regulation-spells = Sorts { regulation-style } (puissances { $powers })
regulation-damage = 💥 Dégâts par coup : { $damages }
regulation-advice = Chaque sorcier a un point faible, alors essaie de deviner ce que les autres vont choisir.
regulation-choose-points = Choisis l’attaque et les PV
regulation-choose-style = Choisis tes sorts

title-duelist = Duelliste
title-spellslinger = Fine Baguette
title-archmage = Archimage
title-underdog = Outsider
title-giantslayer = Terreur des Géants
stat-duel_won = duels gagnés
stat-upset = duels gagnés avec moins de 25 % de chances
quest-duel =
    { $times ->
        [one] Fais un duel
       *[other] Fais { $times } duels
    }
quest-duel-won = Gagne un duel
duel-too-easy = 🥱 Tu avais plus de { $chance } de chances, donc ça ne compte pas comme une victoire.
