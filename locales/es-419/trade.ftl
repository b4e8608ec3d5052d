trade-footer = El intercambio se hace cuando ambos jugadores presionan Confirmar. Los Pokémon intercambiados pierden su apodo.
