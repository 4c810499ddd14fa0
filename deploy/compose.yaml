# Serves http://127.0.0.1:8000/mcp with an API key. Put a TLS proxy in front before sharing it.
#
#   cd deploy && mkdir -m 700 secrets
#   openssl rand -hex 32 >secrets/api_key
#   openssl rand -hex 32 >secrets/audit_key
#   openssl rand -hex 32 >secrets/count_key
#   Write each database's PostgreSQL URL to secrets/metadata_url and secrets/warehouse_url.
#   chmod 644 secrets/*    # for the container's user; the directory keeps others out
#   CHIRON_MCP_USERNAME=researcher docker compose up --build
#
# After the dictionary changes: docker compose build --no-cache

name: chiron-mcp

services:
  server:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
      secrets: [metadata_url]
    environment:
      CHIRON_MCP_USERNAME: ${CHIRON_MCP_USERNAME:?set it to the Django user to answer for}
      CHIRON_MCP_MAX_ACCESS_LEVEL: ${CHIRON_MCP_MAX_ACCESS_LEVEL:-deid}
      CHIRON_MCP_AUTH_MODE: api-key
      CHIRON_MCP_API_KEY_FILE: /run/secrets/api_key
      CHIRON_MCP_AUDIT_KEY_FILE: /run/secrets/audit_key
      CHIRON_MCP_COUNT_KEY_FILE: /run/secrets/count_key
      CHIRON_MCP_METADATA_DB_FILE: /run/secrets/metadata_url
      CHIRON_MCP_WAREHOUSE_URL_FILE: /run/secrets/warehouse_url
    secrets: [api_key, audit_key, count_key, metadata_url, warehouse_url]
    ports: ["127.0.0.1:8000:8000"]
    volumes: ["audit:/home/nonroot"]
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped
    stop_grace_period: 65s # calls in flight may take the whole time limit

secrets:
  api_key: { file: secrets/api_key }
  audit_key: { file: secrets/audit_key }
  count_key: { file: secrets/count_key }
  metadata_url: { file: secrets/metadata_url }
  warehouse_url: { file: secrets/warehouse_url }

volumes:
  audit:
