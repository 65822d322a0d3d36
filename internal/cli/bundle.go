package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/rbaclint/rbaclint/internal/ship/bundle"
)

func newBundle() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "bundle",
		Short: "Ship the policy to OPA, conftest or Gatekeeper",
		// Left to cobra, a misspelt subcommand would print help and exit 0.
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) > 0 {
				return usagef(cmd, "unknown command %q for %q", args[0], cmd.CommandPath())
			}
			return usagef(cmd, "expected build, serve, push or gatekeeper")
		},
	}
	cmd.AddCommand(newBundleBuild(), newBundleServe(), newBundlePush(), newBundleGatekeeper())
	return cmd
}

// recipeFlags say what goes into a bundle.
type recipeFlags struct {
	policy         policyFlags
	host           *choice
	keyFile, keyID string
}

func addRecipeFlags(cmd *cobra.Command) *recipeFlags {
	f := &recipeFlags{host: newChoice(cmd, "for", "", "the host that reads it", string(bundle.OPA), string(bundle.Conftest))}
	f.policy.add(cmd)
	cmd.Flags().StringVar(&f.keyFile, "signing-key", "", "sign with the RSA or ECDSA private key in this PEM `FILE`")
	cmd.Flags().StringVar(&f.keyID, "key-id", "default", "the `NAME` of the public key in OPA's configuration")
	return f
}

func (f *recipeFlags) recipe() (_ *bundle.Recipe, err error) {
	cmd, recipe := f.policy.cmd, &bundle.Recipe{Host: bundle.Host(f.host.value)}
	if recipe.Sources, err = f.policy.sources(); err != nil {
		return nil, err
	}
	recipe.Sources.KeepCore = recipe.Host == bundle.Conftest
	if cmd.Flags().Changed("signing-key") {
		recipe.Signer, err = bundle.NewSigner(f.keyFile, f.keyID)
	} else if cmd.Flags().Changed("key-id") {
		err = usagef(cmd, "--key-id goes with --signing-key")
	}
	return recipe, err
}

func (f *recipeFlags) build(ctx context.Context) (bundle.Bundle, error) {
	recipe, err := f.recipe()
	if err != nil {
		return bundle.Bundle{}, err
	}
	return recipe.Build(ctx)
}
