morning-greeting =
    { $number ->
        [0] Portas abertas e varinhas quentinhas, saindo do forno.
        [1] Alguém esqueceu a espada no feijão de novo.
        [2] Tem uma moita dando risada. Deve ser o vento. Tomara.
        [3] A arena foi varrida. Só não olhe debaixo do tapete.
        [4] A taça está brilhando. Por favor, parem de tomar suco nela.
        [5] Duelem baixinho, que as armaduras ainda estão dormindo.
        [6] Todo vilão tem um plano infalível. Vá lá estragar tudo.
        [7] O enigma do dia se acha mais esperto que você. Vai deixar?
        [8] Previsão para hoje: nublado, com pancadas isoladas de bola de fogo.
        [9] Bruxos, favor tirar o coelho do chapéu antes do duelo.
        [10] Nossos guerreiros não têm medo de nada. A não ser que a barata voe.
        [11] Procura-se escudo invisível. Visto pela última vez: nunca.
        [12] Quer treinar captura? Seu pão de queijo está fugindo.
        [13] Aviso aos vilões: risada maligna só depois das dez. Regra do condomínio.
       *[14] Se você ainda é um sapo, dê um pulinho na recepção.
    }
visitor-entrance =
    { $number ->
        [0] { $name } mal chegou e já quer sentar na janelinha.
        [1] Tem alguma coisa escondida atrás da última mensagem. É { $name }!
        [2] { $name } leu a conversa toda e tem umas verdades para dizer.
        [3] { $name } sentiu o cheiro da marmita de alguém e veio filar a boia.
        [4] { $name } errou o caminho, mas jura que era um atalho.
        [5] { $name } está tirando um cochilo bem no meio do canal.
        [6] “Ô de casa!” Ninguém respondeu, mas { $name } já foi entrando.
        [7] { $name } ouviu dizer que aqui só tem craque, e continua procurando.
        [8] { $name } só vai ficar cinco minutinhos. Trouxe três malas.
        [9] Quem pediu pizza? { $name } trouxe a caixa vazia e prefere não tocar no assunto.
        [10] { $name } ensaiou a entrada triunfal a semana inteira, e você nem olhou.
        [11] { $name } só vai para a cama se alguém contar uma historinha.
        [12] { $name } perdeu a hora e quer saber se ainda tem café da manhã.
        [13] { $name } veio de bigode falso. Finja que o disfarce funcionou.
        [14] { $name } só veio pela senha do wi-fi.
        [15] Chegou encomenda! É { $name }, que já estourou todo o plástico-bolha.
        [16] { $name } nem se mexe, para ver se passa por emoji.
        [17] { $name } achou que ia ter festa aqui. Rápido, alguém dança!
        [18] { $name } veio fiscalizar o canal. Todo mundo fingindo que trabalha!
        [19] { $name } passou uma hora empurrando a porta. Estava escrito “Puxe”.
        [20] O mágico esperava um coelho, mas quem saiu da cartola foi { $name }.
        [21] { $name } está na lista de convidados, sim. Lá no fim. Em giz de cera.
        [22] { $name } está brincando de esconde-esconde e perdendo de goleada.
        [23] { $name } está digitando… digitando… digitando… “Oi.”
        [24] { $name } devia estar na aula de matemática. Você não viu nada.
        [25] Arrastamos o sofá e achamos duas meias, uma tampinha e { $name }.
        [26] { $name } surge de uma misteriosa nuvem de fumaça, tossindo sem parar.
        [27] { $name } passou no teste “Não sou um robô”. Na nona tentativa.
        [28] { $name } trouxe a própria trilha sonora. Pena que é a musiquinha do gás.
        [29] { $name } veio se esconder do grupo da família.
        [30] Sai da frente! { $name } vem aí num carrinho de supermercado, e sem freio.
        [31] { $name } está distribuindo autógrafos, você querendo ou não.
        [32] { $name } ouviu alguém abrir um salgadinho a três servidores de distância.
        [33] { $name } voltou do futuro e está se segurando para não dar spoiler.
        [34] { $name } seguiu um mapa do tesouro até aqui. Pelo jeito, o tesouro é você.
        [35] { $name } está com 1% de bateria e paquerando o seu carregador.
        [36] { $name } veio passar as férias aqui. O anúncio dizia “vista para o mar”.
        [37] { $name } quer virar ADM e até já comprou um apito.
        [38] Plantão urgente: { $name } chegou. E agora, a previsão do tempo.
        [39] { $name } quer deixar bem claro que o vaso já estava quebrado.
        [40] { $name } se despediu aos prantos e já voltou. Esqueceu o guarda-chuva.
        [41] { $name } veio de longe só para contar a piada do pavê, e esqueceu o final.
        [42] { $name } procura um arqui-inimigo. Você está livre às terças?
        [43] { $name } aceitou todos os cookies e veio buscar, com um copo de leite.
       *[44] Rola a tela mais devagar, que { $name } enjoa!
    }
