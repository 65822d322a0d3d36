version: 1
profiles:
  hcp-terraform-operator:
    title: HCP Terraform Operator
    source: "hashicorp/hcp-terraform-operator: cmd/main.go, internal/controller"
    method: read
    releases: [2.12.0]
    images: [hcp-terraform-operator]
    daemon: [manager]
    settings:
      scope: {flags: [namespace], repeats: true, fallback: $cluster, narrow: "pass --namespace=%s"}
    election:
      - name: hashicorp-hcp-terraform-operator
    watches:
      - resources: [workspaces.app.terraform.io, modules.app.terraform.io, projects.app.terraform.io, agentpools.app.terraform.io]
