command-replay = Revois un combat passé, et vérifie-le
    .fight = Un nom ou le numéro d’un combat ; par défaut, ton dernier

replay-not-found = Je n’ai pas ce combat, ni à toi ni sur ce serveur. Les combats sont gardés jusqu’à { $days } jours.
replay-seed = 🌱 Graine : { $seed }
replay-footer = Combat { $number } · { $day }
replay-verify = Vérifier
replay-the-same = ✅ Rejoué depuis le début, il s’est déroulé exactement de la même façon.
replay-different = ❌ Rejoué depuis le début, il s’est déroulé autrement. Préviens la personne qui héberge ce bot.
replay-old-rules = 📜 Les règles ont changé depuis, il ne peut donc pas être rejoué.
replay-seal-kept = ✅ La graine a bien l’empreinte montrée avant le combat :
replay-seal-broken = ❌ La graine n’a pas l’empreinte enregistrée avec elle :
replay-seal-unseen = Aucune empreinte n’a été montrée avant ce combat : cela prouve seulement que le récit découle de sa graine.
replay-check = Vérifie toi-même : { $command }
