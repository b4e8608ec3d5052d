tournament-name =
    { $game ->
        [war] Torneo de guerras
        [match] Torneo de { -creatures }
       *[duel] Torneo de duelos
    }
tournament-open = Crear un torneo
tournament-another = Nuevo torneo

## The lobby

tournament-pitch =
    { $game ->
        [war] Reparte tu acero en secreto y burla a un rival tras otro.
        [match] Pelea con 3 { -creatures }. Si te falta algun{ -o }, te l{ -o } prestamos.
       *[duel] Todos reciben un mago secreto. Si pierdes una vez, quedas fuera.
    }
tournament-pot = 💰 Unirse cuesta { coins }. Monedas en el bote: **{ $pot }**. El primer puesto se lleva el { $first } % y el segundo, el { $second } %.
tournament-pot-capped = Solo puedes ganarles { coins } al día a otros miembros, así que lo que sobre vuelve a quienes perdieron.
tournament-empty = Aún no se ha unido nadie.
tournament-entrants = 👥 **Jugadores ({ $count }):** { $names }
tournament-earlier-entrants =
    { $count ->
        [one] { $count } que se unió antes
       *[other] { $count } que se unieron antes
    }
tournament-join = Unirme
tournament-leave = Retirarme
tournament-start = Empezar
tournament-you-are-in = ✅ ¡Ya estás en el torneo! Solo tú ves lo que elegiste. Puedes cambiarlo hasta que empiece el torneo, { $when }.
tournament-you-are-in-live = ✅ ¡Ya estás en el torneo! Cuando empiece una ronda, pulsa **{ $button }**.
tournament-prize-pool = 💰 El bote era de **{ coins }**.
tournament-prize = { $name } se lleva { coins }.
tournament-prize-cut = El premio es menor porque nadie puede ganarles más de { coins } al día a otros miembros, contando las apuestas pendientes. El resto se devolvió a los demás.
tournament-no-member-won = Ningún miembro llegó a la final, así que se devolvieron las inscripciones.
tournament-one-member-won = Los jugadores de la CPU no ganan monedas, así que el único miembro que llegó a la final se lleva todo el bote.
tournament-cancelled = Este torneo se canceló. Se devolvieron las inscripciones y las apuestas que seguían pendientes.
tournament-cut-short = Un administrador terminó este torneo antes de tiempo. Había monedas en juego, así que las rondas que faltaban se jugaron al instante.
tournament-nobody-came = No se unió nadie, así que el torneo se cancela.
tournament-too-late = Ya es tarde para eso. El torneo siguió adelante.
tournament-look = Ver torneo
tournament-gone = Ese torneo fue hace demasiado tiempo.
tournament-full = Este torneo está completo ({ $limit } jugadores). Aún puedes verlo y, cuando empiece, apostar por quién ganará.
tournament-not-in = No estás en este torneo.
tournament-nobody-in = Aún no se ha unido nadie. Pulsa **{ $button }** primero, y la CPU ocupará los puestos libres.
tournament-not-yet = El torneo continúa automáticamente { $when }. Solo quien lo organiza o un administrador puede saltarse la espera.
tournament-not-yours-to-cancel = Solo quien organiza un torneo puede cancelarlo, y solo antes de que empiece. Los administradores pueden cancelarlo en cualquier momento.
tournament-managers-only = Aquí solo los administradores pueden crear torneos. Pídeselo a uno o prueba `/duel anyone:true`.
tournament-too-many-open = Este servidor ya tiene { $limit } torneos en marcha (el máximo). Únete a uno o espera a que alguno termine.
tournament-also-open = Otros torneos aquí:
tournament-listed =
    { $has_begun ->
        [yes] { $number }. **{ $name }** · 👥 { $count } · siguiente ronda { $when }
       *[no] { $number }. **{ $name }** · 👥 { $count } · empieza { $when }
    }
tournament-show = Ver el n.º { $number }
tournament-too-many-today = Hoy ya creaste { $limit } torneos (el máximo).

## The rounds

tournament-draw = El sorteo
tournament-round =
    { $players ->
        [2] Final
        [4] Semifinales
        [8] Cuartos de final
        [16] Octavos de final
       *[other] Ronda de { $players }
    }
tournament-title-chances = ¡Ya se conocen los magos! Esta es la **probabilidad de que cada uno gane el torneo**:
tournament-chance = { $name } { $chance }
tournament-result = { $winner } vence a { $loser }
tournament-upset = 😱 **¡Sorpresa!** { $winner } vence a { $loser }. Su probabilidad era solo del { $chance }
tournament-by-lot = 🎲 { $winner } empata dos veces con { $loser } y gana al lanzar una moneda
tournament-more = …y { $count } más. Pulsa **Detalles** para verlo todo.
tournament-next =
    { $is_live ->
        [yes] ⏳ { $round }: **¡a jugar!** Tienes { $minutes } minutos para empezar tu combate. El modo Auto terminará los que sigan en juego { $when }.
       *[no] ⏳ A continuación: { $round }, { $when }.
    }
tournament-call = 📣 Juegas en la siguiente ronda: **{ $round }**.
tournament-being-played = Aún hay combates en juego. La ronda termina cuando acabe el último combate o, como máximo, { $when }.
tournament-next-round = Siguiente ronda
tournament-my-build = Mi plan de guerra
tournament-details = Detalles
tournament-logs =
    { $menu ->
        [0] Leer el registro de una pelea…
       *[other] Más registros…
    }
tournament-final = Final: { $first } contra { $second }
tournament-final-under-way = El salón contiene el aliento…
tournament-champion-title = 🏆 { $name }
tournament-champion = ¡{ $name } vence a { $loser } en la final y gana el torneo!
tournament-champion-began = Al empezar, su probabilidad de ganar el torneo era del **{ $chance }**.
tournament-trophies =
    { $titles ->
        [one] 🏆 { $titles } torneo ganado
       *[other] 🏆 { $titles } torneos ganados
    }
tournament-alt = El cuadro del torneo ({ $title }). Los nombres y los resultados están en el botón Detalles.
tournament-picture-champion = Primer puesto

## Bets

tournament-back = Apostar por quién gana
tournament-back-whom = ¿Quién ganará el torneo? Cuanto menor sea su probabilidad, más paga tu apuesta.
tournament-back-menu =
    { $menu ->
        [0] Los favoritos
        [1] Los aspirantes
       *[other] Las posibles sorpresas
    }
tournament-back-another = Otra persona
tournament-bet-choice = { $name } tiene un **{ $chance }** de probabilidad de ganar el torneo. Tienes { coins } y puedes apostar una vez.
tournament-bet-placed = Apostaste { coins } a que { $name } gana el torneo. Si aciertas, ganas { $win }.
tournament-bets-closed = Solo puedes apostar después del sorteo y antes de la primera ronda.
tournament-entrants-cannot-bet = No puedes apostar en un torneo en el que juegas.

## Help

tournament-help-title = 🏟️ Torneos y retos abiertos
tournament-help = `/tournament` crea un torneo al que puede unirse cualquiera de aquí. Si pierdes una vez, quedas fuera. Empieza automáticamente y se juega una ronda cada uno o dos minutos. Añade `entry` para jugar por un bote de monedas, o `starts_in` para empezar más tarde.
tournament-help-builds = **En los torneos de duelos**, cada jugador crea un mago secreto con 45 puntos. Todo mago tiene un punto débil. Después del sorteo ves la probabilidad de ganar de cada uno, y el público puede apostar por quién ganará.
tournament-help-open = Para una sola pelea con quien ande por aquí, añade `anyone:true` a `/duel`, `/battle`, `/war` o `/match`.

title-champion = Número Uno
title-legend = Leyenda Viva
stat-tournament_won = torneos ganados
tournament-closed = Ya no se puede unir nadie más.
