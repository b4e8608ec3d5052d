puzzle-button = Enigma do dia
puzzle-title = 🧩 O enigma do dia
puzzle-champion = Quem defende o título é { $name }: ⚔️ { $attack } ❤️ { $health }, com feitiços de { $powers }.
puzzle-task = Que bruxo vence isso mais vezes? Você tem { $tries } tentativas. O seu:
puzzle-try-it =
    { $left ->
        [1] Tentar (resta { $left })
       *[other] Tentar (restam { $left })
    }
puzzle-try =
    { $build } vence **{ $chance }** · { $hint ->
        [higher] ⬆️ mais ataque
        [lower] ⬇️ menos ataque
        [same] ataque certo, outros feitiços
       *[best] o melhor!
    }
puzzle-result = { $stars } O melhor é { $build }, com **{ $chance }**.
puzzle-streak = 🔥 Dia { $days } da sua sequência de enigmas. O próximo chega { $when }.
puzzle-share = Compartilhar
puzzle-shared = 🧩 { $name } · enigma de { $day } · { $squares } · 🔥 { $days }
puzzle-back-today = Você apagou uma conta hoje, então seu próximo enigma é o de amanhã.
puzzle-day-turned = 🌅 Começou um novo dia, e com ele um novo enigma.

title-puzzler = Quebra-Cuca
title-scholar = Crânio
title-seer = Vidente
deed-puzzle = enigmas terminados
deed-perfect_puzzle = enigmas de três estrelas
quest-puzzle = Termine o enigma
