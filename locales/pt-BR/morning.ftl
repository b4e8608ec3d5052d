morning-name = Resumo da manhã
morning-about = Todo dia às 9:00, eu posto o que aconteceu aqui no dia anterior, com botões para os jogos do dia.
morning-title = ☀️ Hoje no Duelhall
morning-welcome = 👋 Oi! A partir de agora, todo dia tem alguma coisa rolando neste canal. Pokémon selvagens vão aparecer para todo mundo capturar, duas vezes por semana vocês vão atacar juntos a fortaleza de um vilão em uma reide, e ainda tem uma noite de jogos com prêmios.
morning-today = Tem enigma novo, missões novas e mais uma tentativa em cada cinturão. Tudo isso muda de novo { $when }. Aperte **E agora?** para ver o que está esperando por você.
morning-others =
    { $count ->
        [1] mais { $count } pessoa
       *[other] mais { $count } pessoas
    }
morning-puzzle =
    { $days ->
        [1] 🧩 Estrelas no enigma de ontem: { $names }.
       *[other] 🧩 Estrelas no enigma de ontem: { $names }. Este servidor está numa sequência de 🔥 { $days } dias!
    }
morning-upset = 😱 Zebra do dia: { $name } venceu um duelo com só { $chance } de chance.
morning-catch =
    { $is_shiny ->
        [yes] ✨ Captura do dia: { $name } capturou um { $species } brilhante!
       *[no] 💎 Captura do dia: { $name } capturou { $species }, um Pokémon raro.
    }
morning-belt = 🥇 { $name } levou o { belt-name }.
morning-cup = 🏆 Taça das Casas: 🦁 Grifinória { $gryffindor }, 🐍 Sonserina { $slytherin }
morning-night = 🎉 A noite de jogos começa { $when }. Participantes até agora: { $count }
morning-champion = 👑 { $name } venceu a noite de jogos!
morning-boards = Ranking
