cup-name = Taça das Casas
cup-tab = Taça
cup-title = 🏆 A Taça das Casas
cup-scored =
    { $points ->
        [1] 🏆 { $name } marca { $points } ponto para a { $house } na Taça das Casas.
       *[other] 🏆 { $name } marca { $points } pontos para a { $house } na Taça das Casas.
    }
cup-level = As casas estão empatadas.
cup-leads = A { $house } está na frente.
cup-awarded = A taça desta semana termina { $when }. Quem tiver pontuado pela casa vencedora ganha { coins }.
cup-score-explained = O placar de uma casa soma os pontos dos membros. Os de quem mais pontuou contam 100%, os da pessoa seguinte contam 80%, depois 64%, e assim por diante.
cup-house-line =
    { $is_mine ->
        [yes] **{ $house }** · { $score } · sua casa
       *[no] **{ $house }** · { $score }
    }
cup-house-fixed = 🏆 Você já pontuou pela { $house } esta semana, então continua nessa casa. Você pode mudar de casa { $when }.
cup-way-in = Para pontuar, vença seu primeiro duelo do dia, um ginásio, uma batalha ou uma guerra.
cup-past = **Taças conquistadas** · 🦁 Grifinória { $gryffindor } · 🐍 Sonserina { $slytherin }
cup-past-week = Semana de { $day }: { $outcome }
cup-past-podium = Quem mais pontuou: { $names }
cup-won = A **{ $house }** leva a taça, por { $high } a { $low }!
cup-tied = As duas casas fizeram { $high }. Deu empate, então ninguém leva a taça.
cup-ceremony-title = 🏆 Resultado da Taça das Casas
cup-prizes = Quem pontuou pela { $house } recebe { coins }.
cup-new-week = Começou uma nova semana, e as duas casas voltaram a 0 pontos.
cup-news = 🏆 Enquanto você estava fora, a semana de { $day } terminou. { $outcome }
cup-your-prize = Você pontuou pela casa vencedora e ganhou { coins }!
cup-picture-won = { $house } vence!
cup-alt = Uma barra com os pontos de cada casa. { $lead }
cup-today = 🏆 Vitórias que valem pontos hoje na Taça das Casas: { $cup_rules }

cup-help-title = 🏆 Moedas e a Taça das Casas
cup-help-coins = **As moedas** são dinheiro de mentira. Não dá para comprar nem vender moedas. Você ganha moedas com `/daily`, missões, Pokémon e a arena, e gasta em itens e apostas. Dá para ganhar até { $limit } moedas por dia de outros membros.
cup-help =
    {"**"}A Taça das Casas** vai toda segunda-feira para a casa com o maior placar. Os pontos de quem mais pontuou na casa contam por inteiro, os da pessoa seguinte contam 80%, depois 64%, e assim por diante. Por isso, até uma casa pequena pode vencer. Você pode pontuar 3 vezes por dia em cada servidor:
