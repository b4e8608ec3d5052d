visitors-name = Wild visitors
visitors-about = Wild { -creatures } visit this channel for 6 hours, at varying times between 10:00 and 21:00. Every member can throw one { -ball } at each.
visitor-caught-by = { ball-emoji } Caught by: { $names }
visitor-others =
    { $count ->
        [one] { $count } other
       *[other] { $count } others
    }
visitor-missed-by = 💨 Missed throws: { $count }
visitor-throw = Throw { -a-ball }
visitor-caught =
    { $joins_the_party ->
        [yes] 🎉 Wobble… wobble… click! You caught { $name }. It joins your party!
       *[no] 🎉 Wobble… wobble… click! You caught { $name }. It's waiting at your ranch.
    }
visitor-new = 🆕 It's new to your { -book }!
visitor-missed = 💨 So close! { $name } broke free. Better luck next time.
visitor-thrown =
    { $is_caught ->
        [yes] You already caught { $name }. Everyone gets just one throw.
       *[no] You already had your throw at { $name }. Everyone gets just one.
    }
visitor-has-left = That visitor has already moved on.
visitor-enough = You've caught { $limit } visitors today, which is the limit. You can throw again { $when }.
visitor-waiting = { ball-emoji } A wild { $name } is visiting. You get one { -ball }, and your chance to catch it is { $chance }.
visitor-gift = 🎁 Rare visitor for the server
visitor-gift-about = A rare { -creature } visits this channel for 6 hours, and every member gets a throw. Everyone sees that you invited it.
visitor-gift-needs-a-server = A visitor needs a server channel where others can see it. You haven't paid anything.
visitor-gift-too-many = This server already has { $limit } invited visitors. Try again when one has left. You haven't paid anything.
visitor-title = Wild visitor: { $name }
visitor-terms = { ball-emoji } One free throw each · **{ $chance }** chance · Leaves { $when }
visitor-left = 👋 Left { $when }
visitor-invited-by = 🎁 A gift from { $giver }
visitor-invited = 🎁 A gift from a generous member
