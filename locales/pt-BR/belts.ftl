belts-button = Cinturões
belts-title = 🥇 Cinturões
belt-name =
    { $game ->
        [war] Cinturão de guerras
        [match] Cinturão Pokémon
       *[duel] Cinturão de duelos
    }
belt-line =
    { $is_a_member ->
        [yes] { $belt }: { $name }
       *[no] { $belt }: { $name } (computador)
    }
belt-heading = **{ $belt }**
belt-reign = { $name } ganhou o cinturão { $when }. Defesas com sucesso: { $defenses }
belt-never-seen = 🤫 Ninguém viu a estratégia que { $name } está usando na defesa.
belt-last-seen = 👁️ Da última vez, { $name } defendeu com: { $build }. Mas pode ter mudado de estratégia!
belt-record = **Quem ficou mais tempo com ele**
belt-record-line = { $name } · { $length } · defesas: { $defenses }
belt-hours =
    { $hours ->
        [0] menos de uma hora
        [1] { $hours } hora
       *[other] { $hours } horas
    }
belt-days = { $days } dias
belt-footer = Você pode disputar cada cinturão uma vez por dia, mesmo que quem está com ele esteja offline. Tenha um à meia-noite para marcar { $points } pontos na Taça das Casas.
belt-challenge = Desafiar
belt-my-build = Minha estratégia
belt-your-attack = Você vai desafiar com esta estratégia. Só você pode ver.
belt-your-defense = 🛡️ Esta é a sua defesa secreta. Ela luta por você enquanto você está fora, e dá para mudar quando quiser.
belt-build = { $name }: { $build }
belt-defended =
    { $is_a_tie ->
        [yes] 🛡️ Deu empate, então { $name } mantém o cinturão contra { $challenger }. Defesas com sucesso: { $defenses }
       *[no] 🛡️ { $name } vence { $challenger } e mantém o cinturão! Defesas com sucesso: { $defenses }
    }
belt-taken = 🥇 { $name } vence { $loser } e leva o cinturão!
belt-reign-ended = O reinado anterior durou { $length }. Defesas com sucesso: { $defenses }
belt-lost = 🥇 Alguém tomou seu { belt-name }. Pegue de volta com `/belt`.
belt-revealed = 👁️ Sua estratégia secreta defendeu seu cinturão ({ belt-name }), então todo mundo já viu. Você pode mudá-la com `/belt`.
belt-given-up = 🥇 Você ficou uma semana sem jogar, então perdeu seu { belt-name }.
belt-is-yours = Este cinturão já é seu. Você pode mudar sua defesa ou ir atrás de outro.
belt-tried-today = Você já disputou este cinturão hoje ({ $belt }). Dá para tentar de novo { $when }.
belt-no-server = Os cinturões são de cada servidor, então use `/belt` em um deles. Aqui você pode jogar estes jogos:
belt-step =
    { $count ->
        [1] 🥇 Você ainda pode disputar um cinturão hoje.
       *[other] 🥇 Você pode disputar { $count } cinturões hoje.
    }
belt-help = Este servidor tem três cinturões: o de duelos, o de guerras e o de partidas Pokémon. Aperte **Desafiar** para lutar na hora contra quem está com o cinturão, mesmo que a pessoa esteja offline. Você tem uma tentativa por dia para cada cinturão. Se der empate, ele fica com quem já estava.
belt-help-holding = A estratégia de quem está com o cinturão é secreta até ser usada em uma defesa. Depois, a pessoa pode mudar de estratégia ou blefar e ficar com a mesma. Tenha um cinturão à meia-noite para marcar { $points } pontos na Taça das Casas. Se ficar { $days } dias sem jogar, você perde o cinturão.
quest-belt = Dispute o cinturão de um membro
cup-for-belt = manter um cinturão
cup-for-belt-rule = 🥇 Estar com um cinturão à meia-noite: { $points } pontos
title-contender = No Páreo
title-immovable = Inabalável
stat-belt_taken = cinturões conquistados
stat-belt_defended = defesas de cinturão
