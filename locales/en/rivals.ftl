duel-help-rivals = {"**"}Rivals:** A new rival arrives each day and shows you their wizard. Find a build that beats it, with as many tries as you like, to learn their spell book.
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
       *[ambrosia] “You skipped a chapter. Once more, from the top.”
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
rival-tomorrow = ⏳ You've beaten today's rival. You meet { $name } { $when }.
rival-fight = Fight
rival-beaten = 🏅 You beat { $name } and earn { coins }!
rival-not-beaten = 💥 You lose to { $name }, but you can try again right away.
rival-new-book = 📕 You learned a new book! { $book }
title-grandmaster = Grandmaster
title-nemesis = Nemesis
stat-rival_beaten = wins against rivals
secret-build-button = My secret build
secret-build-title = 🤫 Secret build: { $name }
secret-build-explained = Your wizard brings this to tournaments, belts, rivals and raids.
secret-build-unchosen = 🎲 Until you choose one, you get a good surprise build each time.
secret-build-surprise = Surprise me
secret-build-waiting = 🤫 Others have seen your secret build. Choose a new one.
secret-build-exposed = Others have seen this build in a fight. You can keep it, but a new one is harder to beat.
rival-side =
    { $hits ->
        [one] { $name }: { $build } · wins in one hit
       *[other] { $name }: { $build } · wins in about { $hits } hits
    }
rival-chance = 🎯 Your chance with { regulation-style } spells: **{ $chance }**
rival-lesson = 💡 Whoever needs fewer hits usually wins. The wizard with less HP strikes first.
rival-hint = Try a better build ({ $attack } attack)
rival-again = Try again
