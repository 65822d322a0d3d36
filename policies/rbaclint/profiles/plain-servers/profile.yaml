# Servers that ship as a fixed product. None calls the API.
version: 1
profiles:
  distribution:
    title: Distribution registry
    source: "distribution/distribution: go.mod"
    method: read
    images: [library/registry, distribution/distribution, goharbor/registry-photon, bitnami/harbor-registry,
             bitnamilegacy/harbor-registry]
    generic_images: [registry]
    signs: {env: [REGISTRY_HTTP_SECRET, REGISTRY_HTTP_ADDR, REGISTRY_STORAGE_FILESYSTEM_ROOTDIRECTORY]}
    no_requests: true

  # Not Harbor's core, which can ask for a TokenReview.
  harbor-portal:
    title: Harbor portal
    source: "goharbor/harbor: make/photon/portal/Dockerfile, make/photon/nginx/Dockerfile"
    method: read
    images: [harbor-portal, goharbor/nginx-photon]
    no_requests: true

  harbor-jobservice:
    title: Harbor job service
    source: "goharbor/harbor: src/go.mod, src/jobservice"
    method: read
    images: [harbor-jobservice]
    no_requests: true

  harbor-registryctl:
    title: Harbor registry controller
    source: "goharbor/harbor: src/go.mod, src/registryctl"
    method: read
    images: [harbor-registryctl]
    no_requests: true

  harbor-exporter:
    title: Harbor exporter
    source: "goharbor/harbor: src/go.mod, make/photon/exporter/Dockerfile"
    method: read
    images: [goharbor/harbor-exporter, bitnami/harbor-exporter, bitnamilegacy/harbor-exporter]
    no_requests: true

  harbor-db:
    title: Harbor database
    source: "goharbor/harbor: make/photon/db/Dockerfile"
    method: read
    images: [goharbor/harbor-db]
    no_requests: true

  harbor-cache:
    title: Harbor cache
    source: "goharbor/harbor: make/photon/valkey/Dockerfile"
    method: read
    images: [goharbor/valkey-photon, goharbor/redis-photon]
    no_requests: true

  verdaccio:
    title: Verdaccio
    source: "verdaccio/verdaccio: packages/verdaccio/package.json"
    method: read
    images: [verdaccio/verdaccio]
    no_requests: true

  gitea:
    title: Gitea
    source: "go-gitea/gitea: go.mod"
    method: read
    images: [gitea]
    no_requests: true

  wordpress:
    title: WordPress
    source: "WordPress/wordpress-develop: composer.json"
    method: read
    images: [wordpress]
    no_requests: true

  ghost:
    title: Ghost
    source: "TryGhost/Ghost: ghost/core/package.json"
    method: read
    images: [ghost]
    no_requests: true

  nextcloud:
    title: Nextcloud
    source: "nextcloud/3rdparty: composer.json"
    method: read
    images: [nextcloud]
    no_requests: true

  vaultwarden:
    title: Vaultwarden
    source: "dani-garcia/vaultwarden: Cargo.toml"
    method: read
    images: [vaultwarden/server]
    no_requests: true

  authelia:
    title: Authelia
    source: "authelia/authelia: go.mod"
    method: read
    images: [authelia/authelia]
    no_requests: true

  openfga:
    title: OpenFGA
    source: "openfga/openfga: go.mod"
    method: read
    images: [openfga/openfga]
    no_requests: true

  unleash:
    title: Unleash
    source: "Unleash/unleash: package.json"
    method: read
    images: [unleash-server]
    no_requests: true

  jellyfin:
    title: Jellyfin
    source: "jellyfin/jellyfin: Directory.Packages.props"
    method: read
    images: [jellyfin]
    no_requests: true

  pihole:
    title: Pi-hole
    source: "pi-hole/docker-pi-hole: src/Dockerfile"
    method: read
    images: [pihole/pihole]
    no_requests: true

  adguard-home:
    title: AdGuard Home
    source: "AdguardTeam/AdGuardHome: go.mod"
    method: read
    images: [adguardhome]
    no_requests: true

  ollama:
    title: Ollama
    source: "ollama/ollama: go.mod"
    method: read
    images: [ollama/ollama]
    no_requests: true

  gotenberg:
    title: Gotenberg
    source: "gotenberg/gotenberg: go.mod"
    method: read
    images: [gotenberg/gotenberg]
    no_requests: true

  clamav:
    title: ClamAV
    source: "Cisco-Talos/clamav: clamd/CMakeLists.txt"
    method: read
    images: [clamav/clamav, clamav/clamav-debian]
    no_requests: true

  mailpit:
    title: Mailpit
    source: "axllent/mailpit: go.mod"
    method: read
    images: [mailpit]
    no_requests: true

  mailhog:
    title: MailHog
    source: "mailhog/MailHog: vendor/vendor.json"
    method: read
    images: [mailhog]
    no_requests: true

  podinfo:
    title: podinfo
    source: "stefanprodan/podinfo: go.mod"
    method: read
    images: [stefanprodan/podinfo]
    no_requests: true

  whoami:
    title: whoami
    source: "traefik/whoami: go.mod"
    method: read
    images: [traefik/whoami, containous/whoami]
    no_requests: true

  http-echo:
    title: http-echo
    source: "hashicorp/http-echo: go.mod"
    method: read
    images: [hashicorp/http-echo]
    no_requests: true

  go-httpbin:
    title: go-httpbin
    source: "mccutchen/go-httpbin: go.mod"
    method: read
    images: [go-httpbin]
    no_requests: true

  agones-ping:
    title: Agones ping service
    source: "googleforgames/agones: cmd/ping"
    method: read
    images: [agones-ping]
    no_requests: true

  katib-db-manager:
    title: Katib database manager
    source: "kubeflow/katib: cmd/db-manager, pkg/db"
    method: read
    images: [katib-db-manager]
    no_requests: true

  # Later releases link a Kubernetes client.
  temporal-server:
    title: Temporal server
    source: "temporalio/temporal: go.mod"
    method: read
    releases: [1.25.0, 1.31.2]
    images: [temporalio/server, temporalio/auto-setup]
    before: 1.31.0
    no_requests: true

  hydra:
    title: Ory Hydra
    source: "ory/hydra 83127c5: go.mod"
    method: read
    images: [oryd/hydra]
    no_requests: true

  kratos:
    title: Ory Kratos
    source: "ory/kratos b86338d: go.mod"
    method: read
    images: [oryd/kratos]
    no_requests: true

  keto:
    title: Ory Keto
    source: "ory/keto e026d83: go.mod"
    method: read
    images: [oryd/keto]
    no_requests: true

  zitadel:
    title: ZITADEL
    source: "zitadel/zitadel: go.mod"
    method: read
    images: [zitadel/zitadel]
    no_requests: true

  supabase-auth:
    title: Supabase Auth
    source: "supabase/auth bc32168: go.mod"
    method: read
    images: [supabase/gotrue, supabase/auth]
    no_requests: true

  mattermost:
    title: Mattermost
    source: "mattermost/mattermost: server/go.mod"
    method: read
    images: [mattermost-team-edition, mattermost-enterprise-edition]
    no_requests: true

  synapse:
    title: Synapse
    source: "element-hq/synapse a58ad44: pyproject.toml, synapse"
    method: read
    images: [matrixdotorg/synapse, element-hq/synapse]
    no_requests: true

  jitsi:
    title: Jitsi Meet
    source: "jitsi/docker-jitsi-meet 2e6b31d: web, prosody, jicofo, jvb"
    method: read
    images: [jitsi/web, jitsi/prosody, jitsi/jicofo, jitsi/jvb]
    no_requests: true

  mastodon:
    title: Mastodon
    source: "mastodon/mastodon: Gemfile"
    method: read
    images: [mastodon]
    no_requests: true

  discourse:
    title: Discourse
    source: "discourse/discourse: Gemfile"
    method: read
    images: [discourse]
    no_requests: true

  drupal:
    title: Drupal
    source: "drupal/drupal: composer/Metapackage/CoreRecommended/composer.json"
    method: read
    images: [drupal]
    no_requests: true

  matomo:
    title: Matomo
    source: "matomo-org/matomo: composer.json"
    method: read
    images: [matomo]
    no_requests: true

  immich:
    title: Immich
    source: "immich-app/immich: server/package.json"
    method: read
    images: [immich-server]
    no_requests: true

  paperless:
    title: Paperless-ngx
    source: "paperless-ngx/paperless-ngx b0e0e8a: pyproject.toml, src"
    method: read
    images: [paperless-ngx]
    no_requests: true

  netbox:
    title: NetBox
    source: "netbox-community/netbox 43fe81f: requirements.txt, netbox"
    method: read
    images: [netboxcommunity/netbox, netbox-community/netbox]
    no_requests: true

  n8n:
    title: n8n
    source: "n8n-io/n8n: packages/cli/package.json"
    method: read
    images: [n8nio/n8n, n8n-io/n8n]
    no_requests: true

  # The licensed edition, whose source is not published, can start pods. Later releases hold both.
  localstack:
    title: LocalStack
    source: "localstack/localstack 8b9a79f: pyproject.toml, localstack-core"
    method: read
    images: [localstack/localstack]
    before: 5.0.0
    settings:
      licence: {env: [LOCALSTACK_AUTH_TOKEN, LOCALSTACK_API_KEY]}
    unless: {licence: true}
    no_requests: true

  # Its Kubernetes client is an extra, which this image leaves out.
  mlflow:
    title: MLflow server
    source: "mlflow/mlflow: pyproject.toml, docker/Dockerfile"
    method: read
    images: [mlflow/mlflow]
    when: {word: [server, ui]}
    no_requests: true

  litellm:
    title: LiteLLM
    source: "BerriAI/litellm 00e06b8: requirements.txt"
    method: read
    images: [berriai/litellm, berriai/litellm-database]
    no_requests: true

  dify:
    title: Dify
    source: "langgenius/dify 0039375: api/pyproject.toml"
    method: read
    images: [langgenius/dify-api]
    no_requests: true

  vllm-server:
    title: vLLM
    source: "vllm-project/vllm 0004328: requirements/common.txt"
    method: read
    images: [vllm/vllm-openai]
    no_requests: true

  triton:
    title: Triton Inference Server
    source: "triton-inference-server/server e1db8a6: src, build.py"
    method: read
    images: [nvidia/tritonserver]
    no_requests: true

  rocket-chat:
    title: Rocket.Chat
    source: "RocketChat/Rocket.Chat 001038c: apps/meteor/package.json"
    method: read
    images: [rocket.chat]
    no_requests: true

  moodle:
    title: Moodle
    source: "moodle/moodle 029bec9: public/lib/thirdpartylibs.xml"
    method: read
    images: [moodle]
    no_requests: true

  odoo:
    title: Odoo
    source: "odoo/odoo 003924d: requirements.txt"
    method: read
    images: [odoo]
    no_requests: true

  redmine:
    title: Redmine
    source: "redmine/redmine 890812e: Gemfile"
    method: read
    images: [redmine]
    no_requests: true

  hello-app:
    title: hello-app
    source: "GoogleCloudPlatform/kubernetes-engine-samples 3b254fa: quickstarts/hello-app"
    method: read
    images: [google-samples/hello-app]
    no_requests: true

  online-boutique:
    title: Online Boutique
    source: "GoogleCloudPlatform/microservices-demo 34ffea9: src"
    method: read
    images: [microservices-demo/adservice, microservices-demo/cartservice, microservices-demo/checkoutservice,
             microservices-demo/currencyservice, microservices-demo/emailservice, microservices-demo/frontend,
             microservices-demo/loadgenerator, microservices-demo/paymentservice,
             microservices-demo/productcatalogservice, microservices-demo/recommendationservice,
             microservices-demo/shippingservice]
    no_requests: true

  forgejo:
    title: Forgejo
    source: "forgejo/forgejo: go.mod"
    method: read
    images: [forgejo/forgejo]
    no_requests: true

  fleetdm:
    title: Fleet device management
    source: "fleetdm/fleet 2f49b4d: go.mod"
    method: read
    images: [fleetdm/fleet]
    no_requests: true

  dify-web:
    title: Dify's web interface
    source: "langgenius/dify 001c611: web/package.json"
    method: read
    images: [langgenius/dify-web]
    no_requests: true

  httpbin:
    title: httpbin
    source: "postmanlabs/httpbin 05802c8: setup.py"
    method: read
    images: [kennethreitz/httpbin]
    no_requests: true

  nginx-hello:
    title: NGINX demo page
    source: "nginxinc/NGINX-Demos 40749c7: nginx-hello/Dockerfile"
    method: read
    images: [nginxdemos/hello]
    no_requests: true

  bookinfo:
    title: Bookinfo
    source: "istio/istio: samples/bookinfo/src"
    method: read
    images: [examples-bookinfo-productpage-v1, examples-bookinfo-details-v1, examples-bookinfo-details-v2,
             examples-bookinfo-ratings-v1, examples-bookinfo-ratings-v2, examples-bookinfo-reviews-v1,
             examples-bookinfo-reviews-v2, examples-bookinfo-reviews-v3]
    no_requests: true

  sftpgo:
    title: SFTPGo
    source: "drakkan/sftpgo 0013e35: go.mod"
    method: read
    images: [drakkan/sftpgo]
    no_requests: true

  coturn:
    title: Coturn
    source: "coturn/coturn 0711a35: docker/coturn/alpine/Dockerfile"
    method: read
    images: [coturn/coturn]
    no_requests: true

  text-embeddings-inference:
    title: Text Embeddings Inference
    source: "huggingface/text-embeddings-inference 080c9f0: router/Cargo.toml"
    method: read
    images: [huggingface/text-embeddings-inference]
    no_requests: true

  ntfy:
    title: ntfy
    source: "binwiederhier/ntfy 01fd475: go.mod"
    method: read
    images: [binwiederhier/ntfy]
    no_requests: true

  gotify:
    title: Gotify
    source: "gotify/server 0120936: go.mod"
    method: read
    images: [gotify/server]
    no_requests: true

  mediawiki:
    title: MediaWiki
    source: "wikimedia/mediawiki 000ae1d: composer.json"
    method: read
    images: [mediawiki]
    no_requests: true

  joomla:
    title: Joomla
    source: "joomla/joomla-cms 00bdcf0: composer.json"
    method: read
    images: [joomla]
    no_requests: true

  zigbee2mqtt:
    title: Zigbee2MQTT
    source: "Koenkk/zigbee2mqtt 0012421: package.json"
    method: read
    images: [koenkk/zigbee2mqtt]
    no_requests: true
