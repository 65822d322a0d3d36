package rbaclint.rules.needs["unchecked-needs_test"]

import data.rbaclint.rules.needs["unchecked-needs"] as rule
import data.rbaclint.util.fixtures_test as f

test_run_time_namespace if {
	found := rule.findings with input as f.given([f.job({"args": ["--leader-elect", "--lock-namespace=$(NS)"]})])
	f.severities(found) == ["note"]
}

test_no_containers if {
	found := rule.findings with input as f.given([f.with_pod(f.job({}), {"containers": "app"})])
	f.severities(found) == ["note"]
}

test_nothing_hidden if {
	found := rule.findings with input as f.given([f.job({"args": ["--leader-elect"]})])
	found == set()
}
