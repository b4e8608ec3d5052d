starter = El Profesor Aliso deja tres Pokébolas en la mesa. «Adelante, no muerden. Mucho.»
region =
    { $region ->
        [1] Kanto
        [2] Johto
        [3] Hoenn
        [4] Sinnoh
        [5] Unova
        [6] Kalos
        [7] Alola
        [8] Galar
       *[9] Paldea
    }
poke-struck =
    { $by } { $attack ->
        [Slam] APORREA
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
        [Slam] Golpazo
        [Tackle] Tacleada
        [Punch] Puñetazo
        [Ember] Brasas
        [FireBlast] Llamarada
        [FirePunch] Puño Fuego
        [WaterGun] Chorro de Agua
        [BubbleBeam] Rayo Burbuja
        [Waterfall] Cascada
        [VineWhip] Látigo Cepa
        [RazorLeaf] Hojas Navaja
       *[SolarBeam] Rayo Solar
    }
poke-attack =
    { $halves ->
        [4] { poke-move }: { $least }–{ $most } (¡eficaz!)
        [1] { poke-move }: { $least }–{ $most } (débil)
       *[other] { poke-move }: { $least }–{ $most }
    }
poke-ball-fails = 🔴 Se agita… ¡{ $name } se escapa de la Pokébola!
poke-ball = Pokébola { $chance }% ({ $balls })
wild-shiny-appears = ✨ ¡Un { $name } BRILLANTE apareció!
wild-shiny-caught = ✨ ¡Capturaste un { $name } brillante!
wild-advice = Bájale la vida (sus PS, o puntos de salud) y luego lanza una Pokébola. El porcentaje es tu probabilidad de capturarlo.
map-out-of-balls = 🔴 No te quedan Pokébolas. Puedes comprar más en cualquier ciudad.
map-city = 🏥 ¡Una ciudad! Cúrate gratis en el hospital o compra pociones y Pokébolas.
store-buy =
    { $item ->
        [potion] Comprar poción ({ $coins } 🪙)
       *[ball] Comprar Pokébola ({ $coins } 🪙)
    }
news-found =
    { $item ->
        [potion] 🎁 Algo brilla entre la hierba. ¡Encuentras una poción!
       *[ball] 🎁 Algo brilla entre la hierba. ¡Encuentras una Pokébola!
    }
news-bought =
    { $item ->
        [potion] 🛍️ Compras una poción.
       *[ball] 🛍️ Compras una Pokébola.
    }
news-treated =
    { $free_ball ->
        [yes] ✨ Todos recuperan sus PS, y la enfermera te regala una Pokébola.
       *[no] ✨ Todos recuperan sus PS.
    }
met-potion =
    🧑 { $person ->
        [0] «Tienes mala cara», dice la abuela de alguien.
        [1] Una enfermera en su día libre no puede contenerse.
       *[2] Un herbolario quiere una opinión sincera de su nueva receta.
    } Recibes una poción.
met-ball =
    🧑 { $person ->
        [0] Un malabarista se rinde con cinco bolas y vuelve a usar cuatro.
        [1] Una entrenadora jubilada te cuenta toda su vida. Te quedas hasta el final.
       *[2] Un niño insiste en un trueque: el cordón de tu zapato por su tesoro.
    } Recibes una Pokébola.
party-footer = Ponles un apodo (o mote) a tus Pokémon con `/nickname` o intercámbialos con `/trade`.
poke-help-catching = **Capturar:** Cuantos menos PS tenga un Pokémon salvaje, más fácil es capturarlo. **Golpe suave** siempre le deja al menos 1 PS. El modo **Auto** lucha por ti y se detiene cuando es buen momento para lanzar una Pokébola.
lure-name = ✨ Cebo brillante
lure-about = Cada uno de tus próximos { $uses } Pokémon salvajes tiene una probabilidad de 1 entre { $odds } de ser brillante. Usos restantes: { $left }.
stat-shiny = Pokémon brillantes capturados
news-restocked =
    { $balls ->
        [one] 🔴 Compras una Pokébola en la ciudad.
       *[other] 🔴 Compras { $balls } Pokébolas en la ciudad.
    }
map-restock =
    { $balls ->
        [one] Una Pokébola por { coins }
       *[other] { $balls } Pokébolas por { coins }
    }
poke-bag = 🧢 Tú: { $hp }/{ $max } PS · 🧪 Pociones: { $potions } · 🔴 Pokébolas: { $balls } · 🪙 Monedas: { $purse }
poke-time-to-throw =
    { $is_precious ->
        [yes] ¡Es buen momento para lanzar una Pokébola! El modo Auto la lanzará por ti.
       *[no] ¡Es buen momento para lanzar una Pokébola! Si prefieres dejarlo KO, presiona Auto.
    }
