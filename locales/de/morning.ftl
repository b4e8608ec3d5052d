morning-name = Morgenpost
morning-about = Jeden Morgen poste ich die besten Momente von gestern, mit Buttons für die Spiele von heute.
morning-title = ☀️ { weekday } in Duelhall
morning-welcome = 👋 Hallo! Hier ist jetzt jeden Tag etwas los: wilde Besucher zum Fangen, gemeinsame Raids und ein Spieleabend mit Preisen. Drück einen Button und spiel gleich los.
morning-others =
    { $count ->
        [one] { $count } weiteres Mitglied
       *[other] { $count } weitere
    }
morning-puzzle = 🧩 Rätselserie dieses Servers: { $days } Tage
morning-cup = 🏆 Hauspokal: { scarlet-emoji } { -scarlet-house } { $scarlet }, { green-emoji } { -green-house } { $green }
morning-night = 🎉 Spieleabend: { $when } · Bisher dabei: { $count }
morning-boards = Rangliste
morning-yesterday = **Gestern**
moment-line = { $heading }: { $name }
moment-upset = Überraschungssieg
moment-shiny = Schillernder Fang
moment-rare = Seltener Fang
moment-catch = Guter Fang
moment-badge = Neuer Orden
moment-puzzle = Rätselsterne
moment-champion = Sieg am Spieleabend
picture-morning = Ein Zauberer, ein wildes Wesen und ein Krieger warten darauf, dass jemand spielt.
