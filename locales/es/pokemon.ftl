starter-title = 🌿 Elige tu primer Pokémon
starter = El Profesor Aliso deja tres Poké Balls en la mesa. «Adelante, no muerden. Mucho.»
starter-unknown = El profesor no tiene ese Pokémon. Elige uno de los tres.
poke-types = 🔥 vence a 🍃 vence a 💧 vence a 🔥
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
poke-attack = { poke-move } { $least }–{ $most }{ $effect }
poke-turn = **Turno { $number }**
poke-weakened = 🔻 { $name } pierde fuerza: { $tag }
poke-faints = 💤 { $name } se debilita
poke-healed = 🧪 { $name } se cura del todo y gana { $tag }
poke-ball-holds = 🔴 Se agita… se agita… ¡clic! { $name } es tuyo.
poke-ball-fails = 🔴 Se agita… ¡{ $name } se escapa de la Ball!
poke-ran = 💨 Escapas sin problemas.
poke-yours = tuyo
poke-auto = Auto
poke-potion = Poción ({ $potions })
poke-ball = Ball { $chance } % ({ $balls })
poke-hold-back = Contenerse
poke-run = Huir
poke-switch = Cambiar de Pokémon
poke-send-out = Sacar a { $pokemon }
poke-give-potion = Dar una poción a…
poke-heal = Curar a { $pokemon }
wild-appears = 🌿 ¡Un { $name } salvaje apareció!
wild-shiny-appears = ✨ ¡Un { $name } VARIOCOLOR apareció!
wild-shiny-caught = ✨ ¡Has capturado un { $name } variocolor!
shiny-picture = ¡Variocolor! Solo uno de cada cien lo es.
shiny-alt = Una medalla reluciente por un { $name } variocolor.
wild-advice = Desgástalo y luego lanza una Ball.
wild-beaten = 🌿 Has vencido a un { $name } salvaje
wild-caught = 🎉 ¡Has capturado a { $name }!
wild-fled = 💨 Has huido de un { $name } salvaje
wild-lost = 💤 Un { $name } salvaje fue demasiado
release-question = **Tu equipo está completo.** Pueden viajar seis contigo. ¿Quién vuelve a la naturaleza?
release-choose = Elige a cuál liberar
release-member = Liberar a { $pokemon }
release-new = Liberar al nuevo { $pokemon }

## Gyms

gym-title = 🏟️ Gimnasio { $gym } · Líder { $leader }
gym-opening = «{ $greeting }» **{ $leader }** saca a { $pokemon }.
gym-lost = «{ $gloat }» Te esperará el mismo Pokémon.
gym-deadlock = 🤝 Nadie logra hacer ni un rasguño, y se suspende el combate.
gym-advice =
    { $has_room ->
        [yes] 💡 El Pokémon del gimnasio es { $element }. Captura otro antes de reintentarlo, mejor si es { $better }.
       *[no] 💡 El Pokémon del gimnasio es { $element }. Pon primero a un { $better } y hazlo crecer en unas peleas salvajes.
    }
gym-advice-alone = 💡 Un solo Pokémon suele perder aquí. Captura antes otro.
gym-region-won = 🏅 Tienes las ocho medallas de { $done }, y sus leyendas despiertan: vuelve desde el mapa para buscarlas. El camino sigue hacia **{ region }**.
gym-won =
    «{ $concession }»
    { $stars } ¡Consigues la **{ $badge }**!
gym-road-open = 🗺️ Se abre el camino al nivel { $level }.
badge-gym = Gimnasio { $gym }
badge-caption =
    { $turns ->
        [one] venció a { $leader } en { $turns } turno
       *[other] venció a { $leader } en { $turns } turnos
    }
badge-alt = La { $badge } del gimnasio { $gym }, con { $stars } de 3 estrellas.
role-trainer = Entrenador
role-lead = Primer Pokémon

## The map

map-title = 🗺️ { $name } · { region }, nivel { $level }
map-walk =
    { $way ->
        [West] Oeste
        [North] Norte
        [South] Sur
       *[East] Este
    }
map-out-of-balls = 🔴 No te quedan Poké Balls. Las venden en cualquier ciudad.
map-travel = Viajar a otra región
map-gym-not-found = Aún no has encontrado el gimnasio.
map-signpost = Seguir el cartel
map-signpost-points =
    🪧 El cartel señala al { $way ->
        [West] **oeste**
        [North] **norte**
        [South] **sur**
       *[East] **este**
    }.
map-start = 🧢 Aquí estás tú. El gimnasio se esconde en la oscuridad.
map-city = 🏥 ¡Una ciudad! El hospital es gratis y la tienda está abierta.
map-gym = 🏟️ ¡El gimnasio! Dentro espera **{ $leader }** con un Pokémon { $element }. Una vez dentro, no se puede huir.
map-hospital = Hospital
map-to-city = Ciudad
store-buy =
    { $item ->
        [potion] Comprar poción ({ coins })
       *[ball] Comprar Ball ({ coins })
    }
news-found =
    { $item ->
        [potion] 🎁 Algo brilla entre la hierba: ¡una poción!
       *[ball] 🎁 Algo brilla entre la hierba: ¡una Poké Ball!
    }
news-bought =
    { $item ->
        [potion] 🛍️ Compras una poción.
       *[ball] 🛍️ Compras una Poké Ball.
    }
news-treated =
    { $free_ball ->
        [yes] ✨ Todos están como nuevos, y la enfermera te pasa una Poké Ball.
       *[no] ✨ Todos están como nuevos.
    }
news-retrained = 💪 «Están todos hechos polvo.» La enfermera entrena a tu equipo hasta que puede volver a luchar.
news-mauled = 🩹 Sin nadie que te proteja, { $name } te causa { $damage } de daño y se va.
news-blackout = 🏠 Te desmayas y despiertas en la salida, con todos curados y { coins } menos.
news-paid-capped = 🪙 Ganas { coins }: la aventura paga hasta { $limit } al día.
news-buffed = 🔺 { $name } gana { $tag }
news-grew = 🌱 { $name } crece con sus victorias: { $tag }
news-evolved = 🔺 Se cura del todo y gana { $tags }
news-stayed = { $name } se queda como está. Si cambias de idea, mira en tu equipo.
news-arrived = 🧭 Estás en { region }, y sus Pokémon andan por la hierba.
news-released = 👋 { $name } mira atrás una vez y se pierde en la hierba alta.
met-coin-giver =
    { $person ->
        [0] Un pescador apuesta a que no adivinas qué ha pescado. «Una bota», dices.
        [1] Ayudas a una música callejera a perseguir su sombrero cuesta abajo.
       *[2] Un topógrafo perdido se emociona al saber dónde está el norte.
    }
met-coins = 🧑 { met-coin-giver } Recibes { coins }.
met-thanks = 🧑 { met-coin-giver } Te da las gracias de corazón, porque ya ganaste las { coins } de hoy.
met-potion =
    🧑 { $person ->
        [0] «Tienes mala cara», dice la abuela de alguien.
        [1] Una enfermera en su día libre no puede contenerse.
       *[2] Un herborista quiere una opinión sincera de su nueva receta.
    } Recibes una poción.
met-ball =
    🧑 { $person ->
        [0] Un malabarista renuncia a las cinco y vuelve a las cuatro.
        [1] Una entrenadora jubilada te cuenta toda su vida. Te quedas hasta el final.
       *[2] Un niño insiste en un trueque: tu cordón por su tesoro.
    } Recibes una Poké Ball.
met-damage =
    🧑 { $person ->
        [0] Un ciclista toca el timbre justo después de atropellarte.
        [1] «Son muy mansas», dice el apicultor.
       *[2] Un luchador se alegra mucho, mucho de conocerte.
    } Sufres { $damage } de daño.

## Evolution

evolution-ready = 🌟 ¿Qué? ¡{ $name } está brillando!
evolution-into = Evolucionar { $name } a { $species }
evolution-decline = Ahora no
evolution-title = 🌟 ¡{ $from } ha evolucionado a { $to }!
evolution-picture = ¡Evolución!
evolution-alt = { $from } se convierte en { $to }, en un estallido de luz.

## The party and the Pokédex

nickname-given = ✏️ Tu { $species } ahora responde a { $name }.
nickname-unknown = Nadie de tu equipo se llama «{ $name }».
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
party-footer = Ponles nombre con `/nickname` y cámbialos con `/trade`.
party-lead = primero
party-change-lead = Cambiar quién va primero
party-lead-with = Poner primero a { $pokemon }
party-fainted = 💤 Todo tu equipo se ha debilitado. El hospital es gratis.
party-worn-out = 🩹 Tu equipo está agotado. El hospital lo pone en forma gratis.
pokedex-button = Pokédex
pokedex-title = 📕 Pokédex de { $name }
pokedex-count = Capturas: **{ $caught } de { $all }**
pokedex-region = { region } ({ $caught }/{ $all })
pokedex-choose = Otra región
pokedex-reward = Hazte con todos y gana { coins }.
pokedex-full = 🏅 ¡Completa!
pokedex-completed = 📕 ¡{ $name } ha capturado todos los Pokémon de { region } y gana { coins }!
pokedex-missing =
    { $is_due ->
        [yes] 🌿 **Ahora en la hierba de { region }:**
       *[no] 🔒 **En { region } tras el gimnasio { $gym }:**
    }
pokedex-missing-anywhere = 🌿 **En la hierba:**
pokedex-caught = 🔴 **Capturados:**
pokedex-footer = Vistos: { $seen } · Capturados: { $caught }

## Elsewhere in the hall

stars-board = Estrellas
stars-board-title = ⭐ Más estrellas de gimnasio
stars-board-way-in = Gana un gimnasio para entrar en la tabla.
poke-step-first = 🌿 Elige un inicial y captura tu primer Pokémon.
poke-step-fight = 🌿 Estás en plena pelea Pokémon.
poke-step-hospital = 🌿 Tu equipo necesita un hospital.
poke-step-gym = 🌿 Te esperan en el gimnasio.
poke-step-explore = 🌿 Explora el mapa para encontrar el gimnasio.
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
poke-help = Recorre el mapa entre la niebla, captura un equipo de hasta seis y vence al gimnasio para subir de nivel. { poke-types }, con el doble de daño.
poke-help-catching = **Capturar:** cuanto más débil esté, mejor funciona la Ball. **Contenerse** nunca lo debilita. **Auto** lucha por ti y se detiene cuando conviene lanzarla.
poke-help-growing = **Crecer:** un Pokémon que sigue ganando recibe mejoras y, con el tiempo, evoluciona. Las pociones y los gimnasios también las dan. Las mermas duran igual, y las ciudades curan gratis.
poke-help-together = **En compañía:** `/match` enfrenta a tres de los tuyos con los de un miembro o con la Liga. `/trade` cambia uno por otro.
poke-help-stars = **Estrellas:** gana un gimnasio con un Pokémon y sin pociones para ⭐⭐⭐, o con dos para ⭐⭐.
lure-name = ✨ Cebo variocolor
lure-about = De tus próximos { $uses } Pokémon salvajes, uno de cada { $odds } será variocolor. Te alcanza para { $left }.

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
deed-caught = Pokémon capturados
deed-shiny = variocolores capturados
deed-evolved = evoluciones
deed-traded = intercambios
deed-full_region = regiones completas
deed-gym_won = medallas
deed-perfect_gym = gimnasios de tres estrellas
quest-caught = Captura un Pokémon
quest-wild = Vence o captura { $times } Pokémon salvajes
quest-gym-won = Gana un gimnasio
feat-gym = gimnasio
feat-gym-rule = 🏟️ tu primer gimnasio ganado: { $points } por estrella
