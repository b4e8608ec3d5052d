poke-move =
    { $attack ->
        [Slam] Souplesse
        [Tackle] Charge
        [Punch] Coup de Poing
        [Ember] Flammèche
        [FireBlast] Déflagration
        [FirePunch] Poing Feu
        [WaterGun] Pistolet à O
        [BubbleBeam] Bulles d’O
        [Waterfall] Cascade
        [VineWhip] Fouet Lianes
        [RazorLeaf] Tranch’Herbe
       *[SolarBeam] Lance-Soleil
    }
