leader-name =
    { $leader ->
        [cinder] Cinder
        [tallow] Old Tallow
        [marlowe] Marlowe
        [pip] Admiral Pip
        [bryony] Bryony
       *[moss] Brother Moss
    }
leader-badge =
    { $leader ->
        [cinder] Kiln Badge
        [tallow] Candle Badge
        [marlowe] Tide Badge
        [pip] Puddle Badge
        [bryony] Bramble Badge
       *[moss] Grove Badge
    }
leader-greeting =
    { $leader ->
        [cinder] I've kept the floor warm for you.
        [tallow] Sixty years, and nobody has blown me out.
        [marlowe] Mind the step. It's the last dry one.
        [pip] I am nine, and I have never lost.
        [bryony] Do keep off the seedlings.
       *[moss] No hurry. I only sat down last spring.
    }
leader-concession =
    { $leader ->
        [cinder] Well. That's me burnt out.
        [tallow] Ha! Make a wish, then.
        [marlowe] So the tide does turn.
        [pip] That one didn't count. Take your badge.
        [bryony] My, how you've grown.
       *[moss] Hm. I may have to stand up.
    }
leader-gloat =
    { $leader ->
        [cinder] Half-baked. Come back when you're done.
        [tallow] Still burning, child.
        [marlowe] Towels are by the door.
        [pip] Still nine. Still undefeated.
        [bryony] You'll make lovely compost.
       *[moss] Patience. And perhaps a bandage.
    }
