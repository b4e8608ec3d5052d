command-achievements = Vois ce qui est à ta portée, et porte un titre
achievements-button = Titres
achievements-title = 🎖️ Succès : { $earned } sur { $all }
achievements-wear = Porter un titre
achievement-earned = 🎖️ { $name } obtient le titre **{ $title }** ({ $task } : { $times })
achievement-goal = **{ $title }** · { $task } · { $done }/{ $goal }
achievement-title =
    { $title ->
        [duelist] Duelliste
        [spellslinger] Fine Baguette
        [archmage] Archimage
        [underdog] Outsider
        [giantslayer] Terreur des Géants
        [puzzler] Casse-Tête
        [scholar] Puits de Science
        [seer] Oracle
        [catcher] Main Sûre
        [collector] Belle Collection
        [lucky] Bonne Étoile
        [stargazer] Astronome
        [mentor] Mentor
        [breeder] Force de la Nature
        [trader] Donnant-Donnant
        [naturalist] Naturaliste
        [professor] Sommité
        [badgeholder] Huit Badges
        [globetrotter] Globe-trotteur
        [perfectionist] Perfectionniste
        [tactician] Stratège
        [elite] Élite
        [gladiator] Fierté du Colisée
        [ironclad] Peau de Fer
        [captain] Capitaine
        [warlord] Foudre de Guerre
        [champion] Numéro Un
        [legend] Légende Vivante
        [regular] Fidèle
        [devoted] Pilier
       *[fixture] Fait Partie des Meubles
    }
achievement-task =
    { $deed ->
        [duel_won] duels gagnés
        [upset] duels gagnés à moins de 25 %
        [puzzle] énigmes terminées
        [perfect_puzzle] énigmes à trois étoiles
        [caught] Pokémon capturés
        [shiny] chromatiques capturés
        [evolved] évolutions
        [traded] échanges
        [full_region] régions complètes
        [gym_won] badges
        [perfect_gym] arènes à trois étoiles
        [match_won] matchs gagnés
        [league_rung] dresseurs de la Ligue battus
        [battle_won] batailles gagnées
        [war_won] guerres gagnées
        [tournament_won] tournois gagnés
       *[daily] jours récupérés
    }
