### The words that must agree with a world's own words.

## These agree with -creature, which also gives its gender to a species' name and to a nickname.
## -o is the article and the ending: { -o } primeir{ -o }. Add letters for the rest: d{ -o }s { -seu }s, d{ -ele }.

-o =
    { -creature.gender ->
        [feminine] a
       *[masculine] o
    }
-O =
    { -creature.gender ->
        [feminine] A
       *[masculine] O
    }
-um =
    { -creature.gender ->
        [feminine] uma
       *[masculine] um
    }
-Um =
    { -creature.gender ->
        [feminine] Uma
       *[masculine] Um
    }
-algum =
    { -creature.gender ->
        [feminine] alguma
       *[masculine] algum
    }
-nenhum =
    { -creature.gender ->
        [feminine] nenhuma
       *[masculine] nenhum
    }
-Nenhum =
    { -creature.gender ->
        [feminine] Nenhuma
       *[masculine] Nenhum
    }
-dois =
    { -creature.gender ->
        [feminine] duas
       *[masculine] dois
    }
-aos =
    { -creature.gender ->
        [feminine] às
       *[masculine] aos
    }
-meus =
    { -creature.gender ->
        [feminine] minhas
       *[masculine] meus
    }
-seu =
    { -creature.gender ->
        [feminine] sua
       *[masculine] seu
    }
-Seu =
    { -creature.gender ->
        [feminine] Sua
       *[masculine] Seu
    }
-ele =
    { -creature.gender ->
        [feminine] ela
       *[masculine] ele
    }
-Ele =
    { -creature.gender ->
        [feminine] Ela
       *[masculine] Ele
    }
-este =
    { -creature.gender ->
        [feminine] esta
       *[masculine] este
    }
-esse =
    { -creature.gender ->
        [feminine] essa
       *[masculine] esse
    }
-Esse =
    { -creature.gender ->
        [feminine] Essa
       *[masculine] Esse
    }
-ordinal =
    { -creature.gender ->
        [feminine] ª
       *[masculine] º
    }

## These include their noun.

-um-ball =
    { -ball.gender ->
        [feminine] uma
       *[masculine] um
    } { -ball }
-do-ball =
    { -ball.gender ->
        [feminine] da
       *[masculine] do
    } { -ball }
-Seus-balls =
    { -ball.gender ->
        [feminine] Suas
       *[masculine] Seus
    } { -balls }
-no-book =
    { -book.gender ->
        [feminine] na
       *[masculine] no
    } { -book }
-no-seu-book =
    { -book.gender ->
        [feminine] na sua
       *[masculine] no seu
    } { -book }
