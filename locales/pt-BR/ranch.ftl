hall-of-fame-title = 🏆 Hall da Fama · { region }
hall-of-fame = 🎉 { $name } tem as 8 insígnias, com **{ $stars } de { $most }** estrelas!
hall-of-fame-next = Comece uma **nova jornada** com um só parceiro, ou escolha **seguir em frente** com esta equipe contra { -creatures } cada vez mais fortes.
hall-of-fame-picture = Hall da Fama
hall-of-fame-alt = { $name } e sua equipe no Hall da Fama de { region }, com { $stars } estrelas.
journey-new = Nova jornada
journey-carry-on = Seguir em frente
journey-title = 🧭 Uma nova jornada · { region }
journey-explained = Escolha seu parceiro. Vocês dois começam no nível 1, e o resto da equipe vai para o seu rancho. Seus itens continuam com você.
journey-best = ⭐ Seus melhores resultados aqui somam { $stars } de { $most } estrelas.
journey-with = Ir com { $name }
journey-own-partner = Ou leve { -um } d{ -o }s { -seu }s { -creatures }
journey-other-region = Escolha outra região
journey-region = { region } · ⭐ { $stars }/{ $most }
journey-not-now = Agora não
journey-question = Você está no nível { $level }. Uma nova jornada leva você e seu parceiro de volta ao nível 1 para sempre, e seu parceiro perde todos os bônus. { -Seu }s outr{ -o }s { -creatures } mantêm os d{ -ele }s no rancho. Tem certeza?
journey-sure = Sim, recomeçar
journey-not-yet = Primeiro ganhe { $badges } insígnias nesta jornada. Depois você pode começar outra.
ranch-button = Rancho
ranch-title = 🏡 Rancho de { $name } ({ $count } de { $limit })
ranch-empty = Ninguém mora aqui ainda. Quando você capturar { -um } { -creature } e já tiver 6 na equipe, { -um } d{ -ele }s vem para o seu rancho.
ranch-showing = **{ $filter }** · { $count } { creatures-counted } · página { $page } de { $pages }
ranch-footer = O anel dourado marca { -o }s brilhantes, e o roxo marca { -o }s rar{ -o }s. Para buscar um nome, use `/ranch search:`.
ranch-inspect = Ver { -um } { -creature }
ranch-item = { $name }, nível { $level }
ranch-filter = Mostrar só…
ranch-filter-all = Tod{ -o }s
ranch-filter-shiny = ✨ Brilhante
ranch-previous = Anterior
ranch-next = Próxima
ranch-back = Voltar ao rancho
ranch-details-footer = Para trocar { -este } { -creature }, use `/trade`.
ranch-join-team = Pôr no meu trio
ranch-release = Soltar
ranch-release-sure = Sim, soltar
ranch-release-question = Soltar { $name }, de nível { $level }? { -Ele } vai embora para sempre.
ranch-released = 👋 { $name } voltou para a natureza.
ranch-tidy = Soltar repetid{ -o }s
ranch-tidy-question =
    { $count ->
        [1] Soltar { $count } { creatures-counted } repetid{ -o } para sempre?
       *[other] Soltar { $count } { creatures-counted } repetid{ -o }s para sempre?
    } Você fica com { -o } mais forte de cada espécie e com tod{ -o }s { -o }s que são brilhantes, têm apelido ou estão no seu trio para as partidas.
ranch-tidy-sure = Sim, soltar { $count }
ranch-tidied =
    { $count ->
        [1] 👋 Você soltou { $count } { creatures-counted } repetid{ -o }.
       *[other] 👋 Você soltou { $count } { creatures-counted } repetid{ -o }s.
    }
ranch-full = No seu rancho cabem { $limit } { -creatures }, e não há espaço suficiente. Solte { $lacking } de lá e tente de novo. Você não perdeu nada.
ranch-gone = { -Esse } { -creature } não está mais no seu rancho.
ranch-picture-summary = { -Creatures }: { $count } · Espécies: { $species } · Brilhantes: { $shinies }
ranch-alt = O rancho de { $name }. { $summary }
ranch-release-shiny = ✨ { -Ele } é **brilhante**!
ranch-release-last = ⚠️ É { -o } únic{ -o } dessa espécie que você tem.
ranch-release-on-the-team = 🥊 { -Ele } está no seu time de partidas.
ranch-take-along = Levar na minha equipe
ranch-joined-the-party = 🎒 { $name } entra na sua equipe!
ranch-no-room-in-the-party = Sua equipe está cheia, ou você está no meio de uma luta.
creatures-counted =
    { $count ->
        [1] { -creature }
       *[other] { -creatures }
    }
