hall-of-fame-title = 🏆 Hall da Fama · { region }
hall-of-fame = 🎉 { $name } tem as 8 insígnias, com **{ $stars } de { $most }** estrelas!
hall-of-fame-next = Comece uma **nova jornada** com um só parceiro, ou escolha **seguir em frente** com esta equipe contra Pokémon cada vez mais fortes.
hall-of-fame-picture = Hall da Fama
hall-of-fame-alt = { $name } e sua equipe no Hall da Fama de { region }, com { $stars } estrelas.
journey-new = Nova jornada
journey-carry-on = Seguir em frente
journey-title = 🧭 Uma nova jornada · { region }
journey-explained = Escolha seu parceiro. Vocês dois começam no nível 1, e o resto da equipe vai para o seu rancho. Seus itens continuam com você.
journey-best = ⭐ Seus melhores resultados aqui somam { $stars } de { $most } estrelas.
journey-with = Ir com { $name }
journey-own-partner = Ou leve um dos seus Pokémon
journey-other-region = Escolha outra região
journey-region = { region } · ⭐ { $stars }/{ $most }
journey-not-now = Agora não
journey-question = Você está no nível { $level }. Uma nova jornada leva você e seu parceiro de volta ao nível 1 para sempre, e seu parceiro perde todos os bônus. Seus outros Pokémon mantêm os deles no rancho. Tem certeza?
journey-sure = Sim, recomeçar
journey-not-yet = Primeiro ganhe { $badges } insígnias nesta jornada. Depois você pode começar outra.
ranch-button = Rancho
ranch-title = 🏡 Rancho de { $name } ({ $count } de { $limit })
ranch-empty = Ninguém mora aqui ainda. Quando você capturar um Pokémon e já tiver 6 na equipe, um deles vem para o seu rancho.
ranch-showing = **{ $filter }** · { $count } Pokémon · página { $page } de { $pages }
ranch-footer = O anel dourado marca os brilhantes, e o roxo marca os raros. Para buscar um nome, use `/ranch search:`.
ranch-inspect = Ver um Pokémon
ranch-item = { $name }, nível { $level }
ranch-filter = Mostrar só…
ranch-filter-all = Todos
ranch-filter-shiny = ✨ Brilhante
ranch-previous = Anterior
ranch-next = Próxima
ranch-back = Voltar ao rancho
ranch-details-footer = Para trocar este Pokémon, use `/trade`.
ranch-join-team = Pôr no meu trio
ranch-release = Soltar
ranch-release-sure = Sim, soltar
ranch-release-question = Soltar { $name }, de nível { $level }? Ele vai embora para sempre.
ranch-released = 👋 { $name } voltou para a natureza.
ranch-tidy = Soltar repetidos
ranch-tidy-question =
    { $count ->
        [1] Soltar { $count } Pokémon repetido para sempre?
       *[other] Soltar { $count } Pokémon repetidos para sempre?
    } Você fica com o mais forte de cada espécie e com todos os que são brilhantes, têm apelido ou estão no seu trio para as partidas.
ranch-tidy-sure = Sim, soltar { $count }
ranch-tidied =
    { $count ->
        [1] 👋 Você soltou { $count } Pokémon repetido.
       *[other] 👋 Você soltou { $count } Pokémon repetidos.
    }
ranch-full = No seu rancho cabem { $limit } Pokémon, e não há espaço suficiente. Solte { $lacking } de lá e tente de novo. Você não perdeu nada.
ranch-gone = Esse Pokémon não está mais no seu rancho.
ranch-picture-summary = Pokémon: { $count } · Espécies: { $species } · Brilhantes: { $shinies }
ranch-alt = O rancho de { $name }. { $summary }
ranch-release-shiny = ✨ Ele é **brilhante**!
ranch-release-last = ⚠️ É o único dessa espécie que você tem.
ranch-release-on-the-team = 🥊 Ele está no seu time de partidas.
ranch-take-along = Levar na minha equipe
ranch-joined-the-party = 🎒 { $name } entra na sua equipe!
ranch-no-room-in-the-party = Sua equipe está cheia, ou você está no meio de uma luta.
