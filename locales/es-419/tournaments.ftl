tournament-starts = ⏳ Empieza { $when }, o cuando quien lo organiza presione Empezar.
tournament-pitch =
    { $game ->
        [war] Presiona **Unirme** para jugar. Antes de cada ronda haces un nuevo plan de guerra secreto, sin gastar tu acero.
        [match] Presiona **Unirme** para jugar con 3 Pokémon. Si no tienes 3, te prestamos los que falten.
       *[duel] Presiona **Unirme** para recibir un mago secreto. Todos tienen los mismos 45 puntos para repartir entre ataque y vida.
    }
tournament-pot = 💰 Unirse cuesta { coins }. Monedas en el pozo: **{ $pot }**. El primer puesto se lleva el { $first }% y el segundo, el { $second }%.
tournament-you-are-in-live = ✅ ¡Ya estás en el torneo! Cuando empiece una ronda, presiona **{ $button }**.
tournament-prize-pool = 💰 El pozo era de **{ coins }**.
tournament-nobody-in = Aún no se ha unido nadie. Presiona **{ $button }** primero, y la CPU ocupará los puestos libres.
tournament-more = …y { $count } más. Presiona **Detalles** para verlo todo.
tournament-alt = Las llaves del torneo ({ $title }). Los nombres y los resultados están en el botón Detalles.
tournament-help = `/tournament` crea un torneo al que puede unirse cualquiera de aquí. Si pierdes una vez, quedas fuera. Empieza automáticamente y se juega una ronda cada uno o dos minutos. Agrega `entry` para jugar por un pozo de monedas, o `starts_in` para empezar más tarde.
tournament-help-open = Para una sola pelea con quien ande por aquí, agrega `anyone:true` a `/duel`, `/battle`, `/war` o `/match`.
tournament-one-member-won = Los jugadores de la CPU no ganan monedas, así que el único miembro que llegó a la final se lleva todo el pozo.
