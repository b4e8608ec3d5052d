visitors-name = Visitantes selvagens
visitors-about = { -Creatures } selvagens visitam este canal por 6 horas, em horários variados entre 10:00 e 21:00. Cada membro tem um arremesso por visita.
visitor-caught-by = { ball-emoji } Capturad{ -o } por: { $names }
visitor-others =
    { $count ->
        [1] mais { $count } pessoa
       *[other] mais { $count } pessoas
    }
visitor-missed-by = 💨 Lançamentos que falharam: { $count }
visitor-throw = Lançar { -um-ball }
visitor-caught =
    { $joins_the_party ->
        [yes] 🎉 Balança… balança… clique! Você capturou { $name }. { -Ele } entra na sua equipe!
       *[no] 🎉 Balança… balança… clique! Você capturou { $name }. { -Ele } está esperando no seu rancho.
    }
visitor-new = 🆕 É novidade { -no-seu-book }!
visitor-missed = 💨 Foi por pouco! { $name } escapou. Boa sorte na próxima.
visitor-thrown =
    { $is_caught ->
        [yes] Você já capturou { $name }. É só um lançamento por pessoa.
       *[no] Você já tentou capturar { $name }. É só um lançamento por pessoa.
    }
visitor-has-left = Esse visitante já seguiu viagem.
visitor-enough = Você já capturou { $limit } visitantes hoje (o máximo). Você pode lançar de novo { $when }.
visitor-waiting = { ball-emoji } { -Um } { $name } selvagem veio visitar. Você tem um lançamento, com { $chance } de chance.
visitor-gift = 🎁 Visitante raro para o servidor
visitor-gift-about = { -Um } { -creature } rar{ -o } visita este canal por 6 horas, e cada membro tem um lançamento. Todo mundo vê que foi você que convidou.
visitor-gift-needs-a-server = Um visitante precisa de um canal de servidor onde os outros possam vê-lo. Você não pagou nada.
visitor-gift-too-many = Este servidor já tem { $limit } visitantes convidados. Tente de novo quando um deles for embora. Você não pagou nada.
visitor-title = Visita selvagem: { $name }
visitor-terms = { ball-emoji } Um arremesso grátis por pessoa · **{ $chance }** de chance · Vai embora { $when }
visitor-left = 👋 Foi embora { $when }
visitor-invited-by = 🎁 Um presente de { $giver }
visitor-invited = 🎁 Um presente de alguém muito generoso
