champion-button = Meu campeão
champion-mark = 🌟 Seu campeão
champion-title = 🌟 { $name }, seu campeão
champion-explained = Seu campeão enfrenta os rivais e é sua primeira opção nos cinturões e torneios. Quanto mais ataque, menos vida. Você pode mudar de ideia quando quiser.
champion-footer = Você conhece { $known } dos { $all } livros de feitiços. Vença os rivais para aprender mais. Para mudar o nome do seu campeão, use `/wizard champion name:`.
champion-use = Usar nos meus duelos
duel-help-rivals = **Rivais:** são doze, e cada um mostra o bruxo que vai usar. Monte seu campeão para vencer todos, com uma luta por dia, e aprenda os livros de feitiços deles.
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
       *[ambrosia] “Você pulou um capítulo. A recuperação é amanhã.”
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
rival-returns = Da última vez você perdeu para { $name }, e hoje vai encarar um plano novo:
rival-teaches = 📕 Vença para aprender o livro de **feitiços { regulation-style }** e ganhar { coins }.
rival-pays = 🪙 Vença para ganhar { coins }.
rival-tomorrow = ⏳ Você já fez a luta de hoje. Dá para lutar de novo { $when }.
rival-your-champion = Seu campeão, { $name }:
rival-advice = Conte de quantos golpes cada lado precisa para vencer. Quem tem menos vida ataca primeiro. Você vê sua chance depois da luta.
rival-fight = Lutar
rival-next = Próxima luta
rival-beaten = 🏅 Você vence { $name } e ganha { coins }!
rival-not-beaten = 💥 Você perde para { $name }. Amanhã tem revanche, contra um plano novo.
rival-new-book = 📕 Você aprendeu um livro novo! { $book }
rival-your-chance = 📊 Seu campeão tinha **{ $chance }** de chance.
rival-best-choice = 🎯 Você montou o melhor campeão possível!
rival-better-choice = 💡 A melhor escolha tinha **{ $chance }** de chance: { $build }.
title-grandmaster = Varinha Mestra
title-nemesis = Pedra no Sapato
stat-rival_beaten = vitórias contra rivais
