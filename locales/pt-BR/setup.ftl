weekday =
    { $day ->
        [0] Segunda-feira
        [1] Terça-feira
        [2] Quarta-feira
        [3] Quinta-feira
        [4] Sexta-feira
        [5] Sábado
       *[6] Domingo
    }
setup-button = Configurar postagens
setup-invitation = 📣 Você administra este servidor. Com um toque, eu trago algo para o pessoal fazer junto todo dia.
setup-title = 📣 Minhas postagens neste servidor
setup-pitch = Aperte **Ativar tudo**, e eu trago para este canal algo para o pessoal fazer junto todo dia. Depois você pode desativar cada tipo de postagem.
setup-done = 🎉 Tudo ativado! Minha primeira postagem já está a caminho deste canal.
setup-turn-it-all-on = Ativar tudo
setup-post-here = Postar neste canal
setup-activity = Atividade
setup-change = Mudar ou desativar uma postagem
setup-choose-zone = Fuso horário
setup-back = Voltar
setup-on = Ativar
setup-off = Desativar
setup-is-off = ⛔ **{ $name }** · opção desativada
setup-is-on = ✅ **{ $name }** · { $times }
setup-is-stuck = ⚠️ **{ $name }** · em pausa, porque não consigo postar
setup-channel = 📍 Canal onde eu posto: { $channel }.
setup-no-channel = 📍 Você ainda não escolheu um canal.
setup-cannot-post-here = Não consigo postar neste canal. Libere Ver canal, Enviar mensagens (ou Enviar mensagens em tópicos, se for um tópico), Inserir links e Anexar arquivos para mim aqui, ou use `/setup` em outro canal.
setup-choose-day = Escolha o dia
setup-choose-hour = Escolha o horário
setup-cup-name = Resultado da Taça das Casas
setup-cup-about = Toda segunda-feira, eu posto qual casa venceu a semana, se alguém tiver pontuado.
setup-cup-is-on = ✅ **{ $name }** · depois de cada semana em que alguém pontuar
setup-role-name = Cargo de campeão
setup-role-about = Eu dou este cargo a quem vence cada noite de jogos, e tiro de quem venceu a anterior. Tem que ser um cargo sem permissões, e ele não deve dar acesso a nenhum canal privado. Preciso da permissão Gerenciar cargos, e meu cargo tem que ficar acima dele.
setup-role-is-on = ✅ **{ $name }** · vai para quem vencer cada noite de jogos
setup-role-fault =
    { $fault ->
        [gone] ⚠️ **Cargo de campeão** · o cargo foi apagado. Escolha outro.
        [powerful] ⚠️ **Cargo de campeão** · não consegui confirmar que o cargo não tem permissões, então ninguém o recebeu. Confira o cargo e escolha de novo.
       *[forbidden] ⚠️ **Cargo de campeão** · o Discord não me deixou passar o cargo adiante. Libere Gerenciar cargos para mim, coloque meu cargo acima dele e escolha o cargo de campeão de novo.
    }
setup-choose-role = Escolha o cargo de campeão
setup-role-needs-power = Só um membro com a permissão Gerenciar cargos pode escolher este cargo.
setup-role-has-power = Não posso usar esse cargo, porque ele tem permissões ou pertence a um app. Crie um cargo novo, desative todas as permissões dele e escolha esse cargo novo.
activity-title = 📊 Atividade nas últimas 4 semanas
activity-summary = Jogadores hoje: { $today }. No dia mais movimentado: { $best }.
activity-picture-title = Jogadores por dia
activity-footer = Os fins de semana aparecem em dourado. As barras de baixo mostram quantos dos jogadores de um dia jogaram cada jogo.
setup-next = { $hour }, próxima vez { $when }
setup-event = { $days } às { $hour }
setup-next-invitation = 📨 O próximo convite chega { $when }. Um evento já anunciado mantém o horário.
setup-times-a-day = { $times } por dia
setup-choose-times = Escolha quantos
setup-time =
    { $is_known ->
        [yes] 🕘 Hora local: { $time }
       *[no] 🕘 Ainda não sei seu fuso horário.
    }
setup-why-the-time = Escolha sua hora e a cidade mais próxima. Assim o dia do servidor começa à meia-noite, e eu não inicio nada entre 22:00 e 8:00. Você também pode digitar sua cidade com `/setup timezone:`.
zone-question = 🕘 Que horas são aí?
zone-continent =
    { $continent ->
        [america] Américas
        [europe] Europa e África
       *[asia] Ásia e Oceania
    }
zone-unknown = Não sei onde fica “{ $name }”. Tente a capital do seu país ou escolha sua hora abaixo.
setup-announced-goes-on = 📨 Se eu já mandei um convite, esse evento acontece mesmo assim.
