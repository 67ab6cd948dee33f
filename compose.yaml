# Caselle on PostgreSQL. Put POSTGRES_PASSWORD and CASELLE_PUBLIC_URL in a file named .env, and then:
#   docker compose up -d                     the server and its database
#   docker compose --profile worker up -d    with a worker for tournaments too
#   docker compose logs caselle              the link that makes the administrator
x-caselle: &caselle
  build: .
  restart: unless-stopped
  stop_grace_period: 20s
  environment:
    DATABASE_URL: postgres://caselle@db/caselle
    PGPASSWORD: ${POSTGRES_PASSWORD:?choose one}
    CASELLE_PUBLIC_URL: ${CASELLE_PUBLIC_URL:-}
    CASELLE_TRUST_PROXY: ${CASELLE_TRUST_PROXY:-false}
  volumes:
    - backups:/data

services:
  caselle:
    <<: *caselle
    # Behind a proxy, set CASELLE_LISTEN=127.0.0.1:8080 so that nobody can go round it.
    ports:
      - ${CASELLE_LISTEN:-8080}:8080
    depends_on:
      db:
        condition: service_healthy

  worker:
    <<: *caselle
    profiles: [worker]
    command: worker
    healthcheck:
      disable: true
    depends_on:
      caselle:
        condition: service_healthy

  db:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: caselle
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose one}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username caselle
      interval: 5s
      retries: 20

volumes:
  backups:
  database:
