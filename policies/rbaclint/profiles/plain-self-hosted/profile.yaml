# What self-hosted clusters run most. The dependencies and the source of each have no Kubernetes client.
version: 1
profiles:
  prowlarr:
    title: Prowlarr
    source: "Prowlarr/Prowlarr 0ffcfcc: src"
    method: read
    images: [prowlarr]
    no_requests: true

  radarr:
    title: Radarr
    source: "Radarr/Radarr 1b9662d: src"
    method: read
    images: [radarr]
    no_requests: true

  sonarr:
    title: Sonarr
    source: "Sonarr/Sonarr 49df353: src"
    method: read
    images: [sonarr]
    no_requests: true

  bazarr:
    title: Bazarr
    source: "morpheus65535/bazarr 920853d: requirements.txt"
    method: read
    images: [bazarr]
    no_requests: true

  recyclarr:
    title: Recyclarr
    source: "recyclarr/recyclarr ca8dcc3: Directory.Packages.props"
    method: read
    images: [recyclarr]
    no_requests: true

  seerr:
    title: Seerr
    source: "seerr-team/seerr f74306e: package.json"
    method: read
    images: [seerr-team/seerr]
    no_requests: true

  qbittorrent:
    title: qBittorrent
    source: "qbittorrent/qBittorrent 0402289: CMakeLists.txt"
    method: read
    images: [qbittorrent, qbittorrent-nox]
    no_requests: true

  qui:
    title: qui
    source: "autobrr/qui 13c533e: go.mod"
    method: read
    images: [autobrr/qui]
    no_requests: true

  autobrr:
    title: autobrr
    source: "autobrr/autobrr 489d8dd: go.mod"
    method: read
    images: [autobrr]
    no_requests: true

  sabnzbd:
    title: SABnzbd
    source: "sabnzbd/sabnzbd 5f933dd: requirements.txt"
    method: read
    images: [sabnzbd]
    no_requests: true

  slskd:
    title: slskd
    source: "slskd/slskd 5770c7e: src"
    method: read
    images: [slskd]
    no_requests: true

  flaresolverr:
    title: FlareSolverr
    source: "FlareSolverr/FlareSolverr 0f05ed8: requirements.txt"
    method: read
    images: [flaresolverr]
    no_requests: true

  audiobookshelf:
    title: Audiobookshelf
    source: "advplyr/audiobookshelf 1b46d68: package.json"
    method: read
    images: [audiobookshelf]
    no_requests: true

  navidrome:
    title: Navidrome
    source: "navidrome/navidrome 295886c: go.mod"
    method: read
    images: [navidrome]
    no_requests: true

  go2rtc:
    title: go2rtc
    source: "AlexxIT/go2rtc dc1685e: go.mod"
    method: read
    images: [go2rtc]
    no_requests: true

  zwave-js-ui:
    title: Z-Wave JS UI
    source: "zwave-js/zwave-js-ui cd01655: package.json"
    method: read
    images: [zwave-js-ui]
    no_requests: true

  atuin:
    title: Atuin
    source: "atuinsh/atuin 824c871: Cargo.toml"
    method: read
    images: [atuin]
    no_requests: true

  maddy:
    title: Maddy
    source: "foxcpp/maddy 837b1b8: go.mod"
    method: read
    images: [foxcpp/maddy]
    no_requests: true

  thelounge:
    title: The Lounge
    source: "thelounge/thelounge 2c511e6: package.json"
    method: read
    images: [thelounge]
    no_requests: true

  searxng:
    title: SearXNG
    source: "searxng/searxng 9fea412: requirements.txt"
    method: read
    images: [searxng]
    no_requests: true

  glance:
    title: Glance
    source: "glanceapp/glance 20672ee: go.mod"
    method: read
    images: [glanceapp/glance]
    no_requests: true

  syncthing:
    title: Syncthing
    source: "syncthing/syncthing 328d910: go.mod"
    method: read
    images: [syncthing]
    no_requests: true

  kopia:
    title: Kopia
    source: "kopia/kopia 4ebb2be: go.mod"
    method: read
    images: [kopia/kopia, home-operations/kopia]
    no_requests: true

  pocket-id:
    title: Pocket ID
    source: "pocket-id/pocket-id d258d95: backend/go.mod"
    method: read
    images: [pocket-id]
    no_requests: true

  lldap:
    title: LLDAP
    source: "lldap/lldap 9cc54ab: Cargo.toml"
    method: read
    images: [lldap]
    no_requests: true

  anubis:
    title: Anubis
    source: "TecharoHQ/anubis 2f45638: go.mod"
    method: read
    images: [techarohq/anubis]
    no_requests: true

  gluetun:
    title: Gluetun
    source: "qdm12/gluetun b119325: go.mod"
    method: read
    images: [gluetun]
    no_requests: true

  error-pages:
    title: error-pages
    source: "tarampampam/error-pages b38c96d: go.mod"
    method: read
    images: [tarampampam/error-pages]
    no_requests: true

  http-https-echo:
    title: http-https-echo
    source: "mendhak/docker-http-https-echo 2c642af: package.json"
    method: read
    images: [http-https-echo]
    no_requests: true

  unpoller:
    title: Unpoller
    source: "unpoller/unpoller 204b51b: go.mod"
    method: read
    images: [unpoller]
    no_requests: true

  nut-exporter:
    title: NUT exporter
    source: "DRuggeri/nut_exporter de46e1d: go.mod"
    method: read
    images: [druggeri/nut_exporter]
    no_requests: true

  speedtest-exporter:
    title: Speedtest exporter
    source: "MiguelNdeCarvalho/speedtest-exporter 8e4a39b: src"
    method: read
    images: [miguelndecarvalho/speedtest-exporter]
    no_requests: true

  kromgo:
    title: Kromgo
    source: "home-operations/kromgo 29ee153: go.mod"
    method: read
    images: [home-operations/kromgo]
    no_requests: true

  etcd-defrag:
    title: etcd-defrag
    source: "ahrtr/etcd-defrag 9d5f727: go.mod"
    method: read
    images: [ahrtr/etcd-defrag]
    no_requests: true

  postgres-init:
    title: postgres-init
    source: "home-operations/containers a9b84a4: apps/postgres-init"
    method: read
    images: [home-operations/postgres-init]
    no_requests: true

  github-mcp-server:
    title: GitHub MCP server
    source: "github/github-mcp-server 64a49f3: go.mod"
    method: read
    images: [github-mcp-server]
    no_requests: true

  mcp-grafana:
    title: Grafana MCP server
    source: "grafana/mcp-grafana c6e492b: go.mod"
    method: read
    images: [mcp-grafana]
    # Its client for Kubernetes-style APIs talks to Grafana, with the credentials for that.
    no_requests: true

  longhorn-ui:
    title: Longhorn UI
    source: "longhorn/longhorn-ui 77e4705: package.json"
    method: read
    images: [longhorn-ui]
    no_requests: true

  cilium-envoy:
    title: Cilium's Envoy
    source: "cilium/proxy 7dfaf94: go.mod"
    method: read
    images: [cilium-envoy]
    no_requests: true
