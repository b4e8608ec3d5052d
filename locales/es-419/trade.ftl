trade-footer = El intercambio se hace cuando ambos jugadores presionan Confirmar. { -Los } { -creatures } intercambiad{ -o }s pierden su apodo.
