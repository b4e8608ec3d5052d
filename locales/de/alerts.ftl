alert-button = Ping mich
alert-stop =
    { $topic ->
        [visitors] Keine Pings für Besucher
        [raids] Keine Pings für Raids
       *[night] Keine Pings für den Spieleabend
    }
alert-is-on =
    { $topic ->
        [visitors] 🔔 Ich pinge dich, wenn Besuch kommt. Spielst du hier { $days } Tage lang nicht, höre ich auf.
        [raids] 🔔 Ich pinge dich bei jedem Raid, den ich eröffne. Spielst du hier { $days } Tage lang nicht, höre ich auf.
       *[night] 🔔 Ich pinge dich bei jedem Spieleabend. Spielst du hier { $days } Tage lang nicht, höre ich auf.
    }
alert-is-off =
    { $topic ->
        [visitors] 🔕 Okay, ich pinge dich nicht mehr, wenn Besuch kommt.
        [raids] 🔕 Okay, ich pinge dich nicht mehr für Raids.
       *[night] 🔕 Okay, ich pinge dich nicht mehr für den Spieleabend.
    }
alert-too-many = Ich kann nur { $limit } Mitglieder pingen, und so viele haben schon gefragt. Tut mir leid!
alert-toggle = Pings an/aus
