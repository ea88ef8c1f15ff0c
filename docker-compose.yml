name: pasapas

services:
  pasapas:
    build: .
    restart: unless-stopped
    ports:
      - 127.0.0.1:8080:8080
    env_file:
      - path: .env
        required: false
    environment:
      # The two services of the `proxy` profile.
      PASAPAS_TRUSTED_PROXIES: 172.29.80.2,172.29.80.3
    volumes:
      - data:/data
    cap_drop: [ALL]

  cache:
    profiles: [proxy]
    image: nginx:stable-alpine
    restart: unless-stopped
    depends_on:
      pasapas:
        condition: service_started
        restart: true
    volumes:
      - ./deploy/cache.conf:/etc/nginx/conf.d/default.conf:ro
    networks:
      default:
        ipv4_address: 172.29.80.2

  https:
    profiles: [proxy]
    image: caddy:2-alpine
    restart: unless-stopped
    depends_on: [cache]
    ports:
      - 80:80
      - 443:443
      # HTTP/3, which Caddy announces.
      - 443:443/udp
    environment:
      DOMAIN: ${DOMAIN:-localhost}
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks:
      default:
        ipv4_address: 172.29.80.3
      public:

networks:
  default:
    ipam:
      config:
        - subnet: 172.29.80.0/24
          # Keeps the fixed addresses above free.
          ip_range: 172.29.80.128/25
  public:
    # Without IPv6 here, Docker relays every IPv6 visitor from its own address, and they all share one limit.
    enable_ipv6: true

volumes:
  data:
  certificates:
