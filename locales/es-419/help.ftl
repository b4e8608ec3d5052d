play-any-time = También puedes jugar estos tres juegos cuando quieras.
play-nothing-waits = ✅ ¡Estás al día! Habrá más { $when }. Mientras tanto, puedes jugar estos tres juegos todo lo que quieras.
