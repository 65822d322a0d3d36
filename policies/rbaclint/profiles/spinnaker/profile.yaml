version: 1
profiles:
  # Not Clouddriver, whose accounts say which clusters it calls, nor Kayenta, which can read Secrets. Orca takes only
  # the models from its Kubernetes library. The project's older registry keeps these images in a folder named docker.
  spinnaker-services:
    title: Spinnaker
    source: "spinnaker/spinnaker 8f1801d: deck, echo, fiat, front50, gate, igor, orca, rosco"
    method: read
    images: [spinnaker/deck, spinnaker/echo, spinnaker/fiat, spinnaker/front50, spinnaker/gate, spinnaker/igor,
             spinnaker/orca, spinnaker/rosco]
    generic_images: [docker/deck, docker/echo, docker/fiat, docker/front50, docker/gate, docker/igor, docker/orca,
                     docker/rosco]
    signs: {env: [SPRING_PROFILES_ACTIVE, API_HOST]}
    no_requests: true
