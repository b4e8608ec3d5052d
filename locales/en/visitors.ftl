visitors-name = Wild visitors
visitors-about = At 12:00 and 18:00, a wild Pokémon visits this channel for 6 hours. Every member can throw one Poké Ball.
visitor-title =
    { $has_left ->
        [yes] { $name } has moved on
       *[no] A wild { $name } is visiting!
    }
visitor-terms = Everyone gets one free Poké Ball. Your chance to catch it is **{ $chance }**. There's no rush, and you can all catch one. It leaves { $when }.
visitor-thanks = 🎁 Thanks to { $giver } for inviting it!
visitor-thanks-somebody = 🎁 A generous member invited it.
visitor-caught-by = 🔴 Caught by: { $names }
visitor-missed-by = 💨 Missed throws: { $count }
visitor-throw = Throw a Poké Ball
visitor-caught = 🎉 Wobble… wobble… click! You caught { $name }. It's waiting at your ranch.
visitor-new = 🆕 It's new to your Pokédex!
visitor-missed = 💨 So close! { $name } broke free. Better luck next time.
visitor-thrown =
    { $is_caught ->
        [yes] You already caught { $name }. Everyone gets just one throw.
       *[no] You already had your throw at { $name }. Everyone gets just one.
    }
visitor-has-left = That visitor has already moved on.
visitor-enough = You've caught { $limit } visitors today, which is the limit. You can throw again { $when }.
visitor-waiting = 🔴 A wild { $name } is visiting. You get one Poké Ball, and your chance to catch it is { $chance }.
visitor-gift = 🎁 Rare visitor for the server
visitor-gift-about = A rare Pokémon visits this channel for 6 hours, and every member gets a throw. Everyone sees that you invited it.
visitor-gift-needs-a-server = A visitor needs a server channel where others can see it. You haven't paid anything.
visitor-gift-too-many = This server already has { $limit } invited visitors. Try again when one has left. You haven't paid anything.
