ranch-footer = Un aro dorado marca a { -los } brillantes, y uno morado, a { -los } rar{ -o }s. Para buscar un nombre, usa `/ranch search:`.
ranch-filter-shiny = ✨ Brillante
ranch-tidy-question =
    { $count ->
        [one] ¿Quieres liberar para siempre a { $count } { creatures-counted } repetid{ -o }?
       *[other] ¿Quieres liberar para siempre a { $count } { creatures-counted } repetid{ -o }s?
    } Te quedas con { -el } más fuerte de cada especie y con tod{ -o }s { -los } que sean brillantes, tengan apodo o estén en tu equipo de combate.
ranch-picture-summary = { -Creatures }: { $count } · Especies: { $species } · Brillantes: { $shinies }
ranch-release-shiny = ✨ ¡Es **brillante**!
