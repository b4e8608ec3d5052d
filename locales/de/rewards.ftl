## The puzzle

command-puzzle = Finde in vier Versuchen den Zauberer, der den heutigen Champion schlägt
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

## Quests

quest-heading = 📜 **Aufgaben für heute**, je { coins }:
quest =
    { $deed ->
        [duel]
            { $times ->
                [one] Trag ein Duell aus
               *[other] Trag { $times } Duelle aus
            }
        [duel_won] Gewinn ein Duell
        [puzzle] Löse das Rätsel
        [caught] Fang ein Pokémon
        [wild] Besieg oder fang { $times } wilde Pokémon
        [gym_won] Gewinn eine Arena
        [match] Spiel ein Match
       *[clash] Kämpf im Kolosseum oder im Krieg
    }
quest-progress = { $task } ({ $done }/{ $goal })
quest-weekly = Diese Woche: { $goal } Aufgaben, für { coins }
quest-done = 📜 { $name } bekommt { coins } für eine Aufgabe: { $task }
quest-week-done = 🎉 Damit ist die Wochenaufgabe geschafft: noch einmal { coins }!

## Achievements

command-achievements = Sieh, was du fast geschafft hast, und trag einen Titel
achievements-button = Titel
achievements-title = 🎖️ Erfolge: { $earned } von { $all }
achievements-wear = Einen Titel tragen
achievement-earned = 🎖️ { $name } erhält den Titel **{ $title }** ({ $task }: { $times })
achievement-goal = **{ $title }** · { $task } · { $done }/{ $goal }
title-worn = „{ $title }“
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

## The shop

command-shop = Gib Münzen für Kartendesigns, Titel und Köder aus
shop-button = Laden
shop-heading = 🛍️ Der Laden
shop-browse = Etwas anderes ansehen
shop-item =
    { $is_owned ->
        [yes] { $name } · gehört dir
       *[no] { $name } · { coins }
    }
shop-theme =
    🎨 Design { $theme ->
        [slate] Schiefer
        [forest] Wald
        [ember] Glut
        [ocean] Ozean
        [starlight] Sternenlicht
        [royal] Königlich
       *[midnight] Mitternacht
    }
shop-title = 🎖️ Titel „{ $title }“
shop-title-word =
    { $title ->
        [dabbler] Hobbyheld
        [highroller] Hoher Einsatz
        [patron] Stütze der Halle
        [tycoon] Großes Tier
       *[magnate] Steinreich
    }
shop-about-theme = Es schmückt dein Profil und die Bilder deiner Duelle, Orden und Matches.
shop-about-title = Er steht in deinem Profil unter deinem Namen.
shop-purse = 🪙 Du hast { coins }.
shop-short = Das ist um { coins } zu wenig. Aufgaben und das Rätsel zahlen jeden Tag.
shop-buy = Für { coins } kaufen
shop-use = Verwenden
shop-in-use = In Gebrauch
shop-thanks = ✅ Gehört dir und ist in Gebrauch.
shop-purse-changed = Dein Beutel hat sich inzwischen geändert, daher wurde nichts gekauft.
lure-name = ✨ Schillerköder
lure-about = Von deinen nächsten { $uses } wilden Pokémon schillert eins von { $odds }. Dein Vorrat reicht für { $left }.
