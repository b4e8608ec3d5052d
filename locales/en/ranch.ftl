hall-of-fame-title = 🏆 Hall of Fame · { region }
hall-of-fame = 🎉 { $name } has all 8 badges, with **{ $stars } of { $most }** stars!
hall-of-fame-next = Start a **new journey** with one partner, or **carry on** with this party against stronger and stronger Pokémon.
hall-of-fame-picture = Hall of Fame
hall-of-fame-alt = { $name } and their party in the Hall of Fame of { region }, with { $stars } stars.
journey-new = New journey
journey-carry-on = Carry on
journey-title = 🧭 A new journey · { region }
journey-explained = Choose your partner. You both start at level 1, and the rest of your party moves to your ranch. You keep your items.
journey-best = ⭐ Your best results here add up to { $stars } of { $most } stars.
journey-with = Go with { $name }
journey-own-partner = Or take one of your own Pokémon
journey-other-region = Choose another region
journey-region = { region } · ⭐ { $stars }/{ $most }
journey-not-now = Not now
journey-not-yet = Win { $badges } badges on this journey first. Then you can start a new one.
ranch-button = Ranch
ranch-title = 🏡 { $name }'s ranch ({ $count } of { $limit })
ranch-empty = Nobody lives here yet. When you catch a Pokémon and your party of 6 is full, one moves to your ranch.
ranch-showing = **{ $filter }** · { $count } Pokémon · page { $page } of { $pages }
ranch-footer = Gold rings are shiny, and purple rings are rare. To find a name, use `/ranch search:`.
ranch-inspect = Look at a Pokémon
ranch-item = { $name }, level { $level }
ranch-filter = Show only…
ranch-filter-all = All
ranch-filter-shiny = ✨ Shiny
ranch-previous = Previous
ranch-next = Next
ranch-back = Back to the ranch
ranch-details-footer = To trade it, use `/trade`.
ranch-join-team = Add to match team
ranch-release = Release
ranch-release-sure = Yes, release it
ranch-release-question =
    { $is_shiny ->
        [yes] { $name } is **shiny**! If you release it, it's gone for good. Are you sure?
       *[no] { $name } is your only one of its kind. If you release it, it's gone for good. Are you sure?
    }
ranch-released = 👋 { $name } is back in the wild.
ranch-tidy = Release spares
ranch-tidy-question = Release { $count } spare Pokémon for good? You keep the strongest of each kind, and all that are shiny, nicknamed or on your match team.
ranch-tidy-sure = Yes, release { $count }
ranch-tidied = 👋 You released { $count } spare Pokémon.
ranch-full = Your ranch holds { $limit } Pokémon, and there isn't enough room. Release { $lacking } there, then try again. Nothing was lost.
ranch-gone = That Pokémon isn't at your ranch any more.
ranch-picture-summary = Pokémon: { $count } · Kinds: { $species } · Shiny: { $shinies }
ranch-alt = { $name }'s ranch. { $summary }
