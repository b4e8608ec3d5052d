puzzle-button = Tagesrätsel
puzzle-title = 🧩 Das Tagesrätsel
puzzle-champion = Champion ist { $name }: ⚔️ { $attack } ❤️ { $health }, mit Zaubern der Stärke { $powers }.
puzzle-task = Welcher Zauberer gewinnt dagegen am häufigsten? Du hast { $tries } Versuche. Deiner:
puzzle-try-it = Versuchen (noch { $left })
puzzle-try =
    { $build } gewinnt zu **{ $chance }** · { $hint ->
        [higher] ⬆️ mehr Angriff
        [lower] ⬇️ weniger Angriff
        [same] Angriff stimmt, andere Zauber
       *[best] der beste!
    }
puzzle-result = { $stars } Der beste ist { $build }, mit **{ $chance }**.
puzzle-streak = 🔥 Tag { $days } deiner Rätselserie. Der nächste Champion kommt { $when }.
puzzle-share = Teilen
puzzle-shared = 🧩 { $name } · Rätsel vom { $day } · { $squares } · 🔥 { $days }
puzzle-back-today = Du hast heute ein Konto gelöscht, dein nächstes Rätsel gibt es morgen.
puzzle-day-turned = 🌅 Ein neuer Tag hat begonnen, und mit ihm ein neues Rätsel.

title-puzzler = Rätselnase
title-scholar = Kluger Kopf
title-seer = Orakel
deed-puzzle = beendete Rätsel
deed-perfect_puzzle = Rätsel mit drei Sternen
quest-puzzle = Löse das Rätsel
