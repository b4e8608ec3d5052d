ranch-footer = Un aro dorado marca a los brillantes, y uno morado, a los raros. Para buscar un nombre, usa `/ranch search:`.
ranch-filter-shiny = ✨ Brillante
ranch-tidy-question =
    { $count ->
        [one] ¿Quieres liberar para siempre a { $count } Pokémon repetido?
       *[other] ¿Quieres liberar para siempre a { $count } Pokémon repetidos?
    } Te quedas con el más fuerte de cada especie y con todos los que sean brillantes, tengan apodo o estén en tu equipo de combate.
ranch-picture-summary = Pokémon: { $count } · Especies: { $species } · Brillantes: { $shinies }
ranch-release-shiny = ✨ ¡Es **brillante**!
