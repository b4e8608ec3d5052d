poke-move =
    { $attack ->
        [Slam] Barrigada
        [Tackle] Cambalhota
        [Punch] Cascudo
        [Ember] Chamusco
        [FireBlast] Cabum
        [FirePunch] Batata Quente
        [WaterGun] Esguicho
        [BubbleBeam] Espumarada
        [Waterfall] Toró
        [VineWhip] Cipoada
        [RazorLeaf] Poda Radical
       *[SolarBeam] Sol de Rachar
    }

spell-1 = Levapluma
spell-2 = Quentaluz
spell-3 = Mão de Alface
spell-4 = Risadaria
spell-5 = Catapimba
spell-6 = Pernas pro Ar
spell-7 = Bicadinha
spell-8 = Chega pra Lá
spell-9 = Cosquinha
spell-10 = Pé de Melado
spell-11 = Estalinho
spell-12 = Fogaréu
spell-13 = Picotão
spell-14 = Acende-Pavio
spell-15 = Esfarela

setting = Há 300 anos, feitiços perdidos vazam do velho Duelhall. Qualquer coisa que eles acertam acorda e vira um bugigango.
