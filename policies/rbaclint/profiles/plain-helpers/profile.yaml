# Sidecars, and the shells of init containers and chart tests. None calls the API.
version: 1
profiles:
  configmap-reload:
    title: configmap-reload
    source: "jimmidyson/configmap-reload: go.mod"
    method: read
    images: [configmap-reload]
    no_requests: true

  prometheus-config-reloader:
    title: Prometheus configuration reloader
    source: "prometheus-operator/prometheus-operator: cmd/prometheus-config-reloader/main.go"
    method: read
    images: [prometheus-config-reloader]
    no_requests: true

  gmp-config-reloader:
    title: Managed Prometheus configuration reloader
    source: "GoogleCloudPlatform/prometheus-engine: cmd/config-reloader"
    method: read
    images: [prometheus-engine/config-reloader]
    no_requests: true

  git-sync:
    title: git-sync
    source: "kubernetes/git-sync: go.mod"
    method: read
    images: [git-sync/git-sync]
    no_requests: true

  csi-livenessprobe:
    title: CSI liveness probe
    source: "kubernetes-csi/livenessprobe: cmd/livenessprobe/main.go"
    method: read
    images: [livenessprobe, csi-livenessprobe]
    no_requests: true

  csi-node-driver-registrar:
    title: CSI node driver registrar
    source: "kubernetes-csi/node-driver-registrar: cmd/csi-node-driver-registrar"
    method: read
    images: [csi-node-driver-registrar, node-driver-registrar]
    no_requests: true

  spiffe-csi-driver:
    title: SPIFFE CSI driver
    source: "spiffe/spiffe-csi: go.mod"
    method: read
    images: [spiffe-csi-driver]
    no_requests: true

  minio-client:
    title: MinIO client
    source: "minio/mc: go.mod"
    method: read
    images: [minio/mc, bitnami/minio-client, bitnamilegacy/minio-client]
    no_requests: true

  pause:
    title: pause
    source: "kubernetes/kubernetes: build/pause/linux/pause.c"
    method: read
    images: [pause]
    no_requests: true

  busybox:
    title: BusyBox
    source: "docker-library/busybox: Dockerfile-builder.template"
    method: read
    images: [busybox]
    no_requests: true

  alpine:
    title: Alpine
    source: "alpinelinux/aports: scripts/mkimg.minirootfs.sh"
    method: read
    images: [alpine]
    no_requests: true

  bash:
    title: Bash
    source: "tianon/docker-bash: Dockerfile.template"
    method: read
    images: [bash]
    no_requests: true

  os-shell:
    title: Bitnami shell
    source: "bitnami/containers: bitnami/os-shell/12/debian-12/Dockerfile"
    method: read
    images: [os-shell, bitnami-shell]
    no_requests: true

  curl:
    title: curl
    source: "curl/curl-container: create_base_image.sh, create_appliance_image.sh"
    method: read
    images: [curlimages/curl, curl/curl]
    no_requests: true

  bats:
    title: Bats
    source: "bats-core/bats-core: Dockerfile"
    method: read
    images: [bats/bats]
    no_requests: true

  dockerize:
    title: dockerize
    source: "jwilder/dockerize: go.mod"
    method: read
    images: [jwilder/dockerize]
    no_requests: true

  minideb:
    title: minideb
    source: "bitnami/minideb: README.md"
    method: read
    images: [bitnami/minideb, bitnamilegacy/minideb]
    no_requests: true

  keycloak-config-cli:
    title: keycloak-config-cli
    source: "adorsys/keycloak-config-cli 9cc8593: pom.xml"
    method: read
    images: [keycloak-config-cli]
    no_requests: true

  debian:
    title: Debian
    source: "docker-library/docs c4a9ba4: debian"
    method: read
    images: [debian]
    no_requests: true

  ubuntu:
    title: Ubuntu
    source: "docker-library/docs c4a9ba4: ubuntu"
    method: read
    images: [ubuntu]
    no_requests: true

  git:
    title: Git
    source: "alpine-docker/git 0cca7be: Dockerfile"
    method: read
    images: [alpine/git]
    no_requests: true

  yq:
    title: yq
    source: "mikefarah/yq 0028c72: go.mod"
    method: read
    images: [mikefarah/yq]
    no_requests: true

  aws-cli:
    title: AWS CLI
    source: "aws/aws-cli: docker/Dockerfile, requirements/download-deps"
    method: read
    images: [amazon/aws-cli]
    no_requests: true

  wait4x:
    title: Wait4X
    source: "wait4x/wait4x 001c216: go.mod"
    method: read
    images: [wait4x/wait4x]
    no_requests: true

  golang-migrate:
    title: migrate
    source: "golang-migrate/migrate 001a95c: go.mod"
    method: read
    images: [migrate/migrate]
    no_requests: true

  restic:
    title: restic
    source: "restic/restic 0054db3: go.mod"
    method: read
    images: [restic/restic]
    no_requests: true
