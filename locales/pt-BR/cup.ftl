cup-name = Taça das Casas
cup-tab = Taça
cup-title = 🏆 A Taça das Casas
cup-scored =
    { $points ->
        [1] 🏆 { $name } marca { $points } ponto para a { $house }.
       *[other] 🏆 { $name } marca { $points } pontos para a { $house }.
    }
cup-level = As casas estão empatadas.
cup-leads = A { $house } está na frente.
cup-awarded = A taça será entregue { $when }, com { coins } para cada vencedor.
cup-house-line =
    { $is_mine ->
        [yes] **{ $house }** · { $score } · sua casa
       *[no] **{ $house }** · { $score }
    }
cup-house-fixed = 🏆 Você pontuou pela { $house } esta semana, então continua nela. Dá para mudar de casa { $when }.
cup-points =
    { $points ->
        [1] { $points } ponto
       *[other] { $points } pontos
    }
cup-way-in = Vença seu primeiro duelo do dia, um ginásio ou uma batalha para entrar no ranking.
cup-week-of = Semana de { $day }
cup-past = **Taças anteriores** · 🦁 { $gryffindor } · 🐍 { $slytherin }
cup-past-week = Semana de { $day }: { $outcome }
cup-past-podium = Destaques: { $names }
cup-won = A **{ $house }** leva a taça, por { $high } a { $low }!
cup-tied = As casas empatam em { $high }, e ninguém leva a taça.
cup-ceremony-title = 🏆 Entrega da Taça das Casas
cup-prizes = Quem pontuou pela { $house } recebe { coins }.
cup-new-week = Começou outra semana, e as duas casas partem do zero.
cup-news = 🏆 Enquanto você estava fora, a semana de { $day } terminou. { $outcome }
cup-your-prize = Você pontuou pela casa vencedora e recebeu { coins }.
cup-picture-won = { $house } vence!
cup-alt = Uma barra com os pontos de cada casa. { $lead }
cup-today = 🏆 Pontos da taça hoje: { $feats }

cup-help-title = 🏆 Moedas e a Taça das Casas
cup-help-coins = **As moedas** são de brincadeira: não se vendem nem se sacam. Vêm de `/daily`, da aventura e da arena, e vão para poções, Poké Bolas e apostas. De outros membros, você pode ganhar até { $limit } por dia.
cup-help =
    {"**"}A Taça das Casas** vai toda segunda para a casa com mais pontos: os dos seus membros, do melhor ao pior, cada um pesando 80% do anterior. Todo ponto ajuda, e uma casa pequena pode vencer. Você pontua três vezes por dia em cada servidor:
