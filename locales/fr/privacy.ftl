command-privacy = Récupère ou efface tout ce qui est conservé sur toi
command-privacy-export = Récupère dans un fichier tout ce qui est conservé sur toi
command-privacy-delete = Efface tout ce qui est conservé sur toi

privacy-export-title = 📦 Tes données
privacy-export = Voici ce qui est conservé sur toi. Il manque ce que le jeu n’a pas encore révélé : graines et répartitions en cours, carte dans le brouillard et prochains adversaires.
privacy-export-footer = Le fichier contient jusqu’à 8 Mio. Si cela ne suffit pas, tes plus anciens combats sont omis.
privacy-ask-title = 🗑️ Effacer ton compte ?
privacy-ask = Tes sorciers, Pokémon, guerriers, pièces et records disparaîtraient, sur tous les serveurs. **C’est irréversible.** Les défis en cours sont annulés, et les autres récupèrent leurs mises.
privacy-keep = Continuer à jouer
privacy-erase = Tout effacer
privacy-kept = Rien n’a été effacé.
privacy-ask-again = Redemander
privacy-too-late = Cette question a plus de cinq minutes, donc rien n’a été effacé.
privacy-erased = Ton compte est effacé. Une empreinte reste jusqu’à minuit UTC, pour que les dons et limites du jour ne repartent pas de zéro. Reviens quand tu veux.
