### The words that must agree with a world's own words, which can be masculine or feminine.

## These agree with -creature and -creatures. A species' name is always masculine: «un { $name } salvaje».

# The ending of an adjective or a pronoun: «rar{ -o }», «capturad{ -o }s», «cúral{ -o }s».
-o =
    { -creature.gender ->
        [feminine] a
       *[masculine] o
    }
-un =
    { -creature.gender ->
        [feminine] una
       *[masculine] un
    }
-Un =
    { -creature.gender ->
        [feminine] Una
       *[masculine] Un
    }
-el =
    { -creature.gender ->
        [feminine] la
       *[masculine] el
    }
-El =
    { -creature.gender ->
        [feminine] La
       *[masculine] El
    }
-al =
    { -creature.gender ->
        [feminine] a la
       *[masculine] al
    }
-los =
    { -creature.gender ->
        [feminine] las
       *[masculine] los
    }
-Los =
    { -creature.gender ->
        [feminine] Las
       *[masculine] Los
    }
-ese =
    { -creature.gender ->
        [feminine] esa
       *[masculine] ese
    }
-Ese =
    { -creature.gender ->
        [feminine] Esa
       *[masculine] Ese
    }
-primer =
    { -creature.gender ->
        [feminine] primera
       *[masculine] primer
    }
-ningun =
    { -creature.gender ->
        [feminine] ninguna
       *[masculine] ningún
    }

## These agree with -ball and -book.

-un-ball =
    { -ball.gender ->
        [feminine] una
       *[masculine] un
    } { -ball }
-Un-ball =
    { -ball.gender ->
        [feminine] Una
       *[masculine] Un
    } { -ball }
-del-ball =
    { -ball.gender ->
        [feminine] de la
       *[masculine] del
    } { -ball }
-el-book =
    { -book.gender ->
        [feminine] la
       *[masculine] el
    } { -book }
# The pronoun for a ball.
-lo-ball =
    { -ball.gender ->
        [feminine] la
       *[masculine] lo
    }
