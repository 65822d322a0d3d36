package gatekeeper_test

import (
	"bytes"
	"fmt"
	"testing"

	"github.com/rbaclint/rbaclint/internal/policy"
	"github.com/rbaclint/rbaclint/internal/profile"
	"github.com/rbaclint/rbaclint/internal/ship/gatekeeper"
)

// withAThousandProfiles generates the files for the components ledger-0 to ledger-999, which each watch Secrets.
func withAThousandProfiles(tb testing.TB) map[string][]byte {
	tb.Helper()
	profiles := profile.Set{}
	for i := range 1000 {
		name := fmt.Sprint("ledger-", i)
		profiles[name] = profile.Profile{
			Title: name, Images: []string{"acme/" + name},
			Settings: map[string]profile.Setting{"scope": {Flags: []string{"namespace"}, Fallback: profile.Values{"$cluster"}}},
			Watches:  []profile.Entry{{Resources: []string{"secrets"}, Why: "its \"cache\""}},
		}
	}
	files, err := gatekeeper.Generate(policy.Overlay{Parsed: profile.Parsed{Profiles: profiles}}, gatekeeper.Options{})
	if err != nil {
		tb.Fatal(err)
	}
	return files
}

func TestAThousandProfilesFitKubectlApply(t *testing.T) {
	t.Parallel()
	files := withAThousandProfiles(t)
	if large := gatekeeper.Oversized(files); len(large) > 0 {
		t.Errorf("kubectl apply would refuse %v", large)
	}
	if !bytes.Contains(files["template-needs.yaml"], []byte("acme/ledger-999")) {
		t.Error("the last profile is missing")
	}
}
