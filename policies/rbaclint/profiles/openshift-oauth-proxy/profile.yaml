version: 1
profiles:
  # Images are tagged by OpenShift's release, which the repository's tags do not follow.
  openshift-oauth-proxy:
    title: OpenShift OAuth proxy
    source: "openshift/oauth-proxy 2b9ee00: main.go, providers/openshift"
    method: read
    images: [origin-oauth-proxy, ose-oauth-proxy, ose-oauth-proxy-rhel9, openshift/oauth-proxy]
    when: {delegate: true}
    settings:
      delegate: {flags: [openshift-delegate-urls], matching: /}
    needs:
      - verbs: [create]
        resources: [tokenreviews.authentication.k8s.io, subjectaccessreviews.authorization.k8s.io]
        level: likely
        why: checking bearer tokens
