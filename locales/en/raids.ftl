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
raid-chance = 🎯 Chance to win: **{ $chance }**
raid-moved =
    { $front ->
        [gate] 📣 { $name } joins the Gate.
        [beast] 📣 { $name } takes on the Beast.
       *[tower] 📣 { $name } joins the Tower.
    }
raid-somebody = Somebody
# One of the game's own characters, who fills a small party.
raid-guest = { $name } (helper)
raid-gate-needs = { $foe } has { $need } strength. Your side has { $brought }, helpers included.
raid-beast-needs = { $foe } has { $need } HP. Your side deals about { $brought } damage.
raid-tower-needs =
    { $usual ->
        [one] It takes { $need } win against { $foe }.
       *[other] It takes { $need } wins against { $foe }.
    }
raid-starts = ⏳ The attack starts { $when }.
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
raid-had-one-today = You already fought a raid today, so this one won't pay you. You still help your side.
gate-foe = The giant { $name }
gate-forge-one = 💡 Forge a warrior stronger than { $strength }, and you can send him instead.
gate-warning = ⚠️ If you send your own warrior, everyone can see his strength, and he may die.
gate-choose = Send my own warrior and show his strength
gate-pick = { $name }, strength { $strength }
beast-foe = { $name } ({ $element })
beast-advice = 💡 { $element } types deal double damage here.
beast-choose = Send one of my { -creatures }
beast-pick = Send { $name } (about { $damage } damage)
tower-foe = { $name } ({ $build })
tower-advice = 💡 This wizard has { $build }.
tower-pick = Send { $name } ({ $chance } chance)

## Refusals.

raid-already-open = There's already a raid here, so I kept its time. It starts { $when }.
raid-full = This raid already has { $limit } raiders, which is the limit.
raid-not-yours-to-start = Only a manager or the member who opened this raid can start it early. It starts by itself { $when }.
raid-fighter-gone = You can't send that fighter any more. Please pick another one.
raid-long-over = That raid is over. If you took part, you can still see it with `/replay`.
raid-not-in = You weren't in this raid, but here's how it went.
raid-throw-for-raiders = Only the members who took part in this raid get a throw.
raid-no-throw-left = You have no throw left here. You get one throw, and only for your first raid of the day.

## The story of the attack.

raid-begins = 📯 The horn sounds! { $raiders ->
        [one] One fighter charges
       *[other] { $raiders } fighters charge
    }. Your chance to win is **{ $chance }**.
raid-says = 💬 { $villain }: “{ $words }”
raid-verdict =
    { $is_won ->
        [yes] { $villain } is beaten!
       *[no] { $villain } holds the keep
    }
raid-victory = ★ Victory
raid-defeat = Defeat
raid-outcome = 🎯 Your chance was { $chance }.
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
raid-everyone-gets = 🪙 Each raider gets { $coins } coins.
raid-everyone-throws = { ball-emoji } Each raider gets one throw at { $beast }!
raid-next-villain = 🗺️ Your next villain is { $villain }.
raid-campaign-won = 🏆 **You've beaten all { $villains } villains!** They're already planning a harder campaign.
raid-returns = 🩹 You damaged the keep, so { $villain } will be weaker next time.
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
raid-paid-nothing = 🏰 Your raid against { $villain } is over. Only your first raid of a day pays, so you got no prize for this one.
raid-waiting = 🏰 The raid against { $villain } starts { $when }.
raid-throw-waiting = { ball-emoji } Your raid brought down a beast, and you can still throw { -a-ball } at it.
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
raid-help = In a raid, everyone is on the same side. A villain's keep has three fronts: warriors attack the **Gate**, { -creatures } fight the **Beast**, and wizards climb the **Tower**. Pick a front with one press, and change your mind as often as you like until the attack.
raid-help-chance = Each front's real strength is a secret, somewhere in the range that you see. The chance to win takes that whole range into account, and one more raider never lowers it. A well-chosen fighter of your own is worth about two borrowed ones. Up to { $limit } members can join.
raid-help-prizes = A win pays each raider { $coins } coins, or { $most } if all three fronts fall. If the beast falls, every raider gets a throw at it. One raid a day pays you.
title-raider = Raider
title-siegebreaker = Siegebreaker
title-liberator = Liberator
stat-raid_won = raids won
stat-raid_all_three = raids won on all three fronts
stat-campaign_won = wins against a campaign's last villain

## The villains, by their number.

villain-intro =
    { $number ->
        [0] **Grumbold** has put a toll booth on every road, and two on the bridge.
        [1] **Vespera**, queen of the moths, has stolen every lamp in the land.
        [2] **Brannock** the smith has melted down all the town's spoons.
        [3] **Zizzle** has stolen every birthday cake to feed her pet.
        [4] **Ossara** the librarian has locked up everyone with an overdue book.
        [5] **Tock** the clockmaker has made it Monday forever.
        [6] Chef **Marrow** has banned every food except his turnip soup.
        [7] **Pomposa** the diva has been singing one note for nine days.
        [8] **Fenwick** the lawyer has sued the sun, and won.
        [9] **Glacia** has frozen the swimming pool in July.
        [10] **Mirage** has hidden everybody's left sock.
       *[11] **Malgrath** hired the other eleven, and he's read all their reports.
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
raid-needs-raiders =
    { $count ->
        [one] 👥 You can do this alone, with two helpers.
       *[other] 👥 You need about **{ $count }** raiders.
    }
raid-raiders = 👥 Raiders: **{ $count }** of { $expected }
raid-bring-friends = 👥 This takes more raiders. Bring your friends!
raid-starts-if =
    { $count ->
        [one] ⏳ The attack starts { $when } if anyone has joined.
       *[other] ⏳ The attack starts { $when } if { $count } have joined.
    }
raid-needs-more =
    { $count ->
        [one] You need one more raider to attack early.
       *[other] You need { $count } more raiders to attack early.
    }
raid-had-todays = Today's raid has been fought, so this is tomorrow's. The earliest it can start is { $when }.
raid-may-attack = Enough raiders have joined, so you can start early.
raid-rule-plain = Take any two fronts to win.
raid-rule-any-one = Take any one front to win.
raid-rule-all-three = You must take all three fronts.
raid-rule-needs =
    { $front ->
        [beast] You must beat the **Beast**, and take one more front.
       *[tower] You must take the **Tower**, and one more front.
    }
raid-rule-double =
    { $front ->
        [gate] To win, take either the **Gate** or both other fronts.
        [beast] To win, either beat the **Beast** or take both other fronts.
       *[tower] To win, take either the **Tower** or both other fronts.
    }
raid-rule-closed =
    { $front ->
        [gate] The **Gate** is sealed. You must take both other fronts.
       *[tower] The **Tower** is sealed. You must take both other fronts.
    }
raid-rule-narrow =
    { $count ->
        [one] Take two fronts. Only the strongest warrior fits through the **Gate**.
       *[other] Take two fronts. Only the { $count } strongest warriors fit through the **Gate**.
    }
raid-rule-huddle = Take two fronts. If { $count } warriors huddle at the **Gate**, its giant is half as strong.
raid-rule-repeats = Take two fronts. A second { -creature } of the same type strikes half as hard.
raid-scouted =
    { $strength ->
        [weak] 🔭 Our scout is back! **{ $front }**: weaker than we feared.
        [strong] 🔭 Our scout is back! **{ $front }**: stronger than we hoped.
       *[usual] 🔭 Our scout is back! **{ $front }**: about as strong as we thought.
    }
raid-front-taken = ✅ { $name }: last blow by { $hero }
raid-shut-out = { $name }: didn't fit through the Gate, and stayed safe
raid-help-timing = Each villain has one rule that changes the best plan. Halfway, a scout reports one front's real strength, and you can still move. You don't have to be online for the attack. It only comes early if most of the expected raiders have joined.
raid-need =
    { $is_known ->
        [yes] { $usual }
       *[no] perhaps { $usual }
    }
raid-needs-help = needs help
raid-too-risky = It's too risky to attack early. Wait for a chance of 50%, or for all { $count } raiders.
