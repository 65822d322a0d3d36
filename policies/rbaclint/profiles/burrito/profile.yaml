version: 1
profiles:
  burrito-controllers:
    title: Burrito controllers
    source: "padok-team/burrito: cmd/controllers, internal/controllers"
    method: read
    releases: [0.7.0, 0.13.0]
    images: &images [padok-team/burrito]
    daemon: [burrito]
    when: {word: controllers}
    # A configuration file lists its namespaces and its controllers.
    watches:
      - scope: $anywhere
        level: likely
        resources:
          [terraformlayers.config.terraform.padok.cloud, terraformrepositories.config.terraform.padok.cloud,
           terraformruns.config.terraform.padok.cloud]

  burrito-datastore:
    title: Burrito datastore
    source: "padok-team/burrito: internal/utils/authz"
    method: read
    releases: [0.7.0, 0.13.0]
    images: *images
    daemon: [burrito]
    when: {word: datastore}
    needs:
      - {verbs: [create], resources: [tokenreviews.authentication.k8s.io], level: likely, why: checking its callers}

  burrito-server:
    title: Burrito server
    source: "padok-team/burrito: internal/server/api"
    method: read
    releases: [0.7.0, 0.13.0]
    images: *images
    daemon: [burrito]
    when: {word: server}
    needs:
      - verbs: [list]
        resources:
          [terraformlayers.config.terraform.padok.cloud, terraformrepositories.config.terraform.padok.cloud,
           terraformruns.config.terraform.padok.cloud]
        scope: $cluster
        level: likely
        why: its pages
