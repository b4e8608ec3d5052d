champion-button = Mein Champion
champion-mark = 🌟 Dein Champion
champion-title = 🌟 { $name }, dein Champion
champion-explained = Dein Champion kämpft gegen Rivalen und ist deine erste Wahl für Gürtel und Turniere. Mehr Angriff heißt weniger KP. Du kannst dich jederzeit umentscheiden.
champion-footer = Du kennst { $known } von { $all } Zauberbüchern. Besieg Rivalen, um mehr zu bekommen. Mit `/wizard champion name:` benennst du deinen Champion um.
champion-use = In Duellen einsetzen
duel-help-rivals = **Rivalen:** Zwölf Rivalen zeigen dir ihre Zauberer. Bau deinen Champion so, dass er sie schlägt, und hol dir ihre Zauberbücher. Du hast einen Kampf am Tag.
rivals-button = Rivalen
rival-step = 🎭 Dein Rivalenkampf gegen { $name } steht an.
rival-title = 🎭 Rivalenkampf { $number } von { $all }: { $name }
rival-greeting =
    { $rival ->
        [pip] „Ist auch mein erstes Duell! Wo ist beim Zauberstab eigentlich vorne?“
        [marina] „Ich hab Zeit. Das Meer hat schon härtere Brocken kleingekriegt als dich.“
        [twins] „Wir zählen als ein Zauberer.“ „Wir haben in den Regeln nachgeguckt.“ „Doppelt.“
        [percival] „Mein Plan für dieses Duell hat vier Schritte. Du verlierst in Schritt drei.“
        [cinder] „Riecht es hier angebrannt? Keine Sorge, ist nur dein Ärmel.“
        [dizzy] „Jetzt halt doch mal still! Oh. Ich bin’s, ich dreh mich.“
        [brunhild] „Andere studieren jahrelang. Ich hab mir einfach einen schwereren Zauberstab geholt.“
        [melissa] „Meine Bienen wollen nur spielen. Also, drei von vier.“
        [nemo] „Ich stehe übrigens seit Dienstag hinter dir.“
        [boris] „WAS? NEIN, DAS IST ZIMMERLAUTSTÄRKE.“
        [halley] „Mir gelingt nur alle 76 Jahre ein Zauber. Rate mal, welcher Tag heute ist.“
       *[ambrosia] „Die Bücher, die du da sammelst, sind alle von mir. Mal sehen, ob du sie auch gelesen hast.“
    }
rival-wins =
    { $rival ->
        [pip] „Ich hab gewonnen? Das muss ich Mama erzählen!“
        [marina] „Komm mit der nächsten Flut wieder.“
        [twins] „Das war mein Zauber.“ „Nein, meiner!“ „Na gut, unserer.“
        [percival] „Auf die Minute nach Plan.“
        [cinder] „Das würde ich kühlen.“
        [dizzy] „Hab ich dich getroffen? Ich hatte auf die anderen drei von dir gezielt.“
        [brunhild] „Schwererer Zauberstab. Denk mal drüber nach.“
        [melissa] „Gegen die Schwellung hilft Honig. Zufällig verkaufe ich welchen.“
        [nemo] „Du hast mich nie gesehen. Genau das war dein Problem.“
        [boris] „GUTER KAMPF! WARUM HÄLTST DU DIR DIE OHREN ZU?“
        [halley] „Na, siehst du Sterne? Dann wünsch dir was.“
       *[ambrosia] „Du hast ein Kapitel übersprungen. Morgen wird nachgesessen.“
    }
rival-loses =
    { $rival ->
        [pip] „Ach, da ist vorne. Danke!“
        [marina] „Tja. Selbst das Meer zieht sich zweimal am Tag zurück.“
        [twins] „Du bist schuld.“ „Woher willst du das wissen? Wir sehen gleich aus!“
        [percival] „Offenbar gibt es einen Schritt fünf.“
        [cinder] „Mich hat seit Jahren niemand mehr gelöscht. War irgendwie erfrischend.“
        [dizzy] „Oh, der Boden! Den hab ich schon überall gesucht.“
        [brunhild] „Hm. Vielleicht probier ich doch mal so ein Buch.“
        [melissa] „Die Bienen finden dich in Ordnung. Sonst sticheln sie nur.“
        [nemo] „Du hast mich gesehen? So was Nettes hat noch nie jemand für mich getan.“
        [boris] „… oh. Gut gemacht.“
        [halley] „Die Anreise hat sich gelohnt. Bis zur nächsten Umrundung!“
       *[ambrosia] „Ich kann dir nichts mehr beibringen. Wie ärgerlich. Wie wunderbar.“
    }
rival-returns = Letztes Mal hast du gegen { $name } verloren. Jetzt erwartet dich ein neuer Plan:
rival-teaches = 📕 Wenn du gewinnst, bekommst du das Zauberbuch **{ regulation-style }** und { coins }.
rival-pays = 🪙 Wenn du gewinnst, bekommst du { coins }.
rival-tomorrow = ⏳ Du hast heute schon gekämpft. Du kannst { $when } wieder antreten.
rival-your-champion = Dein Champion { $name }:
rival-advice = Zähl nach, wie viele Treffer jede Seite zum Sieg braucht. Wer weniger KP hat, greift zuerst an. Deine Siegchance siehst du nach dem Kampf.
rival-fight = Kämpfen
rival-next = Nächster Kampf
rival-beaten = 🏅 Du schlägst { $name } und verdienst { coins }!
rival-not-beaten = 💥 Du verlierst gegen { $name }. Morgen erwartet dich ein neuer Plan.
rival-new-book = 📕 Du hast ein neues Zauberbuch! { $book }
rival-your-chance = 📊 Die Siegchance deines Champions lag bei **{ $chance }**.
rival-best-choice = 🎯 Besser hättest du deinen Champion nicht bauen können!
rival-better-choice = 💡 Die beste Wahl hatte eine Chance von **{ $chance }**: { $build }.
title-grandmaster = Meisterklasse
title-nemesis = Rivalenschreck
stat-rival_beaten = Siege gegen Rivalen
