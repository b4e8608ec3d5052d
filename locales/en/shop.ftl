shop-button = Shop
shop-heading = 🛍️ The shop
shop-browse = Look at something else
shop-item =
    { $is_owned ->
        [yes] { $name } · yours
       *[no] { $name } · { coins }
    }
shop-theme =
    🎨 { $theme ->
        [slate] Slate
        [forest] Forest
        [ember] Ember
        [ocean] Ocean
        [starlight] Starlight
        [royal] Royal
       *[midnight] Midnight
    } theme
shop-title = 🎖️ Title “{ $title }”
shop-title-word =
    { $title ->
        [dabbler] Dabbler
        [highroller] High Roller
        [patron] Patron of the Hall
        [tycoon] Tycoon
       *[magnate] Made of Money
    }
shop-about-theme = It dresses your profile, and the pictures of your duels, badges and matches.
shop-about-title = It stands under your name on your profile.
shop-purse = 🪙 You have { coins }.
shop-short = That is { coins } too few. Quests and the puzzle pay every day.
shop-buy = Buy for { coins }
shop-use = Use it
shop-in-use = In use
shop-thanks = ✅ It is yours, and in use.
shop-purse-changed = Your purse has changed since you looked, so this press bought nothing.
