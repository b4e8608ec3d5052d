trade-title = 🔄 { -creature-compound }-Tausch
trade-choosing = { $name } hat noch kein{ -ein-acc } { -creature } gewählt.
trade-gives =
    { $is_confirmed ->
        [yes] ✅ { $name } hat bestätigt und bietet an:
       *[no] { $name } bietet an:
    }
trade-menu = { $name }: Wähl ein{ -ein-acc } { -creature }
trade-offer = { $name } anbieten, Level { $level }
trade-confirm = Bestätigen
trade-footer = Getauscht wird, sobald ihr beide auf Bestätigen drückt. Getauschte { -creatures } verlieren ihren Spitznamen.
trade-done = 🔄 Getauscht!
trade-receives = { $name } bekommt:
trade-changed = ⚠️ Das Angebot hat sich geändert. Sieh noch mal hin, bevor du bestätigst.
trade-needs-a-partner = Wähl zum Tauschen ein anderes Mitglied, und zwar in einem Kanal, in dem ihr beide meine Nachrichten seht.
trade-no-party = { $name } hat hier noch keine { -creatures }. Los geht es mit `/catch`.
trade-not-yours = Hier tauschen zwei andere Mitglieder. Starte deinen eigenen Tausch mit `/trade`.
trade-busy = { $name } steckt mitten in einem Kampf. Bestätige noch mal, wenn der Kampf vorbei ist.
trade-wanted = 🆕 Das fehlt { $name } noch { -im-book }: { $names }
trade-new-for = 🆕 Neu für { $name }!
trade-starts-over = ⚠️ Dies{ -adj-nom } { -creature } ist zu stark für das Team von { $name }. Weil das Team sonst leer wäre, fängt { -er } dort wieder auf Level 1 an.
trade-at-the-ranch = 🏡 Dies{ -adj-nom } { -creature } wartet auf der Ranch.
trade-ranch-full = { $name } hat auf der Ranch keinen Platz für dies{ -adj-acc } { -creature } und muss dort erst { -einen } freilassen. Bestätigt danach noch mal.
trade-not-at-the-ranch = Auf deiner Ranch gibt es kein{ -ein-acc } { -creature } namens „{ $words }“. Lass `search` weg, um aus einer Liste zu wählen.
trade-needs-a-pokemon = Zum Tauschen brauchst du ein{ -ein-acc } { -creature }. Dein{ -ein-nom } erst{ -adj-nom } wartet schon.
trade-too-many = { $name } hat heute schon { $limit } Mal getauscht, mehr geht nicht.
trade-too-new = { $name } muss an { $days } Tagen gespielt haben, um einen Besucher wegzutauschen.
trade-nothing-to-offer = Einer von euch hat gerade keine { -creatures } zum Tauschen. Fang mit `/catch` an.
