trade-title = 🔄 Échange de Pokémon
trade-choosing = { $name } n’a pas encore choisi de Pokémon.
trade-gives =
    { $is_confirmed ->
        [yes] ✅ { $name } a confirmé et propose :
       *[no] { $name } propose :
    }
trade-menu = { $name } : choisis un Pokémon
trade-offer = Proposer { $name }, niveau { $level }
trade-confirm = Confirmer
trade-footer = L’échange se fait quand vous avez tous les deux appuyé sur Confirmer. Les Pokémon échangés perdent leur surnom.
trade-done = 🔄 Échange conclu !
trade-receives = { $name } reçoit :
trade-changed = ⚠️ L’offre a changé. Regarde bien avant de confirmer.
trade-needs-a-partner = Choisis un autre membre avec qui échanger, dans un salon où vous voyez tous les deux mes messages.
trade-no-party = { $name } n’a pas encore de Pokémon ici, mais peut commencer avec `/catch`.
trade-not-yours = Cet échange concerne deux autres membres. Lance le tien avec `/trade`.
trade-busy = { $name } est en plein combat. Confirme de nouveau quand le combat sera fini.
trade-too-strong = { $pokemon } est au niveau { $level }, mais { $name } ne peut recevoir que des Pokémon de niveau { $limit } maximum. Propose un autre Pokémon.
