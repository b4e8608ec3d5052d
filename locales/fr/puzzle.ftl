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
puzzle-day-turned = 🌅 Un nouveau jour a commencé, et avec lui une nouvelle énigme.

title-puzzler = Casse-Tête
title-scholar = Puits de Science
title-seer = Oracle
deed-puzzle = énigmes terminées
deed-perfect_puzzle = énigmes à trois étoiles
quest-puzzle = Termine l’énigme
