terminal-tips =
    Um einen Button zu drücken, tipp seine Nummer oder seinen Text. Oder tipp einen Befehl wie `/duel`.
    Mit „as NAME“ spielst du als jemand anderes, mit „speichern“ behältst du ein Bild, mit „beenden“ hörst du auf.
terminal-picture = Diese Nachricht hat ein Bild. Tipp „speichern“, um es zu behalten.
terminal-file = Diese Nachricht hat eine Datei: { $name }. Tipp „speichern“, um sie zu behalten.
terminal-saved = Gespeichert als { $path }.
terminal-nothing-to-save = Es gibt noch kein Bild und keine Datei zum Speichern.
terminal-cannot-write = Ich kann { $path } nicht schreiben: { $cause }
terminal-cannot-read = Ich kann { $path } nicht lesen: { $cause }
terminal-now-playing = Du spielst jetzt als { $name }.
terminal-bad-name = Der Name nach `as` { $flaw }.
terminal-unknown = Es gibt keinen Button und keinen Befehl namens „{ $words }“. Versuch `/help`.
terminal-unknown-near =
    Es gibt keinen Button und keinen Befehl namens „{ $words }“. Meintest du:
    { $commands }
terminal-bad-options = „{ $words }“ verstehe ich nicht. Nutz { $usage } und schreib jede Option so: `name:wert`.
terminal-option-twice = Du hast { $option } zweimal angegeben.
terminal-open-quote = Es fehlt ein schließendes Anführungszeichen.
terminal-in-minutes =
    { $minutes ->
        [one] in { $minutes } Minute
       *[other] in { $minutes } Minuten
    }
terminal-in-hours = in { $hours } Stunden
terminal-in-days = in { $days } Tagen
terminal-scale = Tipp etwas von „{ $first }“ bis „{ $last }“.
terminal-file-exists = { $path } gibt es schon, deshalb habe ich die Datei nicht überschrieben. Wähl einen anderen Namen.
terminal-yes = ja wahr an
terminal-no = nein falsch aus
terminal-quit = beenden ende
terminal-save = speichern
