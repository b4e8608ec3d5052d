services:
  duelhall:
    build: .
    env_file:
      # In the raw format, a $ in a password means itself. This needs Compose 2.30 or later.
      - path: .env
        format: raw
    volumes:
      - game:/data
    # Enough to finish the moves that are in flight.
    stop_grace_period: 30s
    restart: unless-stopped

volumes:
  game:
