hall-of-fame-title = 🏆 Salón de la Fama · { region }
hall-of-fame = 🎉 ¡{ $name } ya tiene las 8 medallas, con **{ $stars } de { $most }** estrellas!
hall-of-fame-next = Empieza un **nuevo viaje** con un solo compañero, o elige **seguir** con este equipo contra { -creatures } cada vez más fuertes.
hall-of-fame-picture = Salón de la Fama
hall-of-fame-alt = { $name } y su equipo en el Salón de la Fama de { region }, con { $stars } estrellas.
journey-new = Nuevo viaje
journey-carry-on = Seguir
journey-title = 🧭 Un nuevo viaje · { region }
journey-explained = Elige a tu compañero. Empiezas en el nivel 1, igual que él, y el resto de tu equipo se va a tu rancho. Conservas tus objetos.
journey-best = ⭐ Tus mejores resultados aquí suman { $stars } de { $most } estrellas.
journey-with = Ir con { $name }
journey-own-partner = O lleva a un{ -o } de tus { -creatures }
journey-other-region = Elige otra región
journey-region = { region } · ⭐ { $stars }/{ $most }
journey-not-now = Ahora no
journey-question = Estás en el nivel { $level }. En un nuevo viaje, vuelves al nivel 1 para siempre, y tu compañero también: pierde todas sus mejoras. Tus otr{ -o }s { -creatures } conservan las suyas en el rancho. ¿Quieres seguir?
journey-sure = Sí, empezar de nuevo
journey-not-yet = Primero gana { $badges } medallas en este viaje. Después podrás empezar otro.
ranch-button = Rancho
ranch-title = 🏡 Rancho de { $name } ({ $count } de { $limit })
ranch-empty = Aquí aún no vive nadie. Cuando captures { -un } { -creature } y ya tengas 6 en tu equipo, un{ -o } se irá a tu rancho.
ranch-showing = **{ $filter }** · { $count } { creatures-counted } · página { $page } de { $pages }
ranch-footer = Un aro dorado marca a { -los } variocolor, y uno morado, a { -los } rar{ -o }s. Para buscar un nombre, usa `/ranch search:`.
ranch-inspect = Ver { -un } { -creature }
ranch-item = { $name }, nivel { $level }
ranch-filter = Mostrar solo…
ranch-filter-all = Tod{ -o }s
ranch-filter-shiny = ✨ Variocolor
ranch-previous = Anterior
ranch-next = Siguiente
ranch-back = Volver al rancho
ranch-details-footer = Para intercambiarlo, usa `/trade`.
ranch-join-team = Al equipo de combate
ranch-release = Liberar
ranch-release-sure = Sí, liberarlo
ranch-release-question = ¿Liberar a { $name }, de nivel { $level }? Se irá para siempre.
ranch-released = 👋 { $name } vuelve a la naturaleza.
ranch-tidy = Liberar repetid{ -o }s
ranch-tidy-question =
    { $count ->
        [one] ¿Quieres liberar para siempre a { $count } { creatures-counted } repetid{ -o }?
       *[other] ¿Quieres liberar para siempre a { $count } { creatures-counted } repetid{ -o }s?
    } Te quedas con { -el } más fuerte de cada especie y con tod{ -o }s { -los } que sean variocolor, tengan mote o estén en tu equipo de combate.
ranch-tidy-sure = Sí, liberar a { $count }
ranch-tidied =
    { $count ->
        [one] 👋 Liberaste a { $count } { creatures-counted } repetid{ -o }.
       *[other] 👋 Liberaste a { $count } { creatures-counted } repetid{ -o }s.
    }
ranch-full = En tu rancho caben { $limit } { -creatures }, y no queda espacio suficiente. Libera a { $lacking } del rancho y vuelve a intentarlo. No perdiste nada.
ranch-gone = { -Ese } { -creature } ya no está en tu rancho.
ranch-picture-summary = { -Creatures }: { $count } · Especies: { $species } · Variocolor: { $shinies }
ranch-alt = El rancho de { $name }. { $summary }
ranch-release-shiny = ✨ ¡Es **variocolor**!
ranch-release-last = ⚠️ Es { -el } únic{ -o } que tienes de su especie.
ranch-release-on-the-team = 🥊 Está en tu equipo de combates.
ranch-take-along = Llevar en mi equipo
ranch-joined-the-party = 🎒 ¡{ $name } se une a tu equipo!
ranch-no-room-in-the-party = Tu equipo está lleno o estás en plena pelea.
creatures-counted =
    { $count ->
        [one] { -creature }
       *[other] { -creatures }
    }
