decimal = { $whole },{ $fraction }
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
        [gryffindor] Gryffindor
       *[slytherin] Slytherin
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
button-play-solo = Allein spielen

## Refusals that any command or button can meet.

apology = Entschuldige, bei uns ist etwas schiefgegangen. Dein Spielstand ist sicher: Versuch es gleich noch mal.
apology-unconfirmed = Entschuldige, die Verbindung zu meiner Datenbank ist abgerissen, und ich weiß nicht, ob der Zug gespeichert wurde. Sieh in deinem Spiel nach, bevor du ihn wiederholst.
gate-busy = Die Halle ist gerade voll, daher ist nichts passiert. Versuch es in ein paar Sekunden noch mal.
gate-too-fast =
    { $limit ->
        [one] Sachte! Erlaubt ist { $limit } Aktion in 10 Sekunden. Versuch es gleich noch mal.
       *[other] Sachte! Erlaubt sind { $limit } Aktionen in 10 Sekunden. Versuch es gleich noch mal.
    }
gate-double-click = Das war ein Doppelklick, er zählt nur einmal.
unknown-button = Diesen Knopf kenne ich nicht.
unknown-command = Diesen Befehl kenne ich nicht.
button-not-yours = Dieser Knopf ist für { $owner }. Du kannst ein eigenes Spiel starten:
managers-only = Das dürfen nur Mitglieder mit der Berechtigung „Server verwalten“, in ihrem Server.

option-unknown = Das ist keine Option von { $usage }.
option-missing = { $option } fehlt: { $usage }
option-too-long = { $option } darf höchstens { $limit } Zeichen lang sein.
option-no-choice = Für { $option } gibt es: { $choices }.
option-no-number = { $option } muss eine ganze Zahl von { $min } bis { $max } sein.
option-no-switch = { $option } muss true oder false sein.
option-no-member = { $option } muss ein Mitglied sein.
option-no-channel = { $option } muss ein Textkanal dieses Servers sein.
option-no-file = { $option } muss eine Datei sein.
option-flawed = { $option } { $flaw }.
flaw-blank = braucht mindestens ein sichtbares Zeichen
flaw-too-long = hat { $length } Zeichen, erlaubt sind { $limit }

## Stakes and bets

stakes-off = Einsätze und Wetten sind in diesem Server aus. Ohne kannst du trotzdem spielen.
stakes-over-cap = Dafür wären { coins } nötig, der Höchsteinsatz ist hier { $cap }. Setz weniger.
stakes-too-poor = Das kostet { coins } Einsatz, und du hast { $purse }.
stakes-back-today = Du hast heute dein Konto gelöscht. Einsätze zwischen Mitgliedern gehen ab morgen wieder.
stakes-no-room = Niemand darf pro Tag mehr als { coins } von anderen gewinnen. Hier wären es { $win }, und mit deinen offenen Angeboten ist noch Platz für { $room }.
stakes-challenger-no-room = { $name } könnte jetzt an einem Tag mehr als { coins } von anderen gewinnen. Lehn ab und spielt ohne Einsatz.
stakes-returned = ↩️ { $name } bekommt den Einsatz zurück.
stakes-won = 💰 { $name } gewinnt { coins }.
stakes-lost = 💸 { $name } verliert { coins }.
stakes-even = 💰 Beide setzen { coins }. Wer gewinnt, bekommt alles; bei Gleichstand geht es zurück.
bet-back = Auf { $name } wetten
bet-price = { coins } (Gewinn { $win })
bet-placed-title = 💰 Die Wette gilt
bet-already =
    { $on ->
        [tournament] Du hast schon { coins } auf dieses Turnier gesetzt. Es gibt eine Wette pro Person.
       *[duel] Du hast schon { coins } auf dieses Duell gesetzt. Es gibt eine Wette pro Person.
    }
bet-full =
    { $on ->
        [tournament] Auf dieses Turnier laufen { $limit } Wetten, mehr geht nicht.
       *[duel] Auf dieses Duell laufen { $limit } Wetten, mehr geht nicht.
    }
bet-none-fits = Mit { coins } und dem Höchsteinsatz hier brächte keine Wette auf diese Seite etwas.
ratings = 📈 Wertung: { $first } { $rating } · { $second } { $other }
not-rated = Die Wertung bleibt: Pro Tag zählen drei Spiele gegen dasselbe Mitglied und dreißig insgesamt.

## Files and messages

file-too-large = Diese Datei ist größer als die erlaubten 1 MiB.
file-not-text = Das ist keine reine Textdatei. Speichere sie als Text (UTF-8) und versuch es noch mal.
file-from-elsewhere = Ich nehme nur Dateien, die zu Discord hochgeladen wurden.
file-unavailable = Discord hat die Datei nicht binnen 10 Sekunden geliefert. Lade sie noch mal hoch.
message-abridged = ⋯ Der ganze Text steht in der angehängten Datei. ⋯
message-refused = Das hat geklappt und ist gespeichert, aber Discord zeigt es hier nicht an. Vielleicht stört sich ein Filter an einem Namen.
