puzzle-button = Enigma do dia
puzzle-title = 🧩 O enigma do dia
puzzle-waiting = 🧩 O enigma do dia está pronto.
puzzle-champion = O campeão de hoje é { $name }: ⚔️ { $attack } de ataque, ❤️ { $health } de vida e feitiços de poder { $powers }.
puzzle-task = Monte o bruxo com a maior chance de vencer este campeão.
puzzle-try-it =
    { $left ->
        [1] Tentar (resta { $left })
       *[other] Tentar (restam { $left })
    }
puzzle-try =
    { $build }: **{ $chance }** de chance de vencer · { $hint ->
        [higher] ⬆️ tente mais ataque
        [lower] ⬇️ tente menos ataque
        [same] ataque certo, tente outros feitiços
       *[best] o melhor bruxo!
    }
puzzle-result = { $stars } O melhor bruxo tem { $build }. A chance de ele vencer é de **{ $chance }**.
puzzle-streak = 🔥 Dia { $days } da sua sequência de enigmas! O próximo enigma chega { $when }.
puzzle-shared = 🧩 { $name } · enigma de { $day } · { $squares } · 🔥 dia { $days } da sequência
puzzle-back-today = Você apagou sua conta hoje, então só pode jogar o enigma amanhã.
puzzle-day-turned = 🌅 O dia virou, então aqui está um enigma novo.

title-puzzler = Quebra-Cuca
title-scholar = Crânio
title-seer = Vidente
stat-puzzle = enigmas terminados
stat-perfect_puzzle = enigmas resolvidos com 3 estrelas
quest-puzzle = Termine o enigma
puzzle-draft = 🧙 Você: { $points } · { $spells }
puzzle-build = { $attack } de ataque, { regulation-style }
