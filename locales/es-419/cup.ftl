cup-help =
    {"**"}La Copa de las Casas** se entrega cada lunes a la casa con mayor puntuación. En cada casa, los puntos de quien más tiene cuentan enteros, los del siguiente un 80%, los del siguiente un 64%, etc. Así, hasta una casa pequeña puede ganar. Puedes sumar puntos 3 veces al día en cada servidor:
cup-score-explained = La puntuación de una casa suma los puntos de sus miembros. Los de quien más tiene cuentan al 100%, los del siguiente al 80%, los del siguiente al 64%, etc.
