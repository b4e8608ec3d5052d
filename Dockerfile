FROM rust:1-bookworm AS build
COPY . /src
RUN cargo install --locked --path /src --root /out

FROM debian:bookworm-slim
COPY --from=build /out/bin/duelhall /usr/local/bin/
RUN install -d -o nobody /data
USER nobody
WORKDIR /data
VOLUME /data
CMD ["duelhall"]
