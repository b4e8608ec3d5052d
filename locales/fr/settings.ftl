settings-title = ⚙️ Réglages de ce serveur
settings-need-a-server = Ça ne marche que sur un serveur.
settings-betting =
    { $on ->
        [yes] Les mises et les paris sont **activés**.
       *[no] Les mises et les paris sont **désactivés**.
    }
settings-cap = La mise maximale est de { coins }.
settings-tournaments =
    { $hosts ->
        [managers] **Seuls les responsables du serveur** peuvent créer des tournois.
       *[everyone] **Tout le monde** peut créer des tournois.
    }
settings-no-channel = Les résultats de la Coupe des Maisons sont publiés dans le salon où les derniers points de la semaine ont été marqués.
settings-channel = Mes publications programmées vont dans { $channel }.
settings-channel-tried = Mes publications programmées vont dans { $channel }. J’y envoie tout de suite un message de test.
settings-channel-closed =
    { $cause ->
        [gone] ⚠️ Je ne publie plus dans { $channel }, car ce salon a été supprimé ou verrouillé.
       *[forbidden] ⚠️ Je ne publie plus dans { $channel }, car je n’en ai pas la permission. Donne-moi les permissions Voir le salon, Envoyer des messages (ou Envoyer des messages dans les fils, pour un fil), Intégrer des liens et Joindre des fichiers dans ce salon, et je recommencerai à publier.
    }
settings-posts-paused = ⚠️ Mes messages sont en pause. Utilise `/setup` dans un salon pour les relancer.
settings-cup-post-off = Les résultats de la Coupe des Maisons ne sont pas publiés. Les membres les voient la prochaine fois qu’ils jouent.
settings-forget-channel = Ne plus utiliser ce salon
settings-check = Vérifier le message test
settings-language = Langue des messages publics : **{ $language }**.
settings-no-language = La langue dépend des paramètres Discord de chaque membre.
settings-footer = Pour changer un réglage, relance `/settings` et choisis une option.
settings-hello = 🏆 Les résultats de la Coupe des Maisons seront publiés ici chaque lundi. En attendant, un petit tournoi ?
settings-hello-button = Créer un tournoi

preferences-title = ⚙️ Tes préférences
preferences-language = Langue des messages que personne d’autre ne voit : **{ $language }**.
preferences-no-language = J’utilise la même langue que ton Discord.
preferences-footer = Pour changer une préférence, relance `/preferences` et choisis une option.
preferences-challenges =
    { $on ->
        [yes] Les membres **peuvent** te défier.
       *[no] Les membres **ne peuvent pas** te défier. Tu peux quand même les défier et accepter les défis ouverts à tous.
    }
preferences-profile =
    { $on ->
        [yes] Ton profil est **visible** sur les serveurs où tu as joué.
       *[no] Ton profil est **masqué** aux autres.
    }

moderate-list = Qui est bloqué ?
moderate-blocked = 🚫 { $name } ne peut plus jouer, parier ni figurer au classement ici. Ses défis en attente ici sont annulés, et ce membre perd ses ceintures et le rôle de champion. Il garde ses pièces et ses combattants.
moderate-unblocked = { $name } peut rejouer ici.
moderate-reset = { $name } n’a plus de scores aux classements, de points pour la Coupe des Maisons ni de ceintures sur ce serveur. Ce membre peut continuer à jouer, et garde ses pièces et tout ce qu’il possède.
moderate-was-not-blocked = { $name } ne faisait pas partie des membres bloqués.
moderate-not-them = Tu ne peux pas te bloquer toi-même, ni bloquer un bot.
moderate-too-many = Ce serveur a déjà { $limit } membres bloqués (le maximum). Débloque d’abord quelqu’un.
moderate-count =
    { $members ->
        [0] Personne n’est bloqué ici.
        [one] { $members } membre est bloqué ici :
       *[other] { $members } membres sont bloqués ici :
    }
blocked = Les responsables de ce serveur t’ont interdit de jouer ici. Tu gardes tout ce que tu possèdes, et tu peux toujours jouer sur d’autres serveurs ou en MP.
settings-missing-bot = ⚠️ Ce serveur a mes commandes, mais je n’en suis pas membre, donc je ne peux pas publier. [Invite-moi]({ $link }), puis utilise à nouveau `/setup`.
settings-solo-play =
    { $solo_play ->
        [private] Le jeu en solo est **privé**.
       *[public] Le jeu en solo est **public**.
    }
preferences-next-day = Ta prochaine journée commence { $when }.
preferences-why-the-time = Choisis ton heure et la ville la plus proche. Dès demain, tes pièces du jour, tes quêtes et ton énigme arrivent à minuit chez toi. Tu gardes ta série.
