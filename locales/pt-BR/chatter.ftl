morning-greeting =
    { $number ->
        [0] Portas abertas e varinhas quentinhas, saindo do forno.
        [1] Alguém esqueceu a espada no feijão de novo.
        [2] Tem alguma coisa se mexendo na grama alta. Deve ser o vento. Tomara.
        [3] A arena foi varrida. Só não olhe debaixo do tapete.
        [4] A Taça das Casas foi polida. Por favor, parem de tomar suco nela.
        [5] As corujas voltaram, com pouca carta e muita fofoca.
       *[6] Os capitães viraram a noite bolando um plano infalível. Vá lá estragar tudo.
    }
visitor-entrance =
    { $number ->
        [0] { $name } mal chegou e já quer sentar na janelinha.
        [1] Tem alguma coisa escondida atrás da última mensagem. É { $name }!
        [2] { $name } sentiu o cheiro da marmita de alguém e veio filar a boia.
        [3] { $name } leu a conversa toda e tem umas verdades para dizer.
        [4] { $name } errou o caminho, mas jura que era um atalho.
        [5] { $name } está tirando um cochilo bem no meio do canal.
        [6] “Ô de casa!” Ninguém respondeu, mas { $name } já foi entrando.
       *[7] { $name } ouviu dizer que os melhores treinadores ficam aqui e veio ver se é verdade.
    }
