# DOMAIN=bots.example.ru docker compose up -d
services:
  sdelano:
    build: .
    restart: unless-stopped
    stop_grace_period: 30s
    environment:
      SDELANO_PUBLIC_URL: https://${DOMAIN:?set DOMAIN to the name that points at this machine}
    volumes:
      - ./bots:/bots:ro
      - data:/data

  # MAX accepts only port 443 with a trusted certificate, which Caddy gets and renews.
  caddy:
    image: caddy:2
    restart: unless-stopped
    command: caddy reverse-proxy --from ${DOMAIN} --to sdelano:3000
    ports: ["80:80", "443:443"]
    volumes:
      - certificates:/data

volumes:
  data:
  certificates:
