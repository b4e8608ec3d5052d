## The rulebook's lines

battle-opening = { $first } kämpft gegen { $second }
battle-both-dead = Oh NEIN! Sie sind beide tot! Igitt!
battle-one-dead = Er ist tot, { $name }
battle-annihilation = Gegenseitige Vernichtung: { $first } und { $second } erschlagen einander
battle-defeat = { $winner } besiegt { $loser }
warrior-head-count = Krieger: { $count }
warrior-status = Krieger: { $name }, Waffe: { $weapon }, Stärke: { $strength }
warrior-status-unarmed = Krieger: { $name }, Stärke: { $strength }

## A player's warriors

steel-left = ⚒️ Du hast { $steel } Stahl, um Waffen zu schmieden. Jeden Tag bekommst du { $daily } dazu.
steel-lacking = Dafür brauchst du { $cost } Stahl, du hast aber nur { $steel }. Morgen bekommst du { $daily } dazu.
warrior-armed = { $name } mit der Waffe { $weapon }
warrior-mine = Meine Krieger
warrior-list-title = ⚔️ Deine Krieger
warrior-forged-title = ⚒️ Frisch aus der Schmiede
warrior-steps-forward = { $warrior } tritt vor.
warrior-secret = Die Zahl ist die Stärke des Kriegers. Nur du kannst sie sehen.
warrior-bury = Die Toten begraben
warrior-buried = 🪦 Zur Ruhe gebettet: { $names }.
warrior-none-dead = Keiner deiner Krieger ist tot. Um einen lebenden Krieger zu entfernen, wähl ihn mit `/warrior bury warrior:` aus.
warrior-unknown = Du hast keinen Krieger namens „{ $name }“.
warrior-name-taken = Du hast schon einen Krieger namens { $name }. Wähl einen anderen Namen oder begrab zuerst diesen Krieger.
warrior-roster-full = Du hast schon { $limit } Krieger, mehr geht nicht. Schaff Platz mit `/warrior bury`.
warrior-is-dead = { $name } ist tot. Tote Krieger können nur gegen deine anderen Krieger kämpfen.

## Battles

arena-button = Kolosseum
arena-title = ⚔️ Das Kolosseum
arena = Schmiede einen Krieger, der gerade stark genug ist. Der stärkere Krieger gewinnt, und je knapper der Sieg, desto mehr Münzen wirft das Publikum.
arena-look =
    { $look ->
        [nervous] 😰 Dein Gegner wirkt nervös. Meistens ist die Stärke dann eher niedrig.
        [calm] 😐 Dein Gegner wirkt ruhig. Meistens liegt die Stärke dann etwa in der Mitte.
       *[fierce] 😤 Dein Gegner wirkt grimmig. Meistens ist die Stärke dann eher hoch.
    }
arena-hint = 🛡️ Als Nächstes wartet { $warrior }. Die Stärke liegt zwischen { $least } und { $most }.
arena-forge =
    { $look ->
        [nervous] { $strength } schmieden (mutig)
        [calm] { $strength } schmieden (vorsichtig)
       *[fierce] { $strength } schmieden (siegt immer)
    }
arena-forge-menu = Andere Stärke schmieden
arena-forge-exactly = Stärke { $strength }
arena-send-menu = Einen deiner eigenen Krieger schicken
arena-fight-him = Kämpfen
arena-send = { $name } schicken (Stärke { $strength })
arena-steel = ⚒️ Dein Stahl: { $steel }
arena-no-steel = ⚒️ Dein Stahl ({ $steel }) reicht nicht für einen sicheren Sieg. Morgen bekommst du { $daily } dazu.
arena-footer = Du gewinnst so viele Münzen, wie dein Gegner Stärke hat. Mit höchstens { $closest } Vorsprung gibt es das Doppelte, mit mehr als { $close } Vorsprung nur die Hälfte.
arena-strengths = 💪 Stärke: { $first } { $mine }, { $second } { $theirs }
arena-moved-on = Gegen diesen Gegner hast du schon gekämpft. Hier ist der nächste.
arena-warrior-fell = Dieser Krieger ist gestorben. Wähl im Kolosseum einen anderen.
arena-prize = 🪙 Du gewinnst mit { $margin } Vorsprung. Das Publikum wirft dir { coins } zu!
arena-prize-doubled = 🎉 Du gewinnst mit nur { $margin } Vorsprung! Das Publikum tobt und wirft dir { coins } zu!
arena-prize-halved = 🥱 Du gewinnst mit { $margin } Vorsprung. Das Publikum gähnt und wirft dir { coins } zu.
arena-melted-down = ♻️ Du bekommst { $steel } unverbrauchten Stahl zurück.
battle-button = Kriegerkampf
battle-challenge-title = ⚔️ Eine Herausforderung!
battle-challenge = { $challenger } schickt { $warrior } gegen { $opponent }. Mindestens ein Krieger wird sterben.
battle-open-challenge = { $challenger } schickt { $warrior } in den Kampf. Wer zuerst annimmt, tritt an. Mindestens ein Krieger wird sterben.
battle-take = Kämpfen
battle-accepting-sends = Wenn du annimmst, schickst du { $warrior }.
battle-accepting-forges = Wenn du annimmst, schmiedest du aus deinem Stahl einen neuen Krieger.
battle-accept-with = Anderen Krieger schicken
battle-fight-with = Mit { $name } kämpfen
battle-needs-a-warrior-title = ⚒️ Du brauchst einen Krieger
battle-needs-a-warrior = Du hast keine lebenden Krieger. Schmiede jetzt einen zufälligen Krieger oder erstell deinen eigenen mit `/warrior create`.
battle-forge-and-challenge = Schmieden & herausfordern
battle-already-forged = Dieser Button gilt nicht mehr, weil sich deine Krieger geändert haben. Starte mit `/battle opponent:` eine neue Herausforderung.
battle-challenger-fell = { $name } ist nach dieser Herausforderung gestorben, es gibt also keinen Gegner mehr. Drück **{ $button }**, um die Herausforderung zu schließen.
battle-mine-fell = Dieser Krieger ist gestorben. Wähl im Menü einen anderen Krieger oder drück **{ $button }**.
battle-opponent-and-against = Mit `opponent` kämpfst du gegen ein Mitglied, mit `against` gegen einen eigenen Krieger. Beides zusammen geht nicht.
battle-needs-two = Dafür brauchst du zwei verschiedene Krieger. Wähl den anderen mit `warrior` aus oder schmiede einen mit `/warrior create`.

## Wars

war-button = Krieg
war-title = 🚩 Auf in den Krieg!
war-rules = Verteil geheim { $steel } Stahl auf 3 Fronten. Mehr Stahl gewinnt eine Front, und mehr Fronten gewinnen den Krieg.
war-planning = { $name } plant einen Krieg gegen { $opponent }.
war-planning-open = { $name } plant einen Krieg, den alle annehmen können.
war-captain-remembers = 👁️ Die Gegenseite weiß noch, wie du deinen Stahl letztes Mal verteilt hast, und stellt sich vielleicht darauf ein.
war-captain =
    { $captain ->
        [even] Du trittst gegen { $name } an. Angeblich schneidet sie ihr Brot in drei gleich große Teile.
        [flanks] Du trittst gegen { $name } an. Angeblich ist er noch nie durch eine Vordertür gegangen.
        [ram] Du trittst gegen { $name } an. Angeblich ist er noch nie um etwas herumgegangen.
       *[lefty] Du trittst gegen { $name } an. Angeblich ist ihr rechter Stiefel so gut wie neu.
    }
war-prize = 🪙 Dieser Krieg kostet { $steel } Stahl. Wenn du gewinnst, bekommst du { coins }.
war-prize-free = 🪙 Dein erster Krieg am Tag ist kostenlos. Wenn du gewinnst, bekommst du { coins }.
war-split = Stahl verteilen
war-split-title = ⚒️ Verteil deine { $steel } Stahl
war-split-footer = Nur du siehst das. Stell die linke und die mittlere Front ein, die rechte bekommt den Rest.
war-split-left = Stahl für die linke Front
war-split-middle = Stahl für die mittlere Front
war-lane =
    { $lane ->
        [left] Links
        [middle] Mitte
       *[right] Rechts
    }
war-lane-bar = **{ war-lane }** { $steel }
war-lane-item = { war-lane } { $steel }
war-lane-result = **{ war-lane }** · { $first } gegen { $second } Stahl
war-lane-won = { $name } gewinnt diese Front.
war-lane-tied = Unentschieden. Niemand gewinnt diese Front.
war-seal = Plan festlegen
war-shuffle = Mischen
war-sealed = 🔒 Dein Plan steht fest: { $left } links, { $middle } in der Mitte, { $right } rechts.
war-steel-left = Du hast { $steel } Stahl.
war-already-sealed = Du hast deinen Plan für diesen Krieg schon festgelegt.
war-no-stake-on-captains = Gegen einen General kannst du nicht wetten, aber einen Preis gewinnen. Wenn du Münzen setzen willst, fordere mit `/war opponent:` ein Mitglied heraus.
war-declared-title = 🚩 Der Krieg ist erklärt!
war-declared = { $challenger } hat einen geheimen Plan gegen { $opponent } festgelegt.
war-declared-open = { $challenger } hat einen geheimen Plan festgelegt. Wer zuerst annimmt, darf kämpfen!
war-won = 🏅 { $name } gewinnt den Krieg mit { $won }:{ $lost } Fronten!
war-drawn = 🤝 Der Krieg endet unentschieden.
war-ransom = 🪙 Die Gegenseite ergibt sich und zahlt dir { coins }.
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
war-board-title = 🚩 Die besten Wertungen im Krieg
war-board-way-in = Führ einen Krieg gegen ein Mitglied, um in die Rangliste zu kommen.
war-rated = Wertung { $rating }
war-unrated = ohne Wertung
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
warriors-help = Im Kriegerkampf spielt Glück keine Rolle. Der Krieger mit der stärkeren Waffe gewinnt, verliert aber so viel Stärke, wie der schwächere hatte. Der schwächere stirbt. Nur du weißt, wie stark deine Krieger sind.
warriors-help-steel = Aus **Stahl** schmiedest du Waffen: 1 Stahl ergibt 1 Stärke. Du bekommst { $daily } Stahl am Tag und kannst bis zu { $most } lagern. Im Kolosseum gilt: Je knapper dein Sieg, desto mehr Münzen bekommst du. Einen Krieger, der bei dir bleibt, schmiedest du mit `/warrior create`.
warriors-help-war = **Krieg:** Beide Seiten verteilen geheim { $steel } Stahl auf 3 Fronten. Wer an einer Front mehr Stahl hat, gewinnt sie, und wer mehr Fronten gewinnt, gewinnt den Krieg. Dein erster Krieg am Tag gegen einen Computer-General ist kostenlos, jeder weitere kostet Stahl. Kriege gegen Mitglieder sind immer kostenlos und zählen für deine Wertung.

title-gladiator = Stolz des Kolosseums
title-ironclad = Eisenhaut
title-captain = Am Ruder
title-warlord = Schlachtenglück
stat-battle_won = gewonnene Kriegerkämpfe
stat-war_won = gewonnene Kriege
quest-clash = Kämpf mit einem Krieger
quest-war = Führ einen Krieg
title-daredevil = Tollkühn
stat-close_call = Kolosseumssiege mit 1 oder 2 Vorsprung
