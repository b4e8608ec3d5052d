command-achievements = Sieh, was du fast geschafft hast, und trag einen Titel
achievements-button = Titel
achievements-title = 🎖️ Erfolge: { $earned } von { $all }
achievements-wear = Einen Titel tragen
achievement-earned = 🎖️ { $name } erhält den Titel **{ $title }** ({ $task }: { $times })
achievement-goal = **{ $title }** · { $task } · { $done }/{ $goal }
achievement-title =
    { $title ->
        [duelist] Flinker Stab
        [spellslinger] Zauberschleuder
        [archmage] Erzmagus
        [underdog] Geheimtipp
        [giantslayer] Riesenschreck
        [puzzler] Rätselnase
        [scholar] Kluger Kopf
        [seer] Orakel
        [catcher] Sichere Hand
        [collector] Sammelfieber
        [lucky] Glückspilz
        [stargazer] Sternenblick
        [mentor] Gute Schule
        [breeder] Naturgewalt
        [trader] Ehrliche Haut
        [naturalist] Naturtalent
        [professor] Koryphäe
        [badgeholder] Ordensbrust
        [globetrotter] Weit gereist
        [perfectionist] Makellos
        [tactician] Taktikfuchs
        [elite] Elite
        [gladiator] Stolz des Kolosseums
        [ironclad] Eisenhaut
        [captain] Am Ruder
        [warlord] Schlachtenglück
        [champion] Champion
        [legend] Lebende Legende
        [regular] Stammgast
        [devoted] Treue Seele
       *[fixture] Gehört zum Inventar
    }
achievement-task =
    { $deed ->
        [duel_won] Duellsiege
        [upset] Duellsiege bei unter 25 %
        [puzzle] beendete Rätsel
        [perfect_puzzle] Rätsel mit drei Sternen
        [caught] gefangene Pokémon
        [shiny] schillernde Fänge
        [evolved] Entwicklungen
        [traded] Tausche
        [full_region] volle Regionen
        [gym_won] Orden
        [perfect_gym] Arenen mit drei Sternen
        [match_won] Matchsiege
        [league_rung] besiegte Liga-Trainer
        [battle_won] Kampfsiege
        [war_won] Kriegssiege
        [tournament_won] Turniersiege
       *[daily] abgeholte Tage
    }
