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
fame-tab = Hall da Fama
fame-title = 🏛️ Hall da Fama
fame-empty = Quando o mês termina, o nome de quem venceu cada ranking fica guardado aqui.
fame-earlier = Meses anteriores
season-heading =
    🏛️ **Vencedores de { $month ->
        [1] janeiro
        [2] fevereiro
        [3] março
        [4] abril
        [5] maio
        [6] junho
        [7] julho
        [8] agosto
        [9] setembro
        [10] outubro
        [11] novembro
       *[12] dezembro
    } de { $year }**
season-winner = 🥇 { $board }: { $name } ({ $score })
board-period-footer =
    { $is_all_time ->
        [yes] Tudo o que foi ganho neste servidor. Só aparece quem jogou aqui nos últimos 60 dias.
       *[no] O que foi ganho neste servidor este mês. O ranking zera no dia 1º de cada mês.
    }
board-coins = Moedas
board-coins-title = 🪙 Quem ganhou mais moedas
board-coins-way-in = Ganhe moedas neste servidor para entrar no ranking.
board-others = Outros rankings…
