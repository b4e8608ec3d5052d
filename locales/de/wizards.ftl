## The rulebook's lines

wizard-description = { $name } will { -at-the-school } in das Haus mit der Farbe { $color }! KP: { $health }, Angriff: { $attack }.
wizard-spell = ✨ { $spell }: { $power } Angriffskraft
duel-greeting = 💬 { $name }: Hey { $other }, lass uns Freunde sein!
duel-potion = 🧪 { $name } trinkt einen Stärkungstrank und bekommt { $restored } KP zurück! { $name } hat jetzt { $health } KP.
duel-strike = { $name } wirkt { $spell } und verursacht { $damage } Schaden. { $other } hat jetzt { $health } KP.
duel-fall = 🏅 { $name } geht zu Boden. { $other } gewinnt das Duell!

## A player's wizards

sorting-title = 🪄 Willkommen im Duellierclub
sorting = Zauberstäbe raus! Wähl ein Haus, um deinen ersten Zauberer zu bekommen und ein Duell zu starten.
sorting-houses =
    { scarlet-emoji } Zauberer aus { -scarlet-house } haben mehr KP.
    { green-emoji } Zauberer aus { -green-house } machen mehr Schaden.
wizard-figures = { $health } KP · { $attack } Angriff
wizard-stats = { $name } · { wizard-figures }
wizard-details = { $health } KP, { $attack } Angriff
wizard-count = { $wizards } Zauberer
wizard-created-title = 🪄 Ein neuer Zauberer
wizard-created-footer = Das ist jetzt dein aktiver Zauberer. Er tritt in Duellen für dich an.
wizard-list-title = 🪄 Deine Zauberer ({ $count } von { $limit })
wizard-record =
    { $active ->
        [yes] 🏅 { $wins } gewonnen, { $losses } verloren · aktiv
       *[no] 🏅 { $wins } gewonnen, { $losses } verloren
    }
wizard-choose = Wähl deinen aktiven Zauberer
wizard-mine = Meine Zauberer
wizard-none-yet = Du hast noch keinen Zauberer. Starte ein Duell, um einen zu bekommen, oder erstell deinen eigenen mit `/wizard create`.
wizard-now-active = { $name } tritt jetzt für dich an.
wizard-retired = { $name } hängt den Zauberstab an den Nagel und geht in den Ruhestand.
wizard-successor = { $name } tritt jetzt für dich an.
wizard-unknown = Du hast keinen Zauberer namens „{ $name }“. Deine Zauberer sind: { $names }.
wizard-gone = Dieser Zauberer ist im Ruhestand.
wizard-twin = Genau diesen Zauberer hast du schon: { $name }. Wähl einen anderen Namen.
wizard-name-taken = Du hast schon einen Zauberer namens { $name }. Wähl einen anderen Namen.
wizard-roster-full = Du hast schon { $limit } Zauberer, mehr geht nicht. Schaff Platz mit `/wizard retire`.
spells-too-many = Das sind { $spells } Zauber, erlaubt sind aber nur { $limit }.
spells-no-power = Bei Zauber { $place } fehlt hinter dem Namen eine Zahl für die Stärke.
spells-bad-power = Die Stärke von Zauber { $place } muss eine ganze Zahl von 0 bis { $limit } sein.
spells-bad-name = Der Name von Zauber { $place } { $flaw }.
spells-advice = Schreib `spells` so: `Zack 2, Pfft 0`.

## Before a duel

duel-button = Duell
duel-now = Jetzt antreten
duel-without-stake = Ohne Einsatz antreten
duel-outcome = 🏅 { $name } gewinnt das Duell in Runde { $round }! Am Anfang lag die Siegchance bei { $percent }.
duel-club-price = 💰 Du setzt { coins }. Wenn du gewinnst, bekommst du deinen Einsatz zurück und { $win } dazu (abgerundet).
duel-club-moved-on = Dieses Duell hast du schon gespielt. Dein nächster Gegner:
duel-challenge-title = 🪄 Eine Herausforderung!
duel-challenge = { $challenger } fordert { $opponent } zum Duell.
duel-open-challenge = { $challenger } sucht ein Duell. Wer zuerst annimmt, darf antreten!
duel-open-stake = 💰 { $challenger } setzt { coins }. Drück Annehmen, dann siehst du erst deinen Einsatz und kannst danach bestätigen.
duel-takers-price = 💰 Bei diesen Chancen setzt du { coins } und kannst { $win } gewinnen. Du hast gerade { $purse }.
duel-lent = 🤝 { $opponent } hat noch keinen Zauberer und leiht sich { $wizard }.
duel-stakes = 💰 { $challenger } setzt { coins } und { $opponent } setzt { $other }, passend zu den Chancen. Wer gewinnt, bekommt alles.
duel-their-stake-over-cap = Bei diesen Chancen müsste die Gegenseite { coins } setzen, aber auf diesem Server liegt das Maximum bei { $cap }. Setz etwas weniger.
duel-opponent-and-against = Mit `opponent` trittst du gegen ein Mitglied an, mit `against` gegen einen eigenen Zauberer. Beides zusammen geht nicht.
duel-no-stake-on-own = Auf ein Duell zwischen deinen eigenen Zauberern kannst du nicht wetten. Lass `stake` weg.
duel-needs-two = Ein Zauberer kann sich nicht allein duellieren. Wähl zwei verschiedene Zauberer oder erstell noch einen mit `/wizard create`.
odds-title = 🔮 Die Siegchancen
odds-price = ⚖️ Eine faire Wette: Wenn { $first } { coins } setzt, setzt { $second } { $other }.
odds-lopsided = ⚖️ Dieses Duell ist zu einseitig zum Wetten. Beide Zauberer brauchen eine Chance zwischen 5 % und 95 %.
odds-footer = Diese Chancen sind exakt. Jeder mögliche Verlauf des Duells ist eingerechnet.

## Bets

bet-choice = { $name } hat eine Siegchance von **{ $chance }**. Du hast { coins } und kannst einmal wetten.
bet-placed = Du setzt { coins } auf { $name }. Wenn du recht hast, gewinnst du { $win }. Fällt das Duell aus, bekommst du deine Münzen zurück.
bet-announced = 💰 { $bettor } setzt { coins } auf { $name }.
bet-lopsided = Eine Chance von { $chance } ist zu einseitig zum Wetten. Sie muss zwischen 5 % und 95 % liegen. Spiel ohne Einsatz oder wähl einen anderen Zauberer.
bet-wins-nothing = Bei einer Chance von { $chance } ist dieser Einsatz zu klein, um etwas zu gewinnen. Setz etwas mehr.
bet-duelists = Du spielst in diesem Duell selbst mit. Diese Wetten sind nur für die, die zuschauen.

## A duel, and after it

duel-round = **Runde { $number }**
duel-round-turning = **Runde { $number }** · die Wende
duel-chances = 📊 Chancen: { $first } { $percent } · { $second } { $rest }
duel-again = Noch ein Duell
duel-next-odds = Nächster Gegner
duel-keep = { $name } behalten
rematch = Revanche
rematch-too-old = Dieser Kampf ist für eine Revanche zu lange her.
rematch-not-yours = Nur die beiden aus diesem Kampf können eine Revanche fordern.
rematch-opponent-left = Das andere Mitglied hat das Spiel verlassen.
rematch-offered = Für diesen Kampf hat schon jemand eine Revanche gefordert.
rivalry = 🤜 Direkter Vergleich: { $first } { $wins }, { $second } { $losses }
duel-alt = Ein Diagramm der Siegchance in jeder Runde. { $winner } schlägt { $loser } in Runde { $round }.
duel-legend = Siegchance je Runde

## Elsewhere in the hall

duel-board = Duelle
duel-board-title = 🪄 Die meisten Duellsiege
duel-board-way-in = Gewinn ein Duell, in dem deine Chance höchstens 75 % ist. Pro Tag zählen bis zu 5 Siege, jeder gegen einen anderen Gegner.
duel-summary = 🪄 Duelle: { $wins } gewonnen, { $losses } verloren · { wizard-count }
duel-summary-led = { duel-summary }, angeführt von { $name }
duel-won-lost = Siege–Niederlagen
duel-help-title = 🪄 Zaubererduelle
duel-help = Zwei Zauberer beschießen sich mit zufälligen Zaubern, bis einer zu Boden geht. In jeder Runde trinkt der Zauberer mit weniger KP mit einer Chance von 20 % einen Trank. Wer dann weniger KP hat, greift zuerst an. Nach dem Duell werden beide geheilt.
duel-help-odds = **Wetten richten sich nach den genauen Chancen**: Außenseiter riskieren wenig und können viel gewinnen. Jede Herausforderung hat einen Prüfcode. Drück bei `/replay` auf **Prüfen**, um zu sehen, dass die Würfe schon vor den Wetten feststanden.

## Regulation wizards, for tournaments

regulation-title = 🪄 Dein Turnierzauberer
regulation-style =
    { $style ->
        [steady] gleichmäßige Zauber
        [mixed] gemischte Zauber
        [split] geteilte Zauber
        [ripple] Wellenzauber
        [tide] Flutzauber
        [twin] Zwillingszauber
        [ladder] Stufenzauber
        [ember] Glutzauber
        [spiral] Wirbelzauber
        [hammer] Hammerzauber
        [sting] Stachelzauber
        [ambush] Lauerzauber
        [thunder] Donnerzauber
        [comet] Kometenzauber
       *[wild] wilde Zauber
    }
regulation-build = ⚔️ { $attack } Angriff, ❤️ { $health } KP, { regulation-style }
regulation-points = { $attack } Angriff, { $health } KP
regulation-spells = Stil: { regulation-style } (Stärken { $powers })
regulation-damage = 💥 Schaden pro Treffer: { $damages }
regulation-advice = Jeder Zauberer hat eine Schwäche. Versuch also zu erraten, was die anderen wählen.
regulation-choose-points = Wähl Angriff und KP
regulation-choose-style = Wähl deine Zauber

title-duelist = Flinker Stab
title-spellslinger = Zauberschleuder
title-archmage = Erzmagus
title-underdog = Geheimtipp
title-giantslayer = Riesenschreck
stat-duel_won = Duellsiege
stat-upset = Duellsiege mit unter 25 % Chance
quest-duel =
    { $times ->
        [one] Spiel ein Duell
       *[other] Spiel { $times } Duelle
    }
quest-duel-won = Gewinn ein Duell
duel-too-easy = 🥱 Deine Chance lag über { $chance }, deshalb zählt das nicht als Sieg.
