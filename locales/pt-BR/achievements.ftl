command-achievements = Veja o que está perto de conseguir e use um título
achievements-button = Títulos
achievements-title = 🎖️ Conquistas: { $earned } de { $all }
achievements-wear = Usar um título
achievement-earned = 🎖️ { $name } ganha o título **{ $title }** ({ $task }: { $times })
achievement-goal = **{ $title }** · { $task } · { $done }/{ $goal }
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
