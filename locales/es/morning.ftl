morning-name = Resumen de la mañana
morning-about = Cada mañana publico los mejores momentos de ayer, con botones para los juegos de hoy.
morning-title = ☀️ { weekday } en Duelhall
morning-welcome = 👋 ¡Hola! Aquí pasará algo cada día: visitantes salvajes que capturar, incursiones en equipo y una noche de juegos con premios. Pulsa un botón para jugar ya.
morning-others =
    { $count ->
        [one] { $count } persona más
       *[other] { $count } personas más
    }
morning-puzzle = 🧩 Racha de acertijos del servidor: { $days } días
morning-cup = 🏆 Copa de las Casas: { scarlet-emoji } { -scarlet-house } { $scarlet }, { green-emoji } { -green-house } { $green }
morning-night = 🎉 Noche de juegos: { $when } · Jugadores hasta ahora: { $count }
morning-boards = Clasificación
morning-yesterday = **Ayer**
moment-line = { $heading }: { $name }
moment-upset = Victoria sorpresa
moment-shiny = Captura variocolor
moment-rare = Captura rara
moment-catch = Buena captura
moment-badge = Nueva medalla
moment-puzzle = Estrellas del acertijo
moment-champion = Corona de la noche de juegos
picture-morning = Un mago, una criatura salvaje y un guerrero esperan a que alguien juegue.
