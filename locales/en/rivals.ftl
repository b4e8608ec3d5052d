champion-button = My champion
champion-mark = 🌟 Your champion
champion-title = 🌟 { $name }, your champion
champion-explained = Your champion fights rivals, and is your first pick for belts and tournaments. More attack means less HP, and you can change your mind any time.
champion-footer = You know { $known } of { $all } spell books. Beat rivals to learn more. To rename your champion, use `/wizard champion name:`.
champion-use = Use in my duels
duel-help-rivals = **Rivals:** Twelve rivals each show you their wizard. Build your champion to beat them, one fight a day, and learn their spell books.
rivals-button = Rivals
rival-step = 🎭 Your rival { $name } is waiting.
rival-title = 🎭 Rival { $number } of { $all }: { $name }
rival-greeting =
    { $rival ->
        [pip] “It's my first duel too! Which end of the wand is the front?”
        [marina] “I'm in no hurry. The sea has worn down harder rocks than you.”
        [twins] “We count as one wizard.” “We checked the rules.” “Twice.”
        [percival] “I've planned this duel in four steps. You lose in step three.”
        [cinder] “Do you smell smoke? Don't worry, it's only your sleeve.”
        [dizzy] “Stand still, will you? Oh. It's me that's spinning.”
        [brunhild] “Some wizards study for years. I just got a heavier wand.”
        [melissa] “My bees are harmless. Well, three out of four are.”
        [nemo] “I've been standing behind you since Tuesday.”
        [boris] “WHAT? NO, THIS IS MY INDOOR VOICE.”
        [halley] “I only land one good spell every 76 years. Guess what day it is.”
       *[ambrosia] “I wrote every book you've been collecting. Show me how well you read.”
    }
rival-wins =
    { $rival ->
        [pip] “I won? Wait until I tell my mom!”
        [marina] “Come back with the next tide.”
        [twins] “That was my spell.” “It was mine!” “We'll call it ours.”
        [percival] “Right on schedule.”
        [cinder] “Put some ice on that.”
        [dizzy] “Did I hit you? I was aiming for the other three of you.”
        [brunhild] “Heavier wand. Think about it.”
        [melissa] “Honey helps with the swelling. I sell it by the jar.”
        [nemo] “You never saw me. That was the problem.”
        [boris] “GOOD FIGHT! WHY ARE YOU COVERING YOUR EARS?”
        [halley] “Don't forget to make a wish.”
       *[ambrosia] “You skipped a chapter. Again tomorrow.”
    }
rival-loses =
    { $rival ->
        [pip] “So that end is the front. Thanks!”
        [marina] “Well. Even the sea goes out twice a day.”
        [twins] “This is your fault.” “We have the same face, how can you tell?”
        [percival] “There appears to be a step five.”
        [cinder] “Nobody has put me out in years. I kind of liked it.”
        [dizzy] “Oh, the floor! I've been looking for that.”
        [brunhild] “Hm. Maybe I'll try one of those books.”
        [melissa] “The bees say you're all right. They don't say that often.”
        [nemo] “You saw me? That's the nicest thing anyone's ever done.”
        [boris] “…oh. Well done.”
        [halley] “Worth the trip. See you next orbit.”
       *[ambrosia] “I have nothing left to teach you. How annoying. How wonderful.”
    }
rival-returns = { $name } beat you last time, and is back with a new plan:
rival-teaches = 📕 Win to learn the **{ regulation-style }** spell book and earn { coins }.
rival-pays = 🪙 Win to earn { coins }.
rival-tomorrow = ⏳ You've had today's fight. You can fight again { $when }.
rival-your-champion = Your champion, { $name }:
rival-advice = Count how many hits each of you needs to win. Whoever has less HP strikes first. You'll see your odds after the fight.
rival-fight = Fight
rival-next = Next fight
rival-beaten = 🏅 You beat { $name } and earn { coins }!
rival-not-beaten = 💥 { $name } wins, and will be back tomorrow with a new plan.
rival-new-book = 📕 You learned a new book! { $book }
rival-your-chance = 📊 Your champion's chance was **{ $chance }**.
rival-best-choice = 🎯 That was the best you could have built!
rival-better-choice = 💡 The best choice had **{ $chance }**: { $build }.
title-grandmaster = Grandmaster
title-nemesis = Nemesis
stat-rival_beaten = wins against rivals
