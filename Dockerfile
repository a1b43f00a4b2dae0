ARG BUILD_BASE=rust:1.95-slim-trixie
# The C library and nothing else: no shell and no package manager.
ARG RUN_BASE=gcr.io/distroless/cc-debian13:nonroot

FROM ${BUILD_BASE} AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked --package pourhouse \
    && install -D --strip target/release/pourhouse out/pourhouse

FROM ${RUN_BASE}
COPY --from=build /source/out/pourhouse /usr/local/bin/pourhouse
# A number, so that Kubernetes can tell that it is not root.
USER 65532:65532
# Every address: IPv4, and IPv6 where the network has it.
ENV POURHOUSE_HOST=::
EXPOSE 8080
# It finds the server by POURHOUSE_PORT or PORT, so choose another port by one of those.
HEALTHCHECK --interval=10s --timeout=6s CMD ["/usr/local/bin/pourhouse", "health"]
ENTRYPOINT ["/usr/local/bin/pourhouse"]
