match-league = Liga
match-rules = São 3 contra 3, e os bônus não valem. A cada turno, os dois lados escolhem em segredo **Atacar** ou **Trocar**. As trocas acontecem primeiro, e { -o } { -creature } que entra precisa ficar por um turno.
match-challenge-title = 🥊 Um desafio!
match-challenge = { $challenger } desafia { $opponent } para uma partida de { -creatures }.
match-open-challenge = { $challenger } quer uma partida de { -creatures }. Quem aceitar primeiro joga!
match-no-stake-in-the-league = Não dá para apostar na Liga, mas você pode ganhar prêmios. Para apostar moedas, desafie um membro com `/match opponent:`.
match-tournament-entry = Você vai usar { -o }s 3 { -creatures } do seu trio de partidas.
match-resume = Jogar minha partida
match-none = Você não tem nenhuma partida para jogar aqui agora.
match-is-over = Sua partida já terminou. Veja como acabou:
match-missed =
    { $won ->
        [yes] 🥊 O modo Auto jogou sua partida do torneio por você e venceu!
       *[no] 🥊 O modo Auto jogou sua partida do torneio por você, mas não venceu.
    }
match-shown-already = Sua partida já está neste canal. Procure a mensagem com seu nome.
match-show-again = Postar de novo
match-not-yours = Esta partida é entre outros dois membros.
match-called-off = Esta partida foi cancelada. Se havia apostas, elas foram devolvidas.

## The lineup

temper =
    { $temper ->
        [sturdy] resistente
        [fierce] feroz
       *[even] equilibrad{ -o }
    }
lineup-button = Meu trio
lineup-title = 🎒 Seu trio para as partidas
lineup-entry =
    { $is_lent ->
        [yes] { $name } · { temper } · emprestad{ -o }
       *[no] { $name } · { temper }
    }
lineup-item = { $place }. { $entry }
lineup-menu = Escolha { -o } { $place }{ -ordinal } { -creature }
lineup-advice = { -O } 1{ -ordinal } { -creature } luta primeiro. { -O }s **resistentes** têm mais PS, e { -o }s **ferozes** batem mais forte. Seu trio fica em segredo até a partida começar.

## The field

match-out =
    { $must_stay ->
        [yes] { $pokemon } de { $name } · { temper } · 🔒 não pode trocar
       *[no] { $pokemon } de { $name } · { temper }
    }
match-owned = { $pokemon } de { $name }
match-benched = { $name } { $hp } PS
match-status =
    { $status ->
        [away] 💤 O modo Auto está jogando por { $name }
        [ready] ✅ { $name } já escolheu
       *[thinking] 🤔 { $name } está escolhendo
    }
match-clock = ⏳ Se você não escolher, o modo Auto escolhe por você { $when }.
match-effect =
    { $halves ->
        [4] {" "}(dano ×2)
        [1] {" "}(metade do dano)
       *[2] {""}
    }
match-strike = Atacar{ match-effect }
match-switch = Trocar para { $name }
match-back = Voltei
match-sends-out = 🔄 { $name } coloca { $pokemon } em campo
match-team = { $name }: { $team }
match-won =
    { $standing ->
        [0] 🏅 { -O }s { -dois } últim{ -o }s { -creatures } desmaiam junt{ -o }s, e { $name } vence no desempate por dano!
        [1] 🏅 { $name } vence com { $standing } { -creature } ainda de pé!
       *[other] 🏅 { $name } vence com { $standing } { -creatures } ainda de pé!
    }
match-won-on-hp = 🏅 Acabaram os turnos! { $name } vence por ter mais PS sobrando.
match-drawn = 🤝 A partida terminou empatada.
match-board = Partidas
match-board-title = 🥊 Maiores ratings em partidas de { -creatures }
match-board-way-in = Jogue uma partida de { -creatures } contra um membro para entrar no ranking.

## The League

league-title = 🥊 A Liga
league-progress = { $steps } Treinadores vencidos: { $beaten } de { $all }
league-challenge = Desafiar { $name }
league-prize = 🪙 Sua primeira vitória contra este oponente vale { coins }.
league-trainer =
    { $rung ->
        [0] { $name } ganhou { -o } primeir{ -o } { -creature } ontem e aperta todos os botões.
        [1] { $name } nunca deu um passo para trás. Talvez nem saiba que pode.
        [2] { $name } traz { -um } { -creature } de cada tipo e acha que trocar é uma tremenda falta de educação.
        [3] { $name } entra em pânico sempre que está em desvantagem e troca para o melhor tipo que tem.
        [4] { $name } monta armadilhas para quem só sabe atacar.
        [5] { $name } sabe que você vai trocar quando estiver em desvantagem, e já se preparou.
        [6] { $name } tira cara ou coroa escondido, para você não adivinhar a próxima jogada.
       *[7] { $name } enxerga três turnos à frente, não tem manias e vai descobrir as suas.
    }
league-parting =
    { $won ->
        [yes]
            { $rung ->
                [0] “Peraí, que botão era esse?”
                [1] “Ué. Devia ter batido mais forte.”
                [2] “A nobreza não achou graça. Mas ficou um tantinho impressionada.”
                [3] “Eu sabia! Eu sabia que isso ia acontecer!”
                [4] “Você viu a armadilha. Poucos veem.”
                [5] “Passou a perna no raposo. Não conte aos outros.”
                [6] “A moeda gostou de você. Eu também.”
               *[7] “Aí está. Esperei muito para perder assim.”
            }
       *[no]
            { $rung ->
                [0] “Ganhei? Como?” 💡 Troque para o tipo que vence { -o } { -creature } dele.
                [1] “Avante!” 💡 Ele nunca troca, então use o tipo que vence o dele.
                [2] “Naturalmente.” 💡 Ela nunca troca, então use o tipo que vence o dela.
                [3] “Ufa.” 💡 Quando seu tipo é melhor, ele troca. Troque também, para vencer { -o } próxim{ -o } { -creature } dele.
                [4] “Caiu direitinho.” 💡 Ela espera um ataque. Surpreenda com uma troca.
                [5] “Tão previsível.” 💡 De vez em quando, fique e ataque, mesmo em desvantagem.
                [6] “Cara.” 💡 Depois de trocar, ele fica um turno sem poder trocar de novo. Aproveite esse turno.
               *[7] “Foi mais perto do que você pensa.” 💡 Mantenha { -um } { -creature } de cada tipo de pé enquanto puder.
            }
    }
league-conquered = 👑 **Você venceu a Liga inteira!** Pode desafiar a campeã de novo quando quiser.
league-note =
    { $is_champion ->
        [yes] 👑 Liga conquistada
       *[no] 🥊 Liga { $beaten }/{ $all }
    }

title-tactician = Estrategista
title-elite = Elite
stat-match_won = partidas vencidas
stat-league_rung = treinadores da Liga vencidos
match-health = { $hp }/{ $max } PS
