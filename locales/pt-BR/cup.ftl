cup-name = Taça das Casas
cup-tab = Taça
cup-title = 🏆 A Taça das Casas
cup-level = As casas estão empatadas.
cup-leads = A casa { $house } está na frente.
cup-awarded = A taça desta semana termina { $when }. Quem tiver pontuado pela casa vencedora ganha { coins }.
cup-house-line =
    { $is_mine ->
        [yes] **{ $house }** · { $score } · sua casa
       *[no] **{ $house }** · { $score }
    }
cup-house-fixed = 🏆 Você já pontuou pela casa { $house } esta semana, então continua nela. Você pode mudar de casa { $when }.
cup-way-in = Vença qualquer luta para pontuar.
cup-past = **Taças conquistadas** · { scarlet-emoji } { -scarlet-house } { $scarlet } · { green-emoji } { -green-house } { $green }
cup-past-week = Semana de { $day }: { $outcome }
cup-past-podium = Quem mais pontuou: { $names }
cup-won = A casa **{ $house }** leva a taça, por { $high } a { $low }!
cup-tied = As duas casas fizeram { $high }. Deu empate, então ninguém leva a taça.
cup-ceremony-title = 🏆 Resultado da Taça das Casas
cup-prizes = Quem pontuou pela casa { $house } recebe { coins }.
cup-new-week = Começou uma nova semana, e as duas casas voltaram a 0 pontos.
cup-news = 🏆 Enquanto você estava fora, a semana de { $day } terminou. { $outcome }
cup-your-prize = Você pontuou pela casa vencedora e ganhou { coins }!
cup-picture-won = { $house } vence!
cup-alt = Uma barra com os pontos de cada casa. { $lead }

cup-help-title = 🏆 Moedas e a Taça das Casas
cup-help-coins = **As moedas** são dinheiro de mentira. Não dá para comprar nem vender moedas. Você ganha moedas com `/daily`, missões, { -creatures } e a arena, e gasta em itens e apostas. Dá para ganhar até { $limit } moedas por dia de outros membros.
cup-help = A **Taça das Casas** vai toda segunda para a casa com mais pontos. Contam os { $members } melhores membros de cada casa.
cup-rolled =
    { $counts ->
        [yes] 🎲 { $name } tira { $roll } para a casa { $house } na Taça das Casas.
       *[no] 🎲 { $name } tira { $roll } para a casa { $house }, mas já tem três jogadas iguais ou melhores.
    }
cup-rule = Sua primeira vitória de cada dia rola um dado para a sua casa, e valem suas três melhores jogadas da semana.
