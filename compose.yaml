services:
  duelhall:
    build: .
    env_file: .env
    volumes:
      - game:/data
    # Enough to finish the moves that are in flight.
    stop_grace_period: 30s
    # Not for good: a bad token ends the bot at once, and the bot mends all else by itself.
    restart: on-failure:5

volumes:
  game:
