board-needs-a-server = Las clasificaciones y la Copa de las Casas solo funcionan en servidores. Juega en uno para aparecer en ellas.
board-place = { $place }.º
board-line = { $place } { $name } · { $score }
board-empty = Aún no hay nadie. ¡El primer puesto puede ser tuyo!
board-own-place = 📍 { $name } está en el puesto { $place } con una puntuación de { $score }.
board-far-place = 📍 { $name } tiene una puntuación de { $score } y aún no está en el top { $places }.
board-unranked = 📍 { $name } aún no está en la clasificación. { $way_in }
board-period =
    { $is_all_time ->
        [yes] Desde siempre
       *[no] Este mes
    }
fame-tab = Salón de la Fama
fame-title = 🏛️ Salón de la Fama
fame-empty = Al terminar cada mes, aquí queda el nombre de quien ganó cada clasificación.
fame-earlier = Meses anteriores
season-heading =
    🏛️ **Ganadores de { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    } de { $year }**
season-winner = 🥇 { $board }: { $name } ({ $score })
board-period-footer =
    { $is_all_time ->
        [yes] Todo lo ganado en este servidor. Solo aparece quien haya jugado aquí en los últimos 60 días.
       *[no] Lo ganado en este servidor este mes. Las puntuaciones se reinician el día 1 de cada mes.
    }
board-coins = Monedas
board-coins-title = 🪙 Más monedas ganadas
board-coins-way-in = Gana monedas en este servidor para entrar en la clasificación.
board-others = Otras clasificaciones…
