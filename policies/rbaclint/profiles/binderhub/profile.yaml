version: 1
profiles:
  binderhub:
    title: BinderHub
    source: "jupyterhub/binderhub b9fad99: binderhub/build.py, binderhub/quota.py"
    method: read
    images: [k8s-binderhub]
    settings:
      scope: {env: [BUILD_NAMESPACE], fallback: $anywhere}
    needs:
      - {verbs: [create, list, watch, delete], resources: [pods], scope: $scope, level: likely, why: building images}
      - {verbs: [get], resources: [pods/log], scope: $scope, level: likely, why: a build's log}
