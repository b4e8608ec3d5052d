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
raid-progress = Campanha { $campaign } · vilão { $number } de { $villains }
raid-built-for =
    { $count ->
        [1] feita para uma pessoa
       *[other] feita para umas { $count } pessoas
    }
raid-weakened = 🩹 A fortaleza ainda está danificada pela última tentativa de vocês.
raid-chance = 🎯 **Chance de vencer: { $chance }** (nas três frentes: { $all_three })
raid-pick-a-front = 👇 Escolha uma das três frentes. Cada uma mostra a chance de ser conquistada. Dá para pegar um lutador emprestado de graça.
raid-shift = { $before } → { $after }
raid-moved =
    { $front ->
        [gate] 📣 { $name } vai para o Portão: { $shift }
        [beast] 📣 { $name } encara a Fera: { $shift }
       *[tower] 📣 { $name } vai para a Torre: { $shift }
    }
raid-somebody = Alguém
raid-front-line = **{ $name } { $chance }** · { $fighters }
raid-nobody-here = ninguém ainda
raid-guest = { $name } (ajudante)
raid-unnamed =
    { $follows_names ->
        [yes] mais { $count }
       *[no]
            { $count ->
                [1] { $count } participante
               *[other] { $count } participantes
            }
    }
raid-range = { $least }–{ $most }
raid-gate-needs = { $foe } tem { $range } de força. Vocês somam { $brought }.
raid-beast-needs = { $foe } tem { $range } PS. Vocês tiram cerca de { $brought }.
raid-tower-needs =
    { $most ->
        [1] Vocês precisam de { $range } vitória contra { $foe }.
       *[other] Vocês precisam de { $range } vitórias contra { $foe }.
    }
raid-prizes = 🪙 Conquistem duas frentes, e cada participante ganha { $coins } moedas. As três valem { $most }.
raid-is-practice = 🎓 Esta reide é só treino, porque a de hoje já aconteceu aqui.
raid-practice-until = 🎓 A reide de hoje já aconteceu aqui, então atacar antes da hora vale só como treino. O novo dia começa { $when }.
raid-starts = ⏳ O ataque começa { $when }. Você não precisa estar online.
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
raid-your-move = Sua jogada mudou a chance de vencer a reide: **{ $shift }**
raid-had-one-today =
    { $is_today ->
        [yes] 🎓 Você já fez sua reide de hoje, então esta não vai dar prêmio. Mesmo assim você ajuda o grupo. O novo dia começa { $when }.
       *[no] 🎓 Você já fez sua reide de hoje, então fica sem prêmio se este ataque começar antes da hora. O novo dia começa { $when }.
    }
gate-foe = O gigante { $name }
gate-forge-one = 💡 Você pode mandar um guerreiro seu, se ele tiver mais de { $strength } de força. Forje um com `/warrior create` e depois aperte **Minha parte** na mensagem da reide.
gate-warning = ⚠️ Se preferir, você pode mandar um guerreiro seu. Aí todo mundo vê a força dele, e ele luta de verdade, então pode morrer.
gate-choose = Mandar meu guerreiro e mostrar a força dele
gate-pick = { $name }, força { $strength }
beast-foe = { $name } ({ $element })
beast-advice = 💡 Pokémon do tipo { $element } causam o dobro de dano nesta fera. Seus Pokémon não se machucam em uma reide.
beast-choose = Mandar um dos meus Pokémon
beast-pick = Mandar { $name } (cerca de { $damage } de dano)
tower-foe = { $name } ({ $build })
tower-advice = 💡 Seu bruxo tem { $build }. Todo bruxo tem um ponto fraco, então mexa nos menus e fique de olho na sua chance.
tower-pick = Mandar { $name } ({ $chance } de chance)

raid-already-open = Já tem uma reide aberta aqui, então mantive o horário dela. Ela começa { $when }.
raid-too-many-today = Você já abriu { $limit } reides hoje (o máximo). Ainda dá para entrar nas reides de outras pessoas.
raid-full = Esta reide já tem { $limit } participantes (o máximo).
raid-not-yours-to-start = Só quem abriu esta reide ou um administrador pode começar antes da hora. Ela começa automaticamente { $when }.
raid-nobody-yet = Ninguém entrou ainda. Escolha uma frente primeiro.
raid-fighter-gone = Não dá mais para mandar esse lutador. Escolha outro.
raid-long-over = Essa reide já acabou. Se você participou, ainda pode ver como foi com `/replay`.
raid-not-in = Você não participou desta reide, mas veja como foi.
raid-throw-for-raiders = Só quem participou desta reide tem um lançamento.
raid-no-throw-left = Você não tem nenhum lançamento sobrando aqui. É só um, e só na sua primeira reide do dia.

raid-begins = 📯 Soa a trombeta! { $raiders ->
        [1] Uma pessoa parte
       *[other] { $raiders } participantes partem
    } para o ataque. A chance de vencer é de **{ $chance }**.
raid-says = 💬 { $villain }: “{ $words }”
raid-verdict =
    { $is_won ->
        [yes] Vitória contra { $villain }!
       *[no] { $villain } mantém a fortaleza
    }
raid-outcome =
    { $fronts ->
        [0] **Vocês não conquistaram nenhuma frente.** A chance de vencer era de { $chance }.
        [1] **Vocês conquistaram uma frente, mas precisavam de duas.** A chance de vencer era de { $chance }.
        [2] **Vocês conquistaram duas frentes e venceram!** A chance de vencer era de { $chance }.
       *[3] **Vocês conquistaram as três frentes!** A chance de vencer era de { $chance }.
    }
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
raid-everyone-gets = 🪙 Cada participante ganha { $coins } moedas, se esta for sua primeira reide de hoje.
raid-everyone-throws = 🔴 Cada participante pode lançar uma Poké Bola em { $beast }, se esta for sua primeira reide de hoje!
raid-next-villain = 🗺️ A próxima reide vai ser contra { $villain }.
raid-campaign-won = 🏆 **Vocês venceram todos os { $villains } vilões!** Eles já estão tramando uma campanha mais difícil.
raid-returns = 🩹 Vocês danificaram a fortaleza, então vai ser mais fácil vencer { $villain } da próxima vez.
raid-was-practice = 🎓 Esta reide foi só treino, então não dá prêmio nem conta para a campanha.
raid-was-hasty = Ela aconteceu em menos de { $hours } horas, com menos da metade do grupo de sempre.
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
raid-paid-nothing = 🏰 Sua reide contra { $villain } contou para a campanha. Você já tinha feito outra naquele dia, então ficou sem prêmio.
raid-waiting = 🏰 A reide contra { $villain } começa { $when }. A chance de vencer é de { $chance }, e cada participante ajuda.
raid-throw-waiting = 🔴 Seu grupo derrubou uma fera em uma reide, e você ainda tem seu lançamento para tentar capturá-la.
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
raid-help = Em uma reide, todo mundo está do mesmo lado. A fortaleza do vilão tem três frentes: os guerreiros atacam o **Portão**, os Pokémon enfrentam a **Fera** e os bruxos sobem a **Torre**. Escolha uma frente com um toque e mude de ideia quantas vezes quiser até a hora do ataque.
raid-help-chance = O quanto é preciso para conquistar cada frente é segredo, mas fica entre os dois números que você vê. Por isso a chance é exata, e nunca cai quando mais alguém entra. Um lutador seu, bem escolhido, vale por uns dois emprestados. Até { $limit } membros podem entrar.
raid-help-prizes = Com duas frentes, vocês vencem a reide, e cada participante ganha { $coins } moedas. As três valem { $most }. Se a fera cair, cada participante tem um lançamento para tentar capturá-la. A cada dia, conta uma reide para você e uma para o seu servidor.
quest-raid = Entre em uma reide
cup-for-raid-rule = 🏰 Vencer uma reide: { $points } pontos, ou { $most } com as três frentes
title-raider = Linha de Frente
title-siegebreaker = Quebra-Muralhas
title-liberator = Voz da Liberdade
stat-raid_won = reides vencidas
stat-raid_all_three = reides vencidas nas três frentes
stat-campaign_won = vitórias contra o último vilão de uma campanha

villain-intro =
    { $number ->
        [0] **Grumbold** pôs um pedágio em cada estrada, e dois na ponte. É tão pão-duro que não reforçou nenhuma frente.
        [1] **Vespera**, a rainha das mariposas, roubou todas as lâmpadas do reino. Ela guarda tudo na **Torre**, que por isso é mais forte.
        [2] **Brannock**, o ferreiro, derreteu todas as colheres da cidade. Com elas, fez um **Portão** super-reforçado.
        [3] **Zizzle** roubou todos os bolos de aniversário para dar ao bichinho de estimação. Agora a **Fera** dela está enorme.
        [4] **Ossara**, a bibliotecária, prendeu todo mundo que atrasou um livro. Ela odeia porta batendo, então o **Portão** dela é bem fraquinho.
        [5] **Tock**, o relojoeiro, fez todo dia virar segunda-feira. Ele esqueceu de dar corda na **Fera**, que está fraca.
        [6] O chef **Marrow** proibiu todas as comidas, menos a sopa de jiló dele. A **Torre** está fraca, porque quem cuida dela tomou a sopa.
        [7] **Pomposa**, a diva, está segurando a mesma nota há nove dias. O **Portão** rachou, mas a **Torre** está mais forte do que nunca.
        [8] **Fenwick**, o advogado, processou o sol e ganhou. O **Portão** dele é reforçado com toneladas de papelada, mas a **Fera** é só uma estagiária.
        [9] **Glacia** congelou a piscina em pleno verão. A **Fera** dela adora o frio, mas a **Torre** está derretendo.
        [10] **Mirage** escondeu o pé esquerdo de todas as meias. A **Fera** é quase só fumaça, mas o **Portão**, infelizmente, é bem real.
       *[11] **Malgrath** contratou os outros onze e leu todos os relatórios. A fortaleza dele não tem ponto fraco.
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
