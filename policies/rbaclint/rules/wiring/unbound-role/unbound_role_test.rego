package rbaclint.rules.wiring["unbound-role_test"]

import data.rbaclint.rules.wiring["unbound-role"] as rule
import data.rbaclint.util.fixtures_test as f

_rules := [f.rule("", "pods", "get")]

test_the_account_has_no_binding if {
	given := f.given([f.account, f.renamed(f.cluster_role(_rules), "app-manager-role"), f.job({})])
	f.severities(rule.findings) == ["warning"] with input as given
}

test_the_account_has_another_binding if {
	found := rule.findings with input as f.granted(_rules, [f.cluster_role(_rules), f.job({})])
	f.severities(found) == ["note"]
	f.says(found, "ServiceAccount shop/app with a ClusterRoleBinding")
}

test_roles_for_others if {
	every role in [
		f.renamed(f.cluster_role(_rules), "app-viewer"),
		f.renamed(f.cluster_role(_rules), "db"),
		f.moved(f.role(_rules), "other"),
		object.union(f.cluster_role(_rules), {"metadata": {"labels": {"example.com/aggregate-to-ops": "true"}}}),
	] {
		rule.findings == set() with input as f.given([f.account, role, f.job({})])
	}
}

test_the_workload_may_bind_it if {
	binder := f.limited(f.rule("rbac.authorization.k8s.io", "clusterroles", "bind"), "app")
	rule.findings == set() with input as f.granted([binder], [f.cluster_role(_rules), f.job({})])
}

test_bindings_that_were_not_read_may_bind_it if {
	objects := [f.account, f.cluster_role(_rules), f.job({})]
	rule.findings == set() with input as {"objects": objects, "facts": {"unread": [{"resource": "clusterrolebindings"}]}}
}
