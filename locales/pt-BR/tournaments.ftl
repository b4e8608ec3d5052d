tournament-name =
    { $game ->
        [war] Torneio de guerras
        [match] Torneio Pokémon
       *[duel] Torneio de duelos
    }
tournament-seal = Dados honestos: já foram lançados, e ninguém pode mudá-los. A impressão digital deles é { $hash }
tournament-seed = A semente era { $seed }. O SHA-256 dela é a impressão digital mostrada desde o início: { $hash }
tournament-open = Abrir um torneio
tournament-another = Novo torneio

## The lobby

tournament-starts = ⏳ Começa { $when }, ou quando quem organiza apertar Começar.
tournament-pitch =
    { $game ->
        [war] Aperte **Entrar** e pronto. Não custa aço, e você divide de novo antes de cada rodada.
        [match] Aperte **Entrar** e pronto. Você leva três Pokémon, e emprestamos os que faltarem.
       *[duel] Aperte **Entrar** e você participa com um bruxo secreto. Todos distribuem os mesmos 45 pontos.
    }
tournament-pot = 💰 A inscrição custa { coins }. O pote tem **{ $pot }**, divididos { $first }/{ $second } entre os finalistas.
tournament-pot-capped = Ninguém pode ganhar mais de { coins } por dia dos outros, então o resto volta para quem perde.
tournament-empty = Ninguém entrou ainda.
tournament-entrants = 👥 **{ $count } de { $limit }:** { $names }
tournament-earlier-entrants =
    { $count ->
        [1] { $count } madrugador
       *[other] { $count } madrugadores
    }
tournament-guests =
    { $game ->
        [war] Capitães completam a chave até quatro.
        [match] Treinadores completam a chave até quatro.
       *[duel] Bruxos do clube completam a chave até quatro.
    }
tournament-join = Entrar
tournament-leave = Sair
tournament-start = Começar
tournament-you-are-in = ✅ Você está dentro. Este é o seu segredo, e dá para mudá-lo até ser jogado, { $when }.
tournament-cancelled = Este torneio foi cancelado. As moedas que ainda estavam em jogo voltaram.
tournament-cut-short = Um administrador encerrou este torneio mais cedo. Havia moedas em jogo, então as últimas rodadas foram jogadas de uma vez.
tournament-nobody-came = Ninguém entrou, então não vai ter torneio.
tournament-too-late = O torneio já avançou, então é tarde para isso.
tournament-look = Ver como está
tournament-gone = Esse torneio foi há tempo demais.
tournament-full = O torneio está lotado, com { $limit } participantes. Você pode assistir, e apostar quando começar.
tournament-not-in = Você não está neste torneio.
tournament-nobody-in = Ninguém entrou ainda. Aperte Entrar primeiro: o jogo completa a chave.
tournament-not-yet = Ele avança sozinho { $when }. Só quem organiza ou um administrador pode apressar.
tournament-not-yours-to-cancel = Quem organiza pode cancelar até o início, e um administrador a qualquer hora.
tournament-managers-only = Neste servidor, só administradores abrem torneios. Peça a um deles ou tente `/duel anyone:true`.
tournament-too-many-open = Há { $limit } torneios abertos aqui, que é o limite. Entre em um ou espere acabar.
tournament-also-open = Também em aberto aqui:
tournament-listed =
    { $has_begun ->
        [yes] { $number }. **{ $name }** · 👥 { $count } · próxima rodada { $when }
       *[no] { $number }. **{ $name }** · 👥 { $count } · começa { $when }
    }
tournament-show = Mostrar o { $number }
tournament-too-many-today = Você abriu { $limit } torneios hoje, que é o limite.

## The rounds

tournament-draw = O sorteio
tournament-round =
    { $players ->
        [2] Final
        [4] Semifinais
        [8] Quartas de final
        [16] Oitavas de final
       *[other] Rodada de { $players }
    }
tournament-title-chances = Os bruxos foram revelados, e com eles a **chance exata de título** de cada um:
tournament-chance = { $name } { $chance }
tournament-chance-moved = { $name } { $before } → **{ $chance }**
tournament-build = **{ $chance }** { $name } · { $build }
tournament-result = { $winner } vence { $loser }
tournament-upset = 😱 **Deu zebra!** { $winner } tinha { $chance } contra { $loser }, e venceu
tournament-by-lot = 🎲 { $winner } empata duas vezes com { $loser } e vence no sorteio
tournament-more = …e mais { $count }, em **Detalhes**.
tournament-favorites = 📈 Pelo título: { $favorites }
tournament-next =
    { $is_live ->
        [yes] ⏳ { $round }: **joguem agora!** Vocês têm { $minutes } minutos para começar. O Auto termina o que sobrar { $when }.
       *[no] ⏳ { $round } { $when }.
    }
tournament-call = 📣 Vocês estão na próxima rodada: **{ $round }**.
tournament-being-played = Ainda há partidas em andamento. A rodada acaba com a última, ou { $when }.
tournament-next-round = Próxima rodada
tournament-my-build = Minha próxima jogada
tournament-details = Detalhes
tournament-logs =
    { $menu ->
        [0] Ler o relato de uma luta…
       *[other] Mais relatos…
    }
tournament-final = Final: { $first } contra { $second }
tournament-final-under-way = O salão prende a respiração…
tournament-champion-title = 🏆 { $name }
tournament-champion = { $name } leva o título, depois de vencer { $loser } na final!
tournament-champion-began = No sorteio, a chance disso era de **{ $chance }**.
tournament-trophies =
    { $titles ->
        [1] 🏆 { $titles } torneio vencido
       *[other] 🏆 { $titles } torneios vencidos
    }
tournament-alt = A chave: { $title }. Os nomes e resultados estão em Detalhes.
tournament-picture-champion = Primeiro lugar
tournament-picture-chances = chance de título

## Bets

tournament-back = Apostar no título
tournament-back-whom = A banca paga pela chance exata. Em quem você bota fé?
tournament-back-menu =
    { $menu ->
        [0] Os favoritos
        [1] Os azarões
       *[other] As zebras
    }
tournament-back-another = Outra pessoa
tournament-bet-choice = { $name } leva o título em **{ $chance }** das vezes. Você tem { coins } e uma aposta.
tournament-bet-placed = Você apostou { coins } no título de { $name }, para ganhar { $win }.
tournament-bets-closed = As apostas ficam abertas entre o sorteio e a primeira rodada.
tournament-entrants-cannot-bet = Quem participa não pode apostar no próprio torneio. As apostas são para a plateia.

## Help

tournament-help-title = 🏟️ Torneios e desafios abertos
tournament-help = `/tournament` abre um mata-mata em que qualquer um entra com um toque. Ele começa sozinho, joga uma rodada a cada um ou dois minutos e coroa alguém. Use `entry` para ter um pote e `starts_in` para marcar a noite.
tournament-help-builds = **Nos duelos**, cada um monta um bruxo secreto com 45 pontos. Nenhum é garantido: todos têm seu carrasco. No sorteio, aparecem com a chance exata de título, e a plateia pode apostar.
tournament-help-open = Para uma luta só com quem estiver por aí, acrescente `anyone:true` a `/duel`, `/battle`, `/war` ou `/match`.

title-champion = Número Um
title-legend = Lenda Viva
deed-tournament_won = torneios vencidos
