# Runup with Postgres, S3 storage and a mail catcher. Put POSTGRES_PASSWORD and S3_SECRET (letters and digits) in .env.
# Every port is published on loopback only: put a TLS proxy in front, and set PUBLIC_URL and S3_PUBLIC_ENDPOINT to it.
services:
  app:
    build: .
    init: true
    restart: unless-stopped
    ports: ['127.0.0.1:4000:4000']
    environment:
      PUBLIC_URL: ${PUBLIC_URL:-http://localhost:4000}
      TRUSTED_PROXIES: ${TRUSTED_PROXIES:-0}
      DATABASE_URL: postgres://runup:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}@postgres/runup
      S3_BUCKET: runup
      S3_ENDPOINT: http://storage:9000
      S3_PUBLIC_ENDPOINT: ${S3_PUBLIC_ENDPOINT:-http://localhost:9000}
      S3_ACCESS_KEY_ID: runup
      S3_SECRET_ACCESS_KEY: ${S3_SECRET:?Set S3_SECRET in .env}
      SMTP_URL: ${SMTP_URL:-smtp://mail:1025}
      MAIL_FROM: ${MAIL_FROM:-}
    volumes: ['app:/data']
    depends_on:
      postgres: { condition: service_healthy }
      storage: { condition: service_started }
      mail: { condition: service_started }

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: runup
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ['postgres:/var/lib/postgresql/data']
    healthcheck:
      test: ['CMD', 'pg_isready', '-h', '127.0.0.1', '-U', 'runup']
      interval: 3s
      retries: 20

  storage:
    image: ${MINIO_IMAGE:-minio/minio}
    restart: unless-stopped
    # A folder made before MinIO starts becomes a bucket.
    entrypoint: ['sh', '-c', 'mkdir -p /data/runup && exec minio server /data']
    ports: ['127.0.0.1:9000:9000']
    environment:
      MINIO_ROOT_USER: runup
      MINIO_ROOT_PASSWORD: ${S3_SECRET}
    volumes: ['storage:/data']

  # Catches mail and shows it on port 8025. Set SMTP_URL to send real mail.
  mail:
    image: axllent/mailpit
    restart: unless-stopped
    ports: ['127.0.0.1:8025:8025']

volumes:
  app:
  postgres:
  storage:
