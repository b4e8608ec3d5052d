starter-title = 🌿 Escolha seu primeiro Pokémon
starter = O Professor Amieiro põe três Poké Bolas na bancada. “Vá em frente, eles não mordem. Muito.”
starter-unknown = O professor não tem esse Pokémon. Escolha um dos três.
poke-types = 🔥 vence 🍃 vence 💧 vence 🔥
poke-catch = Capturar
poke-resume = Continuar
poke-explore = Explorar
poke-gym = Ginásio
poke-map = Mapa
poke-nicknamed = { $name }, o { $species }
poke-busy = Você está no meio de uma luta. Termine primeiro.
region =
    { $region ->
        [1] Kanto
        [2] Johto
        [3] Hoenn
        [4] Sinnoh
        [5] Unova
        [6] Kalos
        [7] Alola
        [8] Galar
       *[9] Paldea
    }
tag-attack = { $sign }ATQ
tag-hp = { $sign }PS
poke-with-hp = { $name } ({ $hp }/{ $max })

## A fight

poke-struck =
    { $by } { $attack ->
        [Slam] DERRUBA
        [Tackle] ATROPELA
        [Punch] SOCA
        [Ember] CHAMUSCA
        [FireBlast] TORRA
        [FirePunch] QUEIMA
        [WaterGun] MOLHA
        [BubbleBeam] BOMBARDEIA
        [Waterfall] ENCHARCA
        [VineWhip] CHICOTEIA
        [RazorLeaf] CORTA
       *[SolarBeam] FRITA
    } { $target } e causa { $damage } de dano
poke-move =
    { $attack ->
        [Slam] Pancada
        [Tackle] Investida
        [Punch] Soco
        [Ember] Brasa
        [FireBlast] Rajada de Fogo
        [FirePunch] Soco de Fogo
        [WaterGun] Revólver d’Água
        [BubbleBeam] Jato de Bolhas
        [Waterfall] Cachoeira
        [VineWhip] Chicote de Vinha
        [RazorLeaf] Folha Navalha
       *[SolarBeam] Raio Solar
    }
poke-attack = { poke-move } { $least }–{ $most }{ $effect }
poke-turn = **Turno { $number }**
poke-weakened = 🔻 { $name } enfraquece: { $tag }
poke-faints = 💤 { $name } desmaia
poke-healed = 🧪 { $name } se cura por completo e ganha { $tag }
poke-ball-holds = 🔴 Balança… balança… clique! { $name } é seu.
poke-ball-fails = 🔴 Balança… { $name } escapa da bola!
poke-ran = 💨 Você foge em segurança.
poke-yours = seu
poke-auto = Auto
poke-potion = Poção ({ $potions })
poke-ball = Bola { $chance }% ({ $balls })
poke-hold-back = Pegar leve
poke-run = Fugir
poke-switch = Trocar de Pokémon
poke-send-out = Mandar { $pokemon }
poke-give-potion = Dar uma poção a…
poke-heal = Curar { $pokemon }
wild-appears = 🌿 Um { $name } selvagem apareceu!
wild-shiny-appears = ✨ Um { $name } BRILHANTE apareceu!
wild-shiny-caught = ✨ Você capturou um { $name } brilhante!
shiny-picture = Brilhante! Só um em cada cem é assim.
shiny-alt = Uma medalha reluzente por um { $name } brilhante.
wild-advice = Canse-o e depois jogue uma bola.
wild-beaten = 🌿 Você venceu um { $name } selvagem
wild-caught = 🎉 Você capturou { $name }!
wild-fled = 💨 Você fugiu de um { $name } selvagem
wild-lost = 💤 Um { $name } selvagem foi demais
release-question = **Sua equipe está cheia.** Seis podem viajar com você. Quem volta para a natureza?
release-choose = Escolha um para soltar
release-member = Soltar { $pokemon }
release-new = Soltar o novo { $pokemon }

## Gyms

gym-title = 🏟️ Ginásio { $gym } · Líder { $leader }
gym-opening = “{ $greeting }” **{ $leader }** manda { $pokemon }.
gym-lost = “{ $gloat }” O mesmo Pokémon vai estar esperando.
gym-deadlock = 🤝 Ninguém consegue fazer nem um arranhão, e a luta é suspensa.
gym-advice =
    { $has_room ->
        [yes] 💡 O Pokémon do ginásio é { $element }. Capture outro antes de tentar de novo, de preferência { $better }.
       *[no] 💡 O Pokémon do ginásio é { $element }. Ponha um { $better } na frente e deixe-o crescer em algumas lutas selvagens.
    }
gym-advice-alone = 💡 Um Pokémon sozinho costuma perder aqui. Capture outro primeiro.
gym-region-won = 🏅 Você tem as oito insígnias de { $done }, e as lendas de lá despertam: volte pelo mapa para encontrá-las. A estrada segue para **{ region }**.
gym-won =
    “{ $concession }”
    { $stars } Você ganha a **{ $badge }**!
gym-road-open = 🗺️ O caminho para o nível { $level } está aberto.
badge-gym = Ginásio { $gym }
badge-caption =
    { $turns ->
        [1] venceu { $leader } em { $turns } turno
       *[other] venceu { $leader } em { $turns } turnos
    }
badge-alt = A { $badge } do ginásio { $gym }, com { $stars } de 3 estrelas.
role-trainer = Treinador
role-lead = Pokémon da frente

## The map

map-title = 🗺️ { $name } · { region }, nível { $level }
map-walk =
    { $way ->
        [West] Oeste
        [North] Norte
        [South] Sul
       *[East] Leste
    }
map-out-of-balls = 🔴 Suas Poké Bolas acabaram. Toda cidade vende.
map-travel = Viajar para outra região
map-gym-not-found = Você ainda não achou o ginásio.
map-signpost = Seguir a placa
map-signpost-points =
    🪧 A placa aponta para o { $way ->
        [West] **oeste**
        [North] **norte**
        [South] **sul**
       *[East] **leste**
    }.
map-start = 🧢 Aqui está você. O ginásio fica em algum lugar no escuro.
map-city = 🏥 Uma cidade! O hospital é grátis, e a loja está aberta.
map-gym = 🏟️ O ginásio! **{ $leader }** espera lá dentro com um Pokémon { $element }. Depois de entrar, não dá para fugir.
map-hospital = Hospital
map-to-city = Cidade
store-buy =
    { $item ->
        [potion] Comprar poção ({ coins })
       *[ball] Comprar bola ({ coins })
    }
news-found =
    { $item ->
        [potion] 🎁 Algo brilha na grama: uma poção!
       *[ball] 🎁 Algo brilha na grama: uma Poké Bola!
    }
news-bought =
    { $item ->
        [potion] 🛍️ Você compra uma poção.
       *[ball] 🛍️ Você compra uma Poké Bola.
    }
news-treated =
    { $free_ball ->
        [yes] ✨ Todos estão novos em folha, e a enfermeira ainda te dá uma Poké Bola.
       *[no] ✨ Todos estão novos em folha.
    }
news-retrained = 💪 “Estão todos só o pó.” A enfermeira treina sua equipe até ela poder lutar de novo.
news-mauled = 🩹 Sem ninguém para te proteger, { $name } causa { $damage } de dano em você e vai embora.
news-blackout = 🏠 Você apaga e acorda no início, com todos curados e { coins } a menos.
news-paid-capped = 🪙 Você ganha { coins }: a aventura paga até { $limit } por dia.
news-buffed = 🔺 { $name } ganha { $tag }
news-grew = 🌱 { $name } cresce com as vitórias: { $tag }
news-evolved = 🔺 Ele se cura por completo e ganha { $tags }
news-stayed = { $name } fica como está. Se mudar de ideia, olhe na sua equipe.
news-arrived = 🧭 Você está em { region }, e os Pokémon daqui andam pela grama.
news-released = 👋 { $name } olha para trás uma vez e some na grama alta.
met-coin-giver =
    { $person ->
        [0] Um pescador aposta que você não adivinha o que ele pescou. “Uma bota”, você diz.
        [1] Você ajuda uma artista de rua a perseguir o chapéu ladeira abaixo.
       *[2] Um topógrafo perdido fica radiante ao saber onde é o norte.
    }
met-coins = 🧑 { met-coin-giver } Você recebe { coins }.
met-thanks = 🧑 { met-coin-giver } Você recebe um muito obrigado, pois já ganhou as { coins } de hoje.
met-potion =
    🧑 { $person ->
        [0] “Que carinha abatida”, diz a avó de alguém.
        [1] Uma enfermeira de folga não consegue se conter.
       *[2] Um herborista quer uma opinião sincera sobre a receita nova.
    } Você recebe uma poção.
met-ball =
    🧑 { $person ->
        [0] Um malabarista desiste das cinco e volta para as quatro.
        [1] Uma treinadora aposentada conta a vida inteira. Você fica até o fim.
       *[2] Um garotinho faz questão de trocar: seu cadarço pelo tesouro dele.
    } Você recebe uma Poké Bola.
met-damage =
    🧑 { $person ->
        [0] Um ciclista toca a campainha logo depois de te acertar.
        [1] “Elas são mansinhas”, diz o apicultor.
       *[2] Um lutador fica muito, muito feliz em te conhecer.
    } Você sofre { $damage } de dano.

## Evolution

evolution-ready = 🌟 O quê? { $name } está brilhando!
evolution-into = Evoluir { $name } para { $species }
evolution-decline = Agora não
evolution-title = 🌟 { $from } evoluiu para { $to }!
evolution-picture = Evolução!
evolution-alt = { $from } vira { $to }, num clarão de luz.

## The party and the Pokédex

nickname-given = ✏️ Seu { $species } agora atende por { $name }.
nickname-unknown = Ninguém na sua equipe se chama “{ $name }”.
nickname-suggestion = { $place }. { $name }

party-button = Equipe
party-title = 🎒 Equipe de { $name } ({ $count } de { $limit })
party-bonus = { $bonus } de dano
party-stats = nível { $level } · { $hp }/{ $max } PS
party-evolves-in =
    { $wins ->
        [0] pode evoluir
        [1] evolui em { $wins } vitória
       *[other] evolui em { $wins } vitórias
    }
party-traded = treinador original: { $name }
party-evolve = Evoluir…
party-footer = Dê nomes com `/nickname` e negocie com `/trade`.
party-lead = na frente
party-change-lead = Mudar quem vai na frente
party-lead-with = Pôr { $pokemon } na frente
party-fainted = 💤 Sua equipe inteira desmaiou. O hospital é grátis.
party-worn-out = 🩹 Sua equipe está esgotada. O hospital a põe em forma de graça.
pokedex-button = Pokédex
pokedex-title = 📕 Pokédex de { $name }
pokedex-count = Capturas: **{ $caught } de { $all }**
pokedex-region = { region } ({ $caught }/{ $all })
pokedex-choose = Outra região
pokedex-reward = Pegue todos e ganhe { coins }.
pokedex-full = 🏅 Completa!
pokedex-completed = 📕 { $name } capturou todos os Pokémon de { region } e ganha { coins }!
pokedex-missing =
    { $is_due ->
        [yes] 🌿 **Agora na grama de { region }:**
       *[no] 🔒 **Em { region }, depois do ginásio { $gym }:**
    }
pokedex-missing-anywhere = 🌿 **Na grama:**
pokedex-caught = 🔴 **Capturados:**
pokedex-footer = Vistos: { $seen } · Capturados: { $caught }

## Elsewhere in the hall

stars-board = Estrelas
stars-board-title = ⭐ Mais estrelas de ginásio
stars-board-way-in = Vença um ginásio para entrar no ranking.
poke-step-first = 🌿 Escolha um inicial e capture seu primeiro Pokémon.
poke-step-fight = 🌿 Você está no meio de uma luta Pokémon.
poke-step-hospital = 🌿 Sua equipe precisa de um hospital.
poke-step-gym = 🌿 O ginásio está à sua espera.
poke-step-explore = 🌿 Explore o mapa para achar o ginásio.
poke-panel = Pokémon
poke-badges =
    { $badges ->
        [1] { $badges } insígnia
       *[other] { $badges } insígnias
    }
poke-gym-stars =
    { $stars ->
        [1] estrela
       *[other] estrelas
    }
poke-species-caught =
    { $caught ->
        [1] { $caught } espécie
       *[other] { $caught } espécies
    }
poke-summary = 🌿 Pokémon: { poke-badges }, { $stars } { poke-gym-stars } · { poke-species-caught }
poke-summary-led = { poke-summary }, com { $name } à frente
poke-help-title = 🌿 A aventura Pokémon
poke-help = Ande pelo mapa na névoa, capture uma equipe de até seis e vença o ginásio para subir de nível. { poke-types }, com o dobro de dano.
poke-help-catching = **Capturar:** quanto mais fraco ele estiver, melhor a bola funciona. **Pegar leve** nunca o nocauteia. O **Auto** luta por você e para quando vale a pena jogar a bola.
poke-help-growing = **Crescer:** um Pokémon que segue vencendo ganha bônus e, com o tempo, evolui. Poções e ginásios também dão bônus. As penalidades ficam do mesmo jeito, e as cidades curam de graça.
poke-help-together = **Em grupo:** `/match` põe três dos seus contra os de um membro, ou contra a Liga. Com `/trade`, vai um e vem outro.
poke-help-stars = **Estrelas:** vença um ginásio com um Pokémon e sem poção para ⭐⭐⭐, ou com dois para ⭐⭐.
lure-name = ✨ Isca brilhante
lure-about = Nos seus próximos { $uses } Pokémon selvagens, um em cada { $odds } é brilhante. Você tem o bastante para { $left }.

title-catcher = Mão Firme
title-collector = Álbum Cheio
title-lucky = Pé-Quente
title-stargazer = Caça-Estrelas
title-mentor = Boa Escola
title-breeder = Força da Natureza
title-trader = Negócio Justo
title-naturalist = Naturalista
title-professor = Enciclopédia
title-badgeholder = Oito Insígnias
title-globetrotter = Pé na Estrada
title-perfectionist = Perfeccionista
deed-caught = Pokémon capturados
deed-shiny = brilhantes capturados
deed-evolved = evoluções
deed-traded = trocas
deed-full_region = regiões completas
deed-gym_won = insígnias
deed-perfect_gym = ginásios de três estrelas
quest-caught = Capture um Pokémon
quest-wild = Vença ou capture { $times } Pokémon selvagens
quest-gym-won = Vença um ginásio
feat-gym = ginásio
feat-gym-rule = 🏟️ seu primeiro ginásio vencido: { $points } por estrela
