settings-title = ⚙️ Configurações deste servidor
settings-need-a-server = Isso só funciona em um servidor.
settings-betting =
    { $on ->
        [yes] As apostas estão **ativadas**.
       *[no] As apostas estão **desativadas**.
    }
settings-cap = A aposta máxima é de { coins }.
settings-tournaments =
    { $hosts ->
        [managers] **Só administradores do servidor** podem criar torneios.
       *[everyone] **Qualquer pessoa** pode criar torneios.
    }
settings-no-channel = O resultado da Taça das Casas é postado no canal onde foram marcados os últimos pontos da semana.
settings-channel = Canal das minhas postagens programadas: { $channel }.
settings-channel-tried = Canal das minhas postagens programadas: { $channel }. Estou mandando uma mensagem de teste para lá agora.
settings-channel-closed =
    { $cause ->
        [gone] ⚠️ Parei de postar porque { $channel } foi apagado ou trancado.
       *[forbidden] ⚠️ Parei de postar porque não tenho permissão para usar { $channel }. Libere Ver canal, Enviar mensagens (ou Enviar mensagens em tópicos, se for um tópico), Inserir links e Anexar arquivos para mim nesse canal, e eu volto a postar.
    }
settings-posts-paused = ⚠️ Meus posts estão pausados. Use `/setup` em um canal para retomar.
settings-cup-post-off = O resultado da Taça das Casas não é postado. Cada membro vê o resultado na próxima vez que jogar.
settings-forget-channel = Parar de usar esse canal
settings-check = Conferir o teste
settings-language = As mensagens públicas ficam em **{ $language }**.
settings-no-language = O idioma segue as configurações do Discord de cada membro.
settings-footer = Para mudar uma configuração, use `/settings` de novo e escolha uma opção.
settings-hello = 🏆 O resultado da Taça das Casas vai ser postado aqui toda segunda-feira. Até lá, que tal um torneio?
settings-hello-button = Criar um torneio

preferences-title = ⚙️ Suas preferências
preferences-language = O que só você vê fica em **{ $language }**.
preferences-no-language = Eu uso o mesmo idioma do seu Discord.
preferences-footer = Para mudar alguma coisa, use `/preferences` de novo e escolha uma opção.
preferences-challenges =
    { $on ->
        [yes] Os membros **podem** desafiar você.
       *[no] Os membros **não podem** desafiar você. Você ainda pode desafiá-los e aceitar desafios abertos a qualquer pessoa.
    }
preferences-profile =
    { $on ->
        [yes] Seu perfil **aparece** nos servidores em que você jogou.
       *[no] Seu perfil está **oculto** para os outros.
    }

moderate-list = Ver bloqueios
moderate-blocked = 🚫 { $name } não pode mais jogar, apostar nem entrar nos rankings daqui. Os desafios que essa pessoa abriu aqui foram cancelados, e ela perde os cinturões e o cargo de campeão. Ela fica com as moedas e os lutadores.
moderate-unblocked = { $name } pode voltar a jogar aqui.
moderate-reset = { $name } perdeu os pontos dos rankings, os pontos da Taça das Casas e os cinturões deste servidor. Essa pessoa pode continuar jogando e fica com as moedas e tudo o que tem.
moderate-was-not-blocked = { $name } não estava na lista de bloqueios.
moderate-not-them = Você não pode bloquear sua própria conta nem um bot.
moderate-too-many = Este servidor já tem { $limit } membros bloqueados (o máximo). Desbloqueie alguém primeiro.
moderate-count =
    { $members ->
        [0] Ninguém está bloqueado aqui.
        [1] Há { $members } membro bloqueado aqui:
       *[other] Há { $members } membros bloqueados aqui:
    }
blocked = Os administradores deste servidor bloquearam você no jogo por aqui. Tudo o que é seu está a salvo, e você ainda pode jogar em outros servidores ou por DM.
settings-missing-bot = ⚠️ Este servidor tem meus comandos, mas eu não sou membro, então não consigo postar. [Me convide]({ $link }) e use `/setup` de novo.
settings-solo-play =
    { $solo_play ->
        [private] O jogo solo é **privado**.
       *[public] O jogo solo é **público**.
    }
preferences-next-day = Seu próximo dia começa { $when }.
preferences-why-the-time = Escolha sua hora e a cidade mais próxima. A partir de amanhã, suas moedas diárias, missões e enigma chegam à sua meia-noite. Sua sequência continua.
