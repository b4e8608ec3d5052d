### Raids. `$front` is gate, beast or tower. Names of villains and foes are never translated or declined.

raids-name = Raids
raids-about = Twice a week, I open a raid in this channel. Members have a day to join, and then they all attack a villain's keep together.
raid-button = Raid
raid-next = Next raid
raid-join = Join the raid
raid-my-part = My part
raid-everyone = Everyone's part
raid-attack-now = Attack now
raid-campaign = Campaign
raid-throw = Throw at the beast
raid-borrow = Borrow a fighter instead
raid-front =
    { $front ->
        [gate] Gate
        [beast] Beast
       *[tower] Tower
    }
raid-move-to =
    { $front ->
        [gate] Move to the Gate
        [beast] Move to the Beast
       *[tower] Move to the Tower
    }

## The public message of an open raid.

raid-title = 🏰 Raid: { $villain }
raid-progress = Campaign { $campaign } · villain { $number } of { $villains }
raid-built-for =
    { $count ->
        [one] built for one raider
       *[other] built for about { $count } raiders
    }
raid-weakened = 🩹 The keep is still damaged from your last try.
raid-chance = 🎯 **Chance to win: { $chance }** (all three fronts: { $all_three })
raid-pick-a-front = 👇 Pick one of the three fronts to attack. Each shows your side's chance to take it. You can borrow a fighter for free.
# How the chance to win has changed.
raid-shift = { $before } → { $after }
raid-moved =
    { $front ->
        [gate] 📣 { $name } joins the Gate: { $shift }
        [beast] 📣 { $name } takes on the Beast: { $shift }
       *[tower] 📣 { $name } joins the Tower: { $shift }
    }
raid-somebody = Somebody
raid-front-line = **{ $name } { $chance }** · { $fighters }
raid-nobody-here = nobody yet
# One of the game's own characters, who fills a small party.
raid-guest = { $name } (helper)
raid-unnamed =
    { $follows_names ->
        [yes] { $count } more
       *[no]
            { $count ->
                [one] { $count } raider
               *[other] { $count } raiders
            }
    }
raid-range = { $least }–{ $most }
raid-gate-needs = { $foe } has a secret strength of { $range }. Your warriors have { $brought } together.
raid-beast-needs = { $foe } has { $range } HP. Your Pokémon deal about { $brought } damage.
raid-tower-needs =
    { $most ->
        [one] It takes { $range } win against { $foe }.
       *[other] It takes { $range } wins against { $foe }.
    }
raid-prizes = 🪙 Take two fronts, and each raider gets { $coins } coins. All three pay { $most }.
raid-is-practice = 🎓 This one is practice, because today's raid has already been fought here.
raid-practice-until = 🎓 Today's raid has already been fought here, so attacking early is only practice. The new day starts { $when }.
raid-starts = ⏳ The attack starts { $when }. You don't have to be online.
raid-closed = This raid is over.
raid-deserted = Nobody came, so { $villain } had a quiet evening. Nothing was lost.

## A raider's private screen.

raid-you-are-at =
    { $front ->
        [gate] You're at the Gate
        [beast] You're facing the Beast
       *[tower] You're at the Tower
    }
raid-fighter =
    { $is_lent ->
        [yes] { $name } (borrowed)
       *[no] { $name }
    }
raid-gate-sends = You're sending { $name }, with strength { $strength }.
raid-beast-sends = You're sending { $name }, who deals about { $damage } damage.
raid-tower-sends = You're sending { $name }, whose chance to win the duel is { $chance }.
raid-your-move = Your move changed the raid's chance: **{ $shift }**
raid-had-one-today =
    { $is_today ->
        [yes] 🎓 You already fought a raid today, so this one won't pay you. You still help your side. The new day starts { $when }.
       *[no] 🎓 You already fought a raid today, so you get no prize if this attack starts today too. The new day starts { $when }.
    }
gate-foe = The giant { $name }
gate-forge-one = 💡 You can send your own warrior if he's stronger than { $strength }. Forge one with `/warrior create`, and then press **My part** on the raid's message.
gate-warning = ⚠️ You can send your own warrior instead. Then everyone can see his strength, and he really fights, so he may die.
gate-choose = Send my own warrior and show his strength
gate-pick = { $name }, strength { $strength }
beast-foe = { $name } ({ $element })
beast-advice = 💡 { $element } types deal double damage to this beast. Your Pokémon can't get hurt in a raid.
beast-choose = Send one of my Pokémon
beast-pick = Send { $name } (about { $damage } damage)
tower-foe = { $name } ({ $build })
tower-advice = 💡 Your wizard has { $build }. Every wizard has a weak spot, so try the menus and watch your chance.
tower-pick = Send { $name } ({ $chance } chance)

## Refusals.

raid-already-open = There's already a raid here, so I kept its time. It starts { $when }.
raid-too-many-today = You can open { $limit } raids a day, and you've done that. You can still join other people's raids.
raid-full = This raid already has { $limit } raiders, which is the limit.
raid-not-yours-to-start = Only a manager or the member who opened this raid can start it early. It starts by itself { $when }.
raid-nobody-yet = Nobody has joined yet. Pick a front first.
raid-fighter-gone = You can't send that fighter any more. Please pick another one.
raid-long-over = That raid is over. If you took part, you can still see it with `/replay`.
raid-not-in = You weren't in this raid, but here's how it went.
raid-throw-for-raiders = Only the members who took part in this raid get a throw.
raid-no-throw-left = You have no throw left here. You get one throw, and only for your first raid of the day.

## The story of the attack.

raid-begins = 📯 The horn sounds! { $raiders ->
        [one] One raider charges
       *[other] { $raiders } raiders charge
    }. Your chance to win is **{ $chance }**.
raid-says = 💬 { $villain }: “{ $words }”
raid-verdict =
    { $is_won ->
        [yes] { $villain } is beaten!
       *[no] { $villain } holds the keep
    }
raid-outcome =
    { $fronts ->
        [0] **You didn't take any front.** Your chance to win was { $chance }.
        [1] **You took one front, but you needed two.** Your chance to win was { $chance }.
        [2] **You took two fronts and won!** Your chance to win was { $chance }.
       *[3] **You took all three fronts!** Your chance to win was { $chance }.
    }
raid-chapter = **{ $name }:** { $told }
# It stands for a member who may not be named. It can be the subject of a sentence, but never its first word.
raid-a-raider = a raider
raid-story-empty =
    { $front ->
        [gate] Nobody knocked, so { $foe } took a nap.
        [beast] Nobody came to play with { $foe }.
       *[tower] Nobody climbed the stairs, so { $foe } finished a crossword.
    }
raid-gate-taken =
    { $fallen ->
        [0] { $foe } had strength { $need }, and { $hero } knocked him flat with the very first blow.
        [one] { $foe } had strength { $need }. One warrior fell to wear him down, and then { $hero } broke through.
       *[other] { $foe } had strength { $need }. { $fallen } warriors fell to wear him down, and then { $hero } broke through.
    }
raid-gate-held =
    { $fallen ->
        [one] { $foe } had strength { $need }. One warrior fell, and the giant still had { $left } left.
       *[other] { $foe } had strength { $need }. { $fallen } warriors fell, and the giant still had { $left } left.
    }
raid-beast-taken = { $foe } roared in with { $need } HP, and crashed down when { $hero } landed the last hit.
raid-beast-held = { $foe } roared in with { $need } HP, and hung on with { $left }.
raid-tower-taken =
    { $need ->
        [one] { $foe } couldn't afford to lose a single duel, and then { $hero } came up the stairs.
       *[other] It took { $need } wins to bring { $foe } down, and { $hero } got the last one.
    }
raid-tower-held = { $foe } is still up there. Your wizards won { $wins } out of { $duels }, but you needed { $need }.
raid-turning-won =
    { $front ->
        [gate] ⭐ The turning point was the Gate, where { $hero } came through. Your chance there was { $chance }.
        [beast] ⭐ The turning point was the Beast, where { $hero } came through. Your chance there was { $chance }.
       *[tower] ⭐ The turning point was the Tower, where { $hero } came through. Your chance there was { $chance }.
    }
raid-turning-lost =
    { $front ->
        [gate] ⭐ The turning point was the Gate, where your { $chance } chance wasn't enough.
        [beast] ⭐ The turning point was the Beast, where your { $chance } chance wasn't enough.
       *[tower] ⭐ The turning point was the Tower, where your { $chance } chance wasn't enough.
    }
raid-everyone-gets = 🪙 Each raider gets { $coins } coins, if this is their first raid today.
raid-everyone-throws = 🔴 Each raider can throw one Poké Ball at { $beast }, if this is their first raid today!
raid-next-villain = 🗺️ Your next villain is { $villain }.
raid-campaign-won = 🏆 **You've beaten all { $villains } villains!** They're already planning a harder campaign.
raid-returns = 🩹 You damaged the keep, so { $villain } will be weaker next time.
raid-was-practice = 🎓 This raid was practice, so it pays nothing and doesn't change the campaign.
raid-was-hasty = That's because the attack started less than { $hours } hours after the raid opened, with fewer than half of the usual raiders.
raid-gate-part =
    { $strength ->
        [0] { $name }: found the gate already open
       *[other] { $name }: fought with strength { $strength }
    }
raid-beast-part = { $name }: dealt { $damage } damage
raid-tower-part =
    { $wins ->
        [0] { $name }: lost the duel
       *[other] { $name }: won the duel
    }
raid-star-means = A star marks the blow that took a front.
gate-already-open = The giant had already fallen, so { $name } strolled in without a scratch.
gate-broken = The gate is open! { $name } has { $left } strength left.
gate-came-home =
    { $strength ->
        [0] 🪦 { $name } fell at the Gate.
       *[other] ⚔️ { $name } is back from the Gate, with strength { $strength }.
    }
gate-worn = That wears the giant down: { $giant } goes from strength { $before } to { $after }.
beast-strike = { $name } hits { $beast } for { $damage } damage.
# This is in the picture, where only about 18 letters fit.

## Elsewhere in the game.

raid-paid = 🏰 Your raid beat { $villain }! You got { $coins } coins.
raid-replaced = 🏰 { $name } can't go to the raid as planned, so a borrowed warrior takes his place.
raid-lost = 🏰 { $villain } held out against your raid. You can see your fight with `/replay`.
raid-paid-nothing = 🏰 Your raid against { $villain } counted for the campaign. Only your first raid of a day pays, so you got no prize for this one.
raid-waiting = 🏰 The raid against { $villain } starts { $when }. The chance to win is { $chance }, and every raider helps.
raid-throw-waiting = 🔴 Your raid brought down a beast, and you can still throw a Poké Ball at it.
morning-raid =
    { $is_won ->
        [yes] 🏰 Yesterday's raid against { $villain }: won
       *[no] 🏰 Yesterday's raid against { $villain }: lost
    }
raid-campaign-title = 🗺️ Campaign { $number }
raid-record = Raids won: **{ $wins }** · lost: **{ $losses }** · won on all three fronts: **{ $all_three }**
raid-fastest = 🏆 Your fastest campaign took { $raids } raids.
raid-campaign-rules = Each win leads to the next villain. After a loss, the same villain comes back weaker. Beat all { $villains }, and a harder campaign begins. One raid a day counts.
raid-help-title = 🏰 Raids
raid-help = In a raid, everyone is on the same side. A villain's keep has three fronts: warriors attack the **Gate**, Pokémon fight the **Beast**, and wizards climb the **Tower**. Pick a front with one press, and change your mind as often as you like until the attack.
raid-help-chance = Each front's real strength is a secret, somewhere in the range that you see. The chance to win takes that whole range into account, and one more raider never lowers it. A well-chosen fighter of your own is worth about two borrowed ones. Up to { $limit } members can join.
raid-help-prizes = Two fronts win the raid, and pay each raider { $coins } coins. All three pay { $most }. If the beast falls, every raider gets a throw at it. One raid a day counts for you, and one for your server.
quest-raid = Join a raid
cup-for-raid-rule = 🏰 Winning a raid: { $points } points, or { $most } with all three fronts
title-raider = Raider
title-siegebreaker = Siegebreaker
title-liberator = Liberator
stat-raid_won = raids won
stat-raid_all_three = raids won on all three fronts
stat-campaign_won = wins against a campaign's last villain

## The villains, by their number. Each intro ends with the twist that says which front is strong or weak.

villain-intro =
    { $number ->
        [0] **Grumbold** has put a toll booth on every road, and two on the bridge. He's too stingy to make any front stronger than the others.
        [1] **Vespera**, queen of the moths, has stolen every lamp in the land. She keeps them in her **Tower**, so it's extra strong.
        [2] **Brannock** the smith has melted down all the town's spoons. He made them into an extra strong **Gate**.
        [3] **Zizzle** has stolen every birthday cake to feed her pet. Her **Beast** is now enormous.
        [4] **Ossara** the librarian has locked up everyone with an overdue book. She hates slamming doors, so her **Gate** is flimsy.
        [5] **Tock** the clockmaker has made it Monday forever. He forgot to wind up his **Beast**, so it's weak.
        [6] Chef **Marrow** has banned every food except his turnip soup. His **Tower** is weak, because its wizard has been eating it.
        [7] **Pomposa** the diva has been singing one note for nine days. It has cracked her **Gate**, but her **Tower** is stronger than ever.
        [8] **Fenwick** the lawyer has sued the sun, and won. His **Gate** is buried in paperwork, but his **Beast** is only an intern.
        [9] **Glacia** has frozen the swimming pool in July. Her **Beast** loves the cold, but her **Tower** is melting.
        [10] **Mirage** has hidden everybody's left sock. The **Beast** is mostly smoke, but the **Gate** is sadly very real.
       *[11] **Malgrath** hired the other eleven, and he's read all their reports. His keep has no weak spot.
    }
villain-taunts =
    { $number ->
        [0] Attacking costs three coins a head. Exact change only!
        [1] Oh, you've brought torches. How lovely. How… bright.
        [2] Forty thousand spoons, that gate. Go on, give it a knock.
        [3] Don't be scared! Snookums only wants to play. With your bones.
        [4] Shhh! This is a fortress.
        [5] You're four minutes late. I had you down for losing at seven.
        [6] Ah, the ingredients have delivered themselves!
        [7] An audience! Lock the doors, I'm starting from the top.
        [8] By charging at this wall, you agree to the terms and conditions.
        [9] Do come in. I'd offer you a warm welcome, but no.
        [10] I'm over here. No, here. Are you sure this is even my castle?
       *[11] Eleven fools I sent. It seems I must do everything myself.
    }
villain-beaten =
    { $number ->
        [0] Fine, take the keep! But there's an exit fee.
        [1] Is that the sunrise? It's the biggest lamp I've ever… wait for me!
        [2] Forks. I should have used forks.
        [3] You big bullies! Come, Snookums. We're going on a diet.
        [4] This defeat is due back in fourteen days.
        [5] Tuesday? No. No! I'm not ready for Tuesday!
        [6] It needed more salt. That's all. It only needed salt!
        [7] I am slain! Slaaain! Wait, I have six more verses.
        [8] Objection! Objection? Hello?
        [9] I'm not crying. I'm thawing.
        [10] Ha! You only beat my illusion. Ow. No, that was me.
       *[11] All of you, working together? That wasn't in the reports.
    }
villain-gloats =
    { $number ->
        [0] Running away? That road has a toll too.
        [1] Lights out, little ones. Leave the torches.
        [2] Not a dent! Enjoy eating soup with your hands.
        [3] Who's a good monster? You are! Yes, you are!
        [4] Please retreat quietly, and in alphabetical order.
        [5] Right on schedule. See you on Monday. It's always Monday.
        [6] Undercooked, all of you. Send them back!
        [7] Leaving before the encore? How rude. How very ruuude!
        [8] You'll get my bill for the scratches on the wall.
        [9] Aw, did somebody get cold feet?
        [10] You fought that hedge so bravely.
       *[11] Was that all? I hadn't even stood up.
    }
raid-last-call = 📯 Last call! The attack starts { $when }. Raiders so far: { $raiders }
morning-next-raid = 🏰 Raid against { $villain }: { $when }
