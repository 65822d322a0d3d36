version: 1
profiles:
  replicated-sdk:
    title: Replicated SDK
    source: "replicatedhq/replicated-sdk: pkg/apiserver/bootstrap.go, pkg/util/replicated.go"
    method: read
    releases: [1.5.0, 1.19.10]
    images: [replicated-sdk, replicated-sdk-image]
    settings:
      deployment: {env: [REPLICATED_DEPLOYMENT_NAME], fallback: replicated}
    needs:
      - {verbs: [get], resources: [deployments.apps], name: $deployment, level: likely, why: identifying its instance}
