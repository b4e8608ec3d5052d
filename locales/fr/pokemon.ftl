starter-title = 🌿 Choisis { -ton } { -premier } { -creature }
starter = { -professor } pose trois { -balls } sur la table. « Vas-y, { -ils } ne mordent pas. Pas trop. »
poke-types = 🔥 Feu bat 🍃 Plante, 🍃 Plante bat 💧 Eau, et 💧 Eau bat 🔥 Feu
poke-catch = Capturer
poke-resume = Reprendre
poke-explore = Explorer
poke-gym = Arène
poke-map = Carte
poke-nicknamed = { $name } ({ $species })
poke-busy = Tu es en plein combat. Termine-le d’abord.
region =
    { $region ->
        [1] { -region-1 }
        [2] { -region-2 }
        [3] { -region-3 }
        [4] { -region-4 }
        [5] { -region-5 }
        [6] { -region-6 }
        [7] { -region-7 }
        [8] { -region-8 }
       *[9] { -region-9 }
    }
tag-attack = { $sign }ATQ
tag-hp = { $sign }PV
poke-with-hp = { $name } ({ $hp }/{ $max })

## A fight

poke-struck =
    { $by } { $attack ->
        [Slam] ASSOMME
        [Tackle] PERCUTE
        [Punch] COGNE
        [Ember] ROUSSIT
        [FireBlast] EMBRASE
        [FirePunch] BRÛLE
        [WaterGun] ARROSE
        [BubbleBeam] BOMBARDE
        [Waterfall] INONDE
        [VineWhip] FOUETTE
        [RazorLeaf] TAILLADE
       *[SolarBeam] GRILLE
    } { $target } et inflige { $damage } de dégâts
poke-attack =
    { $halves ->
        [4] { poke-move } : { $least }–{ $most } (fort !)
        [1] { poke-move } : { $least }–{ $most } (faible)
       *[other] { poke-move } : { $least }–{ $most }
    }
poke-turn = **Tour { $number }**
poke-weakened = 🔻 { $name } s’affaiblit : { $tag }
poke-faints = 💤 { $name } est K.O.
poke-healed = 🧪 { $name } récupère tous ses PV et gagne un bonus : { $tag }
poke-ball-holds = { ball-emoji } Ça bouge… ça bouge… clic ! { $name } est à toi.
poke-ball-fails = { ball-emoji } Ça bouge… { $name } s’échappe { -du-ball } !
poke-ran = 💨 Tu prends la fuite.
poke-yours = à toi
poke-auto = Auto
poke-ball = { -Ball } { $chance } % ({ $balls })
poke-hold-back = Ménager (pas de K.O.)
poke-run = Fuir
poke-send-out = Envoyer { $pokemon }
poke-give-potion = Donner une potion à…
poke-heal = Soigner { $pokemon }
wild-appears = 🌿 Un { $name } sauvage apparaît !
wild-shiny-appears = ✨ Un { $name } CHROMATIQUE apparaît !
wild-shiny-caught = ✨ Tu as capturé un { $name } chromatique !
wild-advice = Baisse ses PV, puis lance { -un-ball }. Le % indique tes chances de capture.
wild-beaten = 🌿 Tu as battu un { $name } sauvage
wild-caught = 🎉 Tu as capturé { $name } !
wild-fled = 💨 Tu as fui un { $name } sauvage
wild-lost = 💤 Tu as perdu contre un { $name } sauvage
release-question = Ton équipe est complète ! { -Quel } { -creature } part au ranch ? { -Il } reste à toi, mais { -il } ne pourra pas revenir pendant ce voyage.
release-choose = Choisis qui part au ranch
release-member = Au ranch : { $pokemon }
release-new = Au ranch : { $pokemon } (nouvelle capture)

## Gyms

gym-title = 🏟️ Arène { $gym } · { $leader }
gym-opening = « { $greeting } » **{ $leader }** envoie { $pokemon }.
gym-lost = « { $gloat } » Tu affronteras { -le } même { -creature } au prochain essai.
gym-deadlock = 🤝 Aucun des deux camps ne peut infliger de dégâts, donc le combat est arrêté.
gym-advice =
    { $has_room ->
        [yes] 💡 { -Le-creature } de l’arène est de type { $element }. Capture { -un-creature } de type { $better } avant de réessayer.
       *[no] 💡 { -Le-creature } de l’arène est de type { $element }. Commence avec { -un-creature } de type { $better }, et entraîne-{ -le } contre quelques { -creatures } sauvages.
    }
gym-advice-alone = 💡 C’est dur de gagner à l’arène avec un{ -e } seul{ -e } { -creature }. Captures-en d’abord un{ -e } autre.
gym-won =
    « { $concession } »
    { $stars } Tu obtiens le **{ $badge }** !
gym-road-open = 🗺️ Tu as débloqué le niveau { $level } !
badge-alt =
    { $stars ->
        [one] Le { $badge } de l’arène { $gym }, avec { $stars } étoile sur 3.
       *[other] Le { $badge } de l’arène { $gym }, avec { $stars } étoiles sur 3.
    }
role-trainer = Dresseur

## The map

map-title = 🗺️ { $name } · { region }, niveau { $level }
map-walk =
    { $way ->
        [West] Ouest
        [North] Nord
        [South] Sud
       *[East] Est
    }
map-out-of-balls = { ball-emoji } Tu n’as plus { -de-balls }. Tu peux en acheter dans toutes les villes.
map-gym-not-found = Tu n’as pas encore trouvé l’arène.
map-signpost = Suivre le panneau
map-signpost-points =
    🪧 Le panneau indique { $way ->
        [West] l’**ouest**
        [North] le **nord**
        [South] le **sud**
       *[East] l’**est**
    }.
map-start = ☁️ L’arène est cachée quelque part sous les nuages.
map-city = 🏥 Une ville ! Soigne ton équipe gratuitement à l’hôpital, ou achète des potions et des { -balls }.
map-gym = 🏟️ Tu as trouvé l’arène ! **{ $leader }** t’y attend avec { -un-creature } de type { $element }. Tu ne peux pas fuir un combat d’arène.
element =
    { $element ->
        [Fire] Feu
        [Water] Eau
       *[Grass] Plante
    }
rarity =
    { $rarity ->
        [rare] 💎 Rare
        [uncommon] 🔷 Peu commun
       *[common] ⚪ Commun
    }
poke-new = (nouveau !)
poke-never-caught = 🆕 Tu n’as encore jamais capturé { -ce-creature } !
news-restocked =
    { $balls ->
        [one] { ball-emoji } Tu achètes { -un-ball } en ville.
       *[other] { ball-emoji } Tu achètes { $balls } { -balls } en ville.
    }
news-sent-to-the-ranch = 🏡 { $name } part vivre dans ton ranch.
map-restock =
    { $balls ->
        [one] +1 { -ball } ({ coins })
       *[other] +{ $balls } { -balls } ({ coins })
    }
map-legend = 🧢 toi · 🏠 départ · ☁️ inexploré · 🌿 { -creature } sauvage · 🏥 ville · 🏟️ arène
poke-bag = 🧢 Toi : { $hp }/{ $max } PV · 🧪 Potions : { $potions } · { ball-emoji } { -Balls } : { $balls } · 🪙 Pièces : { $purse }
poke-more = Autres attaques, équipe, potions ({ $potions })
poke-auto-explained = Le mode Auto choisit tes attaques à ta place.
poke-time-to-throw =
    { $is_precious ->
        [yes] C’est le bon moment pour lancer { -un-ball } ! Le mode Auto en lancera un{ -e-ball } pour toi.
       *[no] C’est le bon moment pour lancer { -un-ball } ! Appuie sur Auto si tu préfères mettre { -ce-creature } K.O.
    }
poke-tags-explained = +ATQ et -ATQ changent les dégâts qu’{ -un-creature } inflige. +PV et -PV changent ses PV max.
poke-log-is-older = Tu as continué à jouer depuis ce combat. Tu peux encore le retrouver avec `/replay`.
news-boosts = 🔺 Bonus : { $boosts }
map-hospital = Hôpital
map-to-city = Ville
store-buy =
    { $item ->
        [potion] +1 potion ({ coins })
       *[ball] +1 { -ball } ({ coins })
    }
news-found =
    { $item ->
        [potion] 🎁 Quelque chose brille dans l’herbe. Tu trouves une potion !
       *[ball] 🎁 Quelque chose brille dans l’herbe. Tu trouves { -un-ball } !
    }
news-bought =
    { $item ->
        [potion] 🛍️ Tu achètes une potion.
       *[ball] 🛍️ Tu achètes { -un-ball }.
    }
news-treated =
    { $free_ball ->
        [yes] ✨ Tout le monde a récupéré tous ses PV, et l’infirmière t’offre { -un-ball }.
       *[no] ✨ Tout le monde a récupéré tous ses PV.
    }
news-retrained = 💪 « Usé{ -e }s jusqu’à la corde, { -tous } autant que vous êtes. » L’infirmière entraîne tes { -creatures } jusqu’à ce qu’{ -ils } retrouvent leurs forces.
news-mauled = 🩹 Tu n’as plus { -de-creatures } pour te protéger ! { $name } te fait perdre { $damage } PV et s’en va.
news-blackout = 🏠 Tu t’évanouis et tu perds { coins }. Tu te réveilles au départ de la carte, et tout le monde est soigné.
news-paid-capped = 🪙 Tu gagnes { coins }. L’aventure des { -creatures } rapporte au maximum { $limit } pièces par jour.
news-buffed = { $name } { $tag }
news-grew = 🌱 { $name } gagne en force grâce à ses victoires : { $tag }
news-evolved = 🔺 { -Ton-creature } récupère tous ses PV et gagne des bonus : { $tags }
news-stayed = { $name } n’a pas évolué. Si tu changes d’avis, ouvre `/party`.
news-arrived = 🧭 Te voilà à { region } ! Tu vas maintenant rencontrer les { -creatures } sauvages de cette région.
news-released = 👋 { $name } se retourne une dernière fois, puis file dans les hautes herbes.
met-coin-giver =
    { $person ->
        [0] Un pêcheur parie que tu ne devineras pas sa prise. « Une botte », dis-tu.
        [1] Tu aides une musicienne des rues à rattraper son chapeau dans la pente.
       *[2] Un cartographe perdu est ravi d’apprendre où est le nord.
    }
met-coins = 🧑 { met-coin-giver } Tu reçois { coins }.
met-thanks = 🧑 { met-coin-giver } Tu ne reçois qu’un merci, car tu as atteint la limite de l’aventure pour aujourd’hui ({ coins }).
met-potion =
    🧑 { $person ->
        [0] « Tu as une petite mine », dit la grand-mère de quelqu’un.
        [1] Une infirmière en congé ne peut pas s’en empêcher.
       *[2] Un herboriste veut un avis sincère sur sa nouvelle recette.
    } Tu reçois une potion.
met-ball =
    🧑 { $person ->
        [0] Un jongleur renonce à cinq balles et revient à quatre.
        [1] Une dresseuse à la retraite te raconte toute sa vie. Tu restes jusqu’au bout.
       *[2] Un petit garçon exige un troc : ton lacet contre son trésor.
    } Tu reçois { -un-ball }.
met-damage =
    🧑 { $person ->
        [0] Un cycliste sonne juste après le choc.
        [1] « Elles sont très gentilles », dit l’apiculteur.
       *[2] Un catcheur est très, très content de te voir.
    } Tu perds { $damage } PV.

## Evolution

evolution-ready = 🌟 Quoi ? { $name } est sur le point d’évoluer !
evolution-into = Faire évoluer { $name } en { $species }
evolution-decline = Pas maintenant
evolution-title = 🌟 { $from } a évolué en { $to } !

## The party and the book

nickname-given = ✏️ Ton { $species } s’appelle désormais { $name }.
nickname-unknown = Aucun{ -e } { -creature } de ton équipe ne s’appelle « { $name } ».
nickname-suggestion = { $place }. { $name }

party-button = Équipe
party-title = 🎒 Équipe · { $name } ({ $count } sur { $limit })
party-bonus = dégâts { $bonus }
party-stats = niveau { $level } · { $hp }/{ $max } PV
party-evolves-in =
    { $wins ->
        [0] peut évoluer
        [one] évolue dans { $wins } victoire
       *[other] évolue dans { $wins } victoires
    }
party-traded = dresseur d’origine : { $name }
party-evolve = Faire évoluer…
party-footer = Donne un surnom à tes { -creatures } avec `/nickname`, ou échange-les avec `/trade`.
party-lead = combat en premier
party-change-lead = Choisis qui combat en premier
party-lead-with = Commencer avec { $pokemon }
party-fainted = 💤 { -Tous } tes { -creatures } sont K.O. L’hôpital les soigne gratuitement.
party-worn-out = 🩹 Tes { -creatures } ont été affaibli{ -e }s trop souvent. L’hôpital leur rend leurs forces gratuitement.
pokedex-button = { -Book }
pokedex-title = 📕 { -Book } · { $name }
pokedex-count = Captures : **{ $caught } sur { $all }**
pokedex-region = { region } ({ $caught }/{ $all })
pokedex-choose = Voir une autre région
pokedex-reward = Capture-les { -tous } pour gagner { coins }.
pokedex-full = 🏅 Complet !
pokedex-completed = 📕 { $name } a capturé { -tous } les { -creatures } de la région { region }, et gagne { coins } !
pokedex-caught = { ball-emoji } **Capturé{ -e }s :**
pokedex-out-today = 🌿 **Dans la nature aujourd’hui :**
pokedex-other-days = 📅 **Les autres jours :**
pokedex-rare = 💎 **Rares :**
pokedex-more = et { $count } de plus
pokedex-todays-rare =
    { $is_caught ->
        [yes] 💎 { -Ton-creature } rare du jour est { $name }. En avoir un{ -e } deuxième, c’est pratique pour les échanges.
       *[no] 💎 { -Ton-creature } rare du jour est { $name } ! Cherche-{ -le } dans n’importe quelle région.
    }
pokedex-footer = Toutes régions · Vu{ -e }s : { $seen } · Capturé{ -e }s : { $caught }. Les { -creatures } évolué{ -e }s apparaissent dès que tu as { $badges } badges dans une région.

## Elsewhere in the hall

stars-board = Étoiles
stars-board-title = ⭐ Le plus d’étoiles d’arène
stars-board-way-in = Gagne un combat d’arène pour entrer au classement.
poke-panel = { -Creatures }
poke-badges =
    { $badges ->
        [one] { $badges } badge
       *[other] { $badges } badges
    }
poke-gym-stars =
    { $stars ->
        [one] étoile d’arène
       *[other] étoiles d’arène
    }
poke-species-caught =
    { $caught ->
        [one] { $caught } espèce capturée
       *[other] { $caught } espèces capturées
    }
poke-summary = 🌿 { -Creatures } : { poke-badges }, { $stars } { poke-gym-stars } · { poke-species-caught }
poke-summary-led = { poke-summary }, avec { $name } en tête
poke-help-title = 🌿 L’aventure des { -creatures }
poke-help = Explore la carte, capture jusqu’à 6 { -creatures } et gagne le combat d’arène pour passer au niveau suivant. { poke-types }. Les attaques spéciales du type qui a l’avantage infligent deux fois plus de dégâts.
poke-help-catching = **Capturer :** moins { -un-creature } sauvage a de PV, plus { -il } est facile à capturer. **Ménager** l’attaque sans { -le } mettre K.O. **Auto** combat à ta place et s’arrête quand c’est le bon moment pour lancer { -un-ball }.
poke-help-growing = **Progresser :** les victoires, les potions et les arènes donnent des bonus à tes { -creatures } (+ATQ pour les dégâts, +PV pour les PV max). Les coups ennemis peuvent les affaiblir (-ATQ, -PV). Ces deux effets sont permanents. Continue à gagner pour les faire évoluer, et soigne-les gratuitement en ville.
poke-help-together = **Entre amis :** `/match` lance un combat à 3 contre 3 face à un membre ou aux dresseurs IA de la Ligue. `/trade` te permet d’échanger des { -creatures } avec un membre.
poke-help-stars = **Étoiles :** chaque victoire en arène rapporte ⭐. Gagne avec un{ -e } seul{ -e } { -creature } et sans potion pour obtenir ⭐⭐, ou ⭐⭐⭐ s’il lui reste la moitié de ses PV.
poke-help-journeys = **Voyages :** gagne les 8 badges d’une région pour entrer dans son Panthéon. Commence ensuite un nouveau voyage ailleurs, avec un seul partenaire. { -Tous } tes autres { -creatures } vivent dans ton `/ranch`.
title-halloffamer = Star du Panthéon
stat-journey = voyages terminés
lure-name = ✨ Leurre chromatique
lure-about = Tes { $uses } prochain{ -e }s { -creatures } sauvages ont chacun{ -e } 1 chance sur { $odds } d’être chromatiques. Utilisations restantes : { $left }.

title-catcher = Main Sûre
title-collector = Belle Collection
title-lucky = Bonne Étoile
title-stargazer = Astronome
title-mentor = Mentor
title-breeder = Force de la Nature
title-trader = Donnant-Donnant
title-naturalist = Naturaliste
title-professor = Sommité
title-badgeholder = Huit Badges
title-globetrotter = Globe-trotteur
title-perfectionist = Perfectionniste
stat-caught = { -creatures } capturé{ -e }s
stat-shiny = { -creatures } chromatiques capturé{ -e }s
stat-evolved = évolutions { -de-creatures }
stat-traded = échanges
stat-full_region = régions { -du-book } complétées
stat-gym_won = badges obtenus
stat-perfect_gym = arènes battues avec 3 étoiles
quest-caught = Capture { -un-creature }
