decimal = { $whole },{ $fraction }
number = { $number }
digit-separator = .
one-thousand = 1.000
date = { $day }.{ $month }.{ $year }
coins =
    { $coins ->
        [one] { $coins } Münze
       *[other] { $coins } Münzen
    }
percent = { $number } %
versus = { $first } gegen { $second }
versus-mark = vs.
on-day = am { $day }
this-channel = diesem Kanal
another-player = jemand anderen
coins-earned = 🪙 Du verdienst { coins }.
title-worn = „{ $title }“
quoted = „{ $words }“
house =
    { $house ->
        [scarlet] { -scarlet-house }
       *[green] { -green-house }
    }

## In pictures, for a name that no font can draw.

role-player = Mitglied
role-member = Ein Mitglied

## Buttons

button-what-next = Was jetzt?
button-daily = Tagesmünzen
button-whole-log = Ganzer Verlauf
button-accept = Annehmen
button-decline = Ablehnen
button-cancel = Abbrechen
button-stake = { coins } setzen
button-my-profile = Mein Profil
button-leaderboard = Rangliste
button-play-solo = Allein spielen
fair-play = Fairplay ✓

## Refusals that any command or button can meet.

apology = Sorry, bei mir ist etwas schiefgegangen. Dein Spielstand ist sicher. Versuch es gleich noch mal.
apology-unconfirmed = Sorry, meine Verbindung war weg, und ich weiß nicht, ob dein Zug gespeichert wurde. Schau in deinem Spiel nach, bevor du es noch mal versuchst.
gate-busy = Ich habe gerade zu viel zu tun, deshalb hat das nicht geklappt. Versuch es in ein paar Sekunden noch mal.
gate-too-fast =
    { $limit ->
        [one] Nicht so schnell! Du kannst nur { $limit } Aktion in 10 Sekunden machen. Versuch es gleich noch mal.
       *[other] Nicht so schnell! Du kannst nur { $limit } Aktionen in 10 Sekunden machen. Versuch es gleich noch mal.
    }
gate-double-click = Du hast zweimal gedrückt. Ich habe es nur einmal gezählt.
unknown-button = Diesen Button kenne ich nicht.
unknown-command = Diesen Befehl kenne ich nicht.
button-not-yours = Dieser Button ist für { $owner }. Du kannst ein eigenes Spiel starten:
managers-only = Das geht nur auf einem Server, auf dem du die Berechtigung „Server verwalten“ hast.

option-unknown = Diese Option gibt es nicht. Schreib es so: { $usage }
option-missing = Du hast { $option } vergessen. Schreib es so: { $usage }
option-too-long = { $option } darf höchstens { $limit } Zeichen lang sein.
option-no-choice = Für { $option } geht nur eins davon: { $choices }.
option-no-number = { $option } muss eine ganze Zahl von { $min } bis { $max } sein.
option-no-switch = { $option } muss true oder false sein.
option-no-member = { $option } muss ein Mitglied sein.
option-no-channel = { $option } muss ein Textkanal dieses Servers sein.
option-no-file = { $option } muss eine Datei sein.
option-flawed = { $option } { $flaw }.
flaw-blank = braucht mindestens ein sichtbares Zeichen
flaw-too-long = hat { $length } Zeichen, erlaubt sind aber nur { $limit }

## Stakes and bets

stakes-off = Wetten sind auf diesem Server ausgeschaltet. Du kannst aber ohne Einsatz spielen.
stakes-over-cap = Das wären { coins } Einsatz, aber auf diesem Server liegt das Maximum bei { $cap }. Setz etwas weniger.
stakes-too-poor = Dafür brauchst du { coins }, du hast aber nur { $purse }.
stakes-back-today = Du hast heute dein Konto gelöscht, deshalb kannst du erst morgen wieder gegen andere Mitglieder wetten.
stakes-no-room = Du kannst pro Tag bis zu { coins } von anderen Mitgliedern gewinnen. Mit deinen offenen Wetten bleiben dir heute noch { $room }, aber hier könntest du { $win } gewinnen.
stakes-challenger-no-room = { $name } könnte damit das Tageslimit überschreiten: Von anderen Mitgliedern darf man höchstens { coins } gewinnen. Drück **{ $button }**, dann könnt ihr ohne Einsatz spielen.
stakes-returned = ↩️ { $name } bekommt den Einsatz zurück.
stakes-won = 💰 { $name } gewinnt { coins }.
stakes-lost = 💸 { $name } verliert { coins }.
stakes-even = 💰 Beide setzen { coins }. Wer gewinnt, bekommt alles. Bei einem Unentschieden bekommen beide ihre Münzen zurück.
bet-back = Auf { $name } wetten
bet-price = { coins } (Gewinn: { $win })
bet-placed-title = 💰 Die Wette gilt
bet-already =
    { $on ->
        [tournament] Du hast bei diesem Turnier schon { coins } gesetzt. Du kannst nur einmal wetten.
       *[duel] Du hast bei diesem Duell schon { coins } gesetzt. Du kannst nur einmal wetten.
    }
bet-full =
    { $on ->
        [tournament] Auf dieses Turnier laufen { $limit } Wetten, mehr geht nicht.
       *[duel] Auf dieses Duell laufen { $limit } Wetten, mehr geht nicht.
    }
bet-none-fits = Du kannst auf diese Seite nicht genug setzen, um etwas zu gewinnen. Du hast { coins }, und der Server hat außerdem einen Höchsteinsatz.
ratings = 📈 Skill-Wertung: { $first } { $rating } · { $second } { $other }
not-rated = Die Wertungen ändern sich nicht. Pro Tag zählen nur 3 Spiele gegen dasselbe Mitglied und 30 Spiele insgesamt.

## Files and messages

file-too-large = Diese Datei ist zu groß. Erlaubt ist höchstens 1 MiB.
file-not-text = Das ist keine reine Textdatei. Speichere sie als Text (UTF-8) und versuch es noch mal.
file-from-elsewhere = Ich kann nur Dateien lesen, die auf Discord hochgeladen wurden.
file-unavailable = Ich konnte die Datei nicht innerhalb von 10 Sekunden von Discord laden. Lade sie noch mal hoch.
message-abridged = ⋯ Der ganze Text steht in der angehängten Datei. ⋯
message-refused = Das hat geklappt und ist gespeichert, aber Discord zeigt die Nachricht hier nicht an. Vielleicht blockiert ein Filter einen der Namen.
banned-player = Der Betreiber dieses Bots hat dich vom Spiel ausgeschlossen. `/privacy export` und `/privacy delete` kannst du weiter benutzen.
banned-server = Der Betreiber dieses Bots hat ihn auf diesem Server abgeschaltet. Auf anderen Servern kannst du weiterspielen.
button-share = Teilen
post-moved = ↪️ Das steht jetzt in einer neueren Nachricht.
share-by = 📣 { $name } zeigt:
share-done = Das hast du heute schon geteilt.
share-too-many = Du kannst { $limit } Dinge am Tag teilen. Es geht { $when } wieder.
share-moved-on = Du bist inzwischen weitergezogen, also gibt es nichts zu teilen.
menu-more = Mehr …
button-how-it-works = So geht's
computer-player = { $name } (Computer)
