board-needs-a-server = Las tablas y la Copa de las Casas son de cada servidor. Juega en uno para aparecer.
board-place = { $place }.º
board-line = { $place } { $name } · { $score }
board-empty = Aún no hay nadie. El primer puesto está libre.
board-own-place = 📍 { $name } está en el puesto { $place } con { $score }.
board-far-place = 📍 { $name } tiene { $score }, y aún no está entre los { $places } primeros.
board-unranked = 📍 { $name } aún no tiene puesto. { $way_in }
board-period =
    { $is_all_time ->
        [yes] Histórico
       *[no] Esta temporada
    }
board-period-footer =
    { $is_all_time ->
        [yes] Ganado en este servidor por quienes han jugado aquí en los últimos 60 días.
       *[no] Ganado en este servidor este mes. El día uno, todos empiezan de cero.
    }
board-coins = Monedas
board-coins-title = 🪙 Las mayores fortunas
board-coins-way-in = Gana monedas aquí para entrar en la tabla.
