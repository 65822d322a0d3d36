package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/rbaclint/rbaclint/internal/ship/bundle"
)

func newBundlePush() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "push REGISTRY/REPOSITORY[:TAG]",
		Short: "Publish the bundle to an OCI registry",
		Long: `Build the bundle and publish it with your Docker credentials, then print its reference by digest.

OPA and conftest read different layouts, so push each to a tag of its own.`,
		Example: `  rbaclint bundle push registry.example.com/policy/rbaclint:opa --signing-key private.pem
  rbaclint bundle push registry.example.com/policy/rbaclint:conftest --for conftest
  rbaclint bundle push registry.example.com/policy/rbaclint:opa --file rbaclint.tar.gz`,
		Args: cobra.ExactArgs(1),
	}
	recipe := addRecipeFlags(cmd)
	file := cmd.Flags().String("file", "", "push this `FILE`, made by bundle build, as it is")
	for _, other := range []string{"for", "policy", "policy-key", "signing-key", "key-id"} {
		cmd.MarkFlagsMutuallyExclusive("file", other)
	}
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		var built bundle.Bundle
		if cmd.Flags().Changed("file") {
			built, err = bundle.ReadBundle(*file)
		} else {
			built, err = recipe.build(cmd.Context())
		}
		if err != nil {
			return err
		}
		pushed, err := recipe.policy.registry.Push(cmd.Context(), built, args[0])
		if err != nil {
			return fmt.Errorf("pushing %s: %w", args[0], err)
		}
		_, err = fmt.Fprintln(cmd.OutOrStdout(), pushed)
		return err
	}
	return cmd
}
