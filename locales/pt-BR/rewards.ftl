## The puzzle

command-puzzle = Ache em quatro tentativas o bruxo que vence o campeão de hoje
puzzle-button = Enigma do dia
puzzle-title = 🧩 O enigma do dia
puzzle-champion = Quem defende o título é { $name }: ⚔️ { $attack } ❤️ { $health }, com feitiços de { $powers }.
puzzle-task = Que bruxo vence isso mais vezes? Você tem { $tries } tentativas. O seu:
puzzle-try-it =
    { $left ->
        [1] Tentar (resta { $left })
       *[other] Tentar (restam { $left })
    }
puzzle-try =
    { $build } vence **{ $chance }** · { $hint ->
        [higher] ⬆️ mais ataque
        [lower] ⬇️ menos ataque
        [same] ataque certo, outros feitiços
       *[best] o melhor!
    }
puzzle-result = { $stars } O melhor é { $build }, com **{ $chance }**.
puzzle-streak = 🔥 Dia { $days } da sua sequência de enigmas. O próximo chega { $when }.
puzzle-share = Compartilhar
puzzle-shared = 🧩 { $name } · enigma de { $day } · { $squares } · 🔥 { $days }
puzzle-back-today = Você apagou uma conta hoje, então seu próximo enigma é o de amanhã.

## Quests

quest-heading = 📜 **Missões de hoje**, a { coins } cada:
quest =
    { $deed ->
        [duel]
            { $times ->
                [1] Dispute um duelo
               *[other] Dispute { $times } duelos
            }
        [duel_won] Vença um duelo
        [puzzle] Termine o enigma
        [caught] Capture um Pokémon
        [wild] Vença ou capture { $times } Pokémon selvagens
        [gym_won] Vença um ginásio
        [match] Jogue uma partida
       *[clash] Lute na arena ou numa guerra
    }
quest-progress = { $task } ({ $done }/{ $goal })
quest-weekly = Esta semana: { $goal } missões, por { coins }
quest-done = 📜 { $name } recebe { coins } por uma missão: { $task }
quest-week-done = 🎉 Isso completa a missão da semana, e são mais { coins }!

## Achievements

command-achievements = Veja o que está perto de conseguir e use um título
achievements-button = Títulos
achievements-title = 🎖️ Conquistas: { $earned } de { $all }
achievements-wear = Usar um título
achievement-earned = 🎖️ { $name } ganha o título **{ $title }** ({ $task }: { $times })
achievement-goal = **{ $title }** · { $task } · { $done }/{ $goal }
title-worn = “{ $title }”
achievement-title =
    { $title ->
        [duelist] Duelista
        [spellslinger] Varinha Ligeira
        [archmage] Alta Magia
        [underdog] Zebra
        [giantslayer] Mata-Gigantes
        [puzzler] Quebra-Cuca
        [scholar] Crânio
        [seer] Vidente
        [catcher] Mão Firme
        [collector] Álbum Cheio
        [lucky] Pé-Quente
        [stargazer] Caça-Estrelas
        [mentor] Boa Escola
        [breeder] Força da Natureza
        [trader] Negócio Justo
        [naturalist] Naturalista
        [professor] Enciclopédia
        [badgeholder] Oito Insígnias
        [globetrotter] Pé na Estrada
        [perfectionist] Perfeccionista
        [tactician] Estrategista
        [elite] Elite
        [gladiator] Orgulho da Arena
        [ironclad] Pele de Ferro
        [captain] Comandante
        [warlord] Terror dos Exércitos
        [champion] Número Um
        [legend] Lenda Viva
        [regular] Figurinha Carimbada
        [devoted] Fiel
       *[fixture] Parte da Mobília
    }
achievement-task =
    { $deed ->
        [duel_won] duelos vencidos
        [upset] duelos vencidos com menos de 25%
        [puzzle] enigmas terminados
        [perfect_puzzle] enigmas de três estrelas
        [caught] Pokémon capturados
        [shiny] brilhantes capturados
        [evolved] evoluções
        [traded] trocas
        [full_region] regiões completas
        [gym_won] insígnias
        [perfect_gym] ginásios de três estrelas
        [match_won] partidas vencidas
        [league_rung] treinadores da Liga vencidos
        [battle_won] batalhas vencidas
        [war_won] guerras vencidas
        [tournament_won] torneios vencidos
       *[daily] dias coletados
    }

## The shop

command-shop = Gaste moedas em temas, títulos e iscas
shop-button = Loja
shop-heading = 🛍️ A loja
shop-browse = Ver outra coisa
shop-item =
    { $is_owned ->
        [yes] { $name } · seu
       *[no] { $name } · { coins }
    }
shop-theme =
    🎨 Tema { $theme ->
        [slate] Ardósia
        [forest] Floresta
        [ember] Brasa
        [ocean] Oceano
        [starlight] Estrelado
        [royal] Real
       *[midnight] Meia-Noite
    }
shop-title = 🎖️ Título “{ $title }”
shop-title-word =
    { $title ->
        [dabbler] Diletante
        [highroller] Tudo ou Nada
        [patron] Mecenas do Salão
        [tycoon] Magnata
       *[magnate] Nadando em Ouro
    }
shop-about-theme = Ele veste seu perfil e as imagens dos seus duelos, insígnias e partidas.
shop-about-title = Ele aparece sob o seu nome no perfil.
shop-purse = 🪙 Você tem { coins }.
shop-short = Você precisa de mais { coins }. As missões e o enigma pagam todo dia.
shop-buy = Comprar por { coins }
shop-use = Usar
shop-in-use = Em uso
shop-thanks = ✅ É seu, e já está em uso.
shop-purse-changed = Sua bolsa mudou desde que você olhou, então nada foi comprado.
lure-name = ✨ Isca brilhante
lure-about = Nos seus próximos { $uses } Pokémon selvagens, um em cada { $odds } é brilhante. Você tem o bastante para { $left }.
