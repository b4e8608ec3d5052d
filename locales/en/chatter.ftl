morning-greeting =
    { $number ->
        [0] The doors are open and the wands are warm.
        [1] Somebody left a sword in the soup again.
        [2] The bushes are giggling. That's probably fine.
        [3] The arena has been swept. Mostly.
        [4] The trophy is freshly polished. Please stop drinking from it.
        [5] Please duel quietly. The suits of armor are still asleep.
        [6] Villains work hard on their plans. Go ruin one.
        [7] Today's puzzle thinks it's smarter than you. How rude.
        [8] Today's forecast: cloudy, with scattered fireballs.
        [9] Wizards, please check your hats for rabbits before dueling.
        [10] Our warriors fear nothing. Except the spider in the bathroom.
        [11] Lost: one invisible shield. Last seen: never.
        [12] Want to practice catching? Your breakfast is running away.
        [13] Villains, please save the evil laughter until after ten.
       *[14] If you're still a frog, hop over to reception.
    }
visitor-entrance =
    { $number ->
        [0] { $name } wanders in as if it owns the place.
        [1] Something is hiding behind the last message. It's { $name }!
        [2] { $name } has been reading along, and has opinions.
        [3] { $name } followed the smell of somebody's lunch.
        [4] { $name } took a wrong turn and is too proud to ask for directions.
        [5] { $name } is napping right in the middle of the channel.
        [6] There's a knock at the door. { $name } lets itself in.
        [7] { $name } heard that the best players are here, and is still looking.
        [8] { $name } is only staying for five minutes, and brought three suitcases.
        [9] Who ordered pizza? { $name } is here with an empty box and no explanation.
        [10] { $name } rehearsed a grand entrance all week, and you weren't even looking.
        [11] { $name } refuses to go to bed without a story.
        [12] { $name } overslept and wants to know if breakfast is still on.
        [13] { $name } is wearing a fake mustache. Please act fooled.
        [14] { $name } is only here for the Wi-Fi password.
        [15] Special delivery! It's { $name }, and all the bubble wrap is already popped.
        [16] { $name } is holding very still and pretending to be an emoji.
        [17] { $name } was told there'd be a party. Quick, somebody dance!
        [18] { $name } is here to inspect the channel. Everybody look busy!
        [19] { $name } finally got in, after an hour of pushing a door marked "Pull."
        [20] The magician was hoping for a rabbit, but pulled out { $name }.
        [21] { $name } is on the guest list. At the very bottom. In crayon.
        [22] { $name } is playing hide-and-seek, and losing badly.
        [23] { $name } is typing… and typing… and typing… "Hi."
        [24] { $name } should be in math class right now. You saw nothing.
        [25] We looked behind the sofa and found two socks and { $name }.
        [26] { $name } appears in a mysterious cloud of smoke, coughing.
        [27] { $name } passed the "I'm not a robot" test on the ninth try.
        [28] { $name } brought its own theme music. Sadly, it's all kazoo.
        [29] { $name } is hiding here from the family group chat.
        [30] Make way! { $name } has a shopping cart and no brakes.
        [31] { $name } is giving out autographs, whether you want one or not.
        [32] { $name } heard a bag of chips open from three servers away.
        [33] { $name } is back from the future and trying hard not to spoil anything.
        [34] { $name } followed a treasure map here. Apparently, the treasure is you.
        [35] { $name } is down to 1% battery and very interested in your charger.
        [36] { $name } booked a vacation here. The brochure promised a beach.
        [37] { $name } wants to be a moderator, and has already bought a whistle.
        [38] Breaking news: { $name } is here. And now, the weather.
        [39] { $name } would like you to know that the vase was already broken.
        [40] { $name } said a long, emotional goodbye, then came back for the umbrella.
        [41] { $name } came all this way to tell a joke, and forgot the ending.
        [42] { $name } is looking for an archenemy. Are you free on Tuesdays?
        [43] { $name } clicked "Accept all cookies" and has come to collect them.
       *[44] Don't scroll so fast! { $name } is getting dizzy.
    }
