terminal-tips =
    Tape un numéro ou un libellé pour appuyer sur un bouton, ou une commande comme `/duel`.
    Et aussi : as NOM change de joueur, save garde une image, quit quitte le jeu.
terminal-picture = Il y a une image : tape save pour la garder.
terminal-file = Il y a un fichier, { $name } : tape save pour le garder.
terminal-saved = Enregistré sous { $path }.
terminal-nothing-to-save = Il n’y a encore ni image ni fichier à enregistrer.
terminal-cannot-write = Je ne peux pas écrire { $path } : { $cause }
terminal-cannot-read = Je ne peux pas lire { $path } : { $cause }
terminal-now-playing = Tu es maintenant { $name }.
terminal-bad-name = Le nom après `as` { $flaw }.
terminal-unknown = Aucun bouton ni commande « { $words } ». Essaie `/help`.
terminal-unknown-near =
    Aucun bouton ni commande « { $words } ». Tu cherchais peut-être :
    { $commands }
terminal-bad-options = Je ne comprends pas « { $words } ». Écris { $usage }, chaque option sous la forme `nom:valeur`.
terminal-option-twice = { $option } apparaît deux fois.
terminal-open-quote = Un guillemet n’est jamais refermé.
terminal-in-minutes =
    { $minutes ->
        [one] dans { $minutes } minute
       *[other] dans { $minutes } minutes
    }
terminal-in-hours = dans { $hours } heures
terminal-in-days = dans { $days } jours
terminal-scale = Tape ce que tu veux de « { $first } » à « { $last } ».
