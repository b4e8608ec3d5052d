starter-title = 🌿 Elige tu { -primer } { -creature }
starter = { -professor } deja tres { -balls } en la mesa. «Adelante, no muerden. Mucho.»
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
poke-ball-holds = { ball-emoji } Se agita… se agita… ¡clic! { $name } es tuyo.
poke-ball-fails = { ball-emoji } Se agita… ¡{ $name } se escapa { -del-ball }!
poke-ran = 💨 Escapas sin problemas.
poke-yours = tuyo
poke-auto = Auto
poke-ball = { -Ball } { $chance } % ({ $balls })
poke-hold-back = Golpe suave (sin KO)
poke-run = Huir
poke-send-out = Sacar a { $pokemon }
poke-give-potion = Dar una poción a…
poke-heal = Curar a { $pokemon }
wild-appears = 🌿 ¡Un { $name } salvaje apareció!
wild-shiny-appears = ✨ ¡Un { $name } VARIOCOLOR apareció!
wild-shiny-caught = ✨ ¡Capturaste un { $name } variocolor!
wild-advice = Bájale la vida (sus PS, o puntos de salud) y luego lanza { -un-ball }. El porcentaje es tu probabilidad de capturarlo.
wild-beaten = 🌿 Venciste a un { $name } salvaje
wild-caught = 🎉 ¡Capturaste a { $name }!
wild-fled = 💨 Huiste de un { $name } salvaje
wild-lost = 💤 Perdiste contra un { $name } salvaje
release-question = ¡Tu equipo está completo! ¿Qué { -creature } se va al rancho? Seguirá siendo tuy{ -o }, pero no podrá volver en este viaje.
release-choose = Elige quién se va al rancho
release-member = Al rancho: { $pokemon }
release-new = Al rancho: { $pokemon } (recién capturado)

## Gyms

gym-title = 🏟️ Gimnasio { $gym } · Líder { $leader }
gym-opening = «{ $greeting }» **{ $leader }** saca a { $pokemon }.
gym-lost = «{ $gloat }» Cuando vuelvas a intentarlo, te enfrentarás { -al } mism{ -o } { -creature }.
gym-deadlock = 🤝 Ninguno de los dos puede hacer daño, así que se suspende la pelea.
gym-advice =
    { $has_room ->
        [yes] 💡 { -El } { -creature } del gimnasio es de tipo { $element }. Captura un{ -o } de tipo { $better } antes de volver a intentarlo.
       *[no] 💡 { -El } { -creature } del gimnasio es de tipo { $element }. Saca primero un{ -o } de tipo { $better }, y entrénal{ -o } antes contra algun{ -o }s { -creatures } salvajes.
    }
gym-advice-alone = 💡 Es difícil ganar el gimnasio con { -un } sol{ -o } { -creature }. Captura otr{ -o } primero.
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
map-out-of-balls = { ball-emoji } No te quedan { -balls }. Puedes comprar más en cualquier ciudad.
map-gym-not-found = Aún no has encontrado el gimnasio.
map-signpost = Seguir el cartel
map-signpost-points =
    🪧 El cartel señala al { $way ->
        [West] **oeste**
        [North] **norte**
        [South] **sur**
       *[East] **este**
    }.
map-start = ☁️ El gimnasio está escondido en algún lugar bajo las nubes.
map-city = 🏥 ¡Una ciudad! Cúrate gratis en el hospital o compra pociones y { -balls }.
map-gym = 🏟️ ¡Encontraste el gimnasio! Su líder, **{ $leader }**, te espera con { -un } { -creature } de tipo { $element }. No puedes huir de una pelea de gimnasio.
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
poke-never-caught = 🆕 ¡Nunca has capturado esta especie!
news-restocked =
    { $balls ->
        [one] { ball-emoji } Compras { -un-ball } en la ciudad.
       *[other] { ball-emoji } Compras { $balls } { -balls } en la ciudad.
    }
news-sent-to-the-ranch = 🏡 { $name } se va a tu rancho.
map-restock =
    { $balls ->
        [one] { -Un-ball } por { coins }
       *[other] { $balls } { -balls } por { coins }
    }
map-legend = 🧢 tú · 🏠 inicio · ☁️ sin explorar · 🌿 { -creatures } salvajes · 🏥 ciudad · 🏟️ gimnasio
poke-bag = 🧢 Tú: { $hp }/{ $max } PS · 🧪 Pociones: { $potions } · { ball-emoji } { -Balls }: { $balls } · 🪙 Monedas: { $purse }
poke-more = Otros ataques, cambiar, pociones ({ $potions })
poke-auto-explained = El modo Auto elige los ataques por ti.
poke-time-to-throw =
    { $is_precious ->
        [yes] ¡Es buen momento para lanzar { -un-ball }! El modo Auto { -lo-ball } lanzará por ti.
       *[no] ¡Es buen momento para lanzar { -un-ball }! Si prefieres dejarlo KO, pulsa Auto.
    }
poke-tags-explained = +ATQ y -ATQ cambian el daño que hace { -un } { -creature }. +PS y -PS cambian su vida máxima.
poke-log-is-older = Seguiste jugando después de esa pelea. Aún puedes verla con `/replay`.
news-boosts = 🔺 Mejoras: { $boosts }
map-hospital = Hospital
map-to-city = Ciudad
store-buy =
    { $item ->
        [potion] Comprar poción ({ $coins } 🪙)
       *[ball] Comprar { -ball } ({ $coins } 🪙)
    }
news-found =
    { $item ->
        [potion] 🎁 Algo brilla entre la hierba. ¡Encuentras una poción!
       *[ball] 🎁 Algo brilla entre la hierba. ¡Encuentras { -un-ball }!
    }
news-bought =
    { $item ->
        [potion] 🛍️ Compras una poción.
       *[ball] 🛍️ Compras { -un-ball }.
    }
news-treated =
    { $free_ball ->
        [yes] ✨ Todos recuperan sus PS, y la enfermera te regala { -un-ball }.
       *[no] ✨ Todos recuperan sus PS.
    }
news-retrained = 💪 «Están tod{ -o }s hech{ -o }s polvo.» La enfermera entrena a tus { -creatures } hasta que recuperan su fuerza.
news-mauled = 🩹 ¡No te quedan { -creatures } que te protejan! { $name } te causa { $damage } de daño y se va.
news-blackout = 🏠 Te desmayas y pierdes { coins }. Despiertas al principio del mapa, con todos curados.
news-paid-capped = 🪙 Ganas { coins }. La aventura con { -creatures } solo da hasta { $limit } monedas al día.
news-buffed = { $name } { $tag }
news-grew = 🌱 { $name } se hace más fuerte con sus victorias: { $tag }
news-evolved = 🔺 Tu { -creature } se cura del todo y gana mejoras: { $tags }
news-stayed = { $name } no evolucionó. Si cambias de idea, abre `/party`.
news-arrived = 🧭 ¡Estás en { region }! Ahora encontrarás { -los } { -creatures } salvajes de esta región.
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
    } Recibes { -un-ball }.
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

## The party and the book

nickname-given = ✏️ Tu { $species } ahora se llama { $name }.
nickname-unknown = No tienes { -ningun } { -creature } llamad{ -o } «{ $name }» en tu equipo.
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
party-footer = Ponles un mote a tus { -creatures } con `/nickname` o intercámbial{ -o }s con `/trade`.
party-lead = sale primero
party-change-lead = Elige quién sale primero
party-lead-with = Empezar con { $pokemon }
party-fainted = 💤 Tod{ -o }s tus { -creatures } están debilitad{ -o }s. El hospital l{ -o }s cura gratis.
party-worn-out = 🩹 Tus { -creatures } perdieron fuerza demasiadas veces. El hospital se la devuelve gratis.
pokedex-button = { -Book }
pokedex-title = 📕 { -Book } de { $name }
pokedex-count = Capturas: **{ $caught } de { $all }**
pokedex-region = { region } ({ $caught }/{ $all })
pokedex-choose = Ver otra región
pokedex-reward = Captúral{ -o }s a tod{ -o }s para ganar { coins }.
pokedex-full = 🏅 ¡Completa!
pokedex-completed = 📕 ¡{ $name } ya tiene tod{ -o }s { -los } { -creatures } de { region } y gana { coins }!
pokedex-caught = { ball-emoji } **Capturad{ -o }s:**
pokedex-out-today = 🌿 **Aparecen hoy:**
pokedex-other-days = 📅 **Aparecen otros días:**
pokedex-rare = 💎 **Rar{ -o }s:**
pokedex-more = y { $count } más
pokedex-todays-rare =
    { $is_caught ->
        [yes] 💎 Tu { -creature } rar{ -o } de hoy es { $name }. Si capturas otr{ -o }, te servirá para intercambiar.
       *[no] 💎 ¡Tu { -creature } rar{ -o } de hoy es { $name }! Búscal{ -o } en cualquier región.
    }
pokedex-footer = Vist{ -o }s en todas las regiones: { $seen }. Capturad{ -o }s: { $caught }. Las evoluciones aparecen cuando tienes { $badges } medallas en una región.

## Elsewhere in the hall

stars-board = Estrellas
stars-board-title = ⭐ Más estrellas de gimnasio
stars-board-way-in = Gana un gimnasio para entrar en la clasificación.
poke-panel = { -Creatures }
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
poke-summary = 🌿 { -Creatures }: { poke-badges }, { $stars } { poke-gym-stars } · { poke-species-caught }
poke-summary-led = { poke-summary }, con { $name } al frente
poke-help-title = 🌿 La aventura de { -los } { -creatures }
poke-help = Explora el mapa, captura hasta 6 { -creatures } y gana el gimnasio para pasar al siguiente nivel. { poke-types }. Los ataques especiales del tipo con ventaja hacen el doble de daño.
poke-help-catching = **Capturar:** Cuantos menos PS tenga { -un } { -creature } salvaje, más fácil es capturarl{ -o }. **Golpe suave** siempre le deja al menos 1 PS. El modo **Auto** lucha por ti y se detiene cuando es buen momento para lanzar { -un-ball }.
poke-help-growing = **Crecer:** Las victorias, las pociones y los gimnasios dan mejoras a tus { -creatures } (+ATQ da más daño y +PS, más PS máximos). Los golpes enemigos pueden quitarles fuerza (-ATQ, -PS). Las dos cosas son permanentes. Sigue ganando para que evolucionen, y cúral{ -o }s gratis en las ciudades.
poke-help-together = **Con amigos:** `/match` es un combate de 3 contra 3 con un miembro o con los entrenadores de la Liga, que controla la CPU. Con `/trade` puedes intercambiar { -creatures } con un miembro.
poke-help-stars = **Estrellas:** Cada victoria en un gimnasio da ⭐. Si ganas con { -un } sol{ -o } { -creature } y sin pociones, consigues ⭐⭐, o ⭐⭐⭐ si aún le queda la mitad de sus PS.
poke-help-journeys = **Viajes:** Gana las 8 medallas de una región para entrar en su Salón de la Fama. Luego empieza un nuevo viaje en otra región, con un solo compañero. Tus demás { -creatures } viven en tu `/ranch`.
title-halloffamer = Celebridad
stat-journey = viajes completados
lure-name = ✨ Cebo variocolor
lure-about = Cada un{ -o } de tus próxim{ -o }s { $uses } { -creatures } salvajes tiene una probabilidad de 1 entre { $odds } de ser variocolor. Usos restantes: { $left }.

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
stat-caught = { -creatures } capturad{ -o }s
stat-shiny = { -Creatures } variocolor capturad{ -o }s
stat-evolved = { -creatures } evolucionad{ -o }s
stat-traded = intercambios hechos
stat-full_region = regiones completadas en { -el-book }
stat-gym_won = medallas conseguidas
stat-perfect_gym = gimnasios ganados con 3 estrellas
quest-caught = Captura { -un } { -creature }
