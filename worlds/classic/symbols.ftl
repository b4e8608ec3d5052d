ball-emoji = 🔴
ball-drawing = prop/orb
scarlet-emoji = 🦁
green-emoji = 🐍
