poke-move =
    { $attack ->
        [Slam] Bauchklatscher
        [Tackle] Purzelbaum
        [Punch] Kopfnuss
        [Ember] Brutzler
        [FireBlast] Kawumm
        [FirePunch] Heiße Kartoffel
        [WaterGun] Spritzer
        [BubbleBeam] Schaumparty
        [Waterfall] Platzregen
        [VineWhip] Zweigschnipser
        [RazorLeaf] Heckenschnitt
       *[SolarBeam] Sonnenbrand
    }

spell-1 = Federleicht
spell-2 = Ofenglühen
spell-3 = Butterfinger
spell-4 = Kicheranfall
spell-5 = Rumsbums
spell-6 = Kopfüber
spell-7 = Pickpick
spell-8 = Schubsdiwups
spell-9 = Killekille
spell-10 = Sirupsocken
spell-11 = Knallerbse
spell-12 = Funkenflug
spell-13 = Schnippschnapp
spell-14 = Zündeldocht
spell-15 = Bröselblitz

setting = Seit 300 Jahren sickern verirrte Zauber aus der alten Duellhalle. Was sie treffen, wacht auf und wird zum Schrulli.
