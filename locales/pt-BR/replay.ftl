command-replay = Reveja uma luta e confira o resultado
    .fight = Um nome ou o número de uma luta; por padrão, a sua última

replay-not-found = Não tenho essa luta, nem sua nem deste servidor. As lutas ficam guardadas por até { $days } dias.
replay-seed = 🌱 Semente: { $seed }
replay-footer = Luta { $number } · { $day }
replay-verify = Conferir
replay-the-same = ✅ Refeita desde o início, saiu exatamente igual.
replay-different = ❌ Refeita desde o início, saiu diferente. Avise quem hospeda este bot.
replay-old-rules = 📜 As regras mudaram desde então, e não dá para refazê-la.
replay-seal-kept = ✅ A semente tem o hash que foi mostrado antes da luta:
replay-seal-broken = ❌ A semente não tem o hash que foi guardado com ela:
replay-seal-unseen = Nenhum hash foi mostrado antes desta luta, então isso só prova que o relato vem da semente.
replay-check = Confira você: { $command }
