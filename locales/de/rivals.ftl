duel-help-rivals = {"**"}Rivalen:** Jeden Tag kommt ein neuer Rivale und zeigt dir seinen Zauberer. Finde in beliebig vielen Versuchen eine Aufstellung, die ihn schlägt, und lern sein Zauberbuch.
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
       *[ambrosia] „Du hast ein Kapitel übersprungen. Jetzt wird nachgesessen.“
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
rival-tomorrow = ⏳ Den heutigen Rivalen hast du besiegt. Auf { $name } triffst du { $when }.
rival-fight = Kämpfen
rival-beaten = 🏅 Du schlägst { $name } und verdienst { coins }!
rival-not-beaten = 💥 Du verlierst gegen { $name }, kannst es aber sofort noch mal versuchen.
rival-new-book = 📕 Du hast ein neues Zauberbuch! { $book }
title-grandmaster = Meisterklasse
title-nemesis = Rivalenschreck
stat-rival_beaten = Siege gegen Rivalen
secret-build-button = Meine geheime Aufstellung
secret-build-title = 🤫 Geheime Aufstellung: { $name }
secret-build-explained = Damit tritt dein Zauberer bei Turnieren, Gürteln, Rivalen und Raids an.
secret-build-unchosen = 🎲 Solange du keine wählst, bekommst du jedes Mal eine gute Überraschung.
secret-build-surprise = Überrasch mich
secret-build-waiting = 🤫 Andere haben deine geheime Aufstellung gesehen. Wähl eine neue.
secret-build-exposed = Andere haben diese Aufstellung im Kampf gesehen. Du kannst sie behalten, aber eine neue ist schwerer zu schlagen.
rival-side =
    { $hits ->
        [one] { $name }: { $build } · siegt mit einem Treffer
       *[other] { $name }: { $build } · siegt mit etwa { $hits } Treffern
    }
rival-chance = 🎯 Deine Chance ({ regulation-style }): **{ $chance }**
rival-lesson = 💡 Du willst weniger Treffer brauchen als dein Rivale. Bei Gleichstand greift zuerst an, wer weniger KP hat, und gewinnt.
rival-hint = Bessere Aufstellung ({ $attack } Angriff)
rival-again = Noch mal
