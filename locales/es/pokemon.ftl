starter-title = 🌿 Elige tu primer Pokémon
starter = El Profesor Aliso deja tres Poké Balls en la mesa. «Adelante, no muerden. Mucho.»
starter-unknown = El profesor no tiene ese Pokémon. Elige uno de los tres.
poke-types = 🔥 Fuego vence a 🍃 Planta, 🍃 Planta vence a 💧 Agua y 💧 Agua vence a 🔥 Fuego
poke-catch = Capturar
poke-resume = Continuar
poke-explore = Explorar
poke-gym = Gimnasio
poke-map = Mapa
poke-nicknamed = { $name }, el { $species }
poke-busy = Estás en plena pelea. Termínala primero.
region =
    { $region ->
        [1] Kanto
        [2] Johto
        [3] Hoenn
        [4] Sinnoh
        [5] Teselia
        [6] Kalos
        [7] Alola
        [8] Galar
       *[9] Paldea
    }
tag-attack = { $sign }ATQ
tag-hp = { $sign }PS
poke-with-hp = { $name } ({ $hp }/{ $max })

## A fight

poke-struck =
    { $by } { $attack ->
        [Slam] ATIZA
        [Tackle] EMBISTE
        [Punch] GOLPEA
        [Ember] CHAMUSCA
        [FireBlast] ABRASA
        [FirePunch] QUEMA
        [WaterGun] EMPAPA
        [BubbleBeam] ACRIBILLA
        [Waterfall] INUNDA
        [VineWhip] AZOTA
        [RazorLeaf] CORTA
       *[SolarBeam] ACHICHARRA
    } a { $target } y le causa { $damage } de daño
poke-move =
    { $attack ->
        [Slam] Atizar
        [Tackle] Placaje
        [Punch] Puñetazo
        [Ember] Ascuas
        [FireBlast] Llamarada
        [FirePunch] Puño Fuego
        [WaterGun] Pistola Agua
        [BubbleBeam] Rayo Burbuja
        [Waterfall] Cascada
        [VineWhip] Látigo Cepa
        [RazorLeaf] Hoja Afilada
       *[SolarBeam] Rayo Solar
    }
poke-attack =
    { $halves ->
        [4] { poke-move }: { $least }–{ $most } (¡eficaz!)
        [1] { poke-move }: { $least }–{ $most } (flojo)
       *[other] { poke-move }: { $least }–{ $most }
    }
poke-turn = **Turno { $number }**
poke-weakened = 🔻 { $name } pierde fuerza: { $tag }
poke-faints = 💤 { $name } se debilita
poke-healed = 🧪 { $name } se cura del todo y gana una mejora: { $tag }
poke-ball-holds = 🔴 Se agita… se agita… ¡clic! { $name } es tuyo.
poke-ball-fails = 🔴 Se agita… ¡{ $name } se escapa de la Poké Ball!
poke-ran = 💨 Escapas sin problemas.
poke-yours = tuyo
poke-auto = Auto
poke-ball = Poké Ball { $chance } % ({ $balls })
poke-hold-back = Golpe suave (sin KO)
poke-run = Huir
poke-send-out = Sacar a { $pokemon }
poke-give-potion = Dar una poción a…
poke-heal = Curar a { $pokemon }
wild-appears = 🌿 ¡Un { $name } salvaje apareció!
wild-shiny-appears = ✨ ¡Un { $name } VARIOCOLOR apareció!
wild-shiny-caught = ✨ ¡Capturaste un { $name } variocolor!
wild-advice = Bájale la vida (sus PS, o puntos de salud) y luego lanza una Poké Ball. El porcentaje es tu probabilidad de capturarlo.
wild-beaten = 🌿 Venciste a un { $name } salvaje
wild-caught = 🎉 ¡Capturaste a { $name }!
wild-fled = 💨 Huiste de un { $name } salvaje
wild-lost = 💤 Perdiste contra un { $name } salvaje
release-question = ¡Tu equipo está completo! ¿Qué Pokémon se va al rancho? Seguirá siendo tuyo, pero no podrá volver en este viaje.
release-choose = Elige quién se va al rancho
release-member = Al rancho: { $pokemon }
release-new = Al rancho: { $pokemon } (recién capturado)

## Gyms

gym-title = 🏟️ Gimnasio { $gym } · Líder { $leader }
gym-opening = «{ $greeting }» **{ $leader }** saca a { $pokemon }.
gym-lost = «{ $gloat }» Cuando vuelvas a intentarlo, te enfrentarás al mismo Pokémon.
gym-deadlock = 🤝 Ninguno de los dos puede hacer daño, así que se suspende la pelea.
gym-advice =
    { $has_room ->
        [yes] 💡 El Pokémon del gimnasio es de tipo { $element }. Captura uno de tipo { $better } antes de volver a intentarlo.
       *[no] 💡 El Pokémon del gimnasio es de tipo { $element }. Saca primero uno de tipo { $better }, y entrénalo antes contra algunos Pokémon salvajes.
    }
gym-advice-alone = 💡 Es difícil ganar el gimnasio con un solo Pokémon. Captura otro primero.
gym-won =
    «{ $concession }»
    { $stars } ¡Consigues la **{ $badge }**!
gym-road-open = 🗺️ ¡Desbloqueaste el nivel { $level }!
badge-alt = La { $badge } del gimnasio { $gym }, con { $stars } de 3 estrellas.
role-trainer = Entrenador

## The map

map-title = 🗺️ { $name } · { region }, nivel { $level }
map-walk =
    { $way ->
        [West] Oeste
        [North] Norte
        [South] Sur
       *[East] Este
    }
map-out-of-balls = 🔴 No te quedan Poké Balls. Puedes comprar más en cualquier ciudad.
map-gym-not-found = Aún no has encontrado el gimnasio.
map-signpost = Seguir el cartel
map-signpost-points =
    🪧 El cartel señala al { $way ->
        [West] **oeste**
        [North] **norte**
        [South] **sur**
       *[East] **este**
    }.
map-start = 🧢 Aquí estás tú. El gimnasio está escondido en una de las casillas oscuras.
map-city = 🏥 ¡Una ciudad! Cúrate gratis en el hospital o compra pociones y Poké Balls.
map-gym = 🏟️ ¡Encontraste el gimnasio! Su líder, **{ $leader }**, te espera con un Pokémon de tipo { $element }. No puedes huir de una pelea de gimnasio.
element =
    { $element ->
        [Fire] Fuego
        [Water] Agua
       *[Grass] Planta
    }
rarity =
    { $rarity ->
        [rare] 💎 Raro
        [uncommon] 🔷 Poco común
       *[common] ⚪ Común
    }
poke-new = (¡nuevo!)
poke-never-caught = 🆕 ¡Nunca has capturado a este Pokémon!
news-restocked =
    { $balls ->
        [one] 🔴 Compras una Poké Ball en la ciudad.
       *[other] 🔴 Compras { $balls } Poké Balls en la ciudad.
    }
news-sent-to-the-ranch = 🏡 { $name } se va a tu rancho.
map-restock =
    { $balls ->
        [one] Una Poké Ball por { coins }
       *[other] { $balls } Poké Balls por { coins }
    }
map-legend = 🧢 tú · 🏠 inicio · ⬛ sin explorar · 🌿 Pokémon salvajes · 🏥 ciudad · 🏟️ gimnasio
poke-bag = 🧢 Tú: { $hp }/{ $max } PS · 🧪 Pociones: { $potions } · 🔴 Poké Balls: { $balls } · 🪙 Monedas: { $purse }
poke-more = Otros ataques, cambiar, pociones ({ $potions })
poke-auto-explained = El modo Auto elige los ataques por ti.
poke-time-to-throw =
    { $is_precious ->
        [yes] ¡Es buen momento para lanzar una Poké Ball! El modo Auto la lanzará por ti.
       *[no] ¡Es buen momento para lanzar una Poké Ball! Si prefieres dejarlo KO, pulsa Auto.
    }
poke-tags-explained = +ATQ y -ATQ cambian el daño que hace un Pokémon. +PS y -PS cambian su vida máxima.
poke-log-is-older = Seguiste jugando después de esa pelea. Aún puedes verla con `/replay`.
news-boosts = 🔺 Mejoras: { $boosts }
map-hospital = Hospital
map-to-city = Ciudad
store-buy =
    { $item ->
        [potion] Comprar poción ({ $coins } 🪙)
       *[ball] Comprar Poké Ball ({ $coins } 🪙)
    }
news-found =
    { $item ->
        [potion] 🎁 Algo brilla entre la hierba. ¡Encuentras una poción!
       *[ball] 🎁 Algo brilla entre la hierba. ¡Encuentras una Poké Ball!
    }
news-bought =
    { $item ->
        [potion] 🛍️ Compras una poción.
       *[ball] 🛍️ Compras una Poké Ball.
    }
news-treated =
    { $free_ball ->
        [yes] ✨ Todos recuperan sus PS, y la enfermera te regala una Poké Ball.
       *[no] ✨ Todos recuperan sus PS.
    }
news-retrained = 💪 «Están todos hechos polvo.» La enfermera entrena a tus Pokémon hasta que recuperan su fuerza.
news-mauled = 🩹 ¡No te quedan Pokémon que te protejan! { $name } te causa { $damage } de daño y se va.
news-blackout = 🏠 Te desmayas y pierdes { coins }. Despiertas al principio del mapa, con todos curados.
news-paid-capped = 🪙 Ganas { coins }. La aventura Pokémon solo da hasta { $limit } monedas al día.
news-buffed = { $name } { $tag }
news-grew = 🌱 { $name } se hace más fuerte con sus victorias: { $tag }
news-evolved = 🔺 Tu Pokémon se cura del todo y gana mejoras: { $tags }
news-stayed = { $name } no evolucionó. Si cambias de idea, abre `/party`.
news-arrived = 🧭 ¡Estás en { region }! Ahora encontrarás los Pokémon salvajes de esta región.
news-released = 👋 { $name } mira atrás una vez y se pierde en la hierba alta.
met-coin-giver =
    { $person ->
        [0] Un pescador apuesta a que no adivinas qué pescó. «Una bota», dices.
        [1] Ayudas a una artista callejera a perseguir su sombrero cuesta abajo.
       *[2] Un cartógrafo perdido se emociona al saber dónde está el norte.
    }
met-coins = 🧑 { met-coin-giver } Recibes { coins }.
met-thanks = 🧑 { met-coin-giver } Solo te da las gracias, porque ya llegaste al límite diario de la aventura: { coins }.
met-potion =
    🧑 { $person ->
        [0] «Tienes mala cara», dice la abuela de alguien.
        [1] Una enfermera en su día libre no puede contenerse.
       *[2] Un herborista quiere una opinión sincera de su nueva receta.
    } Recibes una poción.
met-ball =
    🧑 { $person ->
        [0] Un malabarista se rinde con cinco bolas y vuelve a usar cuatro.
        [1] Una entrenadora jubilada te cuenta toda su vida. Te quedas hasta el final.
       *[2] Un niño insiste en un trueque: el cordón de tu zapato por su tesoro.
    } Recibes una Poké Ball.
met-damage =
    🧑 { $person ->
        [0] Un ciclista toca el timbre justo después de atropellarte.
        [1] «Son muy mansas», dice el apicultor.
       *[2] Un luchador se alegra mucho, mucho de conocerte.
    } Sufres { $damage } de daño.

## Evolution

evolution-ready = 🌟 ¿Qué? ¡{ $name } ya puede evolucionar!
evolution-into = Evolucionar { $name } a { $species }
evolution-decline = Ahora no
evolution-title = 🌟 ¡{ $from } evolucionó a { $to }!

## The party and the Pokédex

nickname-given = ✏️ Tu { $species } ahora se llama { $name }.
nickname-unknown = No tienes ningún Pokémon llamado «{ $name }» en tu equipo.
nickname-suggestion = { $place }. { $name }

party-button = Equipo
party-title = 🎒 Equipo de { $name } ({ $count } de { $limit })
party-bonus = { $bonus } de daño
party-stats = nivel { $level } · { $hp }/{ $max } PS
party-evolves-in =
    { $wins ->
        [0] puede evolucionar
        [one] evoluciona en { $wins } victoria
       *[other] evoluciona en { $wins } victorias
    }
party-traded = entrenador original: { $name }
party-evolve = Evolucionar…
party-footer = Ponles un mote a tus Pokémon con `/nickname` o intercámbialos con `/trade`.
party-lead = sale primero
party-change-lead = Elige quién sale primero
party-lead-with = Empezar con { $pokemon }
party-fainted = 💤 Todos tus Pokémon están debilitados. El hospital los cura gratis.
party-worn-out = 🩹 Tus Pokémon perdieron fuerza demasiadas veces. El hospital se la devuelve gratis.
pokedex-button = Pokédex
pokedex-title = 📕 Pokédex de { $name }
pokedex-count = Capturas: **{ $caught } de { $all }**
pokedex-region = { region } ({ $caught }/{ $all })
pokedex-choose = Ver otra región
pokedex-reward = Captúralos a todos para ganar { coins }.
pokedex-full = 🏅 ¡Completa!
pokedex-completed = 📕 ¡{ $name } ya tiene todos los Pokémon de { region } y gana { coins }!
pokedex-caught = 🔴 **Capturados:**
pokedex-out-today = 🌿 **Aparecen hoy:**
pokedex-other-days = 📅 **Aparecen otros días:**
pokedex-rare = 💎 **Raros:**
pokedex-more = y { $count } más
pokedex-todays-rare =
    { $is_caught ->
        [yes] 💎 Tu Pokémon raro de hoy es { $name }. Si capturas otro, te servirá para intercambiar.
       *[no] 💎 ¡Tu Pokémon raro de hoy es { $name }! Búscalo en cualquier región.
    }
pokedex-footer = Vistos en todas las regiones: { $seen }. Capturados: { $caught }. Las evoluciones aparecen cuando tienes { $badges } medallas en una región.

## Elsewhere in the hall

stars-board = Estrellas
stars-board-title = ⭐ Más estrellas de gimnasio
stars-board-way-in = Gana un gimnasio para entrar en la clasificación.
poke-panel = Pokémon
poke-badges =
    { $badges ->
        [one] { $badges } medalla
       *[other] { $badges } medallas
    }
poke-gym-stars =
    { $stars ->
        [one] estrella
       *[other] estrellas
    }
poke-species-caught =
    { $caught ->
        [one] { $caught } especie
       *[other] { $caught } especies
    }
poke-summary = 🌿 Pokémon: { poke-badges }, { $stars } { poke-gym-stars } · { poke-species-caught }
poke-summary-led = { poke-summary }, con { $name } al frente
poke-help-title = 🌿 La aventura Pokémon
poke-help = Explora el mapa, captura hasta 6 Pokémon y gana el gimnasio para pasar al siguiente nivel. { poke-types }. El tipo con ventaja hace el doble de daño.
poke-help-catching = **Capturar:** Cuantos menos PS tenga un Pokémon salvaje, más fácil es capturarlo. **Golpe suave** siempre le deja al menos 1 PS. El modo **Auto** lucha por ti y se detiene cuando es buen momento para lanzar una Poké Ball.
poke-help-growing = **Crecer:** Las victorias, las pociones y los gimnasios dan mejoras a tus Pokémon (+ATQ da más daño y +PS, más PS máximos). Los golpes enemigos pueden quitarles fuerza (-ATQ, -PS). Las dos cosas son permanentes. Sigue ganando para que evolucionen, y cúralos gratis en las ciudades.
poke-help-together = **Con amigos:** `/match` es un combate de 3 contra 3 con un miembro o con los entrenadores de la Liga, que controla la CPU. Con `/trade` puedes intercambiar Pokémon con un miembro.
poke-help-stars = **Estrellas:** Cada victoria en un gimnasio da ⭐. Si ganas con un solo Pokémon y sin pociones, consigues ⭐⭐, o ⭐⭐⭐ si aún le queda la mitad de sus PS.
poke-help-journeys = **Viajes:** Gana las 8 medallas de una región para entrar en su Salón de la Fama. Luego empieza un nuevo viaje en otra región, con un solo compañero. Tus demás Pokémon viven en tu `/ranch`.
title-halloffamer = Celebridad
stat-journey = viajes completados
lure-name = ✨ Cebo variocolor
lure-about = Cada uno de tus próximos { $uses } Pokémon salvajes tiene una probabilidad de 1 entre { $odds } de ser variocolor. Usos restantes: { $left }.

title-catcher = Mano Firme
title-collector = Coleccionista
title-lucky = Buena Estrella
title-stargazer = Cazaestrellas
title-mentor = Buena Escuela
title-breeder = Fuerza de la Naturaleza
title-trader = Trato Justo
title-naturalist = Naturalista
title-professor = Enciclopedia
title-badgeholder = Medallista
title-globetrotter = Trotamundos
title-perfectionist = Perfeccionista
stat-caught = Pokémon capturados
stat-shiny = Pokémon variocolor capturados
stat-evolved = Pokémon evolucionados
stat-traded = intercambios hechos
stat-full_region = regiones completadas en la Pokédex
stat-gym_won = medallas conseguidas
stat-perfect_gym = gimnasios ganados con 3 estrellas
quest-caught = Captura un Pokémon
