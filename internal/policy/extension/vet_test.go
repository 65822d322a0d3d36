package extension

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rbaclint/rbaclint/internal/policy"
	"github.com/rbaclint/rbaclint/internal/testutil/corpus"
)

const (
	metadata = "# METADATA\n# custom: {severity: error}\n"
	rule     = "package rbaclint.rules.acme.x\nimport data.rbaclint.finding\nimport data.rbaclint.host\n" +
		"findings contains finding.on(rego.metadata.chain(), doc, [], {}) if { some doc in host.judged.role; CONDITION }"
)

func ruleIf(condition string) string {
	return metadata + strings.Replace(rule, "CONDITION", condition, 1)
}

func profileWith(fields string) string {
	return `package rbaclint.profiles.x
profile := object.union({"title": "X", "images": ["x"], "settings": {"ha": {"flags": ["ha"]}}}, {` + fields + `})`
}

func needWith(fields string) string {
	return profileWith(`"needs": [{"verbs": ["get"], "resources": ["pods"], "why": "work", ` + fields + `}]`)
}

func TestVetRefuses(t *testing.T) {
	for want, source := range map[string]string{
		"rego_parse_error":                             "package rbaclint.x\n{",
		"is not below rbaclint":                        "package main\ndeny contains 1",
		"is built in":                                  "package rbaclint.authorizer\nallows(_) := true",
		"is imported by nothing":                       "package rbaclint.profile.x\nprofile := {}",
		"defines no `findings`":                        metadata + "package rbaclint.rules.acme.x\nfinding contains 1",
		"with finding.on":                              metadata + "package rbaclint.rules.acme.x\nfindings contains \"bad\"",
		"has no METADATA":                              strings.TrimPrefix(ruleIf("true"), metadata),
		"undefined function http.send":                 ruleIf("http.send({})"),
		"undefined function net.lookup_ip_addr":        ruleIf(`net.lookup_ip_addr("")`),
		"nothing defines data.rbaclint.host.compleat":  ruleIf("host.compleat"),
		"nothing defines data.teams":                   ruleIf("data.teams[doc.name]"),
		`unknown key "Images"; did you mean "images"?`: profileWith(`"Images": []`),
		`unknown key "flag"`:                           profileWith(`"settings": {"ha": {"flag": "ha"}}`),
		`unknown key "scop"`:                           needWith(`"scop": "$own"`),
		"images must be a list":                        profileWith(`"images": "x"`),
		"it is undefined":                              profileWith(`"title": input.title`),
		"it has no title":                              profileWith(`"title": ""`),
		"it matches nothing":                           profileWith(`"images": []`),
		"with no tag":                                  profileWith(`"images": ["x:1"]`),
		"without its dashes":                           profileWith(`"settings": {"ha": {"flags": ["--ha"]}}`),
		"error parsing regexp":                         profileWith(`"settings": {"ha": {"pattern": "("}}`),
		`needs the key "why"`:                          profileWith(`"needs": [{"verbs": ["get"], "resources": ["pods"]}]`),
		`scope "$lock" names no setting`:               profileWith(`"election": [{"scope": "$lock"}]`),
		`name "$id" names no setting`:                  needWith(`"name": "$id"`),
		`"ah" names no setting`:                        needWith(`"when": {"ah": true}`),
		`needs the key "resources"`:                    profileWith(`"watches": [{}]`),
		"need the profile's config":                    profileWith(`"settings": {"ha": {"key": ["ha"]}}`),
		`"file" names no setting`:                      profileWith(`"hidden_by": ["file"]`),
		`level "must"`:                                 needWith(`"level": "must"`),
		`"latest" is not a version`:                    needWith(`"since": "latest"`),
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			err := Vet(t.Context(), policy.Builtin(), policy.Modules{"mine.rego": source})
			if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "mine.rego") {
				t.Errorf("got %v, want it with the file's name", err)
			}
		})
	}
}

func TestVetPassesLibrariesAndSources(t *testing.T) {
	err := Vet(t.Context(), policy.Builtin(), policy.Modules{
		"rule.rego":    ruleIf("data.rbaclint.lib.a.on"),
		"a.rego":       "package rbaclint.lib.a\nimport data.rbaclint.lib.b\non := b.on",
		"b.rego":       "package rbaclint.lib.b\non := true",
		"source.rego":  "package rbaclint.sources.acme\nneeds := set()",
		"profile.rego": needWith(`"when": {"ha": true}, "name": "$ha", "scope": "$cluster", "since": "1.2"`),
	})
	if err != nil {
		t.Error(err)
	}
}

func TestThePageShowsTheTestedFiles(t *testing.T) {
	page, err := os.ReadFile(filepath.Join(corpus.Root(), "docs", "extending.md"))
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range []string{"rbaclint/rules/acme/reads-all-secrets/reads_all_secrets.rego", "ledger-sync.yaml"} {
		source, err := os.ReadFile(filepath.Join(corpus.Root(), "testdata", "policies", file))
		if err != nil || !strings.Contains(string(page), "```"+filepath.Ext(file)[1:]+"\n"+string(source)+"```") {
			t.Errorf("docs/extending.md does not show %s as it is: %v", file, err)
		}
	}
}
