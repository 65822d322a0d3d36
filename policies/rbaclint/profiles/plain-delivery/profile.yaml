# Source hosts, registries and code scanners. None calls the API.
version: 1
profiles:
  # Not GitLab's Rails images, which have a client for the clusters that users add.
  gitaly:
    title: Gitaly
    source: "gitlab-org/gitaly 16, in a mirror: go.mod"
    method: read
    images: [gitaly]
    no_requests: true

  gitlab-shell:
    title: GitLab Shell
    source: "gitlabhq/gitlab-shell e3c50df: go.mod"
    method: read
    images: [gitlab-shell]
    no_requests: true

  gitlab-workhorse:
    title: GitLab Workhorse
    source: "gitlabhq/gitlabhq: workhorse/go.mod"
    method: read
    images: [gitlab-workhorse-ce, gitlab-workhorse-ee]
    no_requests: true

  # It runs Trivy only on images and their bills of materials.
  harbor-trivy-adapter:
    title: Harbor's Trivy adapter
    source: "aquasecurity/harbor-scanner-trivy d1af1c6: go.mod, pkg"
    method: read
    images: [trivy-adapter-photon, harbor-scanner-trivy, harbor-adapter-trivy]
    no_requests: true

  # It takes only the chart and repository formats from Helm.
  chartmuseum:
    title: ChartMuseum
    source: "helm/chartmuseum 09d63b8: go.mod, pkg"
    method: read
    images: [chartmuseum, chartmuseum-photon]
    no_requests: true

  # It takes only health checks from controller-runtime.
  zot:
    title: zot
    source: "project-zot/zot 6d19b44: go.mod, pkg"
    method: read
    images: [project-zot/zot, project-zot/zot-minimal, zot-linux-amd64, zot-linux-arm64, zot-minimal-linux-amd64,
             zot-minimal-linux-arm64]
    no_requests: true

  nexus:
    title: Nexus Repository
    source: "sonatype/nexus-public aec50e4: pom.xml, components, plugins"
    method: read
    images: [sonatype/nexus3]
    no_requests: true

  dragonfly-p2p:
    title: Dragonfly manager and scheduler
    source: "dragonflyoss/dragonfly 66db456: go.mod"
    method: read
    images: [dragonflyoss/manager, dragonflyoss/scheduler]
    no_requests: true

  # Its clustered edition finds its members through DNS.
  sonarqube:
    title: SonarQube
    source: "SonarSource/sonarqube: sonar-application/build.gradle, server/sonar-process (HazelcastMemberBuilder)"
    method: read
    images: [sonarqube]
    no_requests: true

  dependency-track:
    title: Dependency-Track
    source: "DependencyTrack/dependency-track c157ee4: pom.xml"
    method: read
    images: [dependencytrack/apiserver, dependencytrack/bundled]
    no_requests: true

  defectdojo:
    title: DefectDojo
    source: "DefectDojo/django-DefectDojo: requirements.txt"
    method: read
    images: [defectdojo-django]
    no_requests: true

  # It sends token reviews to an address that an administrator gives, without the pod's token.
  harbor-core:
    title: Harbor's core
    source: "goharbor/harbor c50c7dd: src/pkg/authproxy/http.go"
    method: read
    images: [harbor-core]
    no_requests: true

  # It calls a cluster only with the token that a user stored for it.
  gitlab-rails:
    title: GitLab
    source: "gitlabhq/gitlabhq 00726cc: app/models/clusters/platforms/kubernetes.rb"
    method: read
    images: [gitlab-webservice-ce, gitlab-webservice-ee, gitlab-sidekiq-ce, gitlab-sidekiq-ee]
    no_requests: true

  trivy-server:
    title: Trivy server
    source: "aquasecurity/trivy 01fa177: pkg/commands/server/run.go"
    method: read
    images: [aquasec/trivy, aquasecurity/trivy]
    when: {word: server}
    unless: {word: [k8s, kubernetes]}
    no_requests: true

  # Its init container copies the program out of the same image.
  argo-cd-repo-server:
    title: Argo CD's repository server
    source: "argoproj/argo-cd 37ee009: cmd/argocd-repo-server, reposerver"
    method: read
    images: [argoproj/argocd, bitnami/argo-cd, bitnamilegacy/argo-cd]
    when: {word: [argocd-repo-server, cp]}
    no_requests: true

  buildkit:
    title: BuildKit
    source: "moby/buildkit 73ed682: go.mod, cmd/buildkitd"
    method: read
    images: [moby/buildkit]
    no_requests: true

  # Buildx has a driver that starts builders as pods.
  docker:
    title: Docker in Docker
    source: "docker-library/docker 10d127f: Dockerfile-dind.template"
    method: read
    images: [docker]
    unless: {word: buildx}
    no_requests: true

  selenium:
    title: Selenium Grid
    source: "SeleniumHQ/docker-selenium 3290a30; SeleniumHQ/selenium 004fd7a: java/src/org/openqa/selenium/grid"
    method: read
    images: [selenium/hub, selenium/router, selenium/distributor, selenium/event-bus, selenium/sessions,
             selenium/session-queue, selenium/node-chrome, selenium/node-chromium, selenium/node-edge,
             selenium/node-firefox, selenium/standalone-chrome, selenium/standalone-chromium, selenium/standalone-edge,
             selenium/standalone-firefox]
    no_requests: true
