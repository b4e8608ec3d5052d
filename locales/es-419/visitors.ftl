visitor-throw = Lanzar una Pokébola
