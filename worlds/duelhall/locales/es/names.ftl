poke-move =
    { $attack ->
        [Slam] Panzazo
        [Tackle] Voltereta
        [Punch] Coscorrón
        [Ember] Chispita
        [FireBlast] Catapum
        [FirePunch] Sartenazo
        [WaterGun] Chorrito
        [BubbleBeam] Espumazo
        [Waterfall] Chaparrón
        [VineWhip] Ramazo
        [RazorLeaf] Poda Exprés
       *[SolarBeam] Insolación
    }

spell-1 = Alzaplumas
spell-2 = Lumbrecita
spell-3 = Manos de Trapo
spell-4 = Risatonta
spell-5 = Requetebum
spell-6 = Patasarriba
spell-7 = Picoteo
spell-8 = Quitadeahí
spell-9 = Cosquillazo
spell-10 = Pies de Miel
spell-11 = Minibum
spell-12 = Soplabrasas
spell-13 = Tristrás
spell-14 = Prendemecha
spell-15 = Hacemigas

setting = Hace 300 años que se escapan hechizos del viejo Duelhall. Todo lo que tocan se despierta y se convierte en un trastolín.
