challenge-expires = ⏳ Läuft { $when } ab.
challenge-yourself = Du kannst dich nicht selbst herausfordern. Lass `opponent` weg, um sofort allein zu spielen.
challenge-bot = Bots können keine Herausforderungen annehmen. Lass `opponent` weg, um sofort allein zu spielen.
challenge-unseen = Hier siehst nur du meine Nachrichten, also könnte niemand deine Herausforderung annehmen. Lass `opponent` weg, um sofort allein zu spielen.
challenge-too-many = Du hast schon { $limit } offene Herausforderungen, mehr geht nicht. Brich eine ab oder warte auf eine Antwort.
challenge-expired = Diese Herausforderung ist abgelaufen. Alle Einsätze werden innerhalb einer Minute zurückgezahlt.
challenge-fought = Diese Herausforderung wurde schon gespielt.
challenge-gone = Diese Herausforderung ist nicht mehr offen: Sie wurde angenommen, abgelehnt oder abgebrochen oder ist abgelaufen. Falls nicht gespielt wurde, haben alle ihren Einsatz zurückbekommen.
challenge-not-yours = Diese Herausforderung ist für jemand anderen.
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
challenge-refund = Alle bekommen ihren Einsatz zurück.
challenge-opponent-and-anyone = Mit `opponent` forderst du ein bestimmtes Mitglied heraus, mit `anyone` dürfen alle annehmen. Beides zusammen geht nicht.
challenge-unavailable = { $name } nimmt hier keine Herausforderungen an. Versuch `anyone:true` oder spiel allein.
challenge-your-own = Das ist deine eigene Herausforderung. Warte, bis jemand annimmt, oder drück **{ $button }**.
challenge-not-yours-to-cancel = Diese Herausforderung kann nur abbrechen, wer sie gestartet hat oder den Server verwaltet.
challenge-taken = ✅ Diese Herausforderung wurde angenommen. Das Spiel findest du weiter unten.
challenge-has-expired = ⌛ Diese Einladung ist abgelaufen, weil niemand rechtzeitig angenommen hat. Niemand hat etwas verloren.
challenge-withdrawn = Das wurde abgesagt. Alle Einsätze wurden erstattet.
