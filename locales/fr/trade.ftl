trade-title = 🔄 Un échange
trade-choosing = { $name } n’a pas encore choisi.
trade-gives =
    { $is_confirmed ->
        [yes] ✅ { $name } a confirmé, et donne :
       *[no] { $name } donne :
    }
trade-menu = { $name } donne…
trade-offer = Proposer { $name }, niveau { $level }
trade-confirm = Confirmer
trade-footer = L’échange a lieu quand les deux ont confirmé. Les surnoms ne suivent pas.
trade-done = 🔄 Échange conclu !
trade-receives = { $name } accueille :
trade-changed = ⚠️ L’offre a changé. Regarde bien avant de confirmer.
trade-needs-a-partner = Pour échanger, il faut un autre membre, dans un endroit que vous voyez tous les deux.
trade-no-party = { $name } n’a pas encore de Pokémon ici. Ça commence avec `/catch`.
trade-not-yours = Cet échange concerne deux autres membres. Ouvre le tien avec `/trade`.
trade-busy = { $name } est en plein combat. Confirme de nouveau après.
trade-too-strong = { $pokemon } est au niveau { $level } et n’obéirait pas à { $name }, qui accepte jusqu’au niveau { $limit }. Proposes-en un autre.
