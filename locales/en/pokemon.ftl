starter-title = 🌿 Choose your first { -creature }
starter = { -professor } sets three { -balls } on the bench. “Go on, they don't bite. Much.”
poke-types = 🔥 Fire beats 🍃 Grass, 🍃 Grass beats 💧 Water, and 💧 Water beats 🔥 Fire
poke-catch = Catch
poke-resume = Resume
poke-explore = Explore
poke-gym = Gym
poke-map = Map
poke-nicknamed = { $name } the { $species }
poke-busy = You're in the middle of a fight. Finish it first.
region =
    { $region ->
        [1] { -region-1 }
        [2] { -region-2 }
        [3] { -region-3 }
        [4] { -region-4 }
        [5] { -region-5 }
        [6] { -region-6 }
        [7] { -region-7 }
        [8] { -region-8 }
       *[9] { -region-9 }
    }
tag-attack = { $sign }ATK
tag-hp = { $sign }HP
poke-with-hp = { $name } ({ $hp }/{ $max })

## A fight

# The rulebook's line. In English it must stay word for word.
poke-struck =
    { $target } is { $attack ->
        [Slam] SLAMMED
        [Tackle] TACKLED
        [Punch] PUNCHED
        [Ember] SINGED
        [FireBlast] BLASTED
        [FirePunch] SCORCHED
        [WaterGun] SOAKED
        [BubbleBeam] PELTED
        [Waterfall] DRENCHED
        [VineWhip] WHIPPED
        [RazorLeaf] SLICED
       *[SolarBeam] SEARED
    } by { $by } and takes { $damage } damage
poke-attack =
    { $halves ->
        [4] { poke-move }: { $least }–{ $most } (strong!)
        [1] { poke-move }: { $least }–{ $most } (weak)
       *[other] { poke-move }: { $least }–{ $most }
    }
poke-turn = **Turn { $number }**
poke-weakened = 🔻 { $name } is weakened: { $tag }
poke-faints = 💤 { $name } faints
poke-healed = 🧪 { $name } is fully healed and gets a boost: { $tag }
poke-ball-holds = { ball-emoji } Wobble… wobble… click! { $name } is yours.
poke-ball-fails = { ball-emoji } Wobble… { $name } breaks out of the { -ball }!
poke-ran = 💨 You get away safely.
poke-yours = yours
poke-auto = Auto
poke-ball = { -Ball } { $chance }% ({ $balls })
poke-hold-back = Go easy (no KO)
poke-run = Run
poke-send-out = Send out { $pokemon }
poke-give-potion = Give a potion to…
poke-heal = Heal { $pokemon }
wild-appears = 🌿 A wild { $name } appears!
wild-shiny-appears = ✨ A SHINY { $name } appears!
wild-shiny-caught = ✨ You caught a shiny { $name }!
wild-advice = Lower its HP, then throw { -a-ball }. The % is your chance to catch it.
wild-beaten = 🌿 You beat a wild { $name }
wild-caught = 🎉 You caught { $name }!
wild-fled = 💨 You ran from a wild { $name }
wild-lost = 💤 You lost to a wild { $name }
release-question = Your party is full! Who moves to the ranch? They stay yours, but they can't come back on this journey.
release-choose = Choose who moves to the ranch
release-member = To the ranch: { $pokemon }
release-new = To the ranch: { $pokemon } (just caught)

## Gyms

gym-title = 🏟️ Gym { $gym } · Leader { $leader }
gym-opening = “{ $greeting }” **{ $leader }** sends out { $pokemon }.
gym-lost = “{ $gloat }” You'll face the same { -creature } when you try again.
gym-deadlock = 🤝 Neither side can do any damage, so the leader ends the fight.
gym-advice =
    { $has_room ->
        [yes] 💡 The leader has a { $element } type. Catch a { $better } type before you try again.
       *[no] 💡 The leader has a { $element } type. Start with a { $better } type, and train it in a few wild fights.
    }
gym-advice-alone = 💡 The gym is hard to beat with just one { -creature }. Catch another one first.
gym-won =
    “{ $concession }”
    { $stars } You earn the **{ $badge }**!
gym-road-open = 🗺️ You unlocked level { $level }!
badge-alt =
    { $stars ->
        [one] The { $badge } for gym { $gym }, with { $stars } star of 3.
       *[other] The { $badge } for gym { $gym }, with { $stars } stars of 3.
    }
role-trainer = Trainer

## The map

map-title = 🗺️ { $name } · { region }, level { $level }
map-walk =
    { $way ->
        [West] West
        [North] North
        [South] South
       *[East] East
    }
map-out-of-balls = { ball-emoji } You're out of { -balls }. You can buy more in any city.
map-gym-not-found = You haven't found the gym yet.
map-signpost = Follow the signpost
map-signpost-points =
    🪧 The signpost points { $way ->
        [West] **west**
        [North] **north**
        [South] **south**
       *[East] **east**
    }.
map-start = ☁️ The gym is hidden somewhere under the clouds.
map-city = 🏥 A city! Heal for free at the hospital, or buy potions and { -balls }.
map-gym = 🏟️ You found the gym! Leader **{ $leader }** waits inside with a { $element } type. You can't run from a gym fight.
element =
    { $element ->
        [Fire] Fire
        [Water] Water
       *[Grass] Grass
    }
rarity =
    { $rarity ->
        [rare] 💎 Rare
        [uncommon] 🔷 Uncommon
       *[common] ⚪ Common
    }
poke-new = (new!)
poke-never-caught = 🆕 You've never caught this one!
news-restocked =
    { $balls ->
        [one] { ball-emoji } You buy { -a-ball } in the city.
       *[other] { ball-emoji } You buy { $balls } { -balls } in the city.
    }
news-sent-to-the-ranch = 🏡 { $name } moves to your ranch.
map-restock =
    { $balls ->
        [one] Buy { -a-ball } ({ coins })
       *[other] Buy { $balls } { -balls } ({ coins })
    }
map-legend = 🧢 you · 🏠 start · ☁️ unexplored · 🌿 wild { -creatures } · 🏥 city · 🏟️ gym
poke-bag = 🧢 You: { $hp }/{ $max } HP · 🧪 Potions: { $potions } · { ball-emoji } { -Balls }: { $balls } · 🪙 Coins: { $purse }
poke-more = Other attacks, switch, potions ({ $potions })
poke-auto-explained = Auto picks your attacks for you.
poke-time-to-throw =
    { $is_precious ->
        [yes] Now's a good time to throw { -a-ball }! Auto will throw one for you.
       *[no] Now's a good time to throw { -a-ball }! Press Auto to knock it out instead.
    }
poke-tags-explained = +ATK and -ATK change { -a-creature }'s damage. +HP and -HP change its max HP.
poke-log-is-older = You've moved on since that fight. You can still find it with `/replay`.
news-boosts = 🔺 Boosts: { $boosts }
map-hospital = Hospital
map-to-city = City
store-buy =
    { $item ->
        [potion] Buy potion ({ coins })
       *[ball] Buy { -ball } ({ coins })
    }
news-found =
    { $item ->
        [potion] 🎁 Something sparkles in the grass. You find a potion!
       *[ball] 🎁 Something sparkles in the grass. You find { -a-ball }!
    }
news-bought =
    { $item ->
        [potion] 🛍️ You buy a potion.
       *[ball] 🛍️ You buy { -a-ball }.
    }
news-treated =
    { $free_ball ->
        [yes] ✨ Everyone is back to full HP, and the nurse gives you a free { -ball }.
       *[no] ✨ Everyone is back to full HP.
    }
news-retrained = 💪 “Worn to a thread, the lot of you.” The nurse trains your { -creatures } until they're strong again.
news-mauled = 🩹 You have no { -creatures } left to protect you! { $name } hits you for { $damage } damage and leaves.
news-blackout = 🏠 You black out and lose { coins }. You wake up at the start of the map with everyone healed.
news-paid-capped = 🪙 You earn { coins }. The { -creature } adventure only pays up to { $limit } coins a day.
news-buffed = { $name } { $tag }
news-grew = 🌱 Winning made { $name } stronger: { $tag }
news-evolved = 🔺 Your { -creature } is fully healed and gets boosts: { $tags }
news-stayed = { $name } didn't evolve. If you change your mind, open `/party`.
news-arrived = 🧭 You're in { region }! You'll now meet this region's wild { -creatures }.
news-released = 👋 { $name } looks back once and slips into the tall grass.
met-coin-giver =
    { $person ->
        [0] A fisherman bets that you can't guess his catch. “A boot,” you say.
        [1] You help a street musician chase her hat down the hill.
       *[2] A lost mapmaker is overjoyed to hear which way is north.
    }
met-coins = 🧑 { met-coin-giver } You get { coins }.
met-thanks = 🧑 { met-coin-giver } You only get a thank-you, because you've hit today's adventure limit of { coins }.
met-potion =
    🧑 { $person ->
        [0] “You look pale,” says somebody's grandmother.
        [1] A nurse on her day off can't help herself.
       *[2] An herbalist wants an honest opinion of his new recipe.
    } You get a potion.
met-ball =
    🧑 { $person ->
        [0] A juggler is giving up on five balls and going back to four.
        [1] A retired trainer tells you her whole life story. You stay for all of it.
       *[2] A small boy insists on a trade: your shoelace for his treasure.
    } You get { -a-ball }.
met-damage =
    🧑 { $person ->
        [0] A cyclist rings his bell just after he hits you.
        [1] “They're perfectly tame,” says the beekeeper.
       *[2] A wrestler is very, very glad to meet you.
    } You take { $damage } damage.

## Evolution

evolution-ready = 🌟 What? { $name } is ready to evolve!
evolution-into = Evolve { $name } into { $species }
evolution-decline = Not now
evolution-title = 🌟 { $from } evolved into { $to }!

## The party and the book

nickname-given = ✏️ Your { $species } is now called { $name }.
nickname-unknown = You don't have { -a-creature } called “{ $name }” in your party.
nickname-suggestion = { $place }. { $name }

party-button = Party
party-title = 🎒 { $name }'s party ({ $count } of { $limit })
party-bonus = { $bonus } damage
party-stats = level { $level } · { $hp }/{ $max } HP
party-evolves-in =
    { $wins ->
        [0] ready to evolve
        [one] evolves in { $wins } win
       *[other] evolves in { $wins } wins
    }
party-traded = first trained by { $name }
party-evolve = Evolve…
party-footer = Name your { -creatures } with `/nickname`, or trade them with `/trade`.
party-lead = goes first
party-change-lead = Choose who goes first
party-lead-with = Start with { $pokemon }
party-fainted = 💤 All your { -creatures } have fainted. The hospital heals them for free.
party-worn-out = 🩹 Your { -creatures } have been weakened too many times. The hospital makes them strong again for free.
pokedex-button = { -Book }
pokedex-title = 📕 { $name }'s { -book }
pokedex-count = **{ $caught } of { $all }** caught
pokedex-region = { region } ({ $caught }/{ $all })
pokedex-choose = See another region
pokedex-reward = Catch them all to earn { coins }.
pokedex-full = 🏅 Complete!
pokedex-completed = 📕 { $name } caught every { -creature } in { region } and earns { coins }!
pokedex-caught = { ball-emoji } **Caught:**
pokedex-out-today = 🌿 **In the wild today:**
pokedex-other-days = 📅 **On other days:**
pokedex-rare = 💎 **Rare:**
pokedex-more = and { $count } more
pokedex-todays-rare =
    { $is_caught ->
        [yes] 💎 Your rare { -creature } today is { $name }. A second one is good for trading.
       *[no] 💎 Your rare { -creature } today is { $name }! Look for it in any region.
    }
pokedex-footer = In all regions: { $seen } seen, { $caught } caught. Evolved forms appear once you have { $badges } badges in a region.

## Elsewhere in the hall

stars-board = Stars
stars-board-title = ⭐ Most gym stars
stars-board-way-in = Beat a gym to get ranked.
poke-panel = { -Creatures }
poke-badges =
    { $badges ->
        [one] { $badges } badge
       *[other] { $badges } badges
    }
poke-gym-stars =
    { $stars ->
        [one] gym star
       *[other] gym stars
    }
poke-species-caught = { $caught } species caught
poke-summary =
    { $stars ->
        [one] 🌿 { -Creatures }: { poke-badges }, { $stars } star · { poke-species-caught }
       *[other] 🌿 { -Creatures }: { poke-badges }, { $stars } stars · { poke-species-caught }
    }
poke-summary-led = { poke-summary }, led by { $name }
poke-help-title = 🌿 The { -creature } adventure
poke-help = Explore the map, catch up to 6 { -creatures } and beat the gym to reach the next level. { poke-types }. Special attacks of the better type do double damage.
poke-help-catching = **Catching:** The less HP a wild { -creature } has, the easier it is to catch. **Go easy** attacks without knocking it out. **Auto** fights for you and pauses when it's a good time to throw { -a-ball }.
poke-help-growing = **Growing:** Wins, potions and gyms give your { -creatures } boosts (+ATK for damage, +HP for max HP). Enemy hits can weaken them (-ATK, -HP). Both are permanent. Keep winning to evolve, and heal for free in cities.
poke-help-together = **With friends:** `/match` is a 3 vs 3 fight against a member or the League's computer trainers. `/trade` lets you trade { -creatures } with a member.
poke-help-stars = **Stars:** Every gym win earns ⭐. Win with just one { -creature } and no potion to earn ⭐⭐, or ⭐⭐⭐ if it still has half its HP.
poke-help-journeys = **Journeys:** Win a region's 8 badges to enter its Hall of Fame. Then start a new journey somewhere else, with one partner. All your other { -creatures } live at your `/ranch`.
title-halloffamer = Hall of Famer
stat-journey = journeys finished
lure-name = ✨ Shiny lure
lure-about = Your next { $uses } wild { -creatures } each have a 1 in { $odds } chance to be shiny. Uses left: { $left }.

title-catcher = Safe Hands
title-collector = Collector
title-lucky = Born Lucky
title-stargazer = Stargazer
title-mentor = Mentor
title-breeder = Force of Nature
title-trader = Fair Dealer
title-naturalist = Naturalist
title-professor = Professor
title-badgeholder = Badge Holder
title-globetrotter = Globetrotter
title-perfectionist = Perfectionist
stat-caught = { -creatures } caught
stat-shiny = shiny { -creatures } caught
stat-evolved = { -creatures } evolved
stat-traded = trades made
stat-full_region = { -Book } regions completed
stat-gym_won = badges earned
stat-perfect_gym = gyms beaten with 3 stars
quest-caught = Catch { -a-creature }
