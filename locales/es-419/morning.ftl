morning-today = Hay un nuevo acertijo, nuevas misiones y otro intento para cada cinturón. Se renuevan { $when }. Presiona **¿Qué hago ahora?** para ver lo que te espera.
morning-catch =
    { $is_shiny ->
        [yes] ✨ La captura del día: ¡{ $name } capturó un { $species } brillante!
       *[no] 💎 La captura del día: { $name } capturó a { $species }, un Pokémon raro.
    }
