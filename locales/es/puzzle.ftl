puzzle-button = Acertijo de hoy
puzzle-title = 🧩 El acertijo de hoy
puzzle-champion = Defiende el título { $name }: ⚔️ { $attack } ❤️ { $health }, con hechizos de { $powers }.
puzzle-task = ¿Qué mago le gana más a menudo? Tienes { $tries } intentos. El tuyo:
puzzle-try-it =
    { $left ->
        [one] Probar (queda { $left })
       *[other] Probar (quedan { $left })
    }
puzzle-try =
    { $build } gana el **{ $chance }** · { $hint ->
        [higher] ⬆️ más ataque
        [lower] ⬇️ menos ataque
        [same] buen ataque, otros hechizos
       *[best] ¡el mejor!
    }
puzzle-result = { $stars } El mejor es { $build }, con un **{ $chance }**.
puzzle-streak = 🔥 Día { $days } de tu racha de acertijos. El próximo llega { $when }.
puzzle-share = Compartir
puzzle-shared = 🧩 { $name } · acertijo del { $day } · { $squares } · 🔥 { $days }
puzzle-back-today = Hoy borraste una cuenta, así que tu próximo acertijo es el de mañana.
puzzle-day-turned = 🌅 Ha empezado un nuevo día, y con él un nuevo acertijo.

title-puzzler = Rompecabezas
title-scholar = Eminencia
title-seer = Vidente
deed-puzzle = acertijos terminados
deed-perfect_puzzle = acertijos de tres estrellas
quest-puzzle = Termina el acertijo
