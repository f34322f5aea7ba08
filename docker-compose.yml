# Copy .env.example to .env and fill it in, then: docker compose up --detach --build
name: roundkeeper

x-app: &app
  build: .
  init: true
  restart: unless-stopped
  env_file:
    - path: .env
      required: false
  environment:
    BASE_URL: ${BASE_URL:?Set BASE_URL in .env}
    DATABASE_URL: postgres://roundkeeper:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}@postgres/roundkeeper
    REDIS_URL: redis://redis:6379/0
    # The port is published on loopback only, so whatever reaches it is the host's own proxy.
    TRUSTED_PROXY: "*"
  volumes:
    - data:/data

x-background: &background
  <<: *app
  depends_on:
    web: { condition: service_healthy }
  healthcheck:
    test: ["CMD-SHELL", "find /tmp/pulse -mmin -2 | grep -q ."]
    interval: 30s
    start_period: 90s

services:
  web:
    <<: *app
    command: roundkeeper serve --host 0.0.0.0 --port 8000
    ports:
      - 127.0.0.1:${PORT:-8000}:8000
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_started }
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - import urllib.request; urllib.request.urlopen("http://127.0.0.1:8000/healthz")
      interval: 10s
      timeout: 5s
      start_period: 2m

  worker:
    <<: *background
    command: roundkeeper worker --pulse /tmp/pulse

  beat:
    <<: *background
    command: roundkeeper beat --pulse /tmp/pulse

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: roundkeeper
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=roundkeeper"]
      interval: 5s
      start_period: 1m

  redis:
    image: redis:7
    restart: unless-stopped
    # It holds only nudges and counts of attempts: nothing worth keeping on disk.
    command: ["redis-server", "--save", "", "--appendonly", "no"]
    healthcheck:
      test: ["CMD", "redis-cli", "ping"]
      interval: 5s

volumes:
  data:
  postgres:
