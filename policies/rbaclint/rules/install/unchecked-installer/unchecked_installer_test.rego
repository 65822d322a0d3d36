package rbaclint.rules.install["unchecked-installer_test"]

import data.rbaclint.api
import data.rbaclint.installer.fixtures_test as deploy
import data.rbaclint.util.fixtures_test as fixtures

_stranger(how) := object.remove(deploy.install(how, [], [deploy.config_map]), {"context"})

test_an_unknown_flux_account_is_a_note if {
	answer := api.check with input as _stranger("flux")
	[found.rule | some found in answer.findings] == ["unchecked-installer"]
	fixtures.severities(answer.findings) == ["note"]
	answer.problems == []
}

test_a_flux_account_that_installs_its_own_rights_is_a_note if {
	answer := api.check with input as object.union(_stranger("flux"), {"objects": deploy.platform([deploy.secrets])})
	{found.rule | some found in answer.findings; contains(found.rule, "install")} == {"unchecked-installer"}
}

test_an_unknown_installer_is_a_problem if {
	answer := api.check with input as _stranger("kubectl")
	contains(answer.problems[0].problem, "shop/deployer appears nowhere in the input")
}

test_wrong_settings_are_problems[name] if {
	some name, settings in {"with": {"with": "ansible"}, "helm_version": {"helm_version": "3"}, "wait": {"wait": true}}
	answer := api.check with input as deploy.with_settings(deploy.install("helm", [], [deploy.config_map]), settings)
	contains(answer.problems[0].problem, name)
}
