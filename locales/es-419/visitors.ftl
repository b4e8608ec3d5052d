visitor-terms = Cada miembro tiene una Pokébola gratis, con un **{ $chance }** de probabilidad de capturarlo. No hay prisa: hay uno para cada persona que acierte. Se va { $when }.
visitor-throw = Lanzar una Pokébola
