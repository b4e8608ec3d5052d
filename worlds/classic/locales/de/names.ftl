poke-move =
    { $attack ->
        [Slam] Slam
        [Tackle] Tackle
        [Punch] Hieb
        [Ember] Glut
        [FireBlast] Feuersturm
        [FirePunch] Feuerschlag
        [WaterGun] Aquaknarre
        [BubbleBeam] Blubbstrahl
        [Waterfall] Kaskade
        [VineWhip] Rankenhieb
        [RazorLeaf] Rasierblatt
       *[SolarBeam] Solarstrahl
    }
