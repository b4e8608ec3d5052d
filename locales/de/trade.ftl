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
trade-too-strong = { $pokemon } ist auf Level { $level }, aber { $name } kann nur Pokémon bis Level { $limit } annehmen. Biete ein anderes Pokémon an.
