package gatekeeper_test

import (
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/rbaclint/rbaclint/internal/policy"
	"github.com/rbaclint/rbaclint/internal/ship/gatekeeper"
)

var shipped = sync.OnceValues(func() (map[string][]byte, error) {
	return gatekeeper.Generate(policy.Overlay{}, gatekeeper.Options{})
})

// generate adds the user's own modules to the built-in ones. Callers must not change what it returns.
func generate(tb testing.TB, own policy.Modules, opts gatekeeper.Options) map[string][]byte {
	tb.Helper()
	run := shipped
	if own != nil || opts.Deny != nil || opts.SyncConfigMaps {
		run = func() (map[string][]byte, error) { return gatekeeper.Generate(policy.Overlay{Modules: own}, opts) }
	}
	files, err := run()
	if err != nil {
		tb.Fatal(err)
	}
	return files
}

func writeFiles(tb testing.TB, dir string, files map[string][]byte) string {
	tb.Helper()
	if err := os.MkdirAll(dir, 0o750); err != nil {
		tb.Fatal(err)
	}
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(dir, name), content, 0o600); err != nil {
			tb.Fatal(err)
		}
	}
	return dir
}

// ownPolicy is written as users write: full paths, rego.v1, a library of their own, and odd text in strings.
var ownPolicy = policy.Modules{
	"acme/words.rego": `package acme.words

import rego.v1

banned := {"escalate", "bind"} # a set, which must stay one

remark := "data.x,  # not a comment: ` + "`a`" + ` {\"b\" }"
`,
	"acme/no_escalate.rego": `# METADATA
# title: A role may escalate
# custom:
#   severity: error
#   single_object: true
package rbaclint.rules.house_rules["no-escalate"]

import rego.v1

import data.rbaclint.finding

findings contains finding.on(rego.metadata.chain(), role, ["rules"], {
	"message": sprintf("%s may %s", [role.name, verb]),
	"cause": data.acme.words.remark,
	"remedy": "remove it",
}) if {
	some role in data.rbaclint.host.judged.role
	some verb in data.acme.words.banned
	verb in role.object.rules[_].verbs
}
`,
}
