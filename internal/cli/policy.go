package cli

import (
	"context"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/rbaclint/rbaclint/internal/engine"
	"github.com/rbaclint/rbaclint/internal/policy"
	"github.com/rbaclint/rbaclint/internal/report"
	"github.com/rbaclint/rbaclint/internal/ship/bundle"
)

// tokenVariable holds the bearer token for --policy URL. A flag would show it in the process list.
const tokenVariable = "RBACLINT_POLICY_TOKEN"

// policyFlags say where the user's own rules and profiles come from.
type policyFlags struct {
	cmd      *cobra.Command
	names    []string
	keyFile  string
	registry bundle.Registry
}

func (f *policyFlags) add(cmd *cobra.Command) {
	f.cmd = cmd
	flags := cmd.Flags()
	flags.StringArrayVar(&f.names, "policy", nil, "your own rules and profiles: a `SOURCE` is a directory, a file, a URL or oci://REFERENCE")
	flags.StringVar(&f.keyFile, "policy-key", "", "public key `FILE` that every --policy must be signed with")
	flags.BoolVar(&f.registry.PlainHTTP, "plain-http", false, "reach OCI registries without TLS")
}

func (f *policyFlags) sources() (_ *bundle.Sources, err error) {
	sources := &bundle.Sources{
		Names: f.names, Registry: f.registry, Token: os.Getenv(tokenVariable), CheckProfiles: engine.CheckSpelling,
		Notify: func(message string) { fmt.Fprintln(f.cmd.ErrOrStderr(), "rbaclint:", report.Visible(message)) },
	}
	// An unset variable in a script must not switch verification off.
	if f.cmd.Flags().Changed("policy-key") {
		if len(f.names) == 0 {
			return nil, usagef(f.cmd, "--policy-key goes with --policy")
		}
		sources.Verifier, err = bundle.NewVerifier(f.keyFile)
	}
	return sources, err
}

// load returns what to lay over the built-in policy.
func (f *policyFlags) load(ctx context.Context) (policy.Overlay, error) {
	sources, err := f.sources()
	if err != nil || len(f.names) == 0 {
		return policy.Overlay{}, err
	}
	return sources.Load(ctx)
}
