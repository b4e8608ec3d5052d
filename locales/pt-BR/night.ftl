night-name = Noite de jogos
night-about = Uma vez por semana eu faço um torneio com prêmios. Dá para entrar desde o dia anterior, e ninguém precisa estar online quando começar.
night-starts = ⏳ Começa { $when }. Entre agora, e você joga mesmo que não esteja aqui.
night-defender = 👑 Quem defende o título: { $name }
night-prizes = 💰 É grátis! O 1º lugar leva { $first } moedas, o 2º leva { $second } e os outros levam { $others } cada. Quem der os melhores palpites nas lutas ganha { $forecaster }. Todo mundo que joga marca pontos na Taça das Casas.
night-encore = Os prêmios desta semana já foram entregues, então desta vez é só pela glória.
night-reminder = 🔔 A noite de jogos começa { $when }! Venha jogar, dar seus palpites e assistir às lutas.
night-others-get = 🪙 Os outros participantes ganham { coins } cada.
night-forecaster-gets = Isso vale { coins }.
night-paid =
    { $is_cut ->
        [yes] 🎉 Você ganhou { coins } na noite de jogos e chegou ao limite de hoje para prêmios de noites de jogos.
       *[no] 🎉 Você ganhou { coins } na noite de jogos.
    }
cup-for-night-rule = 🎉 Participar da noite de jogos: { $points } pontos, ou { $most } se você vencer
tournament-waiting =
    { $stage ->
        [begun] 🏟️ { $name }: a próxima rodada começa { $when }. Dê seu palpite: quem vence?
        [joined] 🏟️ { $name }: começa { $when }. Você já está dentro!
       *[open] 🏟️ { $name }: começa { $when }. Ainda dá para entrar.
    }
forecast-button = Dar palpite
forecast-question =
    { $left ->
        [1] Quem vence esta luta?
       *[other] Quem vence esta luta? Ainda faltam { $left } palpites seus nesta rodada.
    }
forecast-chance = { $chance } de chance
forecast-worth = vale { $points } pontos
forecast-points = 🔮 Seus pontos de palpite até agora: { $points }
forecast-footer = Dar palpite é grátis. Quanto menor a chance de quem você escolher, mais pontos você ganha se acertar.
forecast-all-picked = ✅ Não falta nenhum palpite nesta rodada. Ela acontece { $when }. Depois, aperte **Dar palpite** de novo.
forecast-over = Este torneio já acabou.
forecast-too-late = Não dá mais para dar palpite nessa luta.
forecast-full = Este torneio já tem { $limit } membros dando palpites (o máximo).
forecast-best = 🔮 { $name } deu os melhores palpites e fez { $points } pontos.
title-oracle = Oráculo
stat-best_forecast = noites de jogos com os melhores palpites
