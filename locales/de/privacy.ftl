command-privacy = Hol oder lösch alles, was über dich gespeichert ist
command-privacy-export = Hol alles, was über dich gespeichert ist, als Datei
command-privacy-delete = Lösch alles, was über dich gespeichert ist

privacy-export-title = 📦 Deine Daten
privacy-export = Das ist über dich gespeichert. Es fehlt nur, was das Spiel noch nicht aufgedeckt hat: offene Seeds und Aufteilungen, die Karte im Nebel und deine nächsten Gegner.
privacy-export-footer = Die Datei fasst 8 MiB. Reicht das nicht, fehlen deine ältesten Kämpfe.
privacy-ask-title = 🗑️ Konto löschen?
privacy-ask = Deine Zauberer, Pokémon, Krieger, Münzen und Erfolge wären weg, in jedem Server. **Das lässt sich nicht rückgängig machen.** Offene Herausforderungen werden abgesagt, und alle anderen bekommen ihre Einsätze zurück.
privacy-keep = Weiterspielen
privacy-erase = Alles löschen
privacy-kept = Nichts wurde gelöscht.
privacy-ask-again = Noch mal fragen
privacy-too-late = Die Frage ist älter als fünf Minuten, daher wurde nichts gelöscht.
privacy-erased = Dein Konto ist gelöscht. Bis Mitternacht UTC bleibt ein Hashwert, damit Gaben und Limits von heute nicht neu beginnen. Du bist jederzeit wieder willkommen.
