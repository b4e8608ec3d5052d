-ball = Pokébola
    .gender = feminine
-balls = Pokébolas
-Balls = Pokébolas
-Ball = Pokébola
-region-5 = Unova
