terminal-tips =
    Tipp eine Zahl oder Beschriftung, um einen Knopf zu drücken, oder einen Befehl wie `/duel`.
    Außerdem: as NAME wechselt die Person, save speichert ein Bild, quit beendet.
terminal-picture = Dazu gibt es ein Bild: save speichert es.
terminal-file = Dazu gibt es die Datei { $name }: save speichert sie.
terminal-saved = Gespeichert als { $path }.
terminal-nothing-to-save = Es gibt noch kein Bild und keine Datei zum Speichern.
terminal-cannot-write = Ich kann { $path } nicht schreiben: { $cause }
terminal-cannot-read = Ich kann { $path } nicht lesen: { $cause }
terminal-now-playing = Du bist jetzt { $name }.
terminal-bad-name = Der Name nach `as` { $flaw }.
terminal-unknown = „{ $words }“ ist weder Knopf noch Befehl. Versuch `/help`.
terminal-unknown-near =
    „{ $words }“ ist weder Knopf noch Befehl. Meintest du:
    { $commands }
terminal-bad-options = „{ $words }“ verstehe ich nicht. Schreib es als { $usage }, jede Option wie `name:wert`.
terminal-option-twice = { $option } kommt zweimal vor.
terminal-open-quote = Ein Anführungszeichen wird nie geschlossen.
terminal-in-minutes =
    { $minutes ->
        [one] in { $minutes } Minute
       *[other] in { $minutes } Minuten
    }
terminal-in-hours = in { $hours } Stunden
terminal-in-days = in { $days } Tagen
terminal-scale = Tipp etwas von „{ $first }“ bis „{ $last }“.
