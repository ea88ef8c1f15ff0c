FROM rust:1.95-bookworm AS build
WORKDIR /src
COPY . .
RUN cargo build --release --locked && mkdir /data

FROM gcr.io/distroless/cc-debian12:nonroot
COPY --from=build /src/target/release/pasapas /usr/local/bin/pasapas
COPY --from=build /src/LICENSE /src/static/dejavu-licence.txt /usr/share/doc/pasapas/
COPY --from=build --chown=65532:65532 /data /data
USER 65532
ENV PASAPAS_LISTEN=0.0.0.0:8080 PASAPAS_DATA=/data
VOLUME /data
EXPOSE 8080
HEALTHCHECK CMD ["pasapas", "health", "--listen", "127.0.0.1:8080"]
ENTRYPOINT ["pasapas"]
