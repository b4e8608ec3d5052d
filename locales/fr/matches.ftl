match-league = Ligue
match-rules = C’est du 3 contre 3, et les bonus ne comptent pas. À chaque tour, les deux camps choisissent en secret d’**attaquer** ou de **changer** { -de-creature }. Les changements passent en premier, et { -un-creature } qui entre doit rester un tour.
match-challenge-title = 🥊 Un défi !
match-challenge = { $challenger } défie { $opponent } en match { -de-creatures }.
match-open-challenge = { $challenger } cherche un match { -de-creatures }. La première personne qui accepte joue !
match-no-stake-in-the-league = Tu ne peux pas miser dans la Ligue, mais tu peux y gagner des récompenses. Pour miser des pièces, défie un membre avec `/match opponent:`.
match-tournament-entry = Tu joueras avec les 3 { -creatures } de ton trio de match.
match-resume = Jouer mon match
match-none = Tu n’as pas de match à jouer ici pour l’instant.
match-is-over = Ton match est terminé. Voici comment il a fini :
match-missed =
    { $won ->
        [yes] 🥊 Le mode Auto a joué ton match de tournoi à ta place, et il a gagné !
       *[no] 🥊 Le mode Auto a joué ton match de tournoi à ta place, mais il n’a pas gagné.
    }
match-shown-already = Ton match est déjà dans ce salon. Cherche le message à ton nom.
match-show-again = Le republier
match-not-yours = Ce match oppose deux autres membres.
match-called-off = Ce match a été annulé. S’il y avait des mises, elles ont été remboursées.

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
        [yes] { $name } · { temper } · prêté
       *[no] { $name } · { temper }
    }
lineup-item = { $place }. { $entry }
lineup-menu = Choisis { -le-creature } nº { $place }
lineup-advice = { -Le-creature } nº 1 combat en premier. Les { -creatures } **robustes** ont plus de PV, et les **féroces** frappent plus fort. Ton trio reste secret jusqu’au début du match.

## The field

match-out =
    { $must_stay ->
        [yes] { $name } : { $pokemon } · { temper } · 🔒 ne peut pas changer
       *[no] { $name } : { $pokemon } · { temper }
    }
match-owned = { $pokemon } ({ $name })
match-benched = { $name } { $hp } PV
match-status =
    { $status ->
        [away] 💤 Le mode Auto joue pour { $name }
        [ready] ✅ { $name } a choisi
       *[thinking] 🤔 { $name } réfléchit
    }
match-clock = ⏳ Si tu ne choisis pas, le mode Auto le fera pour toi { $when }.
match-effect =
    { $halves ->
        [4] {" "}(dégâts ×2)
        [1] {" "}(dégâts ÷2)
       *[2] {""}
    }
match-strike = Attaquer{ match-effect }
match-switch = Envoyer { $name }
match-back = Me revoilà
match-sends-out = 🔄 { $name } envoie { $pokemon }
match-team = { $name } : { $team }
match-won =
    { $standing ->
        [0] 🏅 Les deux { -dernier }s { -creatures } tombent K.O. en même temps. Les dégâts les départagent, et { $name } gagne !
        [one] 🏅 { $name } gagne avec { $standing } { -creature } encore debout !
       *[other] 🏅 { $name } gagne avec { $standing } { -creatures } encore debout !
    }
match-won-on-hp = 🏅 Tous les tours sont joués ! { $name } gagne, car il lui reste plus de PV.
match-drawn = 🤝 Le match se termine sur une égalité.
match-board = Matchs
match-board-title = 🥊 Meilleurs Elo en match { -de-creatures }
match-board-way-in = Joue un match { -de-creatures } contre un membre pour entrer au classement.

## The League

league-title = 🥊 La Ligue
league-progress = { $steps } Dresseurs battus : { $beaten } sur { $all }
league-challenge = Défier { $name }
league-prize = 🪙 Ta première victoire contre cet adversaire rapporte { coins }.
league-trainer =
    { $rung ->
        [0] { $name } a eu { -son } { -premier } { -creature } hier et appuie sur tous les boutons.
        [1] { $name } n’a jamais reculé. Il ne sait peut-être pas que c’est permis.
        [2] { $name } vient avec { -un-creature } de chaque type et trouve terriblement impoli d’en changer.
        [3] { $name } panique dès que son type est désavantagé, et envoie son meilleur type à la place.
        [4] { $name } tend des pièges à ceux qui ne font qu’attaquer.
        [5] { $name } sait que tu changeras { -de-creature } si ton type est désavantagé, et t’attend au tournant.
        [6] { $name } joue à pile ou face dans son dos pour rester imprévisible.
       *[7] { $name } voit trois tours à l’avance, n’a aucune habitude et trouvera les tiennes.
    }
league-parting =
    { $won ->
        [yes]
            { $rung ->
                [0] « Attends, c’était quel bouton ? »
                [1] « Hein. J’aurais dû taper plus fort. »
                [2] « Cela ne nous amuse point. Cela nous impressionne un peu. »
                [3] « Je le savais ! Je savais que ça arriverait ! »
                [4] « Tu as vu le piège. C’est rare. »
                [5] « Plus renard que moi. Ne le répète pas. »
                [6] « La pièce t’aime bien. Moi aussi. »
               *[7] « Enfin. J’attendais depuis longtemps de perdre ainsi. »
            }
       *[no]
            { $rung ->
                [0] « J’ai gagné ? Comment ? » 💡 Envoie le type qui bat { -son-creature }.
                [1] « En avant ! » 💡 Il ne change jamais { -de-creature }, alors envoie le type qui bat le sien.
                [2] « Naturellement. » 💡 Elle ne change jamais { -de-creature }, alors envoie le type qui bat le sien.
                [3] « Ouf. » 💡 Quand tu as le meilleur type, il change { -de-creature }. Change aussi, pour battre { -le } suivant{ -e }.
                [4] « En plein dedans. » 💡 Elle s’attend à une attaque. Surprends-la en changeant { -de-creature }.
                [5] « Si prévisible. » 💡 De temps en temps, reste et attaque, même si ton type est désavantagé.
                [6] « Face. » 💡 Quand il change { -de-creature }, il est coincé pendant un tour. Profites-en.
               *[7] « Plus serré que tu ne crois. » 💡 Garde { -un-creature } de chaque type le plus longtemps possible.
            }
    }
league-conquered = 👑 **Tu as battu toute la Ligue !** Tu peux défier de nouveau le Maître de la Ligue quand tu veux.
league-note =
    { $is_champion ->
        [yes] 👑 Maître de la Ligue
       *[no] 🥊 Ligue { $beaten }/{ $all }
    }

title-tactician = Stratège
title-elite = Élite
stat-match_won = matchs gagnés
stat-league_rung = dresseurs de la Ligue battus
match-health = { $hp }/{ $max } PV
