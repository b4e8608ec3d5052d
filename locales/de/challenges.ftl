challenge-expires = ⏳ Verfällt { $when }.
challenge-yourself = Du kannst dich nicht selbst herausfordern. Lass `opponent` weg, um sofort zu spielen.
challenge-bot = Bots nehmen keine Herausforderungen an. Lass `opponent` weg, um sofort zu spielen.
challenge-unseen = Hier sieht niemand sonst meine Nachrichten, also käme keine Antwort. Lass `opponent` weg, um sofort zu spielen.
challenge-too-many = Du hast { $limit } offene Herausforderungen, mehr geht nicht. Brich eine ab oder warte auf eine Antwort.
challenge-expired = Diese Herausforderung ist verfallen. Einsätze kommen binnen einer Minute zurück.
challenge-fought = Diese Herausforderung ist schon ausgetragen.
challenge-gone = Diese Herausforderung wurde angenommen, abgelehnt, abgebrochen oder ist verfallen. Wurde nicht gespielt, sind die Einsätze zurück.
challenge-not-yours = Diese Herausforderung gilt jemand anderem.
challenge-cancelled =
    { $game ->
        [duel] { $name } sagt das Duell ab.
        [battle] { $name } sagt den Kampf ab.
        [war] { $name } bläst den Krieg ab.
        [trade] { $name } bricht den Tausch ab.
        [match] { $name } sagt das Match ab.
       *[other] { $name } zieht die Herausforderung zurück.
    }
challenge-declined =
    { $game ->
        [duel] { $name } lehnt das Duell ab.
        [battle] { $name } lehnt den Kampf ab.
        [war] { $name } lehnt den Krieg ab.
        [trade] { $name } lehnt den Tausch ab.
        [match] { $name } lehnt das Match ab.
       *[other] { $name } lehnt die Herausforderung ab.
    }
challenge-refund = Alle Einsätze und Wetten gehen zurück.
challenge-opponent-and-anyone = Gib `opponent` für ein Mitglied oder `anyone` für alle an, nicht beides.
challenge-unavailable = { $name } nimmt hier keine Herausforderungen an. Versuch `anyone:true` oder spiel allein.
challenge-your-own = Das ist deine eigene Herausforderung. Warte, bis jemand annimmt, oder drück Abbrechen.
challenge-not-yours-to-cancel = Abbrechen darf nur, wer herausgefordert hat, oder die Serververwaltung.
