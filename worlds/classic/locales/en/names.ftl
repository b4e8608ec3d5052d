poke-move =
    { $attack ->
        [Slam] Slam
        [Tackle] Tackle
        [Punch] Punch
        [Ember] Ember
        [FireBlast] Fire Blast
        [FirePunch] Fire Punch
        [WaterGun] Water Gun
        [BubbleBeam] Bubble Beam
        [Waterfall] Waterfall
        [VineWhip] Vine Whip
        [RazorLeaf] Razor Leaf
       *[SolarBeam] Solar Beam
    }
