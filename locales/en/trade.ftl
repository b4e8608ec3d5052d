trade-title = 🔄 { -Creature } trade
trade-choosing = { $name } hasn't picked { -a-creature } yet.
trade-gives =
    { $is_confirmed ->
        [yes] ✅ { $name } confirmed and is offering:
       *[no] { $name } is offering:
    }
trade-menu = { $name }: pick { -a-creature }
trade-offer = Offer { $name }, level { $level }
trade-confirm = Confirm
trade-footer = The trade happens when you both press Confirm. Traded { -creatures } lose their nicknames.
trade-done = 🔄 Traded!
trade-receives = { $name } gets:
trade-changed = ⚠️ The offer changed. Check it again before you confirm.
trade-needs-a-partner = Pick another member to trade with, in a channel where you can both see my messages.
trade-no-party = { $name } doesn't have any { -creatures } here yet. They can start with `/catch`.
trade-not-yours = This trade is between two other members. Start your own with `/trade`.
trade-busy = { $name } is in the middle of a fight. Confirm again when the fight is over.
trade-wanted = 🆕 Missing from { $name }'s { -book }: { $names }
trade-new-for = 🆕 New for { $name }!
trade-starts-over = ⚠️ It's too strong for { $name }'s party, which would be empty without it. So it will start over at level 1.
trade-at-the-ranch = 🏡 It's waiting at the ranch.
trade-ranch-full = { $name } has no room at the ranch for that { -creature }. Release one there, then confirm again.
trade-not-at-the-ranch = No { -creature } at your ranch is called “{ $words }”. Leave out `search` to choose from a list.
trade-needs-a-pokemon = You need { -a-creature } before you can trade. Your first one is waiting.
trade-too-many = { $name } has already made { $limit } trades today, which is the limit.
trade-too-new = { $name } must have played on { $days } days before trading a visitor away.
trade-nothing-to-offer = One of you has no { -creatures } to trade right now. You can get one with `/catch`.
