trade-title = 🔄 Pokémon-Tausch
trade-choosing = { $name } hat noch kein Pokémon gewählt.
trade-gives =
    { $is_confirmed ->
        [yes] ✅ { $name } hat bestätigt und bietet an:
       *[no] { $name } bietet an:
    }
trade-menu = { $name }: Wähl ein Pokémon
trade-offer = { $name } anbieten, Level { $level }
trade-confirm = Bestätigen
trade-footer = Getauscht wird, sobald ihr beide auf Bestätigen drückt. Getauschte Pokémon verlieren ihren Spitznamen.
trade-done = 🔄 Getauscht!
trade-receives = { $name } bekommt:
trade-changed = ⚠️ Das Angebot hat sich geändert. Sieh noch mal hin, bevor du bestätigst.
trade-needs-a-partner = Wähl zum Tauschen ein anderes Mitglied, und zwar in einem Kanal, in dem ihr beide meine Nachrichten seht.
trade-no-party = { $name } hat hier noch keine Pokémon. Los geht es mit `/catch`.
trade-not-yours = Hier tauschen zwei andere Mitglieder. Starte deinen eigenen Tausch mit `/trade`.
trade-busy = { $name } steckt mitten in einem Kampf. Bestätige noch mal, wenn der Kampf vorbei ist.
trade-wanted = 🆕 Das fehlt { $name } noch im Pokédex: { $names }
trade-new-for = 🆕 Neu für { $name }!
trade-starts-over = ⚠️ Dieses Pokémon ist zu stark für das Team von { $name }. Weil das Team sonst leer wäre, fängt das Pokémon dort wieder auf Level 1 an.
trade-at-the-ranch = 🏡 Es wartet auf der Ranch.
trade-ranch-full = { $name } hat auf der Ranch keinen Platz für dieses Pokémon und muss dort erst eins freilassen. Bestätigt danach noch mal.
trade-not-at-the-ranch = Auf deiner Ranch gibt es kein Pokémon namens „{ $words }“. Lass `search` weg, um aus einer Liste zu wählen.
trade-needs-a-pokemon = Zum Tauschen brauchst du ein Pokémon. Dein erstes wartet schon.
trade-too-many = { $name } hat heute schon { $limit } Mal getauscht, mehr geht nicht.
trade-too-new = { $name } muss an { $days } Tagen gespielt haben, um einen Besucher wegzutauschen.
