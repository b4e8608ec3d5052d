challenge-your-own = Este reto es tuyo. Espera a que alguien lo acepte o presiona **{ $button }**.
