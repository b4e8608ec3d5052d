### The words that must agree with a world's own words.

-a-creature =
    { -creature.starts ->
        [vowel] an
       *[consonant] a
    } { -creature }
-a-ball =
    { -ball.starts ->
        [vowel] an
       *[consonant] a
    } { -ball }
