version: 1
profiles:
  authentik-worker:
    title: authentik worker
    source: "goauthentik/authentik 083d0f8, and the releases in the fork hisakiyo/authentik: authentik/outposts/controllers"
    method: read
    releases: [2023.1.0, 2023.10.4]
    images: [goauthentik/server, authentik/server, beryju/authentik]
    when: {word: worker}
    needs:
      - verbs: [get, create]
        resources: [secrets, services, deployments.apps]
        scope: $anywhere
        condition: when it deploys an outpost to this cluster
        why: that outpost's objects
