# Several workers behind the same Caddy, taking updates by webhook: docker compose -f compose.workers.yaml up -d
name: fogarena

services:
  worker:
    extends: { file: compose.yaml, service: worker }
    environment:
      FOGARENA_UPDATES: webhook
    deploy:
      replicas: ${FOGARENA_WORKERS:-3}

  redis:
    extends: { file: compose.yaml, service: redis }

  caddy:
    extends: { file: compose.yaml, service: caddy }

networks:
  front:
  store:
    internal: true

volumes:
  redis:
  caddy:
