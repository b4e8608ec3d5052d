starter-title = 🌿 Choisis ton premier Pokémon
starter = Le Professeur Aulne pose trois Poké Balls sur la table. « Vas-y, ils ne mordent pas. Pas trop. »
starter-unknown = Le professeur n’a pas ce Pokémon. Choisis l’un des trois.
poke-types = 🔥 bat 🍃 bat 💧 bat 🔥
poke-catch = Capturer
poke-resume = Reprendre
poke-explore = Explorer
poke-gym = Arène
poke-map = Carte
poke-nicknamed = { $name } ({ $species })
poke-busy = Tu es en plein combat. Termine-le d’abord.
region =
    { $region ->
        [1] Kanto
        [2] Johto
        [3] Hoenn
        [4] Sinnoh
        [5] Unys
        [6] Kalos
        [7] Alola
        [8] Galar
       *[9] Paldea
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
    } { $target }, qui perd { $damage } PV
poke-move =
    { $attack ->
        [Slam] Souplesse
        [Tackle] Charge
        [Punch] Coup de Poing
        [Ember] Flammèche
        [FireBlast] Déflagration
        [FirePunch] Poing Feu
        [WaterGun] Pistolet à O
        [BubbleBeam] Bulles d’O
        [Waterfall] Cascade
        [VineWhip] Fouet Lianes
        [RazorLeaf] Tranch’Herbe
       *[SolarBeam] Lance-Soleil
    }
poke-attack = { poke-move } { $least }–{ $most }{ $effect }
poke-turn = **Tour { $number }**
poke-weakened = 🔻 { $name } s’affaiblit : { $tag }
poke-faints = 💤 { $name } est K.O.
poke-healed = 🧪 { $name } récupère tous ses PV et gagne { $tag }
poke-ball-holds = 🔴 Ça bouge… ça bouge… clic ! { $name } est à toi.
poke-ball-fails = 🔴 Ça bouge… { $name } jaillit de la Ball !
poke-ran = 💨 Tu prends la fuite.
poke-yours = à toi
poke-auto = Auto
poke-potion = Potion ({ $potions })
poke-ball = Ball { $chance } % ({ $balls })
poke-hold-back = Retenue
poke-run = Fuir
poke-switch = Changer de Pokémon
poke-send-out = Envoyer { $pokemon }
poke-give-potion = Donner une potion à…
poke-heal = Soigner { $pokemon }
wild-appears = 🌿 Un { $name } sauvage apparaît !
wild-shiny-appears = ✨ Un { $name } CHROMATIQUE apparaît !
wild-shiny-caught = ✨ Tu as capturé un { $name } chromatique !
shiny-picture = Chromatique ! Un seul sur cent l’est.
shiny-alt = Une médaille étincelante pour un { $name } chromatique.
wild-advice = Affaiblis-le, puis lance une Ball.
wild-beaten = 🌿 Tu as battu un { $name } sauvage
wild-caught = 🎉 Tu as capturé { $name } !
wild-fled = 💨 Tu as fui un { $name } sauvage
wild-lost = 💤 Un { $name } sauvage était trop fort
release-question = **Ton équipe est complète.** Six peuvent voyager avec toi. Qui retourne à la nature ?
release-choose = Choisis qui relâcher
release-member = Relâcher { $pokemon }
release-new = Relâcher le nouveau { $pokemon }

## Gyms

gym-title = 🏟️ Arène { $gym } · { $leader }
gym-opening = « { $greeting } » **{ $leader }** envoie { $pokemon }.
gym-lost = « { $gloat } » Le même Pokémon t’attendra.
gym-deadlock = 🤝 Personne ne fait la moindre égratignure, et le combat est arrêté.
gym-advice =
    { $has_room ->
        [yes] 💡 Le Pokémon de l’arène est { $element }. Captures-en un autre avant de réessayer, de préférence { $better }.
       *[no] 💡 Le Pokémon de l’arène est { $element }. Mets un { $better } en tête, et fais-le grandir en quelques combats sauvages.
    }
gym-advice-alone = 💡 Un Pokémon seul perd souvent ici. Captures-en d’abord un second.
gym-region-won = 🏅 Tu as les huit badges de la région { $done }, et ses légendes s’éveillent : retournes-y depuis la carte pour les trouver. La route continue vers **{ region }**.
gym-won =
    « { $concession } »
    { $stars } Tu obtiens le **{ $badge }** !
gym-road-open = 🗺️ La route du niveau { $level } est ouverte.
badge-gym = Arène { $gym }
badge-caption =
    { $turns ->
        [one] a battu { $leader } en { $turns } tour
       *[other] a battu { $leader } en { $turns } tours
    }
badge-alt =
    { $stars ->
        [one] Le { $badge } de l’arène { $gym }, avec { $stars } étoile sur 3.
       *[other] Le { $badge } de l’arène { $gym }, avec { $stars } étoiles sur 3.
    }
role-trainer = Dresseur
role-lead = Pokémon de tête

## The map

map-title = 🗺️ { $name } · { region }, niveau { $level }
map-walk =
    { $way ->
        [West] Ouest
        [North] Nord
        [South] Sud
       *[East] Est
    }
map-out-of-balls = 🔴 Tu n’as plus de Poké Balls. Toutes les villes en vendent.
map-travel = Voyager vers une autre région
map-gym-not-found = Tu n’as pas encore trouvé l’arène.
map-signpost = Suivre le panneau
map-signpost-points =
    🪧 Le panneau indique { $way ->
        [West] l’**ouest**
        [North] le **nord**
        [South] le **sud**
       *[East] l’**est**
    }.
map-start = 🧢 C’est toi. L’arène est quelque part dans le noir.
map-city = 🏥 Une ville ! L’hôpital est gratuit, et la boutique est ouverte.
map-gym = 🏟️ L’arène ! **{ $leader }** t’y attend avec un Pokémon { $element }. Une fois dedans, impossible de fuir.
map-hospital = Hôpital
map-to-city = Ville
store-buy =
    { $item ->
        [potion] Acheter une potion ({ coins })
       *[ball] Acheter une Ball ({ coins })
    }
news-found =
    { $item ->
        [potion] 🎁 Quelque chose brille dans l’herbe : une potion !
       *[ball] 🎁 Quelque chose brille dans l’herbe : une Poké Ball !
    }
news-bought =
    { $item ->
        [potion] 🛍️ Tu achètes une potion.
       *[ball] 🛍️ Tu achètes une Poké Ball.
    }
news-treated =
    { $free_ball ->
        [yes] ✨ Tout le monde est en pleine forme, et l’infirmière te glisse une Poké Ball.
       *[no] ✨ Tout le monde est en pleine forme.
    }
news-retrained = 💪 « Usés jusqu’à la corde, tous autant que vous êtes. » L’infirmière entraîne ton équipe jusqu’à ce qu’elle puisse combattre.
news-mauled = 🩹 Personne ne te protège : { $name } te fait perdre { $damage } PV et s’en va.
news-blackout = 🏠 Tu t’évanouis et te réveilles au départ, avec une équipe soignée et { coins } en moins.
news-paid-capped = 🪙 Tu gagnes { coins } : l’aventure en verse jusqu’à { $limit } par jour.
news-buffed = 🔺 { $name } gagne { $tag }
news-grew = 🌱 { $name } grandit avec ses victoires : { $tag }
news-evolved = 🔺 Il récupère tous ses PV et gagne { $tags }
news-stayed = { $name } reste comme il est. Si tu changes d’avis, regarde dans ton équipe.
news-arrived = 🧭 Te voilà à { region }, et ses Pokémon sont dans les herbes.
news-released = 👋 { $name } se retourne une dernière fois, puis file dans les hautes herbes.
met-coin-giver =
    { $person ->
        [0] Un pêcheur parie que tu ne devineras pas sa prise. « Une botte », dis-tu.
        [1] Tu aides une musicienne des rues à rattraper son chapeau dans la pente.
       *[2] Un géomètre égaré est ravi d’apprendre où est le nord.
    }
met-coins = 🧑 { met-coin-giver } Tu reçois { coins }.
met-thanks = 🧑 { met-coin-giver } Tu reçois un grand merci, ayant déjà gagné les { coins } du jour.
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
    } Tu reçois une Poké Ball.
met-damage =
    🧑 { $person ->
        [0] Un cycliste sonne juste après le choc.
        [1] « Elles sont très gentilles », dit l’apiculteur.
       *[2] Un catcheur est très, très content de te voir.
    } Tu perds { $damage } PV.

## Evolution

evolution-ready = 🌟 Quoi ? { $name } se met à briller !
evolution-into = Faire évoluer { $name } en { $species }
evolution-decline = Pas maintenant
evolution-title = 🌟 { $from } a évolué en { $to } !
evolution-picture = Évolution !
evolution-alt = { $from } devient { $to }, dans un éclat de lumière.

## The party and the Pokédex

nickname-given = ✏️ Ton { $species } s’appelle désormais { $name }.
nickname-unknown = Personne dans ton équipe ne s’appelle « { $name } ».
nickname-suggestion = { $place }. { $name }

party-button = Équipe
party-title = 🎒 { $name } : son équipe ({ $count } sur { $limit })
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
party-footer = Nomme-les avec `/nickname`, et troque-les avec `/trade`.
party-lead = en tête
party-change-lead = Changer de meneur
party-lead-with = Mettre { $pokemon } en tête
party-fainted = 💤 Toute ton équipe est K.O. L’hôpital est gratuit.
party-worn-out = 🩹 Les malus ont épuisé ton équipe. L’hôpital la remet en forme gratuitement.
pokedex-button = Pokédex
pokedex-title = 📕 { $name } : son Pokédex
pokedex-count = Captures : **{ $caught } sur { $all }**
pokedex-region = { region } ({ $caught }/{ $all })
pokedex-choose = Une autre région
pokedex-reward = Attrape-les tous pour { coins }.
pokedex-full = 🏅 Complet !
pokedex-completed = 📕 { $name } a capturé tous les Pokémon de la région { region }, et gagne { coins } !
pokedex-missing =
    { $is_due ->
        [yes] 🌿 **Dans les herbes à { region }, dès maintenant :**
       *[no] 🔒 **À { region }, après l’arène { $gym } :**
    }
pokedex-missing-anywhere = 🌿 **Dans les herbes :**
pokedex-caught = 🔴 **Capturés :**
pokedex-footer = Vus : { $seen } · Capturés : { $caught }

## Elsewhere in the hall

stars-board = Étoiles
stars-board-title = ⭐ Le plus d’étoiles d’arène
stars-board-way-in = Gagne une arène pour entrer au classement.
poke-step-first = 🌿 Choisis un starter et capture ton premier Pokémon.
poke-step-fight = 🌿 Tu es en plein combat Pokémon.
poke-step-hospital = 🌿 Ton équipe a besoin d’un hôpital.
poke-step-gym = 🌿 On t’attend à l’arène.
poke-step-explore = 🌿 Explore la carte pour trouver l’arène.
poke-panel = Pokémon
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
poke-summary = 🌿 Pokémon : { poke-badges }, { $stars } { poke-gym-stars } · { poke-species-caught }
poke-summary-led = { poke-summary }, avec { $name } en tête
poke-help-title = 🌿 L’aventure Pokémon
poke-help = Parcours la carte dans le brouillard, capture jusqu’à six Pokémon et bats l’arène pour passer au niveau suivant. { poke-types }, avec des dégâts doublés.
poke-help-catching = **Capturer :** plus il est faible, mieux la Ball marche. **Retenue** ne le met jamais K.O. **Auto** combat pour toi, et s’arrête quand une capture s’annonce bien.
poke-help-growing = **Grandir :** un Pokémon qui enchaîne les victoires gagne des bonus, et finit par évoluer. Potions et arènes en donnent aussi. Les malus restent également, et les villes soignent gratuitement.
poke-help-together = **À plusieurs :** `/match` oppose trois des tiens à ceux d’un membre, ou à la Ligue. `/trade` en troque un contre un autre.
poke-help-stars = **Étoiles :** gagne une arène avec un seul Pokémon et sans potion pour ⭐⭐⭐, ou avec deux pour ⭐⭐.
lure-name = ✨ Leurre chromatique
lure-about = Sur tes { $uses } prochains Pokémon sauvages, un sur { $odds } sera chromatique. Il t’en reste pour { $left }.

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
deed-caught = Pokémon capturés
deed-shiny = chromatiques capturés
deed-evolved = évolutions
deed-traded = échanges
deed-full_region = régions complètes
deed-gym_won = badges
deed-perfect_gym = arènes à trois étoiles
quest-caught = Capture un Pokémon
quest-wild = Bats ou capture { $times } Pokémon sauvages
quest-gym-won = Gagne une arène
feat-gym = arène
feat-gym-rule = 🏟️ ta première victoire d’arène : { $points } par étoile
