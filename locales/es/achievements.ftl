command-achievements = Mira qué tienes cerca y luce un título
achievements-button = Títulos
achievements-title = 🎖️ Logros: { $earned } de { $all }
achievements-wear = Lucir un título
achievement-earned = 🎖️ { $name } consigue el título **{ $title }** ({ $task }: { $times })
achievement-goal = **{ $title }** · { $task } · { $done }/{ $goal }
achievement-title =
    { $title ->
        [duelist] Duelista
        [spellslinger] Varita Veloz
        [archmage] Alta Magia
        [underdog] La Sorpresa
        [giantslayer] Matagigantes
        [puzzler] Rompecabezas
        [scholar] Eminencia
        [seer] Vidente
        [catcher] Mano Firme
        [collector] Coleccionista
        [lucky] Buena Estrella
        [stargazer] Cazaestrellas
        [mentor] Buena Escuela
        [breeder] Fuerza de la Naturaleza
        [trader] Trato Justo
        [naturalist] Naturalista
        [professor] Enciclopedia
        [badgeholder] Medallista
        [globetrotter] Trotamundos
        [perfectionist] Perfeccionista
        [tactician] Estratega
        [elite] Élite
        [gladiator] Orgullo de la Arena
        [ironclad] Piel de Hierro
        [captain] Voz de Mando
        [warlord] Azote de Ejércitos
        [champion] Número Uno
        [legend] Leyenda Viva
        [regular] Habitual
        [devoted] Incondicional
       *[fixture] Parte del Mobiliario
    }
achievement-task =
    { $deed ->
        [duel_won] duelos ganados
        [upset] duelos ganados con menos del 25 %
        [puzzle] acertijos terminados
        [perfect_puzzle] acertijos de tres estrellas
        [caught] Pokémon capturados
        [shiny] variocolores capturados
        [evolved] evoluciones
        [traded] intercambios
        [full_region] regiones completas
        [gym_won] medallas
        [perfect_gym] gimnasios de tres estrellas
        [match_won] combates ganados
        [league_rung] rivales de la Liga vencidos
        [battle_won] batallas ganadas
        [war_won] guerras ganadas
        [tournament_won] torneos ganados
       *[daily] días recogidos
    }
