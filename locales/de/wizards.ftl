## The rulebook's lines

wizard-description = { $name } will in Hogwarts in das Haus mit der Farbe { $color }! { $health } Lebenspunkte und { $attack } Angriffskraft.
wizard-spell = ✨ { $spell }: { $power } Angriffskraft
duel-greeting = 💬 { $name }: Hey { $other }, lass uns Freunde sein!
duel-potion = 🧪 { $name } trinkt einen Stärkungstrank und erhält { $restored } Leben zurück! { $name } hat jetzt { $health } Leben.
duel-strike = { $name } wirkt { $spell } und verursacht { $damage } Schaden. { $other } hat jetzt { $health } Leben.
duel-fall = 🏅 { $name } geht zu Boden. { $other } gewinnt das Duell!

## A player's wizards

sorting-title = 🪄 Willkommen im Duellierclub
sorting = Zauberstäbe raus! Wähl ein Haus, und dein erster Zauberer tritt an.
sorting-houses =
    🦁 Gryffindors halten länger durch.
    🐍 Slytherins treffen härter.
wizard-figures = { $health } Leben · { $attack } Angriff
wizard-stats = { $name } · { wizard-figures }
wizard-details = { $health } Leben, { $attack } Angriff
wizard-count = { $wizards } Zauberer
wizard-created-title = 🪄 Ein neuer Zauberer
wizard-created-footer = Das ist jetzt dein aktiver Zauberer.
wizard-list-title = 🪄 Deine Zauberer ({ $count } von { $limit })
wizard-record =
    { $active ->
        [yes] 🏅 { $wins } gewonnen, { $losses } verloren · aktiv
       *[no] 🏅 { $wins } gewonnen, { $losses } verloren
    }
wizard-choose = Wähl deinen aktiven Zauberer
wizard-mine = Meine Zauberer
wizard-none-yet = Du hast noch keinen Zauberer. Duelliere dich, dann bekommst du einen, oder benenne selbst einen mit `/wizard create`.
wizard-now-active = { $name } tritt jetzt für dich an.
wizard-retired = { $name } hängt den Zauberstab an den Nagel.
wizard-successor = { $name } tritt für dich an.
wizard-unknown = Du hast keinen Zauberer namens „{ $name }“. Deine sind: { $names }.
wizard-gone = Dieser Zauberer ist im Ruhestand.
wizard-twin = Genau diesen Zauberer hast du schon: { $name }. Wähl einen anderen Namen.
wizard-name-taken = Du hast schon einen Zauberer namens { $name }. Wähl einen anderen Namen.
wizard-roster-full = Du hast { $limit } Zauberer, mehr geht nicht. Schaff Platz mit `/wizard retire`.
spells-too-many = Das sind { $spells } Zauber, erlaubt sind { $limit }.
spells-no-power = Bei Zauber { $place } fehlt die Stärke nach dem Namen.
spells-bad-power = Die Stärke von Zauber { $place } muss eine ganze Zahl von 0 bis { $limit } sein.
spells-bad-name = Der Name von Zauber { $place } { $flaw }.
spells-advice = Schreib `spells` so: `Stupor 2, Lumos 0`.

## Before a duel

duel-button = Duell
duel-now = Jetzt antreten
duel-without-stake = Ohne Einsatz antreten
duel-seal = Faire Würfel: Sie sind schon gemischt, und keine Wette kann sie ändern. Zum Nachprüfen ist ihr Fingerabdruck { $hash }
duel-seal-kept = Faire Würfel: „Prüfen“ in `/replay` vergleicht sie mit dem Fingerabdruck von vor dem Duell, { $hash }
duel-outcome = 🏅 { $name } gewinnt das Duell in Runde { $round }, bei einer Chance von { $percent } %.
duel-short-round = **{ $number }** { $deeds }
duel-short-strike = { $spell } { $damage }
duel-club-price = 💰 Du riskierst { coins } und kannst { $win } von der Bank gewinnen.
duel-club-moved-on = Dieses Duell ist schon ausgetragen. Im Club wartet jetzt:
duel-challenge-title = 🪄 Eine Herausforderung!
duel-challenge = { $challenger } fordert { $opponent } zum Duell.
duel-open-challenge = { $challenger } sucht ein Duell. Wer zuerst annimmt, tritt an.
duel-open-stake = 💰 { $challenger } setzt { coins }. „Annehmen“ zeigt dir erst deinen eigenen Einsatz.
duel-takers-price = 💰 Bei dieser Quote setzt du { coins } und kannst { $win } gewinnen. Im Beutel hast du { $purse }.
duel-lent = 🤝 { $opponent } hat noch keinen Zauberer, also leiht der Club { $wizard }.
duel-stakes = 💰 { $challenger } setzt { coins }, { $opponent } setzt { $other }. Wer gewinnt, bekommt beides.
duel-their-stake-over-cap = Bei dieser Quote müsste dein Gegner { coins } setzen, der Höchsteinsatz ist hier { $cap }. Setz weniger.
duel-opponent-and-against = Gib `opponent` für ein Mitglied oder `against` für einen eigenen Zauberer an, nicht beides.
duel-no-stake-on-own = Duelle zwischen deinen eigenen Zauberern haben keinen Einsatz. Lass `stake` weg.
duel-needs-two = Allein kann sich niemand duellieren. Nenn zwei verschiedene Zauberer oder erschaff einen mit `/wizard create`.
odds-title = 🔮 Die Chancen
odds-price = ⚖️ Faire Quote: { coins } auf { $first } gegen { $other } auf { $second }.
odds-lopsided = ⚖️ Zu einseitig für Einsätze: Die Chance muss zwischen 5 % und 95 % liegen.
odds-footer = Exakt: Jeder mögliche Verlauf des Duells ist mitgezählt.

## Bets

bet-choice = { $name } gewinnt zu **{ $chance }**. Du hast { coins } und eine Wette.
bet-placed = Du hast { coins } auf { $name } gesetzt und kannst { $win } gewinnen. Fällt das Duell aus, kommt der Einsatz zurück.
bet-announced = 💰 { $bettor } setzt { coins } auf { $name }.
bet-lopsided = Eine Chance von { $chance } ist zu einseitig: Einsätze und Wetten brauchen 5 % bis 95 %. Spiel ohne oder nimm einen anderen Zauberer.
bet-wins-nothing = Bei einer Chance von { $chance } brächte dieser Einsatz nichts. Setz mehr.
bet-duelists = Wer antritt, darf nicht auf das eigene Duell wetten. Wetten sind fürs Publikum.

## A duel, and after it

duel-round = **Runde { $number }**
duel-round-turning = **Runde { $number }** · die Wende
duel-chances = 📊 { $first } { $percent } % · { $second } { $rest } %
duel-rounds-later =
    { $rounds ->
        [one] ⏩ { $rounds } Runde später …
       *[other] ⏩ { $rounds } Runden später …
    }
duel-under-way = Die Zauber fliegen …
duel-again = Noch ein Duell
duel-next-odds = Nächste Chancen
duel-keep = { $name } behalten
rematch = Revanche
rematch-too-old = Dieses Duell ist zu lange her.
rematch-not-yours = Eine Revanche gibt es nur für die beiden, die angetreten sind.
rematch-opponent-left = Dein Gegner hat das Spiel verlassen.
rematch-offered = Die Revanche für dieses Duell wurde schon angeboten.
rematch-advice = Mit `/duel opponent:` kannst du alle herausfordern.
duel-alt = Ein Diagramm der Siegchance in jeder Runde. { $winner } schlägt { $loser } in Runde { $round }.
duel-legend = Siegchance je Runde
duel-legend-potion = Trank
duel-legend-turning-point = Wende
role-challenger = Herausforderer
role-opponent = Gegner
role-active-wizard = Aktiver Zauberer

## Elsewhere in the hall

duel-board = Duelle
duel-board-title = 🪄 Die meisten Duellsiege
duel-board-way-in = Gewinn ein Duell mit höchstens 75 % Chance. Fünf am Tag zählen, jedes gegen jemand anderen.
duel-step-first = 🪄 Wähl ein Haus und trag dein erstes Duell aus.
duel-step = 🪄 Duelliere dich im Club oder fordere jemanden mit `/duel opponent:`.
duel-summary = 🪄 Duelle: { $wins } gewonnen, { $losses } verloren · { wizard-count }
duel-summary-led = { duel-summary }, angeführt von { $name }
duel-won-lost = Siege–Niederlagen
duel-help-title = 🪄 Zaubererduelle
duel-help = Zwei Zauberer werfen sich zufällige Zauber zu, bis einer fällt. In jeder Runde hat der Schwächere 20 % Chance auf einen Trank, und wer dann schwächer ist, greift zuerst an. Danach sind beide geheilt.
duel-help-odds = **Die Chancen sind exakt.** Nach ihnen richten sich Einsätze und Wetten: Außenseiter riskieren wenig und gewinnen viel. Jede Herausforderung zeigt den Hash ihres Seeds, und `/replay` beweist, dass das Ergebnis vor den Wetten feststand.

## Regulation wizards, for tournaments

regulation-title = 🪄 Dein Turnierzauberer
regulation-style =
    { $style ->
        [steady] stetig
        [mixed] gemischt
        [split] geteilt
       *[wild] wild
    }
regulation-build = ⚔️ { $attack } ❤️ { $health }, { regulation-style }
regulation-points = { $attack } Angriff, { $health } Leben
regulation-spells = Zauber: { regulation-style } ({ $powers })
regulation-advice = Jeder Zauberer hat einen Konter, also rate, was die anderen mitbringen.
regulation-choose-points = Leben gegen Angriff tauschen
regulation-choose-style = Einen Zauberstil wählen

title-duelist = Flinker Stab
title-spellslinger = Zauberschleuder
title-archmage = Erzmagus
title-underdog = Geheimtipp
title-giantslayer = Riesenschreck
deed-duel_won = Duellsiege
deed-upset = Duellsiege bei unter 25 %
quest-duel =
    { $times ->
        [one] Trag ein Duell aus
       *[other] Trag { $times } Duelle aus
    }
quest-duel-won = Gewinn ein Duell
feat-duel = erstes Duell
feat-duel-rule = 🪄 dein erstes Duell, wenn du gewinnst: 5 ÷ deine Chance, höchstens { $points }
