play-nothing-waits = ✅ ¡Estás al día! Habrá más { $when }. Mientras tanto, puedes jugar estos tres juegos todo lo que quieras.
