duel-help-rivals = {"**"}Rivais:** Todo dia chega um novo rival e mostra o bruxo dele. Ache uma estratégia que vença, com quantas tentativas quiser, para aprender o livro de feitiços dele.
rivals-button = Rivais
rival-step = 🎭 Seu duelo contra { $name } espera por você.
rival-title = 🎭 Rival { $number } de { $all }: { $name }
rival-greeting =
    { $rival ->
        [pip] “É meu primeiro duelo também! De que lado da varinha sai o feitiço?”
        [marina] “Não tenho pressa. Água mole em pedra dura… e você nem é pedra.”
        [twins] “A gente conta como um bruxo só.” “Conferimos as regras.” “Duas vezes.”
        [percival] “Planejei este duelo em quatro etapas. Você perde na terceira.”
        [cinder] “Sentiu cheiro de queimado? Relaxa, é só a sua manga.”
        [dizzy] “Dá para parar de rodar? Ah, não. Sou eu.”
        [brunhild] “Tem bruxo que estuda anos. Eu só arranjei uma varinha mais pesada.”
        [melissa] “Minhas abelhas são mansinhas. Bom, três em cada quatro.”
        [nemo] “Estou aqui atrás de você desde terça.”
        [boris] “O QUÊ? NÃO, ESTA É A MINHA VOZ DE BIBLIOTECA.”
        [halley] “Só acerto um feitiço a cada 76 anos. Adivinha que dia é hoje.”
       *[ambrosia] “Sabe esses livros que você coleciona? Escrevi todos. Hoje tem prova.”
    }
rival-wins =
    { $rival ->
        [pip] “Ganhei? Espera só até eu contar pra minha mãe!”
        [marina] “A maré não está pra peixe. Volte na próxima.”
        [twins] “Esse feitiço foi meu.” “Foi meu!” “Tá bom, foi nosso.”
        [percival] “Rigorosamente dentro do cronograma.”
        [cinder] “Põe um gelinho que passa.”
        [dizzy] “Acertei você? Eu estava mirando nas suas outras três cópias.”
        [brunhild] “Varinha mais pesada. Fica a dica.”
        [melissa] “Mel é ótimo para o inchaço. Por acaso, eu vendo o pote.”
        [nemo] “Você não me viu chegar. Nem ficar. Nem ir embora.”
        [boris] “BOA LUTA! POR QUE VOCÊ ESTÁ TAPANDO OS OUVIDOS?”
        [halley] “Já que está vendo estrelas, faça um pedido.”
       *[ambrosia] “Você pulou um capítulo. Ficou de recuperação.”
    }
rival-loses =
    { $rival ->
        [pip] “Ah, então é desse lado que sai. Valeu!”
        [marina] “Paciência. Até o mar recua duas vezes por dia.”
        [twins] “A culpa é sua, está na cara.” “Mas a nossa cara é a mesma!”
        [percival] “Ao que parece, havia uma quinta etapa.”
        [cinder] “Fazia anos que eu não levava um balde de água fria. Até que gostei.”
        [dizzy] “Olha, o chão! Eu estava mesmo procurando.”
        [brunhild] “Hum. Acho que vou testar um desses livros. São pesados?”
        [melissa] “As abelhas foram com a sua cara. Normalmente elas vão na cara.”
        [nemo] “Você me viu? Nunca fizeram nada tão bonito por mim.”
        [boris] “…ah. Parabéns.”
        [halley] “Valeu a viagem. Até a próxima órbita.”
       *[ambrosia] “Não tenho mais nada para ensinar a você. Que raiva. Que maravilha.”
    }
rival-tomorrow = ⏳ Você já venceu o rival de hoje. Você encontra { $name } { $when }.
rival-fight = Lutar
rival-beaten = 🏅 Você vence { $name } e ganha { coins }!
rival-not-beaten = 💥 Você perde para { $name }, mas pode tentar de novo agora mesmo.
rival-new-book = 📕 Você aprendeu um livro novo! { $book }
title-grandmaster = Varinha Mestra
title-nemesis = Pedra no Sapato
stat-rival_beaten = vitórias contra rivais
secret-build-button = Minha estratégia secreta
secret-build-title = 🤫 Estratégia secreta: { $name }
secret-build-explained = Seu bruxo usa isto em torneios, cinturões, rivais e reides.
secret-build-unchosen = 🎲 Enquanto você não escolher, recebe uma boa estratégia surpresa a cada vez.
secret-build-surprise = Me surpreenda
secret-build-waiting = 🤫 Outras pessoas já viram sua estratégia secreta. Escolha outra.
secret-build-exposed = Outras pessoas viram esta estratégia em uma luta. Você pode mantê-la, mas uma nova é mais difícil de vencer.
rival-side =
    { $hits ->
        [1] { $name }: { $build } · vence com um golpe
       *[other] { $name }: { $build } · vence com uns { $hits } golpes
    }
rival-chance = 🎯 Sua chance com feitiços { regulation-style }: **{ $chance }**
rival-lesson = 💡 Tente precisar de menos golpes que o rival. No empate, quem tem menos vida ataca primeiro e vence.
rival-hint = Tentar algo melhor ({ $attack } de ataque)
rival-again = Tentar de novo
