decimal = { $whole },{ $fraction }
digit-separator = {"\u00A0"}
one-thousand = 1{"\u00A0"}000
date = { $day }/{ $month }/{ $year }
coins =
    { $coins ->
        [one] { $coins } pièce
       *[other] { $coins } pièces
    }
percent = { $number } %
versus = { $first } contre { $second }
versus-mark = vs
on-day = le { $day }
this-channel = ce salon
another-player = quelqu’un d’autre
coins-earned = 🪙 Tu gagnes { coins }.
title-worn = « { $title } »
quoted = « { $words } »
house =
    { $house ->
        [gryffindor] Gryffondor
       *[slytherin] Serpentard
    }

## In pictures, for a name that no font can draw.

role-player = Membre
role-member = Un membre

## Buttons

button-what-next = Et ensuite ?
button-daily = Pièces du jour
button-whole-log = Récit complet
button-accept = Accepter
button-decline = Refuser
button-cancel = Annuler
button-stake = Miser { coins }
button-my-profile = Mon profil
button-play-solo = Jouer en solo

## Refusals that any command or button can meet.

apology = Pardon, quelque chose a déraillé de notre côté. Ta partie est en sûreté : réessaie dans un instant.
apology-unconfirmed = Désolé, j’ai perdu la connexion à ma base de données, et je ne sais pas si cette action a été enregistrée. Regarde ta partie avant de recommencer.
gate-busy = La salle est bondée, donc rien n’a été fait. Réessaie dans quelques secondes.
gate-too-fast =
    { $limit ->
        [one] Doucement ! La limite est de { $limit } action en 10 secondes. Réessaie dans un instant.
       *[other] Doucement ! La limite est de { $limit } actions en 10 secondes. Réessaie dans un instant.
    }
gate-double-click = C’était un double clic, il ne compte qu’une fois.
unknown-button = Je ne connais pas ce bouton.
unknown-command = Je ne connais pas cette commande.
button-not-yours = Ce bouton est pour { $owner }. Tu peux lancer ta propre partie :
managers-only = C’est réservé aux membres qui ont la permission Gérer le serveur, sur leur serveur.

option-unknown = Ce n’est pas une option de { $usage }.
option-missing = Il manque { $option } : { $usage }
option-too-long = { $option } ne doit pas dépasser { $limit } caractères.
option-no-choice = { $option } doit être au choix : { $choices }.
option-no-number = { $option } doit être un nombre entier de { $min } à { $max }.
option-no-switch = { $option } doit valoir true ou false.
option-no-member = { $option } doit être un membre.
option-no-channel = { $option } doit être un salon textuel de ce serveur.
option-no-file = { $option } doit être un fichier.
option-flawed = { $option } { $flaw }.
flaw-blank = doit avoir au moins un caractère visible
flaw-too-long = a { $length } caractères, et la limite est de { $limit }

## Stakes and bets

stakes-off = Les mises et les paris sont désactivés sur ce serveur. Tu peux toujours jouer sans.
stakes-over-cap = Il faudrait miser { coins }, et le plafond est ici de { $cap }. Mise moins.
stakes-too-poor = La mise est de { coins }, et tu en as { $purse }.
stakes-back-today = Tu as effacé ton compte aujourd’hui : les mises entre membres reprennent demain.
stakes-no-room = Personne ne peut gagner plus de { coins } par jour aux autres membres. Tu pourrais en gagner { $win } ici et, avec tes offres en cours, il te reste une marge de { $room }.
stakes-challenger-no-room = { $name } pourrait maintenant gagner plus de { coins } aux autres en un jour. Refuse, et jouez sans mise.
stakes-returned = ↩️ { $name } récupère sa mise.
stakes-won = 💰 { $name } gagne { coins }.
stakes-lost = 💸 { $name } perd { coins }.
stakes-even = 💰 Chaque camp mise { coins }. Le vainqueur rafle tout, et une égalité rembourse.
bet-back = Parier sur { $name }
bet-price = { coins } (gain { $win })
bet-placed-title = 💰 Pari enregistré
bet-already =
    { $on ->
        [tournament] Tu as déjà parié { coins } sur ce tournoi. C’est un pari par personne.
       *[duel] Tu as déjà parié { coins } sur ce duel. C’est un pari par personne.
    }
bet-full =
    { $on ->
        [tournament] Ce tournoi compte { $limit } paris, c’est la limite.
       *[duel] Ce duel compte { $limit } paris, c’est la limite.
    }
bet-none-fits = Avec { coins } et le plafond de ce serveur, aucun pari de ce côté ne rapporterait.
ratings = 📈 Cotes : { $first } { $rating } · { $second } { $other }
not-rated = Les cotes ne bougent pas : trois par jour comptent contre un même membre, et trente en tout.

## Files and messages

file-too-large = Ce fichier dépasse la limite de 1 Mio.
file-not-text = Ce n’est pas un fichier de texte brut. Enregistre-le en texte (UTF-8) et réessaie.
file-from-elsewhere = Je ne prends que les fichiers envoyés sur Discord.
file-unavailable = Discord n’a pas fourni ce fichier en 10 secondes. Renvoie-le.
message-abridged = ⋯ Le texte entier est dans le fichier joint. ⋯
message-refused = C’est fait et enregistré, mais Discord refuse de l’afficher ici. Ses filtres n’aiment peut-être pas un nom.
