morning-name = Resumo da manhã
morning-about = Todo dia às 9:00, eu posto o que aconteceu aqui no dia anterior, com botões para os jogos do dia.
morning-title = ☀️ Hoje no Duelhall
morning-welcome = 👋 Oi! A partir de agora, todo dia tem alguma coisa rolando neste canal. Pokémon selvagens vão aparecer para todo mundo capturar, duas vezes por semana vocês vão atacar juntos a fortaleza de um vilão em uma reide, e ainda tem uma noite de jogos com prêmios.
morning-greeting =
    { $number ->
        [0] Portas abertas e varinhas quentinhas, saindo do forno.
        [1] Alguém esqueceu a espada no feijão de novo.
        [2] Tem alguma coisa se mexendo na grama alta. Deve ser o vento. Tomara.
        [3] A arena foi varrida. Só não olhe debaixo do tapete.
        [4] A Taça das Casas foi polida. Por favor, parem de tomar suco nela.
        [5] As corujas voltaram, com pouca carta e muita fofoca.
       *[6] Os capitães viraram a noite bolando um plano infalível. Vá lá estragar tudo.
    }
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
