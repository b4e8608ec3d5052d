puzzle-button = Énigme du jour
puzzle-title = 🧩 L’énigme du jour
puzzle-waiting = 🧩 L’énigme du jour t’attend.
puzzle-champion = Le champion du jour est { $name } : ⚔️ { $attack } d’attaque, ❤️ { $health } PV, sorts de puissance { $powers }.
puzzle-task = Crée le sorcier qui a le plus de chances de battre ce champion.
puzzle-try-it = Essayer (encore { $left })
puzzle-try =
    { $build } : **{ $chance }** de chances de gagner · { $hint ->
        [higher] ⬆️ mets plus d’attaque
        [lower] ⬇️ mets moins d’attaque
        [same] bonne attaque, essaie d’autres sorts
       *[best] c’est le meilleur sorcier !
    }
puzzle-result = { $stars } Le meilleur sorcier a { $build }. Il a **{ $chance }** de chances de gagner.
puzzle-streak = 🔥 Jour { $days } de ta série d’énigmes ! La prochaine énigme arrive { $when }.
puzzle-shared = 🧩 { $name } · énigme du { $day } · { $squares } · 🔥 jour { $days } de sa série
puzzle-back-today = Tu as effacé ton compte aujourd’hui, donc tu ne peux pas jouer à l’énigme avant demain.
puzzle-day-turned = 🌅 C’est un nouveau jour, alors voici une nouvelle énigme.

title-puzzler = Casse-Tête
title-scholar = Puits de Science
title-seer = Oracle
stat-puzzle = énigmes terminées
stat-perfect_puzzle = énigmes résolues avec 3 étoiles
quest-puzzle = Termine l’énigme
puzzle-draft = 🧙 Toi : { $points } · { $spells }
puzzle-build = { $attack } d’attaque, { regulation-style }
