belts-button = Cinturões
belts-title = 🥇 Cinturões
belt-name =
    { $game ->
        [war] Cinturão de guerras
        [match] Cinturão de { -creatures }
       *[duel] Cinturão de duelos
    }
belt-record = Quem ficou mais tempo com ele
belt-record-line = { $name } · { $length } · defesas: { $defenses }
belt-hours =
    { $hours ->
        [0] menos de uma hora
        [1] { $hours } hora
       *[other] { $hours } horas
    }
belt-days = { $days } dias
belt-challenge = Desafiar
belt-your-attack = ✅ Você está dentro! Só você vê isto. Dá para mudar até as lutas começarem { $when }.
belt-your-defense = 🛡️ Este cinturão é seu, e esta é sua defesa secreta. As próximas lutas começam { $when }.
belt-lost = 🥇 Alguém tomou seu { belt-name }. Pegue de volta com `/belt`.
belt-given-up = 🥇 Você ficou uma semana sem jogar, então perdeu seu { belt-name }.
belt-no-server = Os cinturões são de cada servidor, então use `/belt` em um deles. Aqui você pode jogar estes jogos:
belt-step = 🥇 Hoje você pode disputar o { belt-name }.
belt-help = Este servidor tem três cinturões, de duelos, guerras e partidas de { -creatures }, e cada dia é a vez de um. Aperte **Desafiar** para entrar em segredo. À meia-noite os desafiantes jogam um mata-mata, e quem vence luta pelo cinturão. Ninguém precisa estar online.
belt-help-holding = No empate, o cinturão fica onde está. Se houver mais de { $places } desafiantes, as vagas são sorteadas. Quem fica { $days } dias sem jogar perde o cinturão.
title-contender = No Páreo
title-immovable = Inabalável
stat-belt_taken = cinturões conquistados
stat-belt_defended = defesas de cinturão
belt-holder = 🥇 Está com: { $name }
belt-challengers = ✉️ Desafios secretos até agora: **{ $count }**. Todos são disputados { $when }.
belt-outcome =
    { $was_taken ->
        [yes] 🥇 { $belt }: conquistado por { $name } · Desafiantes: { $count }
       *[no] 🛡️ { $belt }: defendido por { $name } · Desafiantes: { $count }
    }
belt-last-fights = Ver as últimas lutas por cinturão…
belt-no-record = Nenhum membro perdeu este cinturão ainda, então não há recorde.
belt-won = 🥇 Você ganhou o { belt-name }! Veja suas lutas com `/belt`.
belt-not-won = 🥊 Você não ganhou o { belt-name } desta vez. Veja sua luta com `/replay`.
belt-kept = 🛡️ Você defendeu seu { belt-name }! Todo mundo viu sua estratégia, então você vai ganhar uma nova.
moment-belt = Novo cinturão
