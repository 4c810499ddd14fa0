# syntax=docker/dockerfile:1

# A server for one deployment's dictionary. From the repository's root:
#
#   docker build -f deploy/Dockerfile --secret id=metadata_url,src=FILE --no-cache-filter generate -t chiron-mcp .
#
# FILE holds the PostgreSQL URL of Chiron's metadata, and is in no layer. Docker's cache
# cannot see the dictionary change, hence --no-cache-filter. If the generator has a
# configuration, put it in the root as chiron-gen.yaml: without it, what it closes is served.
#
# For a server that `chiron-gen build` has already written for Linux, such as one from
# SQLite metadata, put it in DIR as chiron-mcp and skip the build:
#
#   docker build -f deploy/Dockerfile --build-context generate=DIR -t chiron-mcp .

FROM golang:1.26 AS source
ENV CGO_ENABLED=0
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
# Both builds mount one cache, so that the libraries are compiled once. It also keeps sqlc.
RUN --mount=type=cache,target=/root/.cache \
    go build -buildvcs=false -o /usr/local/bin/ ./cmd/chiron-gen

FROM source AS generate
RUN --mount=type=secret,id=metadata_url,required=true \
    --mount=type=cache,target=/root/.cache \
    chiron-gen build --metadata "$(cat /run/secrets/metadata_url)" --runtime . -o /chiron-mcp \
    $(test ! -e chiron-gen.yaml || echo --config=chiron-gen.yaml)

FROM gcr.io/distroless/static-debian13:nonroot
COPY --from=generate /chiron-mcp /usr/local/bin/chiron-mcp
# The image's user owns its home, so a volume mounted there is writable.
VOLUME /home/nonroot
USER 65532:65532
ENV CHIRON_MCP_TRANSPORT=streamable-http \
    CHIRON_MCP_HOST=0.0.0.0 \
    CHIRON_MCP_PORT=8000 \
    CHIRON_MCP_AUDIT_LOG=/home/nonroot/audit.jsonl
EXPOSE 8000
ENTRYPOINT ["/usr/local/bin/chiron-mcp"]
