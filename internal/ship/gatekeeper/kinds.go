package gatekeeper

import "slices"

const rbacGroup = "rbac.authorization.k8s.io"

type gvk struct {
	Group   string `json:"group"`
	Version string `json:"version"`
	Kind    string `json:"kind"`
}

// syncedKinds leaves out Secrets, which no rule reads, and Pods and ReplicaSets, which are many and repeat their owners.
func syncedKinds(configMaps bool) []gvk {
	kinds := []gvk{
		{rbacGroup, "v1", "Role"},
		{rbacGroup, "v1", "ClusterRole"},
		{rbacGroup, "v1", "RoleBinding"},
		{rbacGroup, "v1", "ClusterRoleBinding"},
		{"", "v1", "ServiceAccount"},
		{"", "v1", "Service"},
		{"apiextensions.k8s.io", "v1", "CustomResourceDefinition"},
		{"apiregistration.k8s.io", "v1", "APIService"},
		{"apps", "v1", "Deployment"},
		{"apps", "v1", "StatefulSet"},
		{"apps", "v1", "DaemonSet"},
		{"batch", "v1", "CronJob"},
		{"batch", "v1", "Job"},
	}
	if configMaps {
		kinds = append(kinds, gvk{"", "v1", "ConfigMap"})
	}
	return kinds
}

type kindMatch struct {
	APIGroups []string `json:"apiGroups"`
	Kinds     []string `json:"kinds"`
}

func matching(group string, kinds ...string) kindMatch {
	return kindMatch{APIGroups: []string{group}, Kinds: kinds}
}

// matchedKinds are the kinds that a group's rules judge. The user's own groups get all of them.
func matchedKinds(g group) []kindMatch {
	rbac := []kindMatch{
		// Any group and any kind, so that gator finds either misspelt.
		matching(rbacGroup, "*"),
		matching("*", "Role", "ClusterRole", "RoleBinding", "ClusterRoleBinding"),
		matching("", "ServiceAccount"),
	}
	workloads := []kindMatch{
		matching("", "Pod", "ReplicationController"),
		matching("apps", "Deployment", "StatefulSet", "DaemonSet", "ReplicaSet"),
		matching("batch", "CronJob", "Job"),
		matching("argoproj.io", "Rollout", "Workflow", "CronWorkflow", "WorkflowTemplate"),
		matching("apps.openshift.io", "DeploymentConfig"),
		matching("*", "SparkApplication", "ScheduledSparkApplication"),
	}
	accountUsers := []kindMatch{
		matching("tekton.dev", "PipelineRun", "TaskRun"),
		matching("flink.apache.org", "FlinkDeployment"),
		matching("kustomize.toolkit.fluxcd.io", "Kustomization"),
		matching("helm.toolkit.fluxcd.io", "HelmRelease"),
		matching("monitoring.coreos.com", "Prometheus", "PrometheusAgent", "Alertmanager", "ThanosRuler"),
	}
	switch g.name {
	case "grants":
		return rbac
	case "needs":
		return workloads
	}
	return slices.Concat(rbac, workloads, accountUsers)
}
