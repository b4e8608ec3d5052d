poke-move =
    { $attack ->
        [Slam] Belly Flop
        [Tackle] Tumble
        [Punch] Bop
        [Ember] Sizzle
        [FireBlast] Kaboom
        [FirePunch] Hot Potato
        [WaterGun] Squirt
        [BubbleBeam] Suds Storm
        [Waterfall] Downpour
        [VineWhip] Twig Flick
        [RazorLeaf] Hedge Trim
       *[SolarBeam] Sunburn
    }

# The spells are in the order of worlds/classic/spells.txt.
spell-1 = Featherlift
spell-2 = Hearthglow
spell-3 = Butterfingers
spell-4 = Gigglefit
spell-5 = Kerblam
spell-6 = Topsy-Turvy
spell-7 = Peckpeck
spell-8 = Shovelong
spell-9 = Ticklejinx
spell-10 = Treacle Feet
spell-11 = Boomlet
spell-12 = Cinderburst
spell-13 = Snicker-Snip
spell-14 = Kindlewick
spell-15 = Crumblebolt

setting = Stray spells have been leaking out of the old Duelhall for 300 years. Whatever they land on wakes up, and becomes an oddling.
