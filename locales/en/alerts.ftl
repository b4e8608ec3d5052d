alert-button = Ping me
alert-stop =
    { $topic ->
        [visitors] Stop visitor pings
        [raids] Stop raid pings
       *[night] Stop game night pings
    }
alert-is-on =
    { $topic ->
        [visitors] 🔔 I'll ping you when a visitor comes. I stop if you don't play here for { $days } days.
        [raids] 🔔 I'll ping you for each raid that I open. I stop if you don't play here for { $days } days.
       *[night] 🔔 I'll ping you for each game night. I stop if you don't play here for { $days } days.
    }
alert-is-off =
    { $topic ->
        [visitors] 🔕 Okay, I won't ping you for visitors.
        [raids] 🔕 Okay, I won't ping you for raids.
       *[night] 🔕 Okay, I won't ping you for game night.
    }
alert-too-many = I can only ping { $limit } members, and that many have already asked. Sorry!
alert-toggle = Pings on/off
