# drawfour behind Caddy, which gets and renews the TLS certificate. See docs/hosting.md.
# Checked with `docker compose config`, but UNTRIED in a container engine.
#
#   echo DOMAIN=uno.example.org > .env && docker compose up --detach --build
name: drawfour

services:
  drawfour:
    build: .
    restart: unless-stopped
    init: true
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    environment:
      DRAWFOUR_PUBLIC_URL: https://${DOMAIN:?must be the name that players open, such as uno.example.org}
      # The network below. No port of this service is published, so only Caddy comes from it.
      DRAWFOUR_TRUSTED_PROXIES: 172.30.44.0/24
    volumes:
      - data:/data

  caddy:
    image: caddy:2.11
    restart: unless-stopped
    command: ["caddy", "reverse-proxy", "--from", "${DOMAIN}", "--to", "drawfour:8044"]
    depends_on: [drawfour]
    cap_drop: [ALL]
    cap_add: [NET_BIND_SERVICE]
    ports: ["80:80", "443:443"]
    volumes:
      - certificates:/data

networks:
  default:
    ipam:
      config:
        - subnet: 172.30.44.0/24

volumes:
  data:
  certificates:
