version: 1
profiles:
  # The Lease is named after an ID that the server gives.
  gitlab-agent:
    title: GitLab agent
    source: "gitlab-org/cluster-integration/gitlab-agent 16, in the fork pluralsh/kubernetes-agent 199a245: cmd/agentk/agentkapp"
    method: read
    images: [agentk]
    daemon: [agentk]
    since: 16.0.0
    election:
      - level: likely
