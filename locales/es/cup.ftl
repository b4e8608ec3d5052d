cup-name = Copa de las Casas
cup-tab = Copa
cup-title = 🏆 La Copa de las Casas
cup-level = Las casas van empatadas.
cup-leads = { $house } va ganando.
cup-awarded = La copa de esta semana termina { $when }. Quien haya sumado puntos para la casa ganadora recibirá { coins }.
cup-house-line =
    { $is_mine ->
        [yes] **{ $house }** · { $score } · tu casa
       *[no] **{ $house }** · { $score }
    }
cup-house-fixed = 🏆 Esta semana ya sumaste puntos para { $house }, así que te quedas en esa casa. Podrás cambiar de casa { $when }.
cup-way-in = Gana cualquier pelea para sumar puntos.
cup-past = **Copas ganadas** · { scarlet-emoji } { -scarlet-house } { $scarlet } · { green-emoji } { -green-house } { $green }
cup-past-week = Semana del { $day }: { $outcome }
cup-past-podium = Con más puntos: { $names }
cup-won = ¡**{ $house }** gana la copa por { $high } a { $low }!
cup-tied = Las dos casas empatan con { $high }, así que nadie gana la copa.
cup-ceremony-title = 🏆 Resultados de la Copa de las Casas
cup-prizes = Quien haya sumado puntos para { $house } recibe { coins }.
cup-new-week = Empieza una nueva semana, y las dos casas vuelven a tener 0 puntos.
cup-news = 🏆 Mientras no estabas terminó la semana del { $day }. { $outcome }
cup-your-prize = ¡Sumaste puntos para la casa ganadora, así que te llevas { coins }!
cup-picture-won = ¡Gana { $house }!
cup-alt = Una barra con los puntos de cada casa. { $lead }

cup-help-title = 🏆 Las monedas y la Copa de las Casas
cup-help-coins = **Las monedas** son dinero del juego. No se pueden comprar ni vender. Consíguelas con `/daily`, las misiones, { -los } { -creatures } y la arena, y gástalas en objetos y apuestas. Puedes ganarles hasta { $limit } monedas al día a otros miembros.
cup-help = La **Copa de las Casas** se la lleva cada lunes la casa con más puntos. Cuentan los { $members } mejores miembros de cada casa.
cup-rolled =
    { $counts ->
        [yes] 🎲 { $name } saca un { $roll } para { $house } en la Copa de las Casas.
       *[no] 🎲 { $name } saca un { $roll } para { $house }, pero ya tiene tres tiradas iguales o mejores.
    }
cup-rule = Tu primera victoria de cada día tira un dado para tu casa, y cuentan tus tres mejores tiradas de la semana.
