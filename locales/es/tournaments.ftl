tournament-name =
    { $game ->
        [war] Torneo de guerras
        [match] Torneo Pokémon
       *[duel] Torneo de duelos
    }
tournament-seal = Dados limpios: ya están echados y nadie puede cambiarlos. Su huella es { $hash }
tournament-seed = La semilla era { $seed }. Su SHA-256 es la huella que se mostró desde el principio: { $hash }
tournament-open = Abrir un torneo
tournament-another = Nuevo torneo

## The lobby

tournament-starts = ⏳ Empieza { $when }, o cuando quien lo organiza pulse Empezar.
tournament-pitch =
    { $game ->
        [war] Pulsa **Unirme** y ya estás dentro. No cuesta acero, y repartes de nuevo antes de cada ronda.
        [match] Pulsa **Unirme** y ya estás dentro. Llevas tres Pokémon, y te prestamos los que falten.
       *[duel] Pulsa **Unirme** y entras con un mago secreto. Todos reparten los mismos 45 puntos.
    }
tournament-pot = 💰 La inscripción cuesta { coins }. En el bote hay **{ $pot }**, a repartir { $first }/{ $second } entre los finalistas.
tournament-pot-capped = Nadie puede ganar a otros más de { coins } al día, así que el resto vuelve a quienes pierden.
tournament-empty = Aún no se ha unido nadie.
tournament-entrants = 👥 **{ $count } de { $limit }:** { $names }
tournament-earlier-entrants =
    { $count ->
        [one] { $count } madrugador
       *[other] { $count } madrugadores
    }
tournament-guests =
    { $game ->
        [war] Los capitanes completan el cuadro hasta cuatro.
        [match] Los entrenadores completan el cuadro hasta cuatro.
       *[duel] Los magos del club completan el cuadro hasta cuatro.
    }
tournament-join = Unirme
tournament-leave = Salir
tournament-start = Empezar
tournament-you-are-in = ✅ Estás dentro. Este es tu secreto, y puedes cambiarlo hasta que se juegue, { $when }.
tournament-cancelled = Este torneo se canceló. Se devolvieron las monedas que aún estaban en juego.
tournament-cut-short = Un administrador terminó este torneo antes de tiempo. Había monedas en juego, así que las últimas rondas se jugaron de una vez.
tournament-nobody-came = No se unió nadie, así que no hay torneo.
tournament-too-late = El torneo ya ha avanzado, así que es tarde para eso.
tournament-look = Ver cómo va
tournament-gone = Ese torneo fue hace demasiado.
tournament-full = El torneo está completo, con { $limit } participantes. Puedes mirar, y apostar por alguien cuando empiece.
tournament-not-in = No estás en este torneo.
tournament-nobody-in = Aún no se ha unido nadie. Pulsa antes Unirme: el juego completa el cuadro.
tournament-not-yet = Avanza solo { $when }. Solo puede adelantarlo quien lo organiza o un administrador.
tournament-not-yours-to-cancel = Quien lo organiza puede cancelarlo hasta que empiece, y un administrador en cualquier momento.
tournament-managers-only = En este servidor solo abren torneos los administradores. Pídeselo a uno o prueba `/duel anyone:true`.
tournament-too-many-open = Aquí hay { $limit } torneos abiertos, que es el límite. Únete a uno o espera a que acabe.
tournament-also-open = Aquí también hay:
tournament-listed =
    { $has_begun ->
        [yes] { $number }. **{ $name }** · 👥 { $count } · siguiente ronda { $when }
       *[no] { $number }. **{ $name }** · 👥 { $count } · empieza { $when }
    }
tournament-show = Mostrar el { $number }
tournament-too-many-today = Hoy has abierto { $limit } torneos, que es el límite.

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
tournament-title-chances = Ya se conocen los magos, y con ellos la **probabilidad exacta de cada título**:
tournament-chance = { $name } { $chance }
tournament-chance-moved = { $name } { $before } → **{ $chance }**
tournament-build = **{ $chance }** { $name } · { $build }
tournament-result = { $winner } vence a { $loser }
tournament-upset = 😱 **¡Sorpresa!** { $winner } tenía un { $chance } contra { $loser }, y ganó
tournament-by-lot = 🎲 { $winner } empata dos veces con { $loser } y gana por sorteo
tournament-more = …y { $count } más, en **Detalles**.
tournament-favorites = 📈 Para el título: { $favorites }
tournament-next =
    { $is_live ->
        [yes] ⏳ { $round }: **¡a jugar!** Hay { $minutes } minutos para empezar. Auto termina lo que quede { $when }.
       *[no] ⏳ { $round } { $when }.
    }
tournament-call = 📣 Les toca en la siguiente ronda: **{ $round }**.
tournament-being-played = Aún hay combates en juego. La ronda acaba con el último, o { $when }.
tournament-next-round = Siguiente ronda
tournament-my-build = Mi próxima jugada
tournament-details = Detalles
tournament-logs =
    { $menu ->
        [0] Leer una crónica…
       *[other] Más crónicas…
    }
tournament-final = Final: { $first } contra { $second }
tournament-final-under-way = El salón contiene el aliento…
tournament-champion-title = 🏆 { $name }
tournament-champion = ¡{ $name } se lleva el título tras vencer a { $loser } en la final!
tournament-champion-began = En el sorteo, la probabilidad era del **{ $chance }**.
tournament-trophies =
    { $titles ->
        [one] 🏆 { $titles } torneo ganado
       *[other] 🏆 { $titles } torneos ganados
    }
tournament-alt = El cuadro: { $title }. Los nombres y resultados están en Detalles.
tournament-picture-champion = Primer puesto
tournament-picture-chances = opciones al título

## Bets

tournament-back = Apostar al título
tournament-back-whom = La banca paga la cuota exacta. ¿Por quién vas?
tournament-back-menu =
    { $menu ->
        [0] Los favoritos
        [1] Los aspirantes
       *[other] Los milagros
    }
tournament-back-another = Otra persona
tournament-bet-choice = { $name } se lleva el título el **{ $chance }** de las veces. Tienes { coins } y una apuesta.
tournament-bet-placed = Has apostado { coins } al título de { $name }, para ganar { $win }.
tournament-bets-closed = Se apuesta entre el sorteo y la primera ronda.
tournament-entrants-cannot-bet = Quien participa no puede apostar en su torneo. Las apuestas son para el público.

## Help

tournament-help-title = 🏟️ Torneos y retos abiertos
tournament-help = `/tournament` abre una eliminatoria a la que cualquiera se une con un toque. Empieza sola, juega una ronda cada uno o dos minutos y corona a alguien. Con `entry` hay bote, y con `starts_in` planeas una velada.
tournament-help-builds = **En los duelos**, cada cual crea un mago secreto con 45 puntos. Ninguno es seguro: todos tienen su némesis. En el sorteo se muestran con su probabilidad exacta de título, y el público puede apostar.
tournament-help-open = Para una sola pelea con quien ande por aquí, añade `anyone:true` a `/duel`, `/battle`, `/war` o `/match`.

title-champion = Número Uno
title-legend = Leyenda Viva
deed-tournament_won = torneos ganados
