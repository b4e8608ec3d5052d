ball-emoji = 🧶
scarlet-emoji = 🐻
green-emoji = 🐊
