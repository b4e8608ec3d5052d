morning-name = Resumen de la mañana
morning-about = Cada día a las 9:00 publico lo que pasó aquí el día anterior, con botones para los juegos del día.
morning-title = ☀️ Hoy en Duelhall
morning-welcome = 👋 ¡Hola! A partir de ahora, en este canal pasará algo cada día. Vendrán Pokémon salvajes que todo el mundo podrá capturar, dos veces por semana habrá una incursión en grupo a la fortaleza de un villano, y también una noche de juegos con premios.
morning-greeting =
    { $number ->
        [0] Puertas abiertas y varitas recién salidas del horno.
        [1] Alguien ha vuelto a dejarse la espada en la sopa.
        [2] Algo se mueve en la hierba alta. Será el viento. Esperemos.
        [3] Ya barrimos la arena. Sigue llena de arena.
        [4] Ya le sacamos brillo a la Copa de las Casas. Por favor, que nadie vuelva a beber de ella.
        [5] Ya volvieron las lechuzas, con pocas cartas y mucho cotilleo.
       *[6] Los capitanes pasaron la noche en vela haciendo planes. Ve a arruinárselos.
    }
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
