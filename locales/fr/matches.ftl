match-league = Ligue
match-rules = Trois contre trois, sans bonus. À chaque tour, chacun choisit en secret d’**attaquer** ou de **changer**. Le changement passe en premier, et le nouveau venu doit rester un tour.
match-challenge-title = 🥊 Un défi !
match-challenge = { $challenger } défie { $opponent } en match Pokémon.
match-open-challenge = { $challenger } propose un match Pokémon au premier qui accepte.
match-no-stake-in-the-league = La Ligue ne prend pas de mises : elle verse des prix. Désigne un adversaire pour jouer des pièces.
match-tournament-entry = Tu viens avec les trois de ta sélection. Au début d’un tour, appuie sur **Jouer mon match**.
match-resume = Jouer mon match
match-none = Tu n’as pas de match à jouer ici pour l’instant.
match-is-over = Ton match est terminé. Voici comment il a fini :
match-missed =
    { $won ->
        [yes] 🥊 Auto a joué ton match de tournoi à ta place, et l’a gagné.
       *[no] 🥊 Auto a joué ton match de tournoi à ta place, et ne l’a pas gagné.
    }
match-shown-already = Ton match est déjà dans ce salon. Cherche le message à ton nom.
match-show-again = Le republier
match-not-yours = Ce match oppose deux autres membres.
match-called-off = Ce match a été annulé. Les mises ont été rendues.

## The lineup

temper =
    { $temper ->
        [sturdy] robuste
        [fierce] féroce
       *[even] équilibré
    }
lineup-button = Mon trio
lineup-title = 🎒 Ton trio pour les matchs
lineup-entry =
    { $is_lent ->
        [yes] { $name } · { temper }, prêté
       *[no] { $name } · { temper }
    }
lineup-item = { $place }. { $entry }
lineup-menu = Choisis le numéro { $place }
lineup-advice = Le premier ouvre le match. Les **robustes** tiennent plus longtemps, les **féroces** frappent plus fort. Personne ne voit ceci avant le match.

## The field

match-out =
    { $must_stay ->
        [yes] { $name } : { $pokemon } · { temper } · 🔒 doit rester
       *[no] { $name } : { $pokemon } · { temper }
    }
match-owned = { $pokemon } ({ $name })
match-benched = { $name } { $hp }
match-status =
    { $status ->
        [away] 💤 Auto joue pour { $name }
        [ready] ✅ { $name } a choisi
       *[thinking] 🤔 { $name } réfléchit
    }
match-clock = ⏳ Auto prend la main { $when }.
match-effect =
    { $halves ->
        [4] {" "}(×2)
        [1] {" "}(×½)
       *[2] {""}
    }
match-strike = Attaquer{ match-effect }
match-switch = Passer à { $name }
match-back = Me revoilà
match-sends-out = 🔄 { $name } envoie { $pokemon }
match-team = { $name } : { $team }
match-won =
    { $standing ->
        [0] 🏅 Les deux derniers tombent ensemble, et { $name } gagne d’un cheveu !
       *[other] 🏅 { $name } gagne, avec { $standing } Pokémon debout !
    }
match-won-on-hp = 🏅 Temps écoulé ! { $name } gagne avec plus de PV.
match-drawn = 🤝 Rien ne les départage : match nul.
match-alt = Les deux équipes à la fin. { $verdict }
match-board = Matchs
match-board-title = 🥊 Meilleures cotes en match
match-board-way-in = Joue un match contre un membre pour entrer au classement.

## The League

league-title = 🥊 La Ligue
league-challenge = Défier { $name }
league-prize = 🪙 La première victoire rapporte { coins }.
league-trainer =
    { $rung ->
        [0] { $name } a eu son premier Pokémon hier, et appuie sur tous les boutons.
        [1] { $name } n’a jamais reculé. Il ignore peut-être que c’est possible.
        [2] { $name } en apporte un de chaque, et trouve la retraite vulgaire.
        [3] { $name } fuit chaque mauvais face-à-face, droit vers le meilleur.
        [4] { $name } tend ses pièges à ceux qui ne font qu’attaquer.
        [5] { $name } sait que tu fuiras un mauvais face-à-face, et t’attend au tournant.
        [6] { $name } joue à pile ou face dans son dos, pour rester illisible.
       *[7] { $name } voit trois tours à l’avance, n’a aucune manie et trouvera les tiennes.
    }
league-parting =
    { $won ->
        [yes]
            { $rung ->
                [0] « Attends, c’était quel bouton ? »
                [1] « Hein. J’aurais dû taper plus fort. »
                [2] « Nous ne sommes pas amusée. Nous sommes un peu impressionnée. »
                [3] « Je le savais ! Je savais que ça arriverait ! »
                [4] « Tu as vu le collet. C’est rare. »
                [5] « Plus renard que moi. Ne le répète pas. »
                [6] « La pièce t’aime bien. Moi aussi. »
               *[7] « Enfin. J’attendais depuis longtemps de perdre ainsi. »
            }
       *[no]
            { $rung ->
                [0] « J’ai gagné ? Comment ? » 💡 Passe au type qui bat le sien.
                [1] « En avant ! » 💡 Il ne change jamais : sors le type qui bat le sien.
                [2] « Naturellement. » 💡 Elle ne change jamais : sors le type qui bat le sien.
                [3] « Ouf. » 💡 Quand tu as le meilleur type, il fuit. Change pour accueillir le suivant.
                [4] « En plein dedans. » 💡 Elle attend une attaque. Surprends-la en changeant.
                [5] « Si prévisible. » 💡 Reste de temps en temps, justement quand tu devrais fuir.
                [6] « Face. » 💡 Profite du tour où son nouveau venu doit rester.
               *[7] « Plus serré que tu ne crois. » 💡 Garde un Pokémon de chaque type le plus longtemps possible.
            }
    }
league-conquered = 👑 **Tu as conquis la Ligue !** La Maîtresse rejouera contre toi quand tu voudras.
league-note =
    { $is_champion ->
        [yes] 👑 Ligue conquise
       *[no] 🥊 Ligue { $beaten }/{ $all }
    }

title-tactician = Stratège
title-elite = Élite
deed-match_won = matchs gagnés
deed-league_rung = dresseurs de la Ligue battus
quest-match = Joue un match
