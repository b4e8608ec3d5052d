## The rulebook's lines

battle-opening = { $first } enfrenta { $second }
battle-both-dead = Ah, NÃO! Os dois estão mortos! Eca!
battle-one-dead = Ele está morto, { $name }
battle-annihilation = Aniquilação mútua: { $first } e { $second } se matam
battle-defeat = { $winner } derrota { $loser }
warrior-head-count = Guerreiros: { $count }
warrior-status = Guerreiro: { $name }, arma: { $weapon }, { $strength }
warrior-status-unarmed = Guerreiro: { $name }, força: { $strength }

## A player's warriors

steel-left = ⚒️ Você tem { $steel } de aço e recupera { $daily } por dia.
steel-lacking = Isso custa { $cost } de aço, e você tem { $steel }. Você recupera { $daily } à meia-noite UTC.
warrior-armed = { $name } com { $weapon }
warrior-mine = Meus guerreiros
warrior-list-title = ⚔️ Seus guerreiros
warrior-forged-title = ⚒️ Recém-saído da forja
warrior-steps-forward = { $warrior } dá um passo à frente.
warrior-secret = Só você vê a força deles.
warrior-bury = Enterrar os mortos
warrior-buried = 🪦 Descanso eterno para: { $names }.
warrior-none-dead = Nenhum dos seus guerreiros está morto. Para enterrar um vivo, diga o nome dele.
warrior-unknown = Você não tem guerreiro chamado “{ $name }”.
warrior-name-taken = Você já tem um guerreiro chamado { $name }. Escolha outro nome ou enterre-o antes.
warrior-roster-full = Você tem { $limit } guerreiros, que é o limite. Abra espaço com `/warrior bury`.
warrior-is-dead = { $name } morreu, e os mortos só enfrentam seus próprios guerreiros.

## Battles

arena-button = Arena
arena-title = ⚔️ A arena
arena = A arma mais forte vence e se desgasta pela força da outra. Vencer o desafiante rende mais ou menos a força dele em moedas.
arena-hint = 🛡️ Na arena espera { $warrior }. Sua força está entre { $least } e { $most }.
arena-forge = Forjar um guerreiro e lutar
arena-fight-him = Lutar
arena-send = Mandar { $name }
arena-send-another = Mandar outro guerreiro
arena-idle = Você não tem guerreiro vivo nem aço bastante para este desafiante. Chega mais à meia-noite UTC.
arena-roster-full = Você tem { $limit } guerreiros, vivos ou caídos, e não há vaga para forjar outro. `/warrior bury` abre vaga.
arena-no-steel = Você não tem aço suficiente para forjar alguém à altura dele. Chega mais à meia-noite UTC.
arena-moved-on = Esse desafiante já foi enfrentado, ou esse guerreiro caiu.
arena-prize = 🪙 A plateia joga { coins }.
battle-button = Batalha
battle-title = ⚔️ { $first } contra { $second }
battle-challenge-title = ⚔️ Um desafio!
battle-challenge = { $challenger } manda { $warrior } contra { $opponent }. Pelo menos um guerreiro vai morrer.
battle-open-challenge = { $challenger } manda { $warrior } contra quem aceitar primeiro. Pelo menos um guerreiro vai morrer.
battle-take = Lutar
battle-accepting-sends = Ao aceitar, luta { $warrior }.
battle-accepting-forges = Ao aceitar, um guerreiro é forjado na hora.
battle-accept-with = Aceitar com outro guerreiro
battle-fight-with = Lutar com { $name }
battle-needs-a-warrior-title = ⚒️ Primeiro, um guerreiro
battle-needs-a-warrior = Você não tem ninguém vivo para mandar. Deixe o ferreiro escolher ou crie o seu com `/warrior create`.
battle-forge-and-challenge = Forjar um guerreiro e desafiar
battle-already-forged = Você já forjou desde então. Desafie de novo com `/battle opponent:`.
battle-challenger-fell = { $name } caiu depois deste desafio, então não há com quem lutar. Recuse para tirá-lo daqui.
battle-mine-fell = Esse seu guerreiro já caiu. Escolha outro no menu ou recuse.
battle-opponent-and-against = Use `opponent` para um membro ou `against` para um guerreiro seu, não os dois.
battle-needs-two = São precisos dois guerreiros seus diferentes. Indique o outro em `warrior` ou forje um com `/warrior create`.

## Wars

war-button = Guerra
war-title = 🚩 À guerra
war-rules = Cada lado divide em segredo { $steel } de aço em três frentes. Vence quem levar mais frentes.
war-planning = { $name } planeja uma guerra contra { $opponent }.
war-planning-open = { $name } planeja uma guerra contra quem vier.
war-captain-remembers = 👁️ O outro lado lembra da sua última divisão e pode se preparar para ela.
war-captain =
    { $captain ->
        [even] { $name } domina o campo. Dizem que ela corta o pão em três partes iguais.
        [flanks] { $name } domina o campo. Dizem que ele nunca entrou pela porta da frente.
        [ram] { $name } domina o campo. Dizem que ele nunca desviou de nada.
       *[lefty] { $name } domina o campo. Dizem que a bota direita dela está novinha.
    }
war-prize = 🪙 Custa { $steel } de aço, e a vitória paga { coins }.
war-split = Dividir o aço
war-split-title = ⚒️ Divida seus { $steel } de aço
war-split-footer = Só você vê isto. A frente direita fica com o resto.
war-split-left = Aço na esquerda
war-split-middle = Aço no meio
war-lane =
    { $lane ->
        [left] Esquerda
        [middle] Meio
       *[right] Direita
    }
war-lane-bar = **{ war-lane }** { $steel }
war-lane-item = { war-lane } { $steel }
war-lane-result = **{ war-lane }** · { $first } contra { $second }
war-seal = Selar
war-shuffle = Embaralhar
war-sealed = 🔒 Selado: { $left } na esquerda, { $middle } no meio e { $right } na direita.
war-steel-left = Você tem { $steel } de aço.
war-last-fight = Minha última luta
war-already-sealed = Essa guerra já está selada.
war-no-stake-on-captains = Capitães não aceitam apostas: eles pagam um prêmio. Escolha um oponente para jogar valendo moedas.
war-declared-title = 🚩 Guerra declarada!
war-declared = { $challenger } selou um plano contra { $opponent }.
war-declared-open = { $challenger } selou um plano contra quem aceitar primeiro.
war-recruit = Recruta de { $name }
war-won =
    { $won ->
        [1] 🏅 { $name } vence a guerra, por { $won } frente a { $lost }!
       *[other] 🏅 { $name } vence a guerra, por { $won } frentes a { $lost }!
    }
war-drawn = 🤝 A guerra termina empatada.
war-ransom = 🪙 O inimigo paga um resgate de { coins }.
war-alt = O aço em cada uma das três frentes. { $verdict }
war-victory = ★ Vitória
war-defeat = Derrota
war-draw = Empate
role-attacker = Ataque
role-defender = Defesa
role-veteran = Veterano

## Scripts

script-title = 📜 Um script de guerreiros
script-printed-nothing = Ele não imprimiu nada. Só as linhas `Battle` e `Status` imprimem.
script-footer = Linhas impressas: { $lines }. Puladas: { $skipped }. O arquivo tem todas.
script-skipped = linha { $line }: { $cause }
script-skipped-more =
    { $lines ->
        [1] e mais { $lines } linha foi pulada
       *[other] e mais { $lines } linhas foram puladas
    }
script-unknown-command = “{ $word }” não é um comando; os comandos são Warrior, Battle e Status
script-usage = escreva assim: { $usage } (um nome com espaços vai entre aspas)
script-open-quote = há aspas que não fecham
script-bad-number = a força “{ $word }” não é um número inteiro a partir de 0
script-huge-number = a força “{ $word }” é grande demais; o limite é de 38 dígitos
script-duplicate = já existe um guerreiro chamado “{ $word }”
script-unknown = não existe guerreiro chamado “{ $word }”
script-ambiguous = “{ $word }” pode ser vários guerreiros que só diferem nas maiúsculas
script-output-full = a saída chegou ao limite de 8 MiB, então o script para aqui

## Elsewhere in the hall

war-board = Guerras
war-board-title = 🚩 Pontuação de guerra
war-board-way-in = Trave uma guerra contra um membro para entrar no ranking.
war-rated = pontuação { $rating }
war-unrated = sem pontuação
warriors-step-first = ⚔️ Forje um guerreiro e vença na arena.
warriors-step = ⚔️ Gaste o aço de hoje na arena ou numa `/war`.
warriors-panel = Guerreiros
warriors-battles-won =
    { $battles ->
        [1] batalha vencida
       *[other] batalhas vencidas
    }
warriors-wars-won =
    { $wars ->
        [1] { $wars } guerra vencida
       *[other] { $wars } guerras vencidas
    }
warriors-summary = ⚔️ Guerreiros: { $battles } { warriors-battles-won } e { warriors-wars-won }, { $rating } · { $alive } com vida
warriors-summary-led = { warriors-summary }, com { $name } à frente
warriors-help-title = ⚔️ Guerreiros
warriors-help = Não há sorte numa batalha. A arma mais forte vence e se desgasta pela força do perdedor, que morre. Só você sabe a força dos seus.
warriors-help-steel = **O aço** é escasso: uma arma custa a própria força, e você recupera { $daily } por dia, até { $most }. Forje só o bastante com `/warrior create`. A arena paga mais ou menos a força de cada desafiante vencido.
warriors-help-war = **Guerra:** cada lado divide em segredo { $steel } de aço em três frentes, e vence quem levar mais. Os capitães têm manias e boa memória, e atacá-los custa esse aço. As guerras entre membros são grátis e valem pontuação.

title-gladiator = Orgulho da Arena
title-ironclad = Pele de Ferro
title-captain = Comandante
title-warlord = Terror dos Exércitos
deed-battle_won = batalhas vencidas
deed-war_won = guerras vencidas
quest-clash = Lute na arena ou numa guerra
feat-battle = batalha ou guerra
feat-battle-rule = ⚔️ sua primeira batalha ou guerra vencida: { $points }
