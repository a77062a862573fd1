# One worker, its Redis, and Caddy for HTTPS. Put FOGARENA_TOKEN and FOGARENA_DOMAIN in .env beside this file.
name: fogarena

services:
  worker:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    restart: unless-stopped
    env_file:
      - path: .env
        required: false
    environment:
      FOGARENA_TOKEN: ${FOGARENA_TOKEN:?put the token from @BotFather in deploy/.env}
      FOGARENA_PUBLIC_URL: https://${FOGARENA_DOMAIN:?put a host name that leads here in deploy/.env}
      FOGARENA_REDIS_URL: redis://redis:6379
      FOGARENA_HOST: 0.0.0.0
      FOGARENA_PORT: 8080
    depends_on:
      redis:
        condition: service_healthy
    networks: [front, store]
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]
    stop_grace_period: 15s
    logging: &logging
      driver: local

  redis:
    image: redis:7.2-alpine
    restart: unless-stopped
    command: [redis-server, --appendonly, "yes", --appendfsync, always, --maxmemory-policy, noeviction, --save, ""]
    volumes: [redis:/data]
    networks: [store]
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 5s
      retries: 30
    logging: *logging

  caddy:
    image: caddy:2-alpine
    restart: unless-stopped
    environment:
      FOGARENA_DOMAIN: ${FOGARENA_DOMAIN}
    ports: ["80:80", "443:443"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - caddy:/data
    networks: [front]
    logging: *logging

networks:
  front:
  store:
    internal: true

volumes:
  redis:
  caddy:
