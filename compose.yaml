services:
  duelhall:
    build: .
    env_file: .env
    volumes:
      - game:/data
    # Enough to finish the moves that are in flight.
    stop_grace_period: 30s
    restart: unless-stopped

volumes:
  game:
