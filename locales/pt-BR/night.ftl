night-name = Noite de jogos
night-about = Uma vez por semana eu faço um torneio com prêmios. Dá para entrar desde o dia anterior, e ninguém precisa estar online quando começar.
night-starts = ⏳ Começa { $when }. Você joga mesmo que não esteja aqui.
night-defender = 👑 Quem defende o título: { $name }
night-prizes = 💰 É grátis! Quem vencer leva { $first } moedas, e todo mundo ganha pelo menos { $others } (uma vez por semana).
night-reminder = 🔔 A noite de jogos começa { $when }! Venha jogar, dar seus palpites e assistir às lutas.
night-paid = 🎉 Você ganhou { coins } na noite de jogos.
tournament-waiting =
    { $has_begun ->
        [yes] 🏟️ { $name }: a próxima rodada começa { $when }. Dê seu palpite!
       *[no] 🏟️ { $name }: começa { $when }. Você ainda pode entrar.
    }
forecast-button = Dar palpite
forecast-question = Escolha alguém que vai vencer a próxima luta. É grátis, e um azarão vale mais pontos.
forecast-chance = { $chance } de chance
forecast-worth = { $name } vence { $other } · { $points } pontos
forecast-points = 🔮 Seus pontos de palpite até agora: { $points }
forecast-all-picked = ✅ É só isso nesta rodada. As lutas acontecem { $when }, e depois você pode palpitar de novo.
forecast-over = Este torneio já acabou.
forecast-too-late = Não dá mais para dar palpite nessa luta.
forecast-full = Este torneio já tem { $limit } membros dando palpites (o máximo).
forecast-best = 🔮 { $name } deu os melhores palpites e fez { $points } pontos.
title-oracle = Oráculo
stat-best_forecast = noites de jogos com os melhores palpites
night-help = {"**"}A noite de jogos** dá { $first } moedas ao 1º lugar, { $second } ao 2º e { $others } aos outros. Escolha um vencedor em cada rodada, e os melhores palpites levam { $forecaster }. Ela te paga uma vez por semana, somando todos os servidores.
night-paid-already = 🎉 A noite de jogos paga uma vez por semana, e você já recebeu. Esta foi pela glória!
tournament-you-host = Você organiza, então pode começar antes ou cancelar. Se entrarem menos de 4, o computador completa as vagas.
tournament-controls = Gerenciar este torneio…
