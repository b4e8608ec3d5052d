starter-title = 🌿 Escolha { -seu } primeir{ -o } { -creature }
starter = { -professor } põe três { -balls } na bancada. “Vá em frente, { -ele }s não mordem. Muito.”
poke-types = 🔥 Fogo vence 🍃 Planta, 🍃 Planta vence 💧 Água e 💧 Água vence 🔥 Fogo
poke-catch = Capturar
poke-resume = Continuar
poke-explore = Explorar
poke-gym = Ginásio
poke-map = Mapa
poke-nicknamed = { $name }, { -o } { $species }
poke-busy = Você está no meio de uma luta. Termine essa luta primeiro.
region =
    { $region ->
        [1] { -region-1 }
        [2] { -region-2 }
        [3] { -region-3 }
        [4] { -region-4 }
        [5] { -region-5 }
        [6] { -region-6 }
        [7] { -region-7 }
        [8] { -region-8 }
       *[9] { -region-9 }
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
poke-attack =
    { $halves ->
        [4] { poke-move }: { $least }–{ $most } (forte!)
        [1] { poke-move }: { $least }–{ $most } (fraco)
       *[other] { poke-move }: { $least }–{ $most }
    }
poke-turn = **Turno { $number }**
poke-weakened = 🔻 { $name } fica mais frac{ -o }: { $tag }
poke-faints = 💤 { $name } desmaia
poke-healed = 🧪 { $name } recupera todos os PS e ganha um bônus: { $tag }
poke-ball-holds = { ball-emoji } Balança… balança… clique! { $name } é { -seu }.
poke-ball-fails = { ball-emoji } Balança… { $name } escapa { -do-ball }!
poke-ran = 💨 Você foge em segurança.
poke-yours = { -seu }
poke-auto = Auto
poke-ball = { -Ball } { $chance }% ({ $balls })
poke-hold-back = Pegar leve (sem nocaute)
poke-run = Fugir
poke-send-out = Colocar { $pokemon } em campo
poke-give-potion = Dar uma poção a…
poke-heal = Curar { $pokemon }
wild-appears = 🌿 { -Um } { $name } selvagem apareceu!
wild-shiny-appears = ✨ { -Um } { $name } BRILHANTE apareceu!
wild-shiny-caught = ✨ Você capturou { -um } { $name } brilhante!
wild-advice = Baixe os PS d{ -ele } e lance { -um-ball }. A % é a sua chance de capturar.
wild-beaten = 🌿 Você venceu { -um } { $name } selvagem
wild-caught = 🎉 Você capturou { $name }!
wild-fled = 💨 Você fugiu de { -um } { $name } selvagem
wild-lost = 💤 Você perdeu para { -um } { $name } selvagem
release-question = Sua equipe está cheia! Qual { -creature } vai para o rancho? { -Ele } continua sendo { -seu }, mas não pode voltar nesta jornada.
release-choose = Escolha quem vai para o rancho
release-member = Para o rancho: { $pokemon }
release-new = Para o rancho: { $pokemon } (recém-capturad{ -o })

## Gyms

gym-title = 🏟️ Ginásio { $gym } · Líder { $leader }
gym-opening = “{ $greeting }” **{ $leader }** coloca { $pokemon } em campo.
gym-lost = “{ $gloat }” Você vai enfrentar { -o } mesm{ -o } { -creature } quando tentar de novo.
gym-deadlock = 🤝 Nenhum dos lados consegue causar dano, então o ginásio encerra a luta.
gym-advice =
    { $has_room ->
        [yes] 💡 { -O } { -creature } do ginásio é do tipo { $element }. Capture { -um } do tipo { $better } antes de tentar de novo.
       *[no] 💡 { -O } { -creature } do ginásio é do tipo { $element }. Comece com { -um } do tipo { $better } e treine um pouco contra { -creatures } selvagens.
    }
gym-advice-alone = 💡 É difícil vencer o ginásio com { -um } { -creature } só. Capture outr{ -o } primeiro.
gym-won =
    “{ $concession }”
    { $stars } Você ganha a **{ $badge }**!
gym-road-open = 🗺️ Você desbloqueou o nível { $level }!
badge-alt = A { $badge } do ginásio { $gym }, com { $stars } de 3 estrelas.
role-trainer = Treinador

## The map

map-title = 🗺️ { $name } · { region }, nível { $level }
map-walk =
    { $way ->
        [West] Oeste
        [North] Norte
        [South] Sul
       *[East] Leste
    }
map-out-of-balls = { ball-emoji } { -Seus-balls } acabaram. Você pode comprar mais em qualquer cidade.
map-gym-not-found = Você ainda não achou o ginásio.
map-signpost = Seguir a placa
map-signpost-points =
    🪧 A placa aponta para o { $way ->
        [West] **oeste**
        [North] **norte**
        [South] **sul**
       *[East] **leste**
    }.
map-start = ☁️ O ginásio está escondido em algum lugar sob as nuvens.
map-city = 🏥 Uma cidade! Cure sua equipe de graça no hospital ou compre poções e { -balls }.
map-gym = 🏟️ Você achou o ginásio! **{ $leader }**, líder do ginásio, espera lá dentro com { -um } { -creature } do tipo { $element }. Não dá para fugir de uma luta de ginásio.
element =
    { $element ->
        [Fire] Fogo
        [Water] Água
       *[Grass] Planta
    }
rarity =
    { $rarity ->
        [rare] 💎 Rar{ -o }
        [uncommon] 🔷 Incomum
       *[common] ⚪ Comum
    }
poke-new = (nov{ -o }!)
poke-never-caught = 🆕 Você nunca capturou { -este } { -creature }!
news-restocked =
    { $balls ->
        [1] { ball-emoji } Você compra { -um-ball } na cidade.
       *[other] { ball-emoji } Você compra { $balls } { -balls } na cidade.
    }
news-sent-to-the-ranch = 🏡 { $name } vai para o seu rancho.
map-restock =
    { $balls ->
        [1] { -Ball } por { coins }
       *[other] { $balls } { -balls } por { coins }
    }
map-legend = 🧢 você · 🏠 início · ☁️ inexplorado · 🌿 { -creature } selvagem · 🏥 cidade · 🏟️ ginásio
poke-bag = 🧢 Você: { $hp }/{ $max } PS · 🧪 poções: { $potions } · { ball-emoji } { -Balls }: { $balls } · 🪙 moedas: { $purse }
poke-more = Outros ataques, trocar, poções ({ $potions })
poke-auto-explained = O modo Auto escolhe os ataques por você.
poke-time-to-throw =
    { $is_precious ->
        [yes] É uma boa hora de lançar { -um-ball }! O modo Auto faz isso por você.
       *[no] É uma boa hora de lançar { -um-ball }! Se preferir nocautear, aperte Auto.
    }
poke-tags-explained = +ATQ e -ATQ mudam o dano de { -um } { -creature }. +PS e -PS mudam o máximo de PS (pontos de saúde) d{ -ele }.
poke-log-is-older = Você já seguiu em frente depois dessa luta. Ainda dá para revê-la com `/replay`.
news-boosts = 🔺 Bônus: { $boosts }
map-hospital = Hospital
map-to-city = Cidade
store-buy =
    { $item ->
        [potion] Poção por { coins }
       *[ball] { -Ball } por { coins }
    }
news-found =
    { $item ->
        [potion] 🎁 Algo brilha na grama. Você acha uma poção!
       *[ball] 🎁 Algo brilha na grama. Você acha { -um-ball }!
    }
news-bought =
    { $item ->
        [potion] 🛍️ Você compra uma poção.
       *[ball] 🛍️ Você compra { -um-ball }.
    }
news-treated =
    { $free_ball ->
        [yes] ✨ Todo mundo recuperou todos os PS, e a enfermeira te dá { -um-ball } de graça.
       *[no] ✨ Todo mundo recuperou todos os PS.
    }
news-retrained = 💪 “Vocês estão só o pó.” A enfermeira treina { -seu }s { -creatures } até { -ele }s ficarem fortes de novo.
news-mauled = 🩹 Não sobrou { -nenhum } { -creature } para te proteger! { $name } causa { $damage } de dano em você e vai embora.
news-blackout = 🏠 Você desmaia e perde { coins }. Depois acorda no início do mapa, com todo mundo curado.
news-paid-capped = 🪙 Você ganha { coins }. A aventura com { -creatures } só paga até { $limit } moedas por dia.
news-buffed = { $name } { $tag }
news-grew = 🌱 { $name } ficou mais forte com as vitórias: { $tag }
news-evolved = 🔺 { -Seu } { -creature } recupera todos os PS e ganha bônus: { $tags }
news-stayed = { $name } não evoluiu. Se você mudar de ideia, abra `/party`.
news-arrived = 🧭 Você chegou a { region }! Agora vai encontrar { -o }s { -creatures } selvagens desta região.
news-released = 👋 { $name } olha para trás uma vez e some na grama alta.
met-coin-giver =
    { $person ->
        [0] Um pescador aposta que você não adivinha o que ele pescou. “Uma bota”, você diz.
        [1] Você ajuda uma artista de rua a perseguir o chapéu ladeira abaixo.
       *[2] Um cartógrafo perdido fica radiante ao saber onde é o norte.
    }
met-coins = 🧑 { met-coin-giver } Você recebe { coins }.
met-thanks = 🧑 { met-coin-giver } Você só recebe um “valeu”, porque já chegou ao limite de { coins } por dia na aventura.
met-potion =
    🧑 { $person ->
        [0] “Que carinha abatida”, diz a avó de alguém.
        [1] Uma enfermeira de folga não consegue se conter.
       *[2] Um herborista quer uma opinião sincera sobre a receita nova.
    } Você recebe uma poção.
met-ball =
    🧑 { $person ->
        [0] Um malabarista desiste de usar cinco bolas e volta para quatro.
        [1] Uma treinadora aposentada conta a vida inteira. Você fica até o fim.
       *[2] Um garotinho faz questão de trocar: seu cadarço pelo tesouro dele.
    } Você recebe { -um-ball }.
met-damage =
    🧑 { $person ->
        [0] Um ciclista toca a campainha logo depois de te acertar.
        [1] “Elas são mansinhas”, diz o apicultor.
       *[2] Um lutador fica muito, muito feliz em te conhecer.
    } Você sofre { $damage } de dano.

## Evolution

evolution-ready = 🌟 O quê? { $name } está pront{ -o } para evoluir!
evolution-into = Evoluir { $name } para { $species }
evolution-decline = Agora não
evolution-title = 🌟 { $from } evoluiu para { $to }!

## The party and the book

nickname-given = ✏️ { -Seu } { $species } agora se chama { $name }.
nickname-unknown = Você não tem { -nenhum } { -creature } chamad{ -o } “{ $name }” na sua equipe.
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
party-traded = treinad{ -o } primeiro por { $name }
party-evolve = Evoluir…
party-footer = Dê apelidos { -aos } { -seu }s { -creatures } com `/nickname` ou faça trocas com `/trade`.
party-lead = luta primeiro
party-change-lead = Escolha quem luta primeiro
party-lead-with = Começar com { $pokemon }
party-fainted = 💤 Tod{ -o }s { -o }s { -seu }s { -creatures } desmaiaram. O hospital cura tod{ -o }s de graça.
party-worn-out = 🩹 { -Seu }s { -creatures } foram enfraquecid{ -o }s vezes demais. O hospital deixa tod{ -o }s fortes de novo, de graça.
pokedex-button = { -Book }
pokedex-title = 📕 { -Book } de { $name }
pokedex-count = Capturas: **{ $caught } de { $all }**
pokedex-region = { region } ({ $caught }/{ $all })
pokedex-choose = Ver outra região
pokedex-reward = Capture tod{ -o }s para ganhar { coins }.
pokedex-full = 🏅 Coleção completa!
pokedex-completed = 📕 { $name } capturou tod{ -o }s { -o }s { -creatures } de { region } e ganha { coins }!
pokedex-caught = { ball-emoji } **Capturad{ -o }s:**
pokedex-out-today = 🌿 **Aparecem hoje:**
pokedex-other-days = 📅 **Aparecem em outros dias:**
pokedex-rare = 💎 **Rar{ -o }s:**
pokedex-more = e mais { $count }
pokedex-todays-rare =
    { $is_caught ->
        [yes] 💎 { -Seu } { -creature } rar{ -o } de hoje é { $name }. Vale a pena capturar mais { -um } para trocar.
       *[no] 💎 { -Seu } { -creature } rar{ -o } de hoje é { $name }! Procure por { -ele } em qualquer região.
    }
pokedex-footer = Vist{ -o }s em todas as regiões: { $seen }. Capturad{ -o }s: { $caught }. As evoluções aparecem quando você tem { $badges } insígnias em uma região.

## Elsewhere in the hall

stars-board = Estrelas
stars-board-title = ⭐ Mais estrelas de ginásio
stars-board-way-in = Vença um ginásio para entrar no ranking.
poke-panel = { -Creatures }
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
poke-summary = 🌿 { -Creatures }: { poke-badges }, { $stars } { poke-gym-stars } · { poke-species-caught }
poke-summary-led = { poke-summary }, com { $name } à frente
poke-help-title = 🌿 A aventura com { -creatures }
poke-help = Explore o mapa, capture até 6 { -creatures } e vença o ginásio para passar de nível. { poke-types }. Os ataques especiais do tipo com vantagem causam o dobro de dano.
poke-help-catching = **Capturar:** quanto menos PS { -um } { -creature } selvagem tiver, mais fácil é capturá-l{ -o }. **Pegar leve** ataca sem nocautear. O modo **Auto** luta por você e faz uma pausa quando é uma boa hora de lançar { -um-ball }.
poke-help-growing = **Ficar mais forte:** vitórias, poções e ginásios dão bônus { -aos } { -seu }s { -creatures } (+ATQ aumenta o dano, +PS aumenta os PS máximos). Golpes inimigos podem enfraquecê-l{ -o }s (-ATQ, -PS). Os dois efeitos são permanentes. Continue vencendo para evoluir, e cure sua equipe de graça nas cidades.
poke-help-together = **Com amigos:** `/match` é uma partida de 3 contra 3 com um membro ou com os treinadores do computador, na Liga. Com `/trade`, você troca { -creatures } com um membro.
poke-help-stars = **Estrelas:** toda vitória em ginásio vale ⭐. Vença com { -um } { -creature } só e sem poções para ganhar ⭐⭐, ou ⭐⭐⭐ se { -ele } ainda tiver metade dos PS.
poke-help-journeys = **Jornadas:** ganhe as 8 insígnias de uma região para entrar no Hall da Fama dela. Depois comece uma nova jornada em outra região, com um só parceiro. Tod{ -o }s { -o }s { -seu }s outr{ -o }s { -creatures } moram no seu `/ranch`.
title-halloffamer = Celebridade
stat-journey = jornadas concluídas
lure-name = ✨ Isca brilhante
lure-about = Cada { -um } d{ -o }s { -seu }s próxim{ -o }s { $uses } { -creatures } selvagens tem 1 chance em { $odds } de ser brilhante. Usos restantes: { $left }.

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
stat-caught = { -creatures } capturad{ -o }s
stat-shiny = { -creatures } brilhantes capturad{ -o }s
stat-evolved = { -creatures } evoluíd{ -o }s
stat-traded = trocas feitas
stat-full_region = regiões completas { -no-book }
stat-gym_won = insígnias conquistadas
stat-perfect_gym = ginásios vencidos com 3 estrelas
quest-caught = Capture { -um } { -creature }
