leader-name =
    { $leader ->
        [cinder] Glutha
        [tallow] Opa Talg
        [marlowe] Marlowe
        [pip] Admiral Pip
        [bryony] Bryony
        [kaji] Abt Kaji
        [shizuku] Shizuku
        [matsu] Gärtner Matsu
        [caldera] Caldera
        [reef] Käpt’n Riff
        [mango] Mango
        [stoker] Heizer
        [thaw] Tauwind
        [spruce] Witwe Fichte
        [blaze] Vinnie Blaze
        [hydrant] Chief Hydrant
        [ivy] Dr. jur. Efeu
        [flambe] Chef Flambé
        [fontaine] Madame Fontaine
        [fleur] Fleur
        [kindle] Tante Zunder
        [kai] Kai
        [palm] Onkel Palme
        [smelt] Trainer Schmelz
        [drizzle] Miss Niesel
        [hedge] Lord Hecke
        [brasa] Professorin Brasa
        [marea] Dekanin Marea
        [oliva] Doktor Oliva
       *[moss] Bruder Moos
    }
leader-badge =
    { $leader ->
        [cinder] Ofenorden
        [tallow] Kerzenorden
        [marlowe] Gezeitenorden
        [pip] Pfützenorden
        [bryony] Dornenorden
        [kaji] Laternenorden
        [shizuku] Tauorden
        [matsu] Bonsaiorden
        [caldera] Magmaorden
        [reef] Korallenorden
        [mango] Wipfelorden
        [stoker] Herdorden
        [thaw] Raureiforden
        [spruce] Harzorden
        [blaze] Neonorden
        [hydrant] Hafenorden
        [ivy] Dachorden
        [flambe] Souffléorden
        [fontaine] Brunnenorden
        [fleur] Duftorden
        [kindle] Fackelorden
        [kai] Brandungsorden
        [palm] Kokosorden
        [smelt] Gießerorden
        [drizzle] Schirmorden
        [hedge] Buchsorden
        [brasa] Glutorden
        [marea] Stromorden
        [oliva] Ernteorden
       *[moss] Hainorden
    }
leader-greeting =
    { $leader ->
        [cinder] Ich habe dir den Boden warm gehalten.
        [tallow] Sechzig Jahre, und keiner hat mich ausgepustet.
        [marlowe] Vorsicht, Stufe. Es ist die letzte trockene.
        [pip] Ich bin neun und habe noch nie verloren.
        [bryony] Bitte nicht auf die Setzlinge.
        [kaji] Eine Lampe, eine Nacht. Sehen wir, was zuerst endet.
        [shizuku] Der Tee ist eingeschenkt. Er ist kühl, wenn wir fertig sind.
        [matsu] Zweihundert Jahre, und er reicht mir bis zum Knie. Beginne.
        [caldera] WILLKOMMEN! Das Grollen ist normal, meistens!
        [reef] Ahoi! Hoffentlich hast du Kiemen dabei!
        [mango] Hier oben! Nein, HÖHER! Schnapp dir eine Liane!
        [stoker] Tür zu. Kalt.
        [thaw] Eis ist dünn. Langsam.
        [spruce] Langer Winter. Kurzer Kampf.
        [blaze] Mach hin, ich parke in zweiter Reihe.
        [hydrant] He! Ich lösche hier!
        [ivy] Ich rechne pro Zug ab.
        [flambe] Du bist zu spät, und dir fehlt Würze.
        [fontaine] In diesen Schuhen willst du kämpfen? Wie mutig.
        [fleur] Ich rieche eine Note von Schlamm, und von Hoffnung.
        [kindle] Erst essen, dann kämpfen. Nein? Dann eben umgekehrt.
        [kai] Keine Eile. Die nächste Welle gehört uns.
        [palm] Stört’s, wenn ich in der Hängematte bleibe?
        [smelt] Volles Haus heute, und keiner ist deinetwegen hier.
        [drizzle] Herrliches Wetter dafür. Tut mir furchtbar leid.
        [hedge] Ah, Besuch. Hintereingang, bitte.
        [brasa] Bücher weg. Unangekündigter Test.
        [marea] Frage eins: Kannst du schwimmen? Mit Rechenweg.
        [oliva] Stillhalten. Du bist meine Kontrollgruppe.
       *[moss] Nur die Ruhe. Ich sitze erst seit dem Frühjahr.
    }
leader-concession =
    { $leader ->
        [cinder] Tja. Ich bin ausgebrannt.
        [tallow] Ha! Dann wünsch dir was.
        [marlowe] Es gibt also doch Ebbe.
        [pip] Das galt nicht. Hier, dein Orden.
        [bryony] Meine Güte, bist du gewachsen.
        [kaji] Die Lampe verneigt sich vor dem Morgen.
        [shizuku] Noch warm. Wie unerwartet.
        [matsu] Ein Zweig, den ich nicht geplant habe. Er darf bleiben.
        [caldera] KAWUMM! Herrlich! Noch mal!
        [reef] Versenkt, Donnerwetter! Ein dreifaches Hoch!
        [mango] Juhuu! Glatt vom Baum geholt!
        [stoker] Hm. Gut. Nimm.
        [thaw] Gebrochen. Sauber.
        [spruce] Dann eben Frühling.
        [blaze] Okay, okay! Deine Leute sollen meine Leute anrufen.
        [hydrant] Nicht übel, für Touristen.
        [ivy] Wir wären zu einem Vergleich bereit.
        [flambe] Magnifique. Ich koche vor Wut.
        [fontaine] Niederlagen stehen mir nicht. Fort damit.
        [fleur] Ah. Ein langer, kräftiger Abgang.
        [kindle] Ich bin so stolz! Und jetzt iss.
        [kai] Voll abgeräumt. Wunderschön.
        [palm] Huch. Fast wäre ich aufgewacht.
        [smelt] An die Wand gespielt. Geht in Ordnung.
        [drizzle] Oh, ganz famos. Mist.
        [hedge] Du liebe Zeit. Auf meinem eigenen Rasen.
        [brasa] Volle Punktzahl. Ich habe zweimal nachgerechnet.
        [marea] Bestanden, mit Auszeichnung.
        [oliva] Faszinierend! Meine ganze Doktorarbeit ist falsch!
       *[moss] Hm. Vielleicht muss ich doch aufstehen.
    }
leader-gloat =
    { $leader ->
        [cinder] Halbgar. Komm wieder, wenn du durch bist.
        [tallow] Ich brenne noch, Kind.
        [marlowe] Handtücher liegen an der Tür.
        [pip] Immer noch neun. Immer noch ungeschlagen.
        [bryony] Du gibst wunderbaren Kompost ab.
        [kaji] Eine Motte, die die Flamme bewundert.
        [shizuku] Trink. Er ist genau richtig kühl.
        [matsu] Ein kleiner Rückschnitt tut dir gut.
        [caldera] Zu heiß? Das ist die KÜHLE Seite!
        [reef] Über Bord mit dir! Vorsicht, Haie!
        [mango] Baum fäääällt! Hoffentlich weich gelandet!
        [stoker] Nein. Noch mal.
        [thaw] Sagte ich. Dünn.
        [spruce] Schnee im Stiefel. Geh heim.
        [blaze] So ist das Showgeschäft. Der Nächste!
        [hydrant] Weitergehen, hier gibt’s nichts zu sehen.
        [ivy] Fall erledigt. Die Rechnung kommt per Post.
        [flambe] Innen noch roh. Zurück in die Küche.
        [fontaine] So was von letzte Saison, Liebes.
        [fleur] Sie verfliegt so schnell, die Hoffnung.
        [kindle] Siehst du? Zu dünn. Nimm Nachschlag.
        [kai] Alles gut. Das Meer hat morgen auch auf.
        [palm] Kopf weg. Ah, zu spät.
        [smelt] Ab unter die Dusche, Sonnenschein.
        [drizzle] Nicht verzagen. Bitte hinten wieder anstellen.
        [hedge] Pech. Achtung, die Pfauen.
        [brasa] Wir sprechen uns nach der Stunde.
        [marea] Am Dienstag ist Nachklausur.
        [oliva] Wie vorhergesagt. Siehe Abbildung drei.
       *[moss] Geduld. Und vielleicht ein Pflaster.
    }
