"""The twelve rival wizards are people made of parts, and each has a hat and a staff that a player can win."""
