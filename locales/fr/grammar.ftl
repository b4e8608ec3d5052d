### The words that must agree with a world's own words, which can have either gender.
### A noun that begins with a silent h, like "hippocampe", counts as beginning with a vowel.

## Words that agree with -creature. Each is named after its masculine form.
## Use -le, -ton and -son only before a consonant, as in "{ -le } même { -creature }".

# The feminine ending, as in "capturé{ -e }s".
-e =
    { -creature.gender ->
        [feminine] e
       *[masculine] {""}
    }
-il =
    { -creature.gender ->
        [feminine] elle
       *[masculine] il
    }
-Il =
    { -creature.gender ->
        [feminine] Elle
       *[masculine] Il
    }
-ils =
    { -creature.gender ->
        [feminine] elles
       *[masculine] ils
    }
-lui =
    { -creature.gender ->
        [feminine] elle
       *[masculine] lui
    }
-eux =
    { -creature.gender ->
        [feminine] elles
       *[masculine] eux
    }
-le =
    { -creature.gender ->
        [feminine] la
       *[masculine] le
    }
-ton =
    { -creature.gender ->
        [feminine] ta
       *[masculine] ton
    }
-Ton =
    { -creature.gender ->
        [feminine] Ta
       *[masculine] Ton
    }
-son =
    { -creature.gender ->
        [feminine] sa
       *[masculine] son
    }
-celui =
    { -creature.gender ->
        [feminine] celle
       *[masculine] celui
    }
-ceux =
    { -creature.gender ->
        [feminine] celles
       *[masculine] ceux
    }
-tous =
    { -creature.gender ->
        [feminine] toutes
       *[masculine] tous
    }
-Tous =
    { -creature.gender ->
        [feminine] Toutes
       *[masculine] Tous
    }
-Quel =
    { -creature.gender ->
        [feminine] Quelle
       *[masculine] Quel
    }
-premier =
    { -creature.gender ->
        [feminine] première
       *[masculine] premier
    }
-dernier =
    { -creature.gender ->
        [feminine] dernière
       *[masculine] dernier
    }

## The creature, with the word that comes before it.

-un-creature = un{ -e } { -creature }
-Un-creature = Un{ -e } { -creature }
-le-creature =
    { -creature.starts ->
        [vowel] l’{ -creature }
       *[consonant] { -le } { -creature }
    }
-Le-creature =
    { -creature.starts ->
        [vowel] L’{ -creature }
       *[consonant]
            { -creature.gender ->
                [feminine] La
               *[masculine] Le
            } { -creature }
    }
-Ton-creature =
    { -creature.starts ->
        [vowel] Ton { -creature }
       *[consonant] { -Ton } { -creature }
    }
-son-creature =
    { -creature.starts ->
        [vowel] son { -creature }
       *[consonant] { -son } { -creature }
    }
-de-creature =
    { -creature.starts ->
        [vowel] d’{ -creature }
       *[consonant] de { -creature }
    }
-de-creatures =
    { -creature.starts ->
        [vowel] d’{ -creatures }
       *[consonant] de { -creatures }
    }
-ce-creature =
    { -creature.gender ->
        [feminine] cette
       *[masculine]
            { -creature.starts ->
                [vowel] cet
               *[consonant] ce
            }
    } { -creature }
-Ce-creature =
    { -creature.gender ->
        [feminine] Cette
       *[masculine]
            { -creature.starts ->
                [vowel] Cet
               *[consonant] Ce
            }
    } { -creature }
-nouveau-creature =
    { -creature.gender ->
        [feminine] nouvelle
       *[masculine]
            { -creature.starts ->
                [vowel] nouvel
               *[consonant] nouveau
            }
    } { -creature }

## The ball and the book.

# The feminine ending for a word that agrees with -ball.
-e-ball =
    { -ball.gender ->
        [feminine] e
       *[masculine] {""}
    }
-un-ball = un{ -e-ball } { -ball }
-du-ball =
    { -ball.starts ->
        [vowel] de l’{ -ball }
       *[consonant]
            { -ball.gender ->
                [feminine] de la
               *[masculine] du
            } { -ball }
    }
-ton-ball =
    { -ball.starts ->
        [vowel] ton { -ball }
       *[consonant]
            { -ball.gender ->
                [feminine] ta
               *[masculine] ton
            } { -ball }
    }
-de-balls =
    { -ball.starts ->
        [vowel] d’{ -balls }
       *[consonant] de { -balls }
    }
-ton-book =
    { -book.starts ->
        [vowel] ton { -book }
       *[consonant]
            { -book.gender ->
                [feminine] ta
               *[masculine] ton
            } { -book }
    }
-son-book =
    { -book.starts ->
        [vowel] son { -book }
       *[consonant]
            { -book.gender ->
                [feminine] sa
               *[masculine] son
            } { -book }
    }
-du-book =
    { -book.starts ->
        [vowel] de l’{ -book }
       *[consonant]
            { -book.gender ->
                [feminine] de la
               *[masculine] du
            } { -book }
    }
