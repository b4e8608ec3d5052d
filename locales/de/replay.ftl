command-replay = Sieh dir einen früheren Kampf an und prüf ihn
    .fight = Ein Name oder die Nummer eines Kampfs; sonst dein letzter

replay-not-found = So einen Kampf habe ich weder von dir noch aus diesem Server. Kämpfe bleiben bis zu { $days } Tage gespeichert.
replay-seed = 🌱 Seed: { $seed }
replay-footer = Kampf { $number } · { $day }
replay-verify = Prüfen
replay-the-same = ✅ Von vorn nachgespielt lief er genau gleich.
replay-different = ❌ Von vorn nachgespielt lief er anders. Sag es denen, die diesen Bot betreiben.
replay-old-rules = 📜 Die Regeln haben sich seitdem geändert, er lässt sich nicht nachspielen.
replay-seal-kept = ✅ Der Seed hat den Hash, der vor dem Kampf gezeigt wurde:
replay-seal-broken = ❌ Der Seed hat nicht den Hash, der mit ihm gespeichert wurde:
replay-seal-unseen = Vor diesem Kampf wurde kein Hash gezeigt. Belegt ist also nur, dass der Verlauf aus dem Seed folgt.
replay-check = Prüf es selbst: { $command }
