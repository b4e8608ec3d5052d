shop-button = Shop
shop-heading = 🛍️ The shop
shop-browse = See other items
shop-item =
    { $is_owned ->
        [yes] { $name } · owned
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
shop-about-theme = This theme changes the colors of your profile and your duel, badge and match pictures.
shop-about-title = This title shows under your name on your profile.
shop-purse = 🪙 You have { coins }.
shop-short = You're { coins } short. You can earn more every day from quests and the puzzle.
shop-buy = Buy for { coins }
shop-use = Use it
shop-in-use = In use
shop-thanks = ✅ It's yours, and it's now in use.
shop-purse-changed = Your coin total changed since you opened this, so nothing was bought. Check it and try again.
