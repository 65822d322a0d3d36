# Proxies, and the servers that answer for them. None calls the API.
version: 1
profiles:
  envoy:
    title: Envoy
    source: "envoyproxy/envoy: source/extensions/extensions_build_config.bzl"
    method: read
    images: [envoyproxy/envoy, envoyproxy/envoy-distroless, bitnami/envoy, bitnamilegacy/envoy]
    no_requests: true

  envoy-ratelimit:
    title: Envoy rate limit service
    source: "envoyproxy/ratelimit: go.mod"
    method: read
    images: [envoyproxy/ratelimit]
    no_requests: true

  haproxy:
    title: HAProxy
    source: "docker-library/haproxy: Dockerfile.template"
    method: read
    images: [haproxy]
    no_requests: true

  varnish:
    title: Varnish
    source: "varnishcache/varnish-cache: bin/varnishd/Makefile.am"
    method: read
    images: [varnish]
    no_requests: true

  oauth2-proxy:
    title: OAuth2 Proxy
    source: "oauth2-proxy/oauth2-proxy: go.mod"
    method: read
    images: [oauth2-proxy]
    no_requests: true

  cloudflared:
    title: cloudflared
    source: "cloudflare/cloudflared: go.mod"
    method: read
    images: [cloudflare/cloudflared]
    no_requests: true

  cloud-sql-proxy:
    title: Cloud SQL Auth Proxy
    source: "GoogleCloudPlatform/cloud-sql-proxy: go.mod"
    method: read
    images: [cloud-sql-proxy, cloudsql-docker/gce-proxy]
    no_requests: true

  configurable-http-proxy:
    title: JupyterHub proxy
    source: "jupyterhub/configurable-http-proxy: package.json"
    method: read
    images: [configurable-http-proxy]
    no_requests: true

  default-backend:
    title: Default ingress backend
    source: "kubernetes/ingress-gce: cmd/404-server/server.go"
    method: read
    images: [defaultbackend, defaultbackend-amd64, defaultbackend-arm64]
    no_requests: true

  acme-solver:
    title: cert-manager HTTP-01 solver
    source: "cert-manager/cert-manager: cmd/acmesolver, pkg/issuer/acme/http/solver"
    method: read
    images: [cert-manager-acmesolver, bitnami/acmesolver, bitnamilegacy/acmesolver]
    no_requests: true

  kfp-metadata-envoy:
    title: Kubeflow Pipelines metadata proxy
    source: "kubeflow/pipelines: third_party/metadata_envoy/Dockerfile"
    method: read
    images: [kfp-metadata-envoy, ml-pipeline/metadata-envoy]
    no_requests: true

  nginx:
    title: NGINX
    source: "nginx/nginx 3f6f782: src; nginx/docker-nginx 0d7f438: entrypoint"
    method: read
    images: [nginx, nginx-unprivileged]
    no_requests: true

  httpd:
    title: Apache HTTP Server
    source: "apache/httpd 0cb6804: modules, server"
    method: read
    images: [httpd, bitnami/apache, bitnamilegacy/apache]
    no_requests: true

  # Not kong-gateway, whose source is not published.
  kong:
    title: Kong Gateway
    source: "Kong/kong 22246ef: kong"
    method: read
    images: [kong]
    no_requests: true

  # Later releases require client-go through a dependency, and import none of it themselves.
  tyk-gateway:
    title: Tyk Gateway
    source: "TykTechnologies/tyk 31e219b: go.mod, gateway"
    method: read
    images: [tyk-gateway]
    no_requests: true

  oathkeeper:
    title: Ory Oathkeeper
    source: "ory/oathkeeper 024fbb5: go.mod"
    method: read
    images: [oryd/oathkeeper]
    no_requests: true

  caddy:
    title: Caddy
    source: "caddyserver/caddy 0cf03d3: go.mod"
    method: read
    images: [caddy]
    no_requests: true

  openresty:
    title: OpenResty
    source: "openresty/docker-openresty 00af807: alpine-apk/Dockerfile"
    method: read
    images: [openresty/openresty]
    no_requests: true

  krakend:
    title: KrakenD
    source: "krakend/krakend-ce ce098cf: go.mod"
    method: read
    images: [krakend]
    no_requests: true

  socat:
    title: socat
    source: "alpine-docker/multi-arch-docker-images 3a03471: socat/Dockerfile"
    method: read
    images: [alpine/socat]
    no_requests: true
