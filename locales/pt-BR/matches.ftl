match-league = Liga
match-rules = Três contra três, sem bônus. A cada turno, os dois escolhem em segredo **atacar** ou **trocar**. A troca vem antes, e quem entra precisa ficar um turno.
match-challenge-title = 🥊 Um desafio!
match-challenge = { $challenger } desafia { $opponent } para uma partida Pokémon.
match-open-challenge = { $challenger } joga uma partida Pokémon com quem aceitar primeiro.
match-no-stake-in-the-league = A Liga não aceita apostas: ela paga prêmios. Escolha um oponente para jogar valendo moedas.
match-tournament-entry = Você leva os três da sua escalação. Quando uma rodada começar, aperte **Jogar minha partida**.
match-resume = Jogar minha partida
match-none = Você não tem partida aqui no momento.
match-is-over = Sua partida já terminou. Veja como acabou:
match-missed =
    { $won ->
        [yes] 🥊 O Auto jogou sua partida do torneio por você, e venceu.
       *[no] 🥊 O Auto jogou sua partida do torneio por você, e não venceu.
    }
match-shown-already = Sua partida já está neste canal. Procure a mensagem com seu nome.
match-show-again = Postar de novo
match-not-yours = Esta partida é entre outros dois membros.
match-called-off = Esta partida foi cancelada. As apostas voltaram.

## The lineup

temper =
    { $temper ->
        [sturdy] resistente
        [fierce] feroz
       *[even] equilibrado
    }
lineup-button = Meu trio
lineup-title = 🎒 Seu trio para as partidas
lineup-entry =
    { $is_lent ->
        [yes] { $name } · { temper }, emprestado
       *[no] { $name } · { temper }
    }
lineup-item = { $place }. { $entry }
lineup-menu = Escolha o número { $place }
lineup-advice = O primeiro começa. Os **resistentes** duram mais, e os **ferozes** batem mais forte. Ninguém vê isto antes da partida.

## The field

match-out =
    { $must_stay ->
        [yes] { $pokemon } de { $name } · { temper } · 🔒 precisa ficar
       *[no] { $pokemon } de { $name } · { temper }
    }
match-owned = { $pokemon } de { $name }
match-benched = { $name } { $hp }
match-status =
    { $status ->
        [away] 💤 O Auto joga por { $name }
        [ready] ✅ { $name } já escolheu
       *[thinking] 🤔 { $name } está escolhendo
    }
match-clock = ⏳ O Auto assume { $when }.
match-effect =
    { $halves ->
        [4] {" "}(×2)
        [1] {" "}(×½)
       *[2] {""}
    }
match-strike = Atacar{ match-effect }
match-switch = Trocar para { $name }
match-back = Voltei
match-sends-out = 🔄 { $name } manda { $pokemon }
match-team = { $name }: { $team }
match-won =
    { $standing ->
        [0] 🏅 Os dois últimos caem juntos, e { $name } vence por um triz!
       *[other] 🏅 { $name } vence, com { $standing } Pokémon de pé!
    }
match-won-on-hp = 🏅 Tempo! { $name } vence com mais PS.
match-drawn = 🤝 Tudo igual: empate.
match-alt = As duas equipes no final. { $verdict }
match-board = Partidas
match-board-title = 🥊 Melhor pontuação em partidas
match-board-way-in = Jogue uma partida contra um membro para entrar no ranking.

## The League

league-title = 🥊 A Liga
league-challenge = Desafiar { $name }
league-prize = 🪙 A primeira vitória paga { coins }.
league-trainer =
    { $rung ->
        [0] { $name } ganhou o primeiro Pokémon ontem e aperta todos os botões.
        [1] { $name } nunca deu um passo para trás. Talvez nem saiba que dá.
        [2] { $name } traz um de cada e acha que recuar é vulgar.
        [3] { $name } foge de todo confronto ruim, direto para o melhor.
        [4] { $name } arma suas armadilhas para quem só sabe atacar.
        [5] { $name } sabe que você vai fugir de um confronto ruim, e já espera lá.
        [6] { $name } tira cara ou coroa escondido, para você não conseguir lê-lo.
       *[7] { $name } enxerga três turnos à frente, não tem manias e vai achar as suas.
    }
league-parting =
    { $won ->
        [yes]
            { $rung ->
                [0] “Peraí, que botão era esse?”
                [1] “Ué. Devia ter batido mais forte.”
                [2] “Não achamos graça. Ficamos um pouco impressionada.”
                [3] “Eu sabia! Eu sabia que isso ia acontecer!”
                [4] “Você viu o laço. Poucos veem.”
                [5] “Mais raposa que eu. Não conte aos outros.”
                [6] “A moeda gostou de você. Eu também.”
               *[7] “Aí está. Esperei muito para perder assim.”
            }
       *[no]
            { $rung ->
                [0] “Ganhei? Como?” 💡 Troque para o tipo que vence o dele.
                [1] “Avante!” 💡 Ele nunca troca, então use o tipo que vence o dele.
                [2] “Naturalmente.” 💡 Ela nunca troca, então use o tipo que vence o dela.
                [3] “Ufa.” 💡 Quando seu tipo é melhor, ele foge. Troque pensando em quem vem.
                [4] “Caiu direitinho.” 💡 Ela espera um ataque. Surpreenda com uma troca.
                [5] “Tão previsível.” 💡 Fique de vez em quando, bem na hora em que deveria fugir.
                [6] “Cara.” 💡 Use o turno em que o recém-chegado dele precisa ficar.
               *[7] “Mais perto do que você pensa.” 💡 Mantenha um de cada tipo de pé o máximo que puder.
            }
    }
league-conquered = 👑 **Você conquistou a Liga!** A campeã joga de novo com você quando quiser.
league-note =
    { $is_champion ->
        [yes] 👑 Liga conquistada
       *[no] 🥊 Liga { $beaten }/{ $all }
    }

title-tactician = Estrategista
title-elite = Elite
deed-match_won = partidas vencidas
deed-league_rung = treinadores da Liga vencidos
quest-match = Jogue uma partida
