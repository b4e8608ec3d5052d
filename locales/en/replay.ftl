command-replay = See a past fight again, and verify it
    .fight = A fighter's name or a fight's number; by default your last

replay-not-found = I have no such fight of yours or of this server's. Fights are kept for up to { $days } days.
replay-seed = 🌱 Seed: { $seed }
replay-footer = Fight { $number } · { $day }
replay-verify = Verify
replay-the-same = ✅ Played again from the start, it went exactly the same way.
replay-different = ❌ Played again from the start, it went differently. Tell this bot's host.
replay-old-rules = 📜 The rules have changed since, so it cannot be played again.
replay-seal-kept = ✅ The seed has the hash that was shown before the fight:
replay-seal-broken = ❌ The seed does not have the hash that was stored with it:
replay-seal-unseen = No hash was shown before this fight, so this proves only that the log follows from its seed.
replay-check = Check it yourself: { $command }
