decimal = { $whole },{ $fraction }
number = { $number }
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
        [scarlet] { -scarlet-house }
       *[green] { -green-house }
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
button-leaderboard = Classement
button-play-solo = Jouer en solo
fair-play = Sans triche ✓

## Refusals that any command or button can meet.

apology = Désolé, j’ai eu un problème de mon côté. Ta partie n’est pas perdue. Réessaie dans un instant.
apology-unconfirmed = Désolé, j’ai perdu la connexion et je ne sais pas si cette action a été enregistrée. Vérifie ta partie avant de réessayer.
gate-busy = Je suis débordé, donc ton action n’est pas passée. Réessaie dans quelques secondes.
gate-too-fast =
    { $limit ->
        [one] Doucement ! Tu ne peux faire que { $limit } action toutes les 10 secondes. Réessaie dans un instant.
       *[other] Doucement ! Tu ne peux faire que { $limit } actions toutes les 10 secondes. Réessaie dans un instant.
    }
gate-double-click = Tu as appuyé deux fois, mais je n’ai compté que la première.
unknown-button = Je ne connais pas ce bouton.
unknown-command = Je ne connais pas cette commande.
button-not-yours = Ce bouton est pour { $owner }. Tu peux lancer ta propre partie :
managers-only = Ça ne marche que sur un serveur où tu as la permission Gérer le serveur.

option-unknown = Cette option n’existe pas. Écris : { $usage }
option-missing = Tu as oublié { $option }. Écris : { $usage }
option-too-long = { $option } ne doit pas dépasser { $limit } caractères.
option-no-choice = Pour { $option }, choisis parmi : { $choices }.
option-no-number = { $option } doit être un nombre entier de { $min } à { $max }.
option-no-switch = { $option } doit valoir true ou false.
option-no-member = { $option } doit être un membre.
option-no-channel = { $option } doit être un salon textuel de ce serveur.
option-no-file = { $option } doit être un fichier.
option-flawed = { $option } { $flaw }.
flaw-blank = doit avoir au moins un caractère visible
flaw-too-long = a { $length } caractères, mais le maximum est de { $limit }

## Stakes and bets

stakes-off = Les mises et les paris sont désactivés sur ce serveur. Tu peux quand même jouer sans miser.
stakes-over-cap = Ça fait une mise de { coins }, mais le maximum sur ce serveur est de { $cap }. Essaie une mise plus petite.
stakes-too-poor = Il te faut { coins } pour ça, mais tu n’en as que { $purse }.
stakes-back-today = Tu as effacé ton compte aujourd’hui, donc tu ne peux pas miser contre d’autres membres avant demain.
stakes-no-room = Tu peux gagner jusqu’à { coins } par jour contre les autres membres. En comptant tes mises en cours, tu peux encore en gagner { $room } aujourd’hui, mais cette mise pourrait t’en rapporter { $win }.
stakes-challenger-no-room = { $name } risquerait de dépasser la limite de gains contre les autres membres ({ coins } par jour). Appuie sur **{ $button }**, puis jouez sans mise.
stakes-returned = ↩️ { $name } récupère sa mise.
stakes-won = 💰 { $name } gagne { coins }.
stakes-lost = 💸 { $name } perd { coins }.
stakes-even = 💰 Chaque camp mise { coins }. Qui gagne remporte tout. En cas d’égalité, les deux mises sont remboursées.
bet-back = Parier sur { $name }
bet-price = { coins } (gain : { $win })
bet-placed-title = 💰 Pari enregistré
bet-already =
    { $on ->
        [tournament] Tu as déjà parié { coins } sur ce tournoi. Tu ne peux parier qu’une fois.
       *[duel] Tu as déjà parié { coins } sur ce duel. Tu ne peux parier qu’une fois.
    }
bet-full =
    { $on ->
        [tournament] Il y a déjà { $limit } paris sur ce tournoi (le maximum).
       *[duel] Il y a déjà { $limit } paris sur ce duel (le maximum).
    }
bet-none-fits = Tu ne peux pas parier assez sur ce camp pour gagner quelque chose. Tu as { coins }, et ce serveur a aussi une mise maximale.
ratings = 📈 Scores Elo : { $first } { $rating } · { $second } { $other }
not-rated = Les scores Elo ne changent pas. Seules 3 parties par jour comptent contre un même membre, et 30 par jour en tout.

## Files and messages

file-too-large = Ce fichier est trop gros. Le maximum est de 1 Mio.
file-not-text = Ce n’est pas un fichier de texte brut. Enregistre-le en texte (UTF-8) et réessaie.
file-from-elsewhere = Je ne peux lire que les fichiers envoyés sur Discord.
file-unavailable = Je n’ai pas réussi à récupérer ce fichier sur Discord en 10 secondes. Renvoie-le.
message-abridged = ⋯ Le texte entier est dans le fichier joint. ⋯
message-refused = C’est fait et enregistré, mais Discord refuse d’afficher le message ici. Un filtre bloque peut-être l’un des noms.
banned-player = L’hébergeur de ce bot t’a interdit de jouer. Tu peux toujours utiliser `/privacy export` et `/privacy delete`.
banned-server = L’hébergeur de ce bot l’a désactivé sur ce serveur. Tu peux toujours jouer sur d’autres serveurs.
button-share = Partager
post-moved = ↪️ La suite est dans un message plus récent.
share-by = 📣 Partagé par { $name }
share-done = Tu as déjà partagé ça aujourd’hui.
share-too-many = Tu peux partager { $limit } choses par jour. Tu pourras recommencer { $when }.
share-moved-on = Tu as continué depuis, il n’y a donc plus rien à partager.
menu-more = Plus…
button-how-it-works = Comment ça marche
computer-player = { $name } (ordi)
