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
