command-replay = Vuelve a ver una pelea y verifícala
    .fight = Un nombre o el número de una pelea; por defecto, tu última

replay-not-found = No tengo esa pelea, ni tuya ni de este servidor. Las peleas se guardan hasta { $days } días.
replay-seed = 🌱 Semilla: { $seed }
replay-footer = Pelea { $number } · { $day }
replay-verify = Verificar
replay-the-same = ✅ Repetida desde el principio, salió exactamente igual.
replay-different = ❌ Repetida desde el principio, salió distinta. Avisa a quien aloja este bot.
replay-old-rules = 📜 Las reglas han cambiado desde entonces, así que no se puede repetir.
replay-seal-kept = ✅ La semilla tiene el hash que se mostró antes de la pelea:
replay-seal-broken = ❌ La semilla no tiene el hash que se guardó con ella:
replay-seal-unseen = No se mostró ningún hash antes de esta pelea, así que solo queda probado que la crónica sale de su semilla.
replay-check = Compruébalo tú: { $command }
