trade-title = 🔄 Ein Tausch
trade-choosing = { $name } muss noch wählen.
trade-gives =
    { $is_confirmed ->
        [yes] ✅ { $name } hat bestätigt und gibt:
       *[no] { $name } gibt:
    }
trade-menu = { $name } gibt …
trade-offer = { $name } anbieten, Level { $level }
trade-confirm = Bestätigen
trade-footer = Getauscht wird, wenn beide bestätigt haben. Spitznamen reisen nicht mit.
trade-done = 🔄 Getauscht!
trade-receives = { $name } begrüßt:
trade-changed = ⚠️ Das Angebot hat sich geändert. Sieh noch mal hin, bevor du bestätigst.
trade-needs-a-partner = Zum Tauschen braucht es ein anderes Mitglied und einen Ort, an dem ihr es beide seht.
trade-no-party = { $name } hat hier noch keine Pokémon. Los geht es mit `/catch`.
trade-not-yours = Hier tauschen zwei andere. Starte deinen eigenen Tausch mit `/trade`.
trade-busy = { $name } steckt mitten in einem Kampf. Bestätige danach noch mal.
trade-too-strong = { $pokemon } ist auf Level { $level } und würde { $name } nicht gehorchen: Mehr als Level { $limit } geht nicht. Biete ein anderes an.
