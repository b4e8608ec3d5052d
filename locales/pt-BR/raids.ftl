raids-name = Reides
raids-about = Duas vezes por semana, eu abro uma reide neste canal. Os membros têm um dia para entrar, e depois atacam juntos a fortaleza de um vilão.
raid-button = Reide
raid-next = Próxima reide
raid-join = Entrar na reide
raid-my-part = Minha parte
raid-everyone = A parte de cada um
raid-attack-now = Atacar agora
raid-campaign = Campanha
raid-throw = Capturar a fera
raid-borrow = Usar um emprestado
raid-front =
    { $front ->
        [gate] Portão
        [beast] Fera
       *[tower] Torre
    }
raid-move-to =
    { $front ->
        [gate] Mudar para o Portão
        [beast] Mudar para a Fera
       *[tower] Mudar para a Torre
    }

raid-title = 🏰 Reide: { $villain }
raid-chance = 🎯 Chance de vencer: **{ $chance }**
raid-moved =
    { $front ->
        [gate] 📣 { $name } vai para o Portão.
        [beast] 📣 { $name } encara a Fera.
       *[tower] 📣 { $name } vai para a Torre.
    }
raid-somebody = Alguém
raid-guest = { $name } (ajudante)
raid-gate-needs = { $foe } tem { $need } de força. Vocês somam { $brought }, com os ajudantes.
raid-beast-needs = { $foe } tem { $need } PS. Vocês tiram cerca de { $brought }.
raid-tower-needs =
    { $usual ->
        [1] Vocês precisam de { $need } vitória contra { $foe }.
       *[other] Vocês precisam de { $need } vitórias contra { $foe }.
    }
raid-starts = ⏳ O ataque começa { $when }.
raid-closed = Esta reide já terminou.
raid-deserted = Ninguém apareceu, então { $villain } teve uma noite tranquila. Vocês não perderam nada.

raid-you-are-at =
    { $front ->
        [gate] Você está no Portão
        [beast] Você vai encarar a Fera
       *[tower] Você está na Torre
    }
raid-fighter =
    { $is_lent ->
        [yes] { $name } (emprestado)
       *[no] { $name }
    }
raid-gate-sends = Você vai mandar { $name }, com { $strength } de força.
raid-beast-sends = Você vai mandar { $name }, que causa cerca de { $damage } de dano.
raid-tower-sends = Você vai mandar { $name }, que tem { $chance } de chance de vencer o duelo.
raid-had-one-today = Você já lutou em uma reide hoje, então esta não dá prêmio. Mesmo assim, você ajuda.
gate-foe = O gigante { $name }
gate-forge-one = 💡 Forje um guerreiro com mais de { $strength } de força para mandar no lugar.
gate-warning = ⚠️ Se você mandar seu guerreiro, todo mundo vê a força dele, e ele pode morrer.
gate-choose = Mandar meu guerreiro e mostrar a força dele
gate-pick = { $name }, força { $strength }
beast-foe = { $name } ({ $element })
beast-advice = 💡 O tipo { $element } causa o dobro de dano aqui.
beast-choose = Mandar { -um } d{ -o }s { -meus } { -creatures }
beast-pick = Mandar { $name } (cerca de { $damage } de dano)
tower-foe = { $name } ({ $build })
tower-advice = 💡 Este bruxo tem { $build }.
tower-pick = Mandar { $name } ({ $chance } de chance)

raid-already-open = Já tem uma reide aberta aqui, então mantive o horário dela. Ela começa { $when }.
raid-full = Esta reide já tem { $limit } participantes (o máximo).
raid-not-yours-to-start = Só quem abriu esta reide ou um administrador pode começar antes da hora. Ela começa automaticamente { $when }.
raid-fighter-gone = Não dá mais para mandar esse lutador. Escolha outro.
raid-long-over = Essa reide já acabou. Se você participou, ainda pode ver como foi com `/replay`.
raid-not-in = Você não participou desta reide, mas veja como foi.
raid-throw-for-raiders = Só quem participou desta reide tem um lançamento.
raid-no-throw-left = Você não tem nenhum lançamento sobrando aqui. É só um, e só na sua primeira reide do dia.

raid-begins = 📯 Soa a trombeta! { $raiders ->
        [1] Uma pessoa parte
       *[other] { $raiders } combatentes partem
    } para o ataque. A chance de vencer é de **{ $chance }**.
raid-says = 💬 { $villain }: “{ $words }”
raid-verdict =
    { $is_won ->
        [yes] Vitória contra { $villain }!
       *[no] { $villain } mantém a fortaleza
    }
raid-victory = ★ Vitória
raid-defeat = Derrota
raid-outcome = 🎯 A chance de vocês era de { $chance }.
raid-chapter = **{ $name }:** { $told }
raid-a-raider = alguém do grupo
raid-story-empty =
    { $front ->
        [gate] Ninguém bateu no portão, então { $foe } tirou um cochilo.
        [beast] Ninguém veio brincar com { $foe }.
       *[tower] Ninguém subiu a escada, então { $foe } terminou as palavras cruzadas.
    }
raid-gate-taken =
    { $fallen ->
        [0] { $foe } tinha { $need } de força, e { $hero } derrubou o gigante logo no primeiro golpe.
        [1] { $foe } tinha { $need } de força. Um guerreiro caiu para enfraquecer o gigante, e aí { $hero } abriu caminho.
       *[other] { $foe } tinha { $need } de força. { $fallen } guerreiros caíram para enfraquecer o gigante, e aí { $hero } abriu caminho.
    }
raid-gate-held =
    { $fallen ->
        [1] { $foe } tinha { $need } de força. Um guerreiro caiu, e o gigante continuou de pé, com { $left } de força.
       *[other] { $foe } tinha { $need } de força. { $fallen } guerreiros caíram, e o gigante continuou de pé, com { $left } de força.
    }
raid-beast-taken = { $foe } chegou rugindo com { $need } PS e desabou quando { $hero } acertou o último golpe.
raid-beast-held = { $foe } chegou rugindo com { $need } PS e resistiu com { $left }.
raid-tower-taken =
    { $need ->
        [1] { $foe } não podia perder nem um duelo, e aí { $hero } subiu a escada.
       *[other] Foram { $need } vitórias para derrubar { $foe }, e { $hero } conseguiu a última.
    }
raid-tower-held = { $foe } continua lá em cima. Os bruxos de vocês venceram { $wins } de { $duels }, mas precisavam vencer { $need }.
raid-turning-won =
    { $front ->
        [gate] ⭐ A virada foi no Portão, onde { $hero } brilhou. A chance ali era de { $chance }.
        [beast] ⭐ A virada foi na luta contra a Fera, onde { $hero } brilhou. A chance ali era de { $chance }.
       *[tower] ⭐ A virada foi na Torre, onde { $hero } brilhou. A chance ali era de { $chance }.
    }
raid-turning-lost =
    { $front ->
        [gate] ⭐ A virada foi no Portão, onde a chance de { $chance } não bastou.
        [beast] ⭐ A virada foi na luta contra a Fera, onde a chance de { $chance } não bastou.
       *[tower] ⭐ A virada foi na Torre, onde a chance de { $chance } não bastou.
    }
raid-everyone-gets = 🪙 Cada participante ganha { $coins } moedas.
raid-everyone-throws = { ball-emoji } Cada participante pode tentar capturar { $beast }!
raid-next-villain = 🗺️ A próxima reide vai ser contra { $villain }.
raid-campaign-won = 🏆 **Vocês venceram todos os { $villains } vilões!** Eles já estão tramando uma campanha mais difícil.
raid-returns = 🩹 Vocês danificaram a fortaleza, então vai ser mais fácil vencer { $villain } da próxima vez.
raid-gate-part =
    { $strength ->
        [0] { $name }: encontrou o portão já aberto
       *[other] { $name }: lutou com { $strength } de força
    }
raid-beast-part = { $name }: causou { $damage } de dano
raid-tower-part =
    { $wins ->
        [0] { $name }: perdeu o duelo
       *[other] { $name }: venceu o duelo
    }
raid-star-means = A estrela marca o golpe que conquistou uma frente.
gate-already-open = O gigante já tinha caído, então { $name } entrou passeando, sem nenhum arranhão.
gate-broken = O portão está aberto! { $name } ainda tem { $left } de força.
gate-came-home =
    { $strength ->
        [0] 🪦 { $name } caiu no Portão.
       *[other] ⚔️ { $name } voltou do Portão com { $strength } de força.
    }
gate-worn = Isso enfraquece o gigante: { $giant } cai de { $before } para { $after } de força.
beast-strike = { $name } acerta { $beast } e causa { $damage } de dano.

raid-paid = 🏰 Seu grupo venceu { $villain } na reide! Você ganhou { $coins } moedas.
raid-replaced = 🏰 { $name } não pode mais ir à reide, então um guerreiro emprestado vai no lugar.
raid-lost = 🏰 { $villain } resistiu à sua reide. Você pode ver sua luta com `/replay`.
raid-paid-nothing = 🏰 Sua reide contra { $villain } terminou. Você já tinha feito outra naquele dia, então ficou sem prêmio.
raid-waiting = 🏰 A reide contra { $villain } começa { $when }.
raid-throw-waiting = { ball-emoji } Seu grupo derrubou uma fera em uma reide, e você ainda tem seu lançamento para tentar capturá-la.
morning-raid =
    { $is_won ->
        [yes] 🏰 Reide de ontem contra { $villain }: vitória
       *[no] 🏰 Reide de ontem contra { $villain }: derrota
    }
raid-campaign-title = 🗺️ Campanha { $number }
raid-record = Reides vencidas: **{ $wins }** · perdidas: **{ $losses }** · vencidas nas três frentes: **{ $all_three }**
raid-fastest = 🏆 A campanha mais rápida de vocês levou { $raids } reides.
raid-campaign-rules = Cada vitória leva ao próximo vilão. Se vocês perderem, o mesmo vilão volta mais fraco. Vençam todos os { $villains }, e começa uma campanha mais difícil. Só conta uma reide por dia.
raid-help-title = 🏰 Reides
raid-help = Em uma reide, todo mundo está do mesmo lado. A fortaleza do vilão tem três frentes: os guerreiros atacam o **Portão**, { -o }s { -creatures } enfrentam a **Fera** e os bruxos sobem a **Torre**. Escolha uma frente com um toque e mude de ideia quantas vezes quiser até a hora do ataque.
raid-help-chance = O quanto é preciso para conquistar cada frente é segredo, mas fica entre os dois números que você vê. Por isso a chance é exata, e nunca cai quando mais alguém entra. Um lutador seu, bem escolhido, vale por uns dois emprestados. Até { $limit } membros podem entrar.
raid-help-prizes = Uma vitória dá { $coins } moedas a cada participante, ou { $most } se as três frentes caírem. Se a fera cair, cada participante pode tentar capturá-la. Só uma reide por dia te dá prêmio.
title-raider = Linha de Frente
title-siegebreaker = Quebra-Muralhas
title-liberator = Voz da Liberdade
stat-raid_won = reides vencidas
stat-raid_all_three = reides vencidas nas três frentes
stat-campaign_won = vitórias contra o último vilão de uma campanha

villain-intro =
    { $number ->
        [0] **Grumbold** pôs um pedágio em cada estrada, e dois na ponte.
        [1] **Vespera**, a rainha das mariposas, roubou todas as lâmpadas do reino.
        [2] **Brannock**, o ferreiro, derreteu todas as colheres da cidade.
        [3] **Zizzle** roubou todos os bolos de aniversário para dar ao bichinho de estimação.
        [4] **Ossara**, a bibliotecária, prendeu todo mundo que atrasou um livro.
        [5] **Tock**, o relojoeiro, fez todo dia virar segunda-feira.
        [6] O chef **Marrow** proibiu todas as comidas, menos a sopa de jiló dele.
        [7] **Pomposa**, a diva, está segurando a mesma nota há nove dias.
        [8] **Fenwick**, o advogado, processou o sol e ganhou.
        [9] **Glacia** congelou a piscina em pleno verão.
        [10] **Mirage** escondeu o pé esquerdo de todas as meias.
       *[11] **Malgrath** contratou os outros onze e leu todos os relatórios.
    }
villain-taunts =
    { $number ->
        [0] Atacar custa três moedas por cabeça. E não tenho troco!
        [1] Ah, vocês trouxeram tochas. Que gentileza. Como… brilham.
        [2] Quarenta mil colheres nesse portão. E nenhuma colher de chá para vocês.
        [3] Ele não morde! O Fofucho só quer brincar. Com os ossos de vocês.
        [4] Shhh! Isto aqui é uma fortaleza.
        [5] Quatro minutos de atraso. A derrota de vocês estava marcada para as sete.
        [6] Oba, chegou o delivery de ingredientes!
        [7] Uma plateia! Tranquem as portas, vou cantar desde o começo.
        [8] Ao atacar esta muralha, vocês declaram que leram e aceitam os termos de uso.
        [9] Podem entrar. Mas já aviso: é uma fria.
        [10] Estou aqui. Não, aqui. Têm certeza de que este castelo é o meu?
       *[11] Onze patetas eu mandei. Tudo eu nesta fortaleza, tudo eu!
    }
villain-beaten =
    { $number ->
        [0] Tá bom, fiquem com a fortaleza! Mas a saída é cobrada à parte.
        [1] Aquilo é o sol? É a maior lâmpada que eu já… espera por mim!
        [2] Garfos. Eu devia ter usado garfos.
        [3] Seus brutos! Vem, Fofucho. Segunda a gente começa a dieta.
        [4] Vocês têm catorze dias para devolver esta vitória.
        [5] Terça? Não. Não! Eu não estou pronto para a terça!
        [6] Faltou sal. Foi só isso. Só faltou sal!
        [7] Eu morri! Morriii! Calma, ainda faltam seis estrofes.
        [8] Protesto! Protesto? Alô?
        [9] Não estou chorando. Estou descongelando.
        [10] Rá! Vocês só acertaram a minha ilusão. Ai. Não, era eu mesmo.
       *[11] Trabalho em grupo, e todo mundo fez a sua parte? Isso não estava nos relatórios.
    }
villain-gloats =
    { $number ->
        [0] Vão fugir? Essa estrada também tem pedágio.
        [1] Hora de apagar a luz, crianças. As tochas ficam comigo.
        [2] Nem amassou! Boa sorte tomando sopa com a mão.
        [3] Quem é o monstrinho da mamãe? É você! É você, sim!
        [4] Favor fugir em silêncio e em ordem alfabética.
        [5] Bem no horário. Até segunda. É sempre segunda.
        [6] Vocês ainda estão muito crus. Voltem para a panela!
        [7] Vão embora antes do bis? Que horror. Que horroooor!
        [8] O boleto dos arranhões na muralha chega amanhã.
        [9] Ué, bateu um frio na barriga?
        [10] Vocês lutaram bravamente contra aquele arbusto.
       *[11] Era só isso? Eu nem levantei da cadeira.
    }
raid-last-call = 📯 Última chamada! O ataque começa { $when }. Participantes até agora: { $raiders }
morning-next-raid = 🏰 Reide contra { $villain }: { $when }
raid-needs-raiders =
    { $count ->
        [1] 👥 Basta uma pessoa, com dois ajudantes.
       *[other] 👥 Vocês precisam de umas **{ $count }** pessoas.
    }
raid-raiders = 👥 Participantes: **{ $count }** de { $expected }
raid-bring-friends = 👥 Ainda falta gente. Chame seus amigos!
raid-starts-if =
    { $count ->
        [1] ⏳ O ataque começa { $when }, se alguém tiver entrado.
       *[other] ⏳ O ataque começa { $when }, se { $count } tiverem entrado.
    }
raid-needs-more =
    { $count ->
        [1] Falta mais uma pessoa para atacar antes.
       *[other] Faltam mais { $count } pessoas para atacar antes.
    }
raid-had-todays = A reide de hoje já aconteceu, então esta é a de amanhã. Ela só pode começar { $when }.
raid-may-attack = Já tem gente suficiente, então você pode começar antes.
raid-rule-plain = Conquistem duas frentes quaisquer para vencer.
raid-rule-any-one = Basta conquistar uma frente para vencer.
raid-rule-all-three = Vocês precisam conquistar as três frentes.
raid-rule-needs =
    { $front ->
        [beast] Vocês precisam vencer a **Fera** e conquistar mais uma frente.
       *[tower] Vocês precisam conquistar a **Torre** e mais uma frente.
    }
raid-rule-double =
    { $front ->
        [gate] Conquistem o **Portão** ou as outras duas frentes.
        [beast] Vençam a **Fera** ou conquistem as outras duas frentes.
       *[tower] Conquistem a **Torre** ou as outras duas frentes.
    }
raid-rule-closed =
    { $front ->
        [gate] O **Portão** está lacrado. Conquistem as outras duas frentes.
       *[tower] A **Torre** está lacrada. Conquistem as outras duas frentes.
    }
raid-rule-narrow =
    { $count ->
        [1] Conquistem duas frentes. Só o guerreiro mais forte passa pelo **Portão**.
       *[other] Conquistem duas frentes. Só os { $count } guerreiros mais fortes passam pelo **Portão**.
    }
raid-rule-huddle = Conquistem duas frentes. Com { $count } guerreiros juntos no **Portão**, o gigante perde metade da força.
raid-rule-repeats = Conquistem duas frentes. { -Um } segund{ -o } { -creature } do mesmo tipo causa só metade do dano.
raid-scouted =
    { $strength ->
        [weak] 🔭 O batedor voltou! **{ $front }**: mais fácil do que a gente temia.
        [strong] 🔭 O batedor voltou! **{ $front }**: mais difícil do que a gente esperava.
       *[usual] 🔭 O batedor voltou! **{ $front }**: mais ou menos como a gente pensava.
    }
raid-front-taken = ✅ { $name }: quem finaliza é { $hero }
raid-shut-out = { $name }: não coube no Portão e ficou a salvo
raid-help-timing = Cada vilão tem uma regra que muda o melhor plano. Na metade da espera, um batedor revela a força real de uma frente, e você ainda pode mudar. Não precisa estar online no ataque. Ele só acontece antes se a maioria das pessoas esperadas já entrou.
raid-need =
    { $is_known ->
        [yes] { $usual }
       *[no] talvez { $usual }
    }
raid-needs-help = precisa de ajuda
raid-too-risky = É arriscado demais atacar antes. Espere ter 50% de chance ou os { $count } participantes.
