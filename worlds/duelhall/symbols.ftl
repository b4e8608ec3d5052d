ball-emoji = 🧶
ball-drawing = prop/yarn
scarlet-emoji = 🐻
green-emoji = 🐊
