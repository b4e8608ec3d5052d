settings-title = ⚙️ Configurações deste servidor
settings-need-a-server = Isso é coisa de servidor, então faça por lá.
settings-betting =
    { $on ->
        [yes] As apostas estão **ligadas**.
       *[no] As apostas estão **desligadas**.
    }
settings-cap = A aposta máxima é de { coins }.
settings-tournaments =
    { $hosts ->
        [managers] **Só administradores** podem abrir um torneio.
       *[everyone] **Qualquer pessoa** pode abrir um torneio.
    }
settings-no-channel = A Taça das Casas é anunciada onde saíram os últimos pontos da semana.
settings-channel = A Taça das Casas é anunciada aqui: { $channel }.
settings-channel-tried = A Taça das Casas é anunciada aqui: { $channel }. Uma primeira mensagem está a caminho.
settings-channel-closed =
    { $cause ->
        [gone] ⚠️ Parei de postar, pois { $channel } sumiu ou foi trancado.
       *[forbidden] ⚠️ Parei de postar, pois { $channel } não me dá permissão. Libere Ver canal, Enviar mensagens, Inserir links e Anexar arquivos, e eu volto a postar.
    }
settings-cup-post-off = O resultado da Taça das Casas não é postado. Cada membro o vê na próxima jogada.
settings-switch-cup-post =
    { $is_on ->
        [yes] Parar de anunciar a taça
       *[no] Anunciar a taça
    }
settings-forget-channel = Esquecer o canal
settings-check = Chegou?
settings-language = O idioma é **{ $language }**.
settings-no-language = O idioma segue o Discord de cada membro.
settings-footer = Mude o que quiser com as opções do comando.
settings-hello = 🏆 A Taça das Casas será anunciada aqui toda segunda. Até lá, que tal um torneio?
settings-hello-button = Abrir um torneio

preferences-title = ⚙️ Suas preferências
preferences-challenges =
    { $on ->
        [yes] Os membros **podem** desafiar você.
       *[no] Os membros **não podem** desafiar você. Você ainda pode desafiá-los e aceitar desafios abertos.
    }
preferences-profile =
    { $on ->
        [yes] Seu perfil **aparece** nos servidores em que você jogou.
       *[no] Seu perfil está **oculto** para os outros.
    }

moderate-list = Ver bloqueios
moderate-blocked = 🚫 { $name } não pode mais jogar, apostar nem pontuar aqui, e suas ofertas abertas foram canceladas. O que possui fica intacto.
moderate-unblocked = { $name } pode voltar a jogar aqui.
moderate-was-not-blocked = { $name } não tinha bloqueio.
moderate-not-them = Você não pode bloquear a si nem a um bot.
moderate-too-many = Há { $limit } membros bloqueados aqui, que é o limite. Desbloqueie um primeiro.
moderate-count =
    { $members ->
        [0] Ninguém está bloqueado aqui.
        [1] Há { $members } membro bloqueado aqui:
       *[other] Há { $members } membros bloqueados aqui:
    }
blocked = Os administradores deste servidor bloquearam você no jogo. Tudo o que é seu está a salvo, e você pode jogar em outro servidor ou por mensagem direta.
