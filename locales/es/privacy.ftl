command-privacy = Descarga o borra todo lo que se guarda sobre ti
command-privacy-export = Descarga en un archivo todo lo que se guarda sobre ti
command-privacy-delete = Borra todo lo que se guarda sobre ti

privacy-export-title = 📦 Tus datos
privacy-export = Esto es lo que se guarda sobre ti. Falta lo que el juego aún no ha revelado: semillas y repartos pendientes, el mapa con niebla y tus próximos rivales.
privacy-export-footer = Caben hasta 8 MiB. Si no basta, se omiten tus peleas más antiguas.
privacy-ask-title = 🗑️ ¿Borrar tu cuenta?
privacy-ask = Perderías tus magos, Pokémon, guerreros, monedas y marcas en todos los servidores. **No se puede deshacer.** Los retos abiertos se anulan, y los demás recuperan lo apostado.
privacy-keep = Seguir jugando
privacy-erase = Borrarlo todo
privacy-kept = No se ha borrado nada.
privacy-ask-again = Volver a preguntar
privacy-too-late = Esa pregunta tiene más de cinco minutos, así que no se ha borrado nada.
privacy-erased = Tu cuenta está borrada. Hasta la medianoche UTC queda una marca hash, para que los regalos y límites de hoy no empiecen de nuevo. Vuelve cuando quieras.
