## The rulebook's lines

battle-opening = { $first } kämpft gegen { $second }
battle-both-dead = Oh NEIN! Sie sind beide tot! Igitt!
battle-one-dead = Er ist tot, { $name }
battle-annihilation = Gegenseitige Vernichtung: { $first } und { $second } erschlagen einander
battle-defeat = { $winner } besiegt { $loser }
warrior-head-count = Krieger: { $count }
warrior-status = Krieger: { $name }, Waffe: { $weapon }, { $strength }
warrior-status-unarmed = Krieger: { $name }, Stärke: { $strength }

## A player's warriors

steel-left = ⚒️ Du hast { $steel } Stahl, und jeden Tag kommen { $daily } dazu.
steel-lacking = Das kostet { $cost } Stahl, und du hast { $steel }. Um Mitternacht UTC kommen { $daily } dazu.
warrior-armed = { $name } mit der Waffe { $weapon }
warrior-mine = Meine Krieger
warrior-list-title = ⚔️ Deine Krieger
warrior-forged-title = ⚒️ Frisch aus der Schmiede
warrior-steps-forward = { $warrior } tritt vor.
warrior-secret = Nur du siehst deine Stärken.
warrior-bury = Die Toten begraben
warrior-buried = 🪦 Zur Ruhe gebettet: { $names }.
warrior-none-dead = Keiner deiner Krieger ist tot. Um einen lebenden zu begraben, nenn seinen Namen.
warrior-unknown = Du hast keinen Krieger namens „{ $name }“.
warrior-name-taken = Du hast schon einen Krieger namens { $name }. Wähl einen anderen Namen oder begrab ihn erst.
warrior-roster-full = Du hast { $limit } Krieger, mehr geht nicht. Schaff Platz mit `/warrior bury`.
warrior-is-dead = { $name } ist tot, und Tote kämpfen nur gegen deine eigenen Krieger.

## Battles

arena-button = Kolosseum
arena-title = ⚔️ Das Kolosseum
arena = Die stärkere Waffe gewinnt und nutzt sich um die Stärke der schwächeren ab. Ein Sieg bringt etwa so viele Münzen, wie der Gegner stark ist.
arena-hint = 🛡️ Im Kolosseum wartet { $warrior }. Die Stärke liegt zwischen { $least } und { $most }.
arena-forge = Krieger schmieden und kämpfen
arena-fight-him = Antreten
arena-send = { $name } schicken
arena-send-another = Einen anderen Krieger schicken
arena-idle = Keiner deiner Krieger lebt, und für diesen Gegner fehlt dir Stahl. Um Mitternacht UTC gibt es neuen.
arena-roster-full = Du hast { $limit } Krieger, lebend oder gefallen, und keinen Platz für einen weiteren. `/warrior bury` schafft Platz.
arena-no-steel = Dein Stahl reicht nicht für einen ebenbürtigen Krieger. Um Mitternacht UTC kommt mehr.
arena-moved-on = Dieser Kampf ist schon vorbei, oder der Krieger ist gefallen.
arena-prize = 🪙 Die Menge wirft { coins }.
battle-button = Kampf
battle-title = ⚔️ { $first } gegen { $second }
battle-challenge-title = ⚔️ Eine Herausforderung!
battle-challenge = { $challenger } schickt { $warrior } gegen { $opponent }. Mindestens ein Krieger wird sterben.
battle-open-challenge = { $challenger } schickt { $warrior } gegen alle, die sich trauen. Mindestens ein Krieger wird sterben.
battle-take = Kämpfen
battle-accepting-sends = Beim Annehmen kämpft { $warrior }.
battle-accepting-forges = Beim Annehmen wird sofort ein Krieger geschmiedet.
battle-accept-with = Mit einem anderen Krieger annehmen
battle-fight-with = Mit { $name } kämpfen
battle-needs-a-warrior-title = ⚒️ Erst ein Krieger
battle-needs-a-warrior = Bei dir lebt niemand, den du schicken könntest. Lass den Schmied wählen oder bau dir einen mit `/warrior create`.
battle-forge-and-challenge = Schmieden und herausfordern
battle-already-forged = Du hast inzwischen geschmiedet. Fordere mit `/battle opponent:` neu heraus.
battle-challenger-fell = { $name } ist seit der Herausforderung gefallen, es gibt also keinen Gegner. Lehn ab, um sie wegzuräumen.
battle-mine-fell = Dieser Krieger ist inzwischen gefallen. Wähl im Menü einen anderen oder lehn ab.
battle-opponent-and-against = Gib `opponent` für ein Mitglied oder `against` für einen eigenen Krieger an, nicht beides.
battle-needs-two = Dafür brauchst du zwei verschiedene Krieger. Nenn den anderen als `warrior` oder schmiede einen mit `/warrior create`.

## Wars

war-button = Krieg
war-title = 🚩 In den Krieg
war-rules = Beide verteilen geheim { $steel } Stahl auf drei Fronten. Wer mehr Fronten holt, gewinnt.
war-planning = { $name } plant einen Krieg gegen { $opponent }.
war-planning-open = { $name } plant einen Krieg gegen alle, die sich trauen.
war-captain-remembers = 👁️ Drüben kennt man deine letzte Aufteilung und plant vielleicht dagegen.
war-captain =
    { $captain ->
        [even] { $name } hält das Feld. Es heißt, sie schneide ihr Brot in drei gleiche Teile.
        [flanks] { $name } hält das Feld. Es heißt, er sei noch nie durch eine Vordertür gegangen.
        [ram] { $name } hält das Feld. Es heißt, er sei noch nie um etwas herumgegangen.
       *[lefty] { $name } hält das Feld. Es heißt, ihr rechter Stiefel sei so gut wie neu.
    }
war-prize = 🪙 Es kostet { $steel } Stahl, und ein Sieg bringt { coins }.
war-split = Stahl verteilen
war-split-title = ⚒️ Verteil deine { $steel } Stahl
war-split-footer = Nur du siehst das. Die rechte Front bekommt den Rest.
war-split-left = Stahl links
war-split-middle = Stahl in der Mitte
war-lane =
    { $lane ->
        [left] Links
        [middle] Mitte
       *[right] Rechts
    }
war-lane-bar = **{ war-lane }** { $steel }
war-lane-item = { war-lane } { $steel }
war-lane-result = **{ war-lane }** · { $first } gegen { $second }
war-seal = Versiegeln
war-shuffle = Mischen
war-sealed = 🔒 Versiegelt: { $left } links, { $middle } Mitte, { $right } rechts.
war-steel-left = Du hast { $steel } Stahl.
war-last-fight = Mein letzter Kampf
war-already-sealed = Dieser Krieg ist schon versiegelt.
war-no-stake-on-captains = Hauptleute nehmen keine Einsätze, sie zahlen einen Preis. Nenn einen Gegner, um Münzen zu setzen.
war-declared-title = 🚩 Der Krieg ist erklärt!
war-declared = { $challenger } hat einen Plan gegen { $opponent } versiegelt.
war-declared-open = { $challenger } hat einen Plan versiegelt. Wer zuerst annimmt, kämpft.
war-recruit = Trupp { $name }
war-won = 🏅 { $name } gewinnt den Krieg mit { $won }:{ $lost } Fronten!
war-drawn = 🤝 Der Krieg endet unentschieden.
war-ransom = 🪙 Die Gegenseite zahlt { coins } Lösegeld.
war-alt = Der Stahl an jeder der drei Fronten. { $verdict }
war-victory = ★ Sieg
war-defeat = Niederlage
war-draw = Remis
role-attacker = Angriff
role-defender = Verteidigung
role-veteran = Veteran

## Scripts

script-title = 📜 Ein Kriegerskript
script-printed-nothing = Es hat nichts ausgegeben. Das tun nur `Battle`- und `Status`-Zeilen.
script-footer =
    { $lines ->
        [one] { $lines } Zeile ausgegeben, { $skipped } übersprungen. Die Datei enthält alle.
       *[other] { $lines } Zeilen ausgegeben, { $skipped } übersprungen. Die Datei enthält alle.
    }
script-skipped = Zeile { $line }: { $cause }
script-skipped-more =
    { $lines ->
        [one] und { $lines } weitere Zeile wurde übersprungen
       *[other] und { $lines } weitere Zeilen wurden übersprungen
    }
script-unknown-command = „{ $word }“ ist kein Befehl; die Befehle sind Warrior, Battle und Status
script-usage = schreib es so: { $usage } (ein Name mit Leerzeichen braucht Anführungszeichen)
script-open-quote = ein Anführungszeichen wird nie geschlossen
script-bad-number = die Stärke „{ $word }“ ist keine ganze Zahl ab 0
script-huge-number = die Stärke „{ $word }“ ist zu groß; erlaubt sind 38 Stellen
script-duplicate = es gibt schon einen Krieger namens „{ $word }“
script-unknown = es gibt keinen Krieger namens „{ $word }“
script-ambiguous = „{ $word }“ passt auf mehrere Krieger, die sich nur in Groß- und Kleinschreibung unterscheiden
script-output-full = die Ausgabe hat ihre Grenze von 8 MiB erreicht, das Skript endet hier

## Elsewhere in the hall

war-board = Kriege
war-board-title = 🚩 Kriegswertung
war-board-way-in = Führ einen Krieg gegen ein Mitglied, um auf die Liste zu kommen.
war-rated = Wertung { $rating }
war-unrated = ohne Wertung
warriors-step-first = ⚔️ Schmiede einen Krieger und gewinn im Kolosseum.
warriors-step = ⚔️ Setz den Stahl von heute im Kolosseum ein, oder mit `/war`.
warriors-panel = Krieger
warriors-battles-won =
    { $battles ->
        [one] Kampfsieg
       *[other] Kampfsiege
    }
warriors-wars-won =
    { $wars ->
        [one] { $wars } Kriegssieg
       *[other] { $wars } Kriegssiege
    }
warriors-summary = ⚔️ Krieger: { $battles } { warriors-battles-won } und { warriors-wars-won }, { $rating } · { $alive } am Leben
warriors-summary-led = { warriors-summary }, angeführt von { $name }
warriors-help-title = ⚔️ Krieger
warriors-help = Im Kampf gibt es kein Glück. Die stärkere Waffe gewinnt und nutzt sich um die Stärke des Verlierers ab, der stirbt. Wie stark deine sind, weißt nur du.
warriors-help-steel = **Stahl** ist knapp: Eine Waffe kostet ihre Stärke, und pro Tag kommen { $daily } dazu, bis zu { $most }. Schmiede mit `/warrior create` gerade genug. Das Kolosseum zahlt etwa die Stärke jedes besiegten Gegners.
warriors-help-war = **Krieg:** Beide verteilen geheim { $steel } Stahl auf drei Fronten, und wer mehr Fronten holt, gewinnt. Hauptleute haben Gewohnheiten und ein gutes Gedächtnis, und ein Krieg gegen sie kostet diesen Stahl. Kriege zwischen Mitgliedern sind kostenlos und gewertet.

title-gladiator = Stolz des Kolosseums
title-ironclad = Eisenhaut
title-captain = Am Ruder
title-warlord = Schlachtenglück
deed-battle_won = Kampfsiege
deed-war_won = Kriegssiege
quest-clash = Kämpf im Kolosseum oder im Krieg
feat-battle = Kampf oder Krieg
feat-battle-rule = ⚔️ dein erster Sieg in Kampf oder Krieg: { $points }
