poke-move =
    { $attack ->
        [Slam] Pancada
        [Tackle] Investida
        [Punch] Soco
        [Ember] Brasa
        [FireBlast] Rajada de Fogo
        [FirePunch] Soco de Fogo
        [WaterGun] Revólver d’Água
        [BubbleBeam] Jato de Bolhas
        [Waterfall] Cachoeira
        [VineWhip] Chicote de Vinha
        [RazorLeaf] Folha Navalha
       *[SolarBeam] Raio Solar
    }
