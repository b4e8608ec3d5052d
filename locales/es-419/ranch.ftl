ranch-footer = Un aro dorado marca a los brillantes, y uno morado, a los raros. Para buscar un nombre, usa `/ranch search:`.
ranch-filter-shiny = ✨ Brillante
ranch-release-question =
    { $is_shiny ->
        [yes] ¡{ $name } es **brillante**! Si lo liberas, se irá para siempre. ¿Quieres liberarlo?
       *[no] { $name } es el único que tienes de su especie. Si lo liberas, se irá para siempre. ¿Quieres liberarlo?
    }
ranch-tidy-question =
    { $count ->
        [one] ¿Quieres liberar para siempre a { $count } Pokémon repetido?
       *[other] ¿Quieres liberar para siempre a { $count } Pokémon repetidos?
    } Te quedas con el más fuerte de cada especie y con todos los que sean brillantes, tengan apodo o estén en tu equipo de combate.
ranch-picture-summary = Pokémon: { $count } · Especies: { $species } · Brillantes: { $shinies }
