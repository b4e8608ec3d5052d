puzzle-button = Tagesrätsel
puzzle-title = 🧩 Das Tagesrätsel
puzzle-waiting = 🧩 Das Tagesrätsel wartet auf dich.
puzzle-champion = Der heutige Champion ist { $name }: ⚔️ { $attack } Angriff, ❤️ { $health } KP, Zauberstärken { $powers }.
puzzle-task = Bau den Zauberer mit der besten Chance gegen diesen Champion.
puzzle-try-it = Versuchen (noch { $left })
puzzle-try =
    { $build }: **{ $chance }** Siegchance · { $hint ->
        [higher] ⬆️ probier mehr Angriff
        [lower] ⬇️ probier weniger Angriff
        [same] Angriff passt, probier andere Zauber
       *[best] der beste Zauberer!
    }
puzzle-result = { $stars } Der beste Zauberer hat { $build }. Seine Siegchance ist **{ $chance }**.
puzzle-streak = 🔥 Tag { $days } deiner Rätselserie! Das nächste Rätsel kommt { $when }.
puzzle-shared = 🧩 { $name } · Rätsel vom { $day } · { $squares } · 🔥 Tag { $days } der Serie
puzzle-back-today = Du hast heute dein Konto gelöscht, deshalb kannst du das Rätsel erst morgen wieder spielen.
puzzle-day-turned = 🌅 Ein neuer Tag hat begonnen, also gibt es ein neues Rätsel.

title-puzzler = Rätselnase
title-scholar = Kluger Kopf
title-seer = Orakel
stat-puzzle = beendete Rätsel
stat-perfect_puzzle = mit 3 Sternen gelöste Rätsel
quest-puzzle = Beende das Rätsel
puzzle-draft = 🧙 Du: { $points } · { $spells }
puzzle-build = { $attack } Angriff, { regulation-style }
