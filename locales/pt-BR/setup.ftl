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
setup-open-event-stays = As mudanças só valem para o próximo convite. Se um convite já foi postado, esse evento ainda acontece no horário marcado.
setup-choose-zone = Escolha seu fuso horário
setup-back = Voltar
setup-on = Ativar
setup-off = Desativar
setup-is-off = ⛔ **{ $name }** · opção desativada
setup-is-on = ✅ **{ $name }** · próxima postagem { $when }
setup-event-is-on = ✅ **{ $name }** · { $days }, { $hour } · próximo convite { $when }
setup-is-stuck = ⚠️ **{ $name }** · opção ativada, mas não tenho nenhum canal onde postar
setup-channel = 📍 Canal onde eu posto: { $channel }.
setup-no-channel = 📍 Você ainda não escolheu um canal.
setup-zone = 🕘 Fuso horário: { $zone }. Hora atual: { $time }
setup-no-zone = 🕘 Estou usando o horário UTC, então minhas postagens podem chegar de madrugada para você. Escolha seu fuso horário abaixo ou digite sua cidade em `/setup timezone:`.
setup-unknown-zone = Não sei onde fica “{ $name }”. Tente a capital do seu país, ou escolha um fuso horário abaixo.
setup-cannot-post-here = Não consigo postar neste canal. Libere Ver canal, Enviar mensagens (ou Enviar mensagens em tópicos, se for um tópico), Inserir links e Anexar arquivos para mim aqui, ou use `/setup` em outro canal.
setup-footer = Eu posto no máximo 6 vezes por dia, fora as rodadas da noite de jogos, e não começo nada entre 22:00 e 8:00. Se ninguém jogar, eu posto menos e logo paro, até alguém jogar de novo.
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
