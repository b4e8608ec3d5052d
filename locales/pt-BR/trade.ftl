trade-title = 🔄 Troca de { -creatures }
trade-choosing = { $name } ainda não escolheu { -um } { -creature }.
trade-gives =
    { $is_confirmed ->
        [yes] ✅ { $name } confirmou e está oferecendo:
       *[no] { $name } está oferecendo:
    }
trade-menu = { $name }: escolha { -um } { -creature }
trade-offer = Oferecer { $name }, nível { $level }
trade-confirm = Confirmar
trade-footer = A troca acontece quando vocês dois apertam Confirmar. { -O }s { -creatures } trocad{ -o }s perdem o apelido.
trade-done = 🔄 Troca feita!
trade-receives = { $name } recebe:
trade-changed = ⚠️ A oferta mudou. Confira de novo antes de confirmar.
trade-needs-a-partner = Escolha outro membro para a troca, em um canal onde vocês dois vejam minhas mensagens.
trade-no-party = { $name } ainda não tem { -creatures } aqui. Dá para começar com `/catch`.
trade-not-yours = Esta troca é entre outros dois membros. Abra a sua com `/trade`.
trade-busy = { $name } está no meio de uma luta. Confirme de novo quando a luta acabar.
trade-wanted = 🆕 Faltam { -no-book } de { $name }: { $names }
trade-new-for = 🆕 Nov{ -o } para { $name }!
trade-starts-over = ⚠️ { -Ele } é forte demais para a equipe de { $name }, que ficaria vazia sem { -ele }. Por isso, vai recomeçar no nível 1.
trade-at-the-ranch = 🏡 { -Ele } está esperando no rancho.
trade-ranch-full = { $name } não tem espaço no rancho para { -esse } { -creature }. É preciso soltar { -um } de lá e confirmar de novo.
trade-not-at-the-ranch = { -Nenhum } { -creature } do seu rancho se chama “{ $words }”. Tire `search` para escolher em uma lista.
trade-needs-a-pokemon = Você precisa de { -um } { -creature } para trocar. { -O } primeir{ -o } já está esperando.
trade-too-many = { $name } já fez { $limit } trocas hoje, que é o limite.
trade-too-new = { $name } precisa ter jogado em { $days } dias antes de trocar um visitante.
trade-nothing-to-offer = No momento, um de vocês não tem { -creatures } para trocar. Comece com `/catch`.
