version: 1
profiles:
  hcp-terraform-operator:
    title: HCP Terraform Operator
    source: "hashicorp/hcp-terraform-operator: cmd/main.go, internal/controller"
    method: read
    releases: [2.4.1, 2.12.0]
    images: [hcp-terraform-operator, hashicorp/terraform-cloud-operator]
    daemon: [manager]
    settings:
      scope: {flags: [namespace], repeats: true, fallback: $cluster, narrow: "pass --namespace=%s"}
    election:
      - {name: hashicorp-hcp-terraform-operator, since: 2.6.1}
      - {name: hashicorp-terraform-cloud-operator, before: 2.6.1}
    watches:
      - resources: [workspaces.app.terraform.io, modules.app.terraform.io, agentpools.app.terraform.io]
      - {resources: [projects.app.terraform.io], since: 2.2.0, long_standing: true}
