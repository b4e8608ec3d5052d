# Each region has a voice: after the first region's six come three each of the serene, the loud, the curt, the hurried,
# the haughty, the easygoing, the sporting and the learned.

leader-name =
    { $leader ->
        [cinder] Cinder
        [tallow] Old Tallow
        [marlowe] Marlowe
        [pip] Admiral Pip
        [bryony] Bryony
        [kaji] Abbot Kaji
        [shizuku] Shizuku
        [matsu] Gardener Matsu
        [caldera] Caldera
        [reef] Captain Reef
        [mango] Mango
        [stoker] Stoker
        [thaw] Thaw
        [spruce] Widow Spruce
        [blaze] Vinnie Blaze
        [hydrant] Chief Hydrant
        [ivy] Ivy, Esq.
        [flambe] Chef Flambé
        [fontaine] Madame Fontaine
        [fleur] Fleur
        [kindle] Auntie Kindle
        [kai] Kai
        [palm] Uncle Palm
        [smelt] Gaffer Smelt
        [drizzle] Miss Drizzle
        [hedge] Lord Hedge
        [brasa] Professor Brasa
        [marea] Dean Marea
        [oliva] Doctor Oliva
       *[moss] Brother Moss
    }
leader-badge =
    { $leader ->
        [cinder] Kiln Badge
        [tallow] Candle Badge
        [marlowe] Tide Badge
        [pip] Puddle Badge
        [bryony] Bramble Badge
        [kaji] Lantern Badge
        [shizuku] Dewdrop Badge
        [matsu] Bonsai Badge
        [caldera] Magma Badge
        [reef] Coral Badge
        [mango] Canopy Badge
        [stoker] Hearth Badge
        [thaw] Slush Badge
        [spruce] Resin Badge
        [blaze] Neon Badge
        [hydrant] Harbor Badge
        [ivy] Rooftop Badge
        [flambe] Soufflé Badge
        [fontaine] Fountain Badge
        [fleur] Perfume Badge
        [kindle] Torch Badge
        [kai] Breaker Badge
        [palm] Coconut Badge
        [smelt] Foundry Badge
        [drizzle] Brolly Badge
        [hedge] Topiary Badge
        [brasa] Ember Badge
        [marea] Current Badge
        [oliva] Harvest Badge
       *[moss] Grove Badge
    }
leader-greeting =
    { $leader ->
        [cinder] I've kept the floor warm for you.
        [tallow] Sixty years, and nobody has blown me out.
        [marlowe] Mind the step. It's the last dry one.
        [pip] I am nine, and I have never lost.
        [bryony] Do keep off the seedlings.
        [kaji] One lamp, one night. Let us see which ends first.
        [shizuku] The tea is poured. It will be cool when we are done.
        [matsu] Two hundred years, and it reaches my knee. Begin.
        [caldera] WELCOME! Ignore the rumbling, it mostly does that!
        [reef] Ahoy! Hope you packed gills!
        [mango] Up here! No, HIGHER! Grab a vine!
        [stoker] Shut the door. Cold.
        [thaw] Ice is thin. Walk.
        [spruce] Long winter. Short fight.
        [blaze] Make it quick, kid, I am double-parked.
        [hydrant] Hey! I am hosing here!
        [ivy] I bill by the turn.
        [flambe] You are late, and you are underseasoned.
        [fontaine] You will fight in those shoes? How brave.
        [fleur] I detect notes of mud, and of hope.
        [kindle] Eat first, then fight. No? Fight first, then.
        [kai] No rush, cousin. Next wave is ours.
        [palm] Mind if I stay in the hammock?
        [smelt] Full house tonight, and they have not come for you.
        [drizzle] Lovely weather for it. Terribly sorry about this.
        [hedge] Ah, the challenger. Round the back, please.
        [brasa] Books away. This is a surprise test.
        [marea] Question one: can you swim? Show your working.
        [oliva] Hold still. You are my control group.
       *[moss] No hurry. I only sat down last spring.
    }
leader-concession =
    { $leader ->
        [cinder] Well. That's me burnt out.
        [tallow] Ha! Make a wish, then.
        [marlowe] So the tide does turn.
        [pip] That one didn't count. Take your badge.
        [bryony] My, how you've grown.
        [kaji] The lamp bows to the dawn.
        [shizuku] Still warm. How unexpected.
        [matsu] A branch I did not plan. I shall keep it.
        [caldera] KABOOM! Loved it! Do it again!
        [reef] Sunk, by thunder! Three cheers!
        [mango] Wahoo! Right out of my tree!
        [stoker] Hm. Good. Take it.
        [thaw] Cracked. Well done.
        [spruce] Spring, then.
        [blaze] Okay, okay! Have your people call my people.
        [hydrant] Not bad, for a tourist.
        [ivy] We are prepared to settle.
        [flambe] Magnifique. I am furious.
        [fontaine] Defeat does not suit me. Take it away.
        [fleur] Ah. A long, strong finish.
        [kindle] So proud of you! Now eat.
        [kai] Total wipeout. Beautiful.
        [palm] Huh. Nearly woke me up.
        [smelt] Played us off the park. Fair do.
        [drizzle] Oh, jolly well done. Bother.
        [hedge] Good heavens. On my own lawn.
        [brasa] Top marks. I had to check them twice.
        [marea] Passed, with distinction.
        [oliva] Fascinating! My whole thesis is wrong!
       *[moss] Hm. I may have to stand up.
    }
leader-gloat =
    { $leader ->
        [cinder] Half-baked. Come back when you're done.
        [tallow] Still burning, child.
        [marlowe] Towels are by the door.
        [pip] Still nine. Still undefeated.
        [bryony] You'll make lovely compost.
        [kaji] A moth, admiring a flame.
        [shizuku] Drink. It is exactly cool.
        [matsu] A little pruning does you good.
        [caldera] Too hot? This is the COOL side!
        [reef] Overboard with you! Mind the sharks!
        [mango] Timberrr! Soft landing, I hope!
        [stoker] No. Again.
        [thaw] Told you. Thin.
        [spruce] Snow in your boots. Go home.
        [blaze] That is showbiz. Next!
        [hydrant] Move it along, nothing to see.
        [ivy] Case closed. The invoice is in the mail.
        [flambe] Raw in the middle. Send it back.
        [fontaine] So last season, darling.
        [fleur] It fades so quickly, hope.
        [kindle] See? Too skinny. Have seconds.
        [kai] All good. The sea is open tomorrow.
        [palm] Heads up. Ah, too late.
        [smelt] Early bath for you, sunshine.
        [drizzle] Mustn't grumble. Do queue again.
        [hedge] Hard cheese. Mind the peacocks.
        [brasa] See me after class.
        [marea] There is a resit on Tuesday.
        [oliva] Just as predicted. See figure three.
       *[moss] Patience. And perhaps a bandage.
    }
