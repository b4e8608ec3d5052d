tournament-name =
    { $game ->
        [war] Torneio de guerras
        [match] Torneio de { -creatures }
       *[duel] Torneio de duelos
    }
tournament-open = Criar um torneio
tournament-another = Novo torneio

## The lobby

tournament-pitch =
    { $game ->
        [war] Divida seu aço em segredo e engane um adversário atrás do outro.
        [match] Lute com 3 { -creatures }. Se faltar { -algum }, você pega emprestad{ -o }.
       *[duel] Todo mundo ganha um bruxo secreto. Perdeu uma vez, está fora.
    }
tournament-pot = 💰 A inscrição custa { coins }. Moedas no prêmio total: **{ $pot }**. O 1º lugar leva { $first }% e o 2º leva { $second }%.
tournament-pot-capped = Você só pode ganhar { coins } por dia de outros membros, então o que passar disso volta para quem perdeu.
tournament-empty = Ninguém entrou ainda.
tournament-entrants = 👥 **Participantes ({ $count }):** { $names }
tournament-earlier-entrants =
    { $count ->
        [1] { $count } pessoa que entrou antes
       *[other] { $count } pessoas que entraram antes
    }
tournament-join = Entrar
tournament-leave = Sair
tournament-start = Começar
tournament-you-are-in = ✅ Você está dentro! Só você vê sua escolha. Dá para mudar até o torneio começar, { $when }.
tournament-you-are-in-live = ✅ Você está dentro! Quando uma rodada começar, aperte **{ $button }**.
tournament-prize-pool = 💰 O prêmio total foi de **{ coins }**.
tournament-prize = { $name } recebe { coins }.
tournament-prize-cut = O prêmio ficou menor porque ninguém pode ganhar mais de { coins } por dia de outros membros, contando as apostas em aberto. O resto voltou para os outros participantes.
tournament-no-member-won = Nenhum membro chegou à final, então as moedas das inscrições foram devolvidas.
tournament-one-member-won = Os jogadores do computador não ganham moedas, então o único membro na final leva o prêmio total.
tournament-cancelled = Este torneio foi cancelado. As moedas das inscrições e das apostas ainda em aberto foram devolvidas.
tournament-cut-short = Um administrador do servidor encerrou este torneio mais cedo. Havia moedas em jogo, então as rodadas que faltavam foram jogadas na hora.
tournament-nobody-came = Ninguém entrou, então este torneio foi cancelado.
tournament-too-late = É tarde demais para isso. Este torneio já avançou.
tournament-look = Ver torneio
tournament-gone = Esse torneio é antigo demais.
tournament-full = Este torneio está lotado ({ $limit } participantes). Você ainda pode assistir e, quando ele começar, apostar em quem vai vencer.
tournament-not-in = Você não está neste torneio.
tournament-nobody-in = Ninguém entrou ainda. Aperte **{ $button }** primeiro, e o computador completa as vagas que sobrarem.
tournament-not-yet = O torneio continua automaticamente { $when }. Só quem organiza ou um administrador do servidor pode pular a espera.
tournament-not-yours-to-cancel = Só quem organiza pode cancelar o torneio, e só antes de ele começar. Administradores do servidor podem cancelar a qualquer hora.
tournament-managers-only = Aqui, só administradores do servidor podem criar torneios. Peça a um deles ou tente `/duel anyone:true`.
tournament-too-many-open = Este servidor já tem { $limit } torneios em andamento (o máximo). Entre em um deles ou espere algum acabar.
tournament-also-open = Outros torneios aqui:
tournament-listed =
    { $has_begun ->
        [yes] { $number }. **{ $name }** · 👥 { $count } · próxima rodada { $when }
       *[no] { $number }. **{ $name }** · 👥 { $count } · começa { $when }
    }
tournament-show = Ver o nº { $number }
tournament-too-many-today = Você já criou { $limit } torneios hoje (o máximo).

## The rounds

tournament-draw = A chave
tournament-round =
    { $players ->
        [2] Final
        [4] Semifinais
        [8] Quartas de final
        [16] Oitavas de final
       *[other] Rodada de { $players }
    }
tournament-title-chances = Os bruxos foram revelados! Veja a **chance de cada um vencer o torneio**:
tournament-chance = { $name } { $chance }
tournament-result = { $winner } vence { $loser }
tournament-upset = 😱 **Deu zebra!** { $winner } vence { $loser }. A chance era de apenas { $chance }
tournament-by-lot = 🎲 { $winner } empata duas vezes com { $loser } e vence no cara ou coroa
tournament-more = …e mais { $count }. Aperte **Detalhes** para ver tudo.
tournament-next =
    { $is_live ->
        [yes] ⏳ { $round }: **jogue agora!** Você tem { $minutes } minutos para começar sua partida. O modo Auto termina as partidas que ainda estiverem rolando { $when }.
       *[no] ⏳ A seguir: { $round }, { $when }.
    }
tournament-call = 📣 Você está na próxima rodada: **{ $round }**.
tournament-being-played = Ainda há partidas em andamento. A rodada termina quando a última partida acabar ou, no mais tardar, { $when }.
tournament-next-round = Próxima rodada
tournament-my-build = Meu plano de guerra
tournament-details = Detalhes
tournament-logs =
    { $menu ->
        [0] Ler o histórico de uma luta…
       *[other] Mais históricos…
    }
tournament-final = Final: { $first } contra { $second }
tournament-final-under-way = O salão prende a respiração…
tournament-champion-title = 🏆 { $name }
tournament-champion = { $name } vence { $loser } na final e leva o troféu!
tournament-champion-began = No começo, a chance de vencer o torneio era de **{ $chance }**.
tournament-trophies =
    { $titles ->
        [1] 🏆 { $titles } torneio vencido
       *[other] 🏆 { $titles } torneios vencidos
    }
tournament-alt = A chave do torneio ({ $title }). Aperte Detalhes para ver os nomes e os resultados.
tournament-picture-champion = Primeiro lugar

## Bets

tournament-back = Apostar em quem vence
tournament-back-whom = Quem vai vencer o torneio? Quanto menor a chance, mais a sua aposta paga.
tournament-back-menu =
    { $menu ->
        [0] Os favoritos
        [1] Os azarões
       *[other] As zebras
    }
tournament-back-another = Outra pessoa
tournament-bet-choice = { $name } tem **{ $chance }** de chance de vencer o torneio. Você tem { coins } e pode apostar uma vez.
tournament-bet-placed = Você apostou { coins } que { $name } vence o torneio. Se acertar, você ganha { $win }.
tournament-bets-closed = Só dá para apostar depois que a chave é revelada e antes da primeira rodada.
tournament-entrants-cannot-bet = Você não pode apostar em um torneio em que está jogando.

## Help

tournament-help-title = 🏟️ Torneios e desafios abertos
tournament-help = `/tournament` cria um torneio em que qualquer pessoa daqui pode entrar. Quem perde uma vez está fora. Ele começa automaticamente e tem uma rodada a cada um ou dois minutos. Use `entry` para jogar valendo um prêmio ou `starts_in` para começar mais tarde.
tournament-help-builds = **Nos torneios de duelos**, cada pessoa monta um bruxo secreto com 45 pontos. Todo bruxo tem um ponto fraco. Quando a chave é revelada, você vê a chance de cada um, e quem está assistindo pode apostar em quem vai vencer.
tournament-help-open = Para fazer uma única luta com quem estiver por aí, acrescente `anyone:true` a `/duel`, `/battle`, `/war` ou `/match`.

title-champion = Número Um
title-legend = Lenda Viva
stat-tournament_won = torneios vencidos
tournament-closed = Não dá mais para entrar.
