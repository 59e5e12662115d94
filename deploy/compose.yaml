# Two nodes, PostgreSQL, Redis and nginx, at http://localhost:8080.
# The nodes share nginx's network, so that nginx.conf serves here unchanged.
# Copy env.example to .env in this folder first, and fill it in.
name: pavilion

x-node: &node
  build: ..
  restart: unless-stopped
  env_file: [{ path: .env, required: false }]
  # Both nodes keep their backups in /data/backups.
  volumes: ['./files:/files:ro', 'backups:/data']
  network_mode: service:nginx
  ulimits: { nofile: 131072 }
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_started }

x-settings: &settings
  HOST: 127.0.0.1
  TRUST_PROXY: 127.0.0.1
  DATABASE_URL: postgres://pavilion:${POSTGRES_PASSWORD:?}@postgres/pavilion
  REDIS_URL: redis://redis
  ADMIN_PASSWORD: ${ADMIN_PASSWORD:?}
  ENCRYPTION_KEY: ${ENCRYPTION_KEY:?no node starts on PostgreSQL without it. Make one with openssl rand -hex 32}

services:
  first:
    <<: *node
    environment: { <<: *settings, PORT: 4201 }
  second:
    <<: *node
    environment: { <<: *settings, PORT: 4202 }
  nginx:
    image: nginx:1.22
    restart: unless-stopped
    ports: ['8080:8080']
    ulimits: { nofile: 131072 }
    volumes:
      - ./nginx-main.conf:/etc/nginx/nginx.conf:ro
      - ./nginx.conf:/etc/nginx/conf.d/default.conf:ro
  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: pavilion
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: ['database:/var/lib/postgresql/data']
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username pavilion
      interval: 2s
      retries: 30
  redis:
    image: redis:7
    restart: unless-stopped
    command: redis-server --save ""

volumes:
  backups:
  database:
