poke-move =
    { $attack ->
        [Slam] Plat Ventre
        [Tackle] Galipette
        [Punch] Taloche
        [Ember] Chaud Devant
        [FireBlast] Badaboum
        [FirePunch] Patate Chaude
        [WaterGun] Giclette
        [BubbleBeam] Bain Moussant
        [Waterfall] Douche Froide
        [VineWhip] Bois Vert
        [RazorLeaf] Taille-Haie
       *[SolarBeam] Coup de Soleil
    }

# The spells are in the order of worlds/classic/spells.txt.
spell-1 = Plumenlair
spell-2 = Doucelueur
spell-3 = Doigts-de-Beurre
spell-4 = Rigolade
spell-5 = Patatras
spell-6 = Tourneboule
spell-7 = Picoti-Picota
spell-8 = Pousse-Toi
spell-9 = Guili-Guili
spell-10 = Pieds-de-Glu
spell-11 = Boumounet
spell-12 = Crachebraise
spell-13 = Cisaillette
spell-14 = Allumèche
spell-15 = Mille-Miettes

setting = Depuis 300 ans, des sorts perdus s’échappent des vieux murs de Duelhall. Tout ce qu’ils touchent se réveille et devient un farfelin.
