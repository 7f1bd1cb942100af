# Caddy, two servers and Redis on one machine. See docs/hosting/installing.md.
x-service: &service
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local

x-server: &server
  <<: *service
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  init: true
  env_file: .env
  environment:
    VORHAND_REDIS: redis://redis
    VORHAND_TRUSTED_PROXY: 172.30.83.0/24
  # In /data the servers remember the state of Redis.
  volumes: ["./notices:/notices:ro", "servers:/data"]
  tmpfs: [/tmp]
  networks: [proxy, store]
  depends_on:
    redis:
      condition: service_healthy

services:
  caddy:
    <<: *service
    image: caddy:2
    cap_add: [NET_BIND_SERVICE]
    ports: ["80:80", "443:443", "443:443/udp"]
    environment:
      VORHAND_SITE: ${VORHAND_SITE:?Copy env.example to .env and name your site there}
      VORHAND_UPSTREAMS: server-1:8000 server-2:8000
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    tmpfs: [/config]
    networks: [public, proxy]

  # Two services rather than two replicas, so that they can be replaced one at a time.
  server-1: *server
  server-2: *server

  redis:
    <<: *service
    image: redis:7
    user: redis
    # Only the servers share a network with it.
    command: [redis-server, /etc/redis.conf, --protected-mode, "no"]
    volumes:
      - ./redis.conf:/etc/redis.conf:ro
      - games:/data
    networks: [store]
    healthcheck:
      test: [CMD-SHELL, "redis-cli ping | grep -q PONG"]
      interval: 5s
      start_period: 5m

networks:
  public:
    # Or all who come by IPv6 would seem to be the gateway, and share one address's limits.
    enable_ipv6: true
    ipam:
      config:
        - subnet: fd5c:a7e1:83d0::/64
  proxy:
    internal: true
    ipam:
      config:
        - subnet: 172.30.83.0/24
  store:
    internal: true

volumes:
  certificates:
  games:
  servers:
