morning-name = Resumo da manhã
morning-about = Toda manhã eu publico os melhores momentos de ontem, com botões para os jogos de hoje.
morning-title = ☀️ { weekday } em Duelhall
morning-welcome = 👋 Olá! Todo dia vai ter algo aqui: visitantes selvagens para capturar, reides em equipe e uma noite de jogos com prêmios. Aperte um botão para jogar agora.
morning-others =
    { $count ->
        [1] mais { $count } pessoa
       *[other] mais { $count } pessoas
    }
morning-puzzle = 🧩 Sequência de enigmas do servidor: { $days } dias
morning-cup = 🏆 Taça das Casas: { scarlet-emoji } { -scarlet-house } { $scarlet }, { green-emoji } { -green-house } { $green }
morning-night = 🎉 Noite de jogos: { $when } · Participantes até agora: { $count }
morning-boards = Ranking
morning-yesterday = **Ontem**
moment-line = { $heading }: { $name }
moment-upset = Vitória surpresa
moment-shiny = Captura brilhante
moment-rare = Captura rara
moment-catch = Boa captura
moment-badge = Nova insígnia
moment-puzzle = Estrelas do enigma
moment-champion = Coroa da noite de jogos
picture-morning = Um bruxo, uma criatura selvagem e um guerreiro esperam alguém jogar.
