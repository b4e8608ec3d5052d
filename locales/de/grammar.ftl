### The words that must agree with a world's own words, which can have any gender.
### A species' name has no known gender, so no article, adjective or pronoun may depend on it.

## Endings that agree with -creature, as in: ein{ -ein-acc } wild{ -adj-acc } { -creature }

# After ein, kein, dein, sein and ihr.
-ein-nom =
    { -creature.gender ->
        [masculine] {""}
        [feminine] e
       *[neuter] {""}
    }
-ein-acc =
    { -creature.gender ->
        [masculine] en
        [feminine] e
       *[neuter] {""}
    }
-ein-dat =
    { -creature.gender ->
        [masculine] em
        [feminine] er
       *[neuter] em
    }
# After an adjective that follows one of those words or a number, and after dies-, jed- and welch-.
-adj-nom =
    { -creature.gender ->
        [masculine] er
        [feminine] e
       *[neuter] es
    }
-adj-acc =
    { -creature.gender ->
        [masculine] en
        [feminine] e
       *[neuter] es
    }
# After an adjective that follows -den.
-weak-acc =
    { -creature.gender ->
        [masculine] en
        [feminine] e
       *[neuter] e
    }

## Articles and pronouns that agree with -creature, named after their masculine forms

-den =
    { -creature.gender ->
        [masculine] den
        [feminine] die
       *[neuter] das
    }
-er =
    { -creature.gender ->
        [masculine] er
        [feminine] sie
       *[neuter] es
    }
-Er =
    { -creature.gender ->
        [masculine] Er
        [feminine] Sie
       *[neuter] Es
    }
-ihn =
    { -creature.gender ->
        [masculine] ihn
        [feminine] sie
       *[neuter] es
    }
-sein =
    { -creature.gender ->
        [masculine] sein
        [feminine] ihr
       *[neuter] sein
    }
# These stand without a noun, as in: Nimm { -einen } der drei.
-einer =
    { -creature.gender ->
        [masculine] einer
        [feminine] eine
       *[neuter] eins
    }
-einen =
    { -creature.gender ->
        [masculine] einen
        [feminine] eine
       *[neuter] eins
    }
-deiner =
    { -creature.gender ->
        [masculine] deiner
        [feminine] deine
       *[neuter] deins
    }

## The ball and the book, with their articles

-einen-ball =
    { -ball.gender ->
        [masculine] einen
        [feminine] eine
       *[neuter] ein
    } { -ball }
-dem-ball =
    { -ball.gender ->
        [masculine] dem
        [feminine] der
       *[neuter] dem
    } { -ball }
-im-book =
    { -book.gender ->
        [masculine] im
        [feminine] in der
       *[neuter] im
    } { -book }
-deinem-book =
    { -book.gender ->
        [masculine] deinem
        [feminine] deiner
       *[neuter] deinem
    } { -book }
