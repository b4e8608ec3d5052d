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
poke-attack =
    { $halves ->
        [4] { poke-move }: { $least }–{ $most } (¡eficaz!)
        [1] { poke-move }: { $least }–{ $most } (débil)
       *[other] { poke-move }: { $least }–{ $most }
    }
poke-ball = { -Ball } { $chance }% ({ $balls })
wild-shiny-appears = ✨ ¡Un { $name } BRILLANTE apareció!
wild-shiny-caught = ✨ ¡Capturaste un { $name } brillante!
met-potion =
    🧑 { $person ->
        [0] «Tienes mala cara», dice la abuela de alguien.
        [1] Una enfermera en su día libre no puede contenerse.
       *[2] Un herbolario quiere una opinión sincera de su nueva receta.
    } Recibes una poción.
party-footer = Ponles un apodo (o mote) a tus { -creatures } con `/nickname` o intercámbial{ -o }s con `/trade`.
lure-name = ✨ Cebo brillante
lure-about = Cada un{ -o } de tus próxim{ -o }s { $uses } { -creatures } salvajes tiene una probabilidad de 1 entre { $odds } de ser brillante. Usos restantes: { $left }.
stat-shiny = { -Creatures } brillantes capturad{ -o }s
poke-time-to-throw =
    { $is_precious ->
        [yes] ¡Es buen momento para lanzar { -un-ball }! El modo Auto { -lo-ball } lanzará por ti.
       *[no] ¡Es buen momento para lanzar { -un-ball }! Si prefieres dejarlo KO, presiona Auto.
    }
