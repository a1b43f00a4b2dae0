FROM rust:1.95-slim-trixie AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked --package pourhouse \
    && install -D --strip target/release/pourhouse out/pourhouse

# The C library and nothing else: no shell and no package manager.
FROM gcr.io/distroless/cc-debian13:nonroot
COPY --from=build /source/out/pourhouse /usr/local/bin/pourhouse
# A number, so that Kubernetes can tell that it is not root.
USER 65532:65532
# Every address: IPv4, and IPv6 where the network has it.
ENV POURHOUSE_HOST=::
EXPOSE 8080
ENTRYPOINT ["/usr/local/bin/pourhouse"]
