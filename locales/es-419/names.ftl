name-Lullaby = Arrullo
