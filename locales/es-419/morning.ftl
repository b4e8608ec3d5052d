morning-greeting =
    { $number ->
        [0] Puertas abiertas y varitas recién salidas del horno.
        [1] Alguien volvió a dejar la espada en la sopa.
        [2] Algo se mueve en la hierba alta. Será el viento. Esperemos.
        [3] Ya barrimos la arena. Sigue llena de arena.
        [4] Ya le sacamos brillo a la Copa de las Casas. Por favor, que nadie vuelva a beber de ella.
        [5] Ya volvieron las lechuzas, con pocas cartas y mucho chisme.
       *[6] Los capitanes pasaron la noche en vela haciendo planes. Ve a arruinárselos.
    }
morning-today = Hay un nuevo acertijo, nuevas misiones y otro intento para cada cinturón. Se renuevan { $when }. Presiona **¿Qué hago ahora?** para ver lo que te espera.
morning-catch =
    { $is_shiny ->
        [yes] ✨ La captura del día: ¡{ $name } capturó un { $species } brillante!
       *[no] 💎 La captura del día: { $name } capturó a { $species }, un Pokémon raro.
    }
