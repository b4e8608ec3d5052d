command-achievements = See what you are close to, and wear a title
achievements-button = Titles
achievements-title = 🎖️ Achievements: { $earned } of { $all }
achievements-wear = Wear a title
achievement-earned = 🎖️ { $name } earns the title **{ $title }** ({ $task }: { $times })
achievement-goal = **{ $title }** · { $task } · { $done }/{ $goal }
achievement-title =
    { $title ->
        [duelist] Duelist
        [spellslinger] Spellslinger
        [archmage] Archmage
        [underdog] Underdog
        [giantslayer] Giant Slayer
        [puzzler] Puzzler
        [scholar] Scholar
        [seer] Seer
        [catcher] Safe Hands
        [collector] Collector
        [lucky] Born Lucky
        [stargazer] Stargazer
        [mentor] Mentor
        [breeder] Force of Nature
        [trader] Fair Dealer
        [naturalist] Naturalist
        [professor] Professor
        [badgeholder] Badge Holder
        [globetrotter] Globetrotter
        [perfectionist] Perfectionist
        [tactician] Tactician
        [elite] Elite
        [gladiator] Gladiator
        [ironclad] Ironclad
        [captain] Captain
        [warlord] Warlord
        [champion] Champion
        [legend] Living Legend
        [regular] Regular
        [devoted] Devoted
       *[fixture] Part of the Furniture
    }
achievement-task =
    { $deed ->
        [duel_won] duels won
        [upset] duels won from under 25%
        [puzzle] puzzles finished
        [perfect_puzzle] three-star puzzles
        [caught] Pokémon caught
        [shiny] shinies caught
        [evolved] evolutions
        [traded] trades
        [full_region] full regions
        [gym_won] badges
        [perfect_gym] three-star gyms
        [match_won] matches won
        [league_rung] League trainers beaten
        [battle_won] battles won
        [war_won] wars won
        [tournament_won] tournaments won
       *[daily] days collected
    }
