cup-name = Copa de las Casas
cup-tab = Copa
cup-title = 🏆 La Copa de las Casas
cup-scored =
    { $points ->
        [one] 🏆 { $name } suma { $points } punto para { $house }.
       *[other] 🏆 { $name } suma { $points } puntos para { $house }.
    }
cup-level = Las casas van empatadas.
cup-leads = { $house } va en cabeza.
cup-awarded = La copa se entrega { $when }, con { coins } para cada ganador.
cup-house-line =
    { $is_mine ->
        [yes] **{ $house }** · { $score } · tu casa
       *[no] **{ $house }** · { $score }
    }
cup-house-fixed = 🏆 Esta semana has puntuado para { $house }, así que sigues ahí. Podrás cambiar de casa { $when }.
cup-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
cup-way-in = Gana tu primer duelo del día, un gimnasio o una batalla para entrar en la tabla.
cup-week-of = Semana del { $day }
cup-past = **Copas anteriores** · 🦁 { $gryffindor } · 🐍 { $slytherin }
cup-past-week = Semana del { $day }: { $outcome }
cup-past-podium = Lo mejor: { $names }
cup-won = ¡**{ $house }** gana la copa por { $high } a { $low }!
cup-tied = Las casas empatan a { $high }, y nadie se lleva la copa.
cup-ceremony-title = 🏆 Se entrega la Copa de las Casas
cup-prizes = Quien haya puntuado para { $house } recibe { coins }.
cup-new-week = Empieza otra semana, y las dos casas parten de cero.
cup-news = 🏆 Mientras no estabas terminó la semana del { $day }. { $outcome }
cup-your-prize = Puntuaste para la casa ganadora y recibiste { coins }.
cup-picture-won = ¡Gana { $house }!
cup-alt = Una barra con los puntos de cada casa. { $lead }
cup-today = 🏆 Puntos de copa de hoy: { $feats }

cup-help-title = 🏆 Las monedas y la Copa de las Casas
cup-help-coins = **Las monedas** son de juguete: ni se venden ni se cobran. Salen de `/daily`, la aventura y la arena, y se van en pociones, Poké Balls y apuestas. A otros miembros puedes ganarles hasta { $limit } al día.
cup-help =
    {"**"}La Copa de las Casas** va cada lunes a la casa con más puntos: los de sus miembros, de mejor a peor, y cada uno pesa el 80 % del anterior. Todo punto ayuda, y una casa pequeña puede ganar. Puntúas tres veces al día en cada servidor:
