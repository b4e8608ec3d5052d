trade-title = 🔄 A trade
trade-choosing = { $name } has yet to choose.
trade-gives =
    { $is_confirmed ->
        [yes] ✅ { $name } has confirmed, and gives:
       *[no] { $name } gives:
    }
trade-menu = { $name } gives…
trade-offer = Offer { $name }, level { $level }
trade-confirm = Confirm
trade-footer = It happens when both have confirmed. Nicknames stay behind.
trade-done = 🔄 Traded!
trade-receives = { $name } welcomes:
trade-changed = ⚠️ The offer has changed. Look again before you confirm.
trade-needs-a-partner = A trade takes another member, in a place where both of you can see it.
trade-no-party = { $name } has no Pokémon here yet. They can start with `/catch`.
trade-not-yours = This trade is between two other members. Open your own with `/trade`.
trade-busy = { $name } is in the middle of a fight. Confirm again when it is over.
trade-too-strong = { $pokemon } is level { $level }, and would not obey { $name }, who can take up to level { $limit }. Offer another.
