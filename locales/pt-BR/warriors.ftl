## The rulebook's lines

battle-opening = { $first } enfrenta { $second }
battle-both-dead = Ah, NÃO! Os dois estão mortos! Eca!
battle-one-dead = Ele está morto, { $name }
battle-annihilation = Aniquilação mútua: { $first } e { $second } se matam
battle-defeat = { $winner } derrota { $loser }
warrior-head-count = Guerreiros: { $count }
warrior-status = Guerreiro: { $name }, arma: { $weapon }, força: { $strength }
warrior-status-unarmed = Guerreiro: { $name }, força: { $strength }

## A player's warriors

steel-left = ⚒️ Você tem { $steel } de aço para forjar armas e recupera { $daily } por dia.
steel-lacking = Você precisa de { $cost } de aço para isso, mas só tem { $steel }. Você recebe mais { $daily } amanhã.
warrior-armed = { $name } com { $weapon }
warrior-mine = Meus guerreiros
warrior-list-title = ⚔️ Seus guerreiros
warrior-forged-title = ⚒️ Recém-saído da forja
warrior-steps-forward = { $warrior } dá um passo à frente.
warrior-secret = O número é a força do guerreiro. Só você pode ver.
warrior-bury = Enterrar os mortos
warrior-buried = 🪦 Descanse em paz: { $names }.
warrior-none-dead = Nenhum dos seus guerreiros está morto. Para remover um guerreiro vivo, escolha qual com `/warrior bury warrior:`.
warrior-unknown = Você não tem nenhum guerreiro chamado “{ $name }”.
warrior-name-taken = Você já tem um guerreiro chamado { $name }. Escolha outro nome ou enterre esse guerreiro antes.
warrior-roster-full = Você já tem { $limit } guerreiros (o máximo). Abra espaço com `/warrior bury`.
warrior-is-dead = { $name } morreu. Guerreiros mortos só lutam contra outros guerreiros que também sejam seus.

## Battles

arena-button = Arena
arena-title = ⚔️ A arena
arena = Forje um guerreiro com força na medida certa. O mais forte vence, e quanto mais apertada a vitória, mais moedas a plateia joga.
arena-look =
    { $look ->
        [nervous] 😰 Está suando frio. Isso costuma indicar uma força mais baixa.
        [calm] 😐 Está com cara de calma. Isso costuma indicar uma força média.
       *[fierce] 😤 Parece feroz. Isso costuma indicar uma força mais alta.
    }
arena-hint = 🛡️ Quem desafia você agora: { $warrior }, com força entre { $least } e { $most }.
arena-forge =
    { $look ->
        [nervous] Forjar { $strength } (ousado)
        [calm] Forjar { $strength } (cauteloso)
       *[fierce] Forjar { $strength } (vitória certa)
    }
arena-forge-menu = Forjar com outra força
arena-forge-exactly = Força { $strength }
arena-send-menu = Mandar um dos seus guerreiros
arena-fight-him = Enfrentar desafiante
arena-send = Mandar { $name } (força { $strength })
arena-steel = ⚒️ Seu aço: { $steel }
arena-no-steel = ⚒️ Seu aço ({ $steel }) não basta para uma vitória certa. Amanhã você recebe mais { $daily }.
arena-footer = O prêmio é a força do desafiante em moedas. Vencer por até { $closest } vale o dobro, e vencer por mais de { $close } vale a metade.
arena-strengths = 💪 Força: { $first } { $mine }, { $second } { $theirs }
arena-moved-on = Você já enfrentou esse desafiante. Aqui está o próximo.
arena-warrior-fell = Esse guerreiro morreu. Escolha outro na arena.
arena-prize = 🪙 Você vence por { $margin }. A plateia joga { coins } para você!
arena-prize-doubled = 🎉 Você vence por apenas { $margin }! A plateia vai à loucura e joga { coins } para você!
arena-prize-halved = 🥱 Você vence por { $margin }. A plateia boceja e joga { coins } para você.
arena-melted-down = ♻️ Você recebe de volta o aço que sobrou: { $steel }.
battle-button = Batalha
battle-challenge-title = ⚔️ Um desafio!
battle-challenge = { $challenger } manda { $warrior } contra { $opponent }. Pelo menos um guerreiro vai morrer.
battle-open-challenge = { $challenger } manda { $warrior } contra quem aceitar primeiro. Pelo menos um guerreiro vai morrer.
battle-take = Lutar
battle-accepting-sends = Se você aceitar, vai mandar { $warrior }.
battle-accepting-forges = Se você aceitar, vai gastar aço para forjar um novo guerreiro.
battle-accept-with = Mandar outro guerreiro
battle-fight-with = Lutar com { $name }
battle-needs-a-warrior-title = ⚒️ Você precisa de um guerreiro
battle-needs-a-warrior = Você não tem nenhum guerreiro vivo. Forje um guerreiro aleatório agora ou crie o seu com `/warrior create`.
battle-forge-and-challenge = Forjar e desafiar
battle-already-forged = Esse botão não vale mais, porque seus guerreiros mudaram. Desafie de novo com `/battle opponent:`.
battle-challenger-fell = { $name } morreu depois que este desafio foi enviado, então não há com quem lutar. Aperte **{ $button }** para encerrar o desafio.
battle-mine-fell = Esse guerreiro morreu. Escolha outro guerreiro no menu ou aperte **{ $button }**.
battle-opponent-and-against = Use `opponent` para enfrentar um membro ou `against` para enfrentar um guerreiro seu. Não dá para usar os dois.
battle-needs-two = Você precisa de dois guerreiros diferentes para isso. Escolha o outro em `warrior` ou forje um com `/warrior create`.

## Wars

war-button = Guerra
war-title = 🚩 É guerra!
war-rules = Divida em segredo { $steel } de aço em 3 frentes. Mais aço leva uma frente, e mais frentes vencem a guerra.
war-planning = { $name } está planejando uma guerra contra { $opponent }.
war-planning-open = { $name } está planejando uma guerra que qualquer pessoa pode aceitar.
war-captain-remembers = 👁️ Seu oponente lembra como você dividiu o aço da última vez e pode se preparar para isso.
war-captain =
    { $captain ->
        [even] Você vai enfrentar { $name }. Dizem que ela corta o pão em três partes iguais.
        [flanks] Você vai enfrentar { $name }. Dizem que ele nunca entrou pela porta da frente.
        [ram] Você vai enfrentar { $name }. Dizem que ele nunca desviou de nada.
       *[lefty] Você vai enfrentar { $name }. Dizem que a bota direita dela está novinha.
    }
war-prize = 🪙 Esta guerra custa { $steel } de aço. Vença para ganhar { coins }.
war-prize-free = 🪙 Sua primeira guerra de cada dia é grátis. Vença para ganhar { coins }.
war-split = Dividir o aço
war-split-title = ⚒️ Divida seus { $steel } de aço
war-split-footer = Só você vê isto. Escolha o aço da esquerda e do meio, e a frente da direita fica com o resto.
war-split-left = Aço na frente da esquerda
war-split-middle = Aço na frente do meio
war-lane =
    { $lane ->
        [left] Esquerda
        [middle] Meio
       *[right] Direita
    }
war-lane-bar = **{ war-lane }** { $steel }
war-lane-item = { war-lane } { $steel }
war-lane-result = **{ war-lane }** · { $first } contra { $second } de aço
war-lane-won = { $name } conquista esta frente.
war-lane-tied = Deu empate. Ninguém conquista esta frente.
war-seal = Confirmar plano
war-shuffle = Embaralhar
war-sealed = 🔒 Seu plano está confirmado: { $left } na esquerda, { $middle } no meio e { $right } na direita.
war-steel-left = Você tem { $steel } de aço.
war-already-sealed = Você já confirmou seu plano para essa guerra.
war-no-stake-on-captains = Não dá para apostar contra um capitão, mas você pode ganhar um prêmio. Para apostar moedas, desafie um membro com `/war opponent:`.
war-declared-title = 🚩 Guerra declarada!
war-declared = { $challenger } preparou um plano secreto contra { $opponent }.
war-declared-open = { $challenger } preparou um plano secreto. Quem aceitar primeiro luta!
war-won =
    { $won ->
        [1] 🏅 { $name } vence a guerra, por { $won } frente a { $lost }!
       *[other] 🏅 { $name } vence a guerra, por { $won } frentes a { $lost }!
    }
war-drawn = 🤝 A guerra terminou empatada.
war-ransom = 🪙 Seu oponente se rende e paga { coins } para você.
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
script-open-quote = faltou fechar as aspas
script-bad-number = a força “{ $word }” não é um número inteiro a partir de 0
script-huge-number = a força “{ $word }” é grande demais; o limite é de 38 dígitos
script-duplicate = já existe um guerreiro chamado “{ $word }”
script-unknown = não existe guerreiro chamado “{ $word }”
script-ambiguous = “{ $word }” pode ser vários guerreiros que só diferem nas maiúsculas
script-output-full = a saída chegou ao limite de 8 MiB, então o script para aqui

## Elsewhere in the hall

war-board = Guerras
war-board-title = 🚩 Maiores ratings em guerras
war-board-way-in = Dispute uma guerra contra um membro para entrar no ranking.
war-rated = rating { $rating }
war-unrated = sem rating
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
warriors-help = Não existe sorte em uma batalha. O guerreiro com a arma mais forte vence, mas perde tanta força quanto o outro tinha. Quem perde morre. Só você sabe a força dos seus guerreiros.
warriors-help-steel = **O aço** serve para fazer armas: 1 de aço vale 1 de força. Você recebe { $daily } de aço por dia e pode guardar até { $most }. Na arena, quanto mais apertada a vitória, mais moedas você ganha. Para forjar um guerreiro que fica com você, use `/warrior create`.
warriors-help-war = **Guerra:** os dois lados dividem em segredo { $steel } de aço em 3 frentes. Quem põe mais aço em uma frente fica com ela, e quem conquista mais frentes vence a guerra. Sua primeira guerra do dia contra um capitão do computador é grátis, e as outras custam aço. As guerras contra membros são sempre grátis e contam para o seu rating.

title-gladiator = Orgulho da Arena
title-ironclad = Pele de Ferro
title-captain = Comandante
title-warlord = Terror dos Exércitos
stat-battle_won = batalhas vencidas
stat-war_won = guerras vencidas
quest-clash = Dispute batalha ou guerra
quest-war = Dispute uma guerra
title-daredevil = Sem Medo
stat-close_call = vitórias na arena por 1 ou 2
