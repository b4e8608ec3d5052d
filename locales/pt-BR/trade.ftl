trade-title = 🔄 Uma troca
trade-choosing = { $name } ainda não escolheu.
trade-gives =
    { $is_confirmed ->
        [yes] ✅ { $name } confirmou, e dá:
       *[no] { $name } dá:
    }
trade-menu = { $name } dá…
trade-offer = Oferecer { $name }, nível { $level }
trade-confirm = Confirmar
trade-footer = A troca acontece quando os dois confirmam. Os apelidos não vão junto.
trade-done = 🔄 Troca feita!
trade-receives = { $name } recebe:
trade-changed = ⚠️ A oferta mudou. Olhe de novo antes de confirmar.
trade-needs-a-partner = Para trocar é preciso outro membro, num lugar que os dois vejam.
trade-no-party = { $name } ainda não tem Pokémon aqui. Dá para começar com `/catch`.
trade-not-yours = Esta troca é entre outros dois membros. Abra a sua com `/trade`.
trade-busy = { $name } está no meio de uma luta. Confirme de novo quando acabar.
trade-too-strong = { $pokemon } está no nível { $level } e não obedeceria a { $name }, que aceita até o nível { $limit }. Ofereça outro.
