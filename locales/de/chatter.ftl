morning-greeting =
    { $number ->
        [0] Die Tore sind offen, die Zauberstäbe vorgewärmt.
        [1] Wer hat schon wieder die Suppe mit dem Schwert umgerührt?
        [2] Im Gebüsch kichert es. Wird schon nichts sein.
        [3] Die Arena ist frisch gefegt. Guck nur nicht in die Ecken.
        [4] Der Pokal ist frisch poliert. Bitte nicht wieder Kakao daraus trinken.
        [5] Bitte in Zimmerlautstärke duellieren. Die Ritterrüstungen schlafen noch.
        [6] Schurken geben sich solche Mühe mit ihren Plänen. Wäre doch schade, wenn die jemand durchkreuzt.
        [7] Das Tagesrätsel hält sich für schlauer als du. Frechheit.
        [8] Das Wetter: heiter bis wolkig, vereinzelt Feuerbälle.
        [9] Liebe Zauberer, bitte vor dem Duell das Kaninchen aus dem Hut nehmen.
        [10] Unsere Krieger fürchten nichts. Außer der Spinne im Bad.
        [11] Vermisst: ein unsichtbarer Schild. Zuletzt gesehen: noch nie.
        [12] Willst du Fangen üben? Dein Frühstück läuft gerade weg.
        [13] An alle Schurken: Fieses Lachen ist laut Hausordnung erst ab zehn erlaubt.
       *[14] Wer immer noch ein Frosch ist, hüpft bitte zum Empfang.
    }
visitor-entrance =
    { $number ->
        [0] { $name } spaziert herein und spielt sofort den Boss.
        [1] Hinter der letzten Nachricht versteckt sich was. Es ist { $name }!
        [2] { $name } liest schon länger mit und hätte da ein paar Anmerkungen.
        [3] { $name } hat ein Pausenbrot gewittert und ist ganz zufällig hier.
        [4] { $name } hat sich nicht verlaufen. Das ist eine Abkürzung. Seit drei Tagen.
        [5] { $name } macht mitten im Kanal ein Nickerchen. Bitte leise tippen.
        [6] Es klopft. Bevor jemand „Herein!“ sagt, sitzt { $name } schon auf dem Sofa.
        [7] { $name } hat gehört, hier gäbe es echte Profis, und sucht immer noch.
        [8] { $name } bleibt nur fünf Minuten und hat dafür drei Koffer dabei.
        [9] Wer hat Pizza bestellt? { $name } bringt einen leeren Karton und möchte nicht darüber reden.
        [10] { $name } hat die ganze Woche den großen Auftritt geprobt, und du hast nicht mal hingeguckt.
        [11] { $name } geht ohne Gutenachtgeschichte auf keinen Fall ins Bett.
        [12] { $name } hat verschlafen und fragt, ob es noch Frühstück gibt.
        [13] { $name } trägt einen falschen Schnurrbart. Bitte tu so, als würdest du drauf reinfallen.
        [14] { $name } ist eigentlich nur wegen des WLAN-Passworts hier.
        [15] Ein Paket für euch! Drin sitzt { $name } und hat die ganze Luftpolsterfolie schon zerploppt.
        [16] { $name } hält ganz still und hofft, als Emoji durchzugehen.
        [17] { $name } dachte, hier steigt eine Party. Schnell, tanz mal jemand!
        [18] { $name } kommt vom Ordnungsamt und prüft den Kanal. Alle beschäftigt aussehen!
        [19] { $name } hat eine Stunde lang gegen die Tür gedrückt. Es stand „Ziehen“ drauf.
        [20] Eigentlich sollte ein Kaninchen aus dem Hut kommen. Tja, Applaus für { $name }!
        [21] { $name } steht auf der Gästeliste. Ganz unten. Mit Wachsmalstift.
        [22] { $name } spielt Verstecken und verliert gerade haushoch.
        [23] { $name } schreibt … und schreibt … und schreibt … „Hi.“
        [24] { $name } hätte jetzt eigentlich Mathe. Du hast nichts gesehen.
        [25] Wir haben hinters Sofa geguckt. Gefunden: zwei Socken und { $name }.
        [26] { $name } erscheint in einer geheimnisvollen Rauchwolke und muss erst mal husten.
        [27] { $name } hat den Test „Ich bin kein Roboter“ bestanden. Im neunten Anlauf.
        [28] { $name } hat eigene Einlaufmusik dabei. Leider auf der Blockflöte.
        [29] { $name } versteckt sich hier vor der Familiengruppe.
        [30] Bahn frei! { $name } hat einen Einkaufswagen und keine Bremse.
        [31] { $name } verteilt Autogramme, ob du willst oder nicht.
        [32] { $name } hat drei Server weiter eine Chipstüte knistern hören.
        [33] { $name } kommt aus der Zukunft und gibt sich größte Mühe, nicht zu spoilern.
        [34] { $name } ist einer Schatzkarte gefolgt. Der Schatz bist anscheinend du.
        [35] { $name } hat noch 1 % Akku und findet dein Ladekabel auffällig interessant.
        [36] { $name } hat hier Urlaub gebucht. Im Prospekt stand was von Meerblick.
        [37] { $name } will Mod werden und hat sich schon mal eine Trillerpfeife gekauft.
        [38] Eilmeldung: { $name } ist da. Und nun zum Wetter.
        [39] { $name } möchte nur kurz klarstellen, dass die Vase schon vorher kaputt war.
        [40] { $name } hat sich unter Tränen verabschiedet und steht schon wieder da. Schirm vergessen.
        [41] { $name } ist extra angereist, um einen Witz zu erzählen, und hat die Pointe vergessen.
        [42] { $name } sucht noch einen Erzfeind. Kannst du dienstags?
        [43] { $name } hat alle Cookies akzeptiert und möchte die Kekse jetzt abholen.
       *[44] Scroll nicht so schnell! { $name } wird noch seekrank.
    }
