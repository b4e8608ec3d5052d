FROM rust:1-bookworm AS build
COPY . /src
RUN cargo install --locked --path /src --root /out

FROM debian:bookworm-slim
# Pictures draw Chinese and Japanese names with the first font, and Korean names with the second.
RUN apt-get update \
    && apt-get install -y --no-install-recommends fonts-droid-fallback fonts-nanum \
    && rm -rf /var/lib/apt/lists/*
COPY --from=build /out/bin/duelhall /usr/local/bin/
RUN install -d -o nobody /data
USER nobody
WORKDIR /data
VOLUME /data
# The image takes the bot's arguments, such as `check`, with or without `duelhall` before them.
ENTRYPOINT ["/bin/sh", "-c", "[ \"$1\" = duelhall ] && shift; exec duelhall \"$@\"", "sh"]
