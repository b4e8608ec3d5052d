puzzle-button = Acertijo de hoy
puzzle-title = 🧩 El acertijo de hoy
puzzle-waiting = 🧩 El acertijo de hoy ya está listo.
puzzle-champion = Hoy defiende el título { $name }: ⚔️ { $attack } de ataque, ❤️ { $health } de vida y hechizos de poder { $powers }.
puzzle-task = Crea el mago con más probabilidad de vencer a este campeón.
puzzle-try-it =
    { $left ->
        [one] Probar (queda { $left })
       *[other] Probar (quedan { $left })
    }
puzzle-try =
    { $build }: gana el **{ $chance }** de las veces · { $hint ->
        [higher] ⬆️ prueba con más ataque
        [lower] ⬇️ prueba con menos ataque
        [same] ataque correcto, prueba otros hechizos
       *[best] ¡el mejor mago!
    }
puzzle-result = { $stars } El mejor mago tiene { $build }. Su probabilidad de ganar es del **{ $chance }**.
puzzle-streak = 🔥 ¡Día { $days } de tu racha de acertijos! El próximo acertijo llega { $when }.
puzzle-shared = 🧩 { $name } · acertijo del { $day } · { $squares } · 🔥 día { $days } de racha
puzzle-back-today = Hoy borraste tu cuenta, así que no puedes jugar el acertijo hasta mañana.
puzzle-day-turned = 🌅 Empieza un nuevo día, así que aquí tienes un nuevo acertijo.

title-puzzler = Rompecabezas
title-scholar = Eminencia
title-seer = Vidente
stat-puzzle = acertijos terminados
stat-perfect_puzzle = acertijos resueltos con 3 estrellas
quest-puzzle = Termina el acertijo
puzzle-draft = 🧙 Tú: { $points } · { $spells }
puzzle-build = { $attack } de ataque, { regulation-style }
