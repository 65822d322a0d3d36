package rbaclint.workload.containers_test

import data.rbaclint.util.fixtures_test as f
import data.rbaclint.workload.containers

_flag_names := containers.flag_names(containers.judged[0])

test_text_in_a_script_is_no_flag[script] if {
	some script, wanted in {
		`manager --leader-elect`: {"leader-elect"},
		`echo starting && manager --leader-elect`: {"leader-elect"},
		`trap "stop; echo bye" TERM; manager --leader-elect --name "a b"`: {"leader-elect", "name"},
		`echo --leader-elect`: set(),
		`echo "a; manager" --leader-elect`: set(),
		`if cat args | grep -q '"--leader-elect"'; then echo --found; fi`: set(),
	}
	_flag_names == wanted with input as f.given([f.job({"command": ["sh", "-c", script]})])
}
