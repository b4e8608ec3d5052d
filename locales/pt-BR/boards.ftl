board-needs-a-server = Os rankings e a Taça das Casas só funcionam em servidores. Jogue em um servidor para entrar no ranking.
board-place = { $place }º
board-line = { $place } { $name } · { $score }
board-empty = Ainda não tem ninguém aqui. O primeiro lugar pode ser seu!
board-own-place = 📍 { $name } está em { $place }º lugar, com um total de { $score }.
board-far-place = 📍 { $name } tem um total de { $score } e ainda não está no top { $places }.
board-unranked = 📍 { $name } ainda não está no ranking. { $way_in }
board-period =
    { $is_all_time ->
        [yes] Desde o início
       *[no] Este mês
    }
board-period-footer =
    { $is_all_time ->
        [yes] Tudo o que foi ganho neste servidor. Só aparece quem jogou aqui nos últimos 60 dias.
       *[no] O que foi ganho neste servidor este mês. O ranking zera no dia 1º de cada mês.
    }
board-coins = Moedas
board-coins-title = 🪙 Quem ganhou mais moedas
board-coins-way-in = Ganhe moedas neste servidor para entrar no ranking.
