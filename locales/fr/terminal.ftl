terminal-tips =
    Pour appuyer sur un bouton, tape son numéro ou son nom. Ou tape une commande, comme `/duel`.
    Tape aussi « as NOM » pour changer de joueur, « enregistrer » pour garder une image ou « quitter » pour partir.
terminal-picture = Ce message contient une image. Tape « enregistrer » pour la garder.
terminal-file = Ce message contient un fichier, { $name }. Tape « enregistrer » pour le garder.
terminal-saved = Enregistré sous { $path }.
terminal-nothing-to-save = Il n’y a encore ni image ni fichier à enregistrer.
terminal-cannot-write = Je ne peux pas écrire { $path } : { $cause }
terminal-cannot-read = Je ne peux pas lire { $path } : { $cause }
terminal-now-playing = Tu joues maintenant sous le nom { $name }.
terminal-bad-name = Le nom après `as` { $flaw }.
terminal-unknown = Aucun bouton ni aucune commande ne s’appelle « { $words } ». Essaie `/help`.
terminal-unknown-near =
    Aucun bouton ni aucune commande ne s’appelle « { $words } ». Tu cherchais peut-être :
    { $commands }
terminal-bad-options = Je ne comprends pas « { $words } ». Utilise { $usage }, et écris chaque option sous la forme `nom:valeur`.
terminal-option-twice = Tu as utilisé { $option } deux fois.
terminal-open-quote = Il manque un guillemet fermant.
terminal-in-minutes =
    { $minutes ->
        [one] dans { $minutes } minute
       *[other] dans { $minutes } minutes
    }
terminal-in-hours = dans { $hours } heures
terminal-in-days = dans { $days } jours
terminal-scale = Tape ce que tu veux de « { $first } » à « { $last } ».
terminal-file-exists = { $path } existe déjà, donc je n’y ai pas touché. Choisis un autre nom.
terminal-yes = oui vrai yes
terminal-no = non faux no
terminal-quit = quitter quit
terminal-save = enregistrer sauvegarder save
