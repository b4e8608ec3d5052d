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
