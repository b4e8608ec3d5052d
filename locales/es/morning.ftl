morning-name = Resumen de la mañana
morning-about = Cada día a las 9:00 publico lo que pasó aquí el día anterior, con botones para los juegos del día.
morning-title = ☀️ Hoy en Duelhall
morning-welcome = 👋 ¡Hola! A partir de ahora, en este canal pasará algo cada día. Vendrán Pokémon salvajes que todo el mundo podrá capturar, dos veces por semana habrá una incursión en grupo a la fortaleza de un villano, y también una noche de juegos con premios.
morning-today = Hay un nuevo acertijo, nuevas misiones y otro intento para cada cinturón. Se renuevan { $when }. Pulsa **¿Qué hago ahora?** para ver lo que te espera.
morning-others =
    { $count ->
        [one] { $count } persona más
       *[other] { $count } personas más
    }
morning-puzzle =
    { $days ->
        [one] 🧩 Estrellas en el acertijo de ayer: { $names }.
       *[other] 🧩 Estrellas en el acertijo de ayer: { $names }. ¡Este servidor lleva una racha de 🔥 { $days } días!
    }
morning-upset = 😱 La sorpresa del día: { $name } ganó un duelo con solo un { $chance } de probabilidad.
morning-catch =
    { $is_shiny ->
        [yes] ✨ La captura del día: ¡{ $name } capturó un { $species } variocolor!
       *[no] 💎 La captura del día: { $name } capturó a { $species }, un Pokémon raro.
    }
morning-belt = 🥇 { $name } se llevó el { belt-name }.
morning-cup = 🏆 Copa de las Casas: 🦁 Gryffindor { $gryffindor }, 🐍 Slytherin { $slytherin }
morning-night = 🎉 La noche de juegos empieza { $when }. Jugadores hasta ahora: { $count }
morning-champion = 👑 ¡{ $name } ganó la noche de juegos!
morning-boards = Clasificación
