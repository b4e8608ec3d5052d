board-needs-a-server = Os rankings e a Taça das Casas são de cada servidor. Jogue em um para aparecer neles.
board-place = { $place }º
board-line = { $place } { $name } · { $score }
board-empty = Ninguém ainda. O primeiro lugar está livre.
board-own-place = 📍 { $name } está em { $place }º com { $score }.
board-far-place = 📍 { $name } tem { $score }, e ainda não está entre os { $places } primeiros.
board-unranked = 📍 { $name } ainda não tem posição. { $way_in }
board-period =
    { $is_all_time ->
        [yes] Geral
       *[no] Esta temporada
    }
board-period-footer =
    { $is_all_time ->
        [yes] Conquistado neste servidor por quem jogou aqui nos últimos 60 dias.
       *[no] Conquistado neste servidor este mês. No dia 1º, todo mundo recomeça.
    }
board-coins = Moedas
board-coins-title = 🪙 As maiores fortunas
board-coins-way-in = Ganhe moedas aqui para entrar no ranking.
