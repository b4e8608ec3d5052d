## The puzzle

command-puzzle = Trouve en quatre essais le sorcier qui bat le champion du jour
puzzle-button = Énigme du jour
puzzle-title = 🧩 L’énigme du jour
puzzle-champion = Le titre est à { $name } : ⚔️ { $attack } ❤️ { $health }, avec des sorts de { $powers }.
puzzle-task = Quel sorcier l’emporte le plus souvent ? Tu as { $tries } essais. Le tien :
puzzle-try-it = Essayer (encore { $left })
puzzle-try =
    { $build } gagne à **{ $chance }** · { $hint ->
        [higher] ⬆️ plus d’attaque
        [lower] ⬇️ moins d’attaque
        [same] bonne attaque, autres sorts
       *[best] le meilleur !
    }
puzzle-result = { $stars } Le meilleur est { $build }, avec **{ $chance }**.
puzzle-streak = 🔥 Jour { $days } de ta série d’énigmes. La prochaine arrive { $when }.
puzzle-share = Partager
puzzle-shared = 🧩 { $name } · énigme du { $day } · { $squares } · 🔥 { $days }
puzzle-back-today = Tu as effacé un compte aujourd’hui : ta prochaine énigme sera celle de demain.

## Quests

quest-heading = 📜 **Quêtes du jour**, à { coins } chacune :
quest =
    { $deed ->
        [duel]
            { $times ->
                [one] Dispute un duel
               *[other] Dispute { $times } duels
            }
        [duel_won] Gagne un duel
        [puzzle] Termine l’énigme
        [caught] Capture un Pokémon
        [wild] Bats ou capture { $times } Pokémon sauvages
        [gym_won] Gagne une arène
        [match] Joue un match
       *[clash] Combats au colisée ou à la guerre
    }
quest-progress = { $task } ({ $done }/{ $goal })
quest-weekly = Cette semaine : { $goal } quêtes, pour { coins }
quest-done = 📜 { $name } reçoit { coins } pour une quête : { $task }
quest-week-done = 🎉 Voilà qui achève la quête de la semaine : { coins } de plus !

## Achievements

command-achievements = Vois ce qui est à ta portée, et porte un titre
achievements-button = Titres
achievements-title = 🎖️ Succès : { $earned } sur { $all }
achievements-wear = Porter un titre
achievement-earned = 🎖️ { $name } obtient le titre **{ $title }** ({ $task } : { $times })
achievement-goal = **{ $title }** · { $task } · { $done }/{ $goal }
title-worn = « { $title } »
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

## The shop

command-shop = Dépense tes pièces en thèmes, titres et leurres
shop-button = Boutique
shop-heading = 🛍️ La boutique
shop-browse = Voir autre chose
shop-item =
    { $is_owned ->
        [yes] { $name } · à toi
       *[no] { $name } · { coins }
    }
shop-theme =
    🎨 Thème { $theme ->
        [slate] Ardoise
        [forest] Forêt
        [ember] Braise
        [ocean] Océan
        [starlight] Étoilé
        [royal] Royal
       *[midnight] Minuit
    }
shop-title = 🎖️ Titre « { $title } »
shop-title-word =
    { $title ->
        [dabbler] Dilettante
        [highroller] Gros Jeu
        [patron] Mécène de la Salle
        [tycoon] Magnat
       *[magnate] Roule sur l’Or
    }
shop-about-theme = Il habille ton profil et les images de tes duels, badges et matchs.
shop-about-title = Il figure sous ton nom sur ton profil.
shop-purse = 🪙 Tu as { coins }.
shop-short = Il te manque { coins }. Les quêtes et l’énigme rapportent chaque jour.
shop-buy = Acheter pour { coins }
shop-use = Utiliser
shop-in-use = Utilisé
shop-thanks = ✅ C’est à toi, et déjà en service.
shop-purse-changed = Ta bourse a changé entre-temps, donc rien n’a été acheté.
lure-name = ✨ Leurre chromatique
lure-about = Sur tes { $uses } prochains Pokémon sauvages, un sur { $odds } sera chromatique. Il t’en reste pour { $left }.
