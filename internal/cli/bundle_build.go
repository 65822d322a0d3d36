package cli

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"
)

func newBundleBuild() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "build -o FILE",
		Short: "Write the policy as a bundle",
		Long:  "Write the built-in policy, with your own, as an OPA bundle. The same policy gives the same bytes.",
		Example: `  rbaclint bundle build -o rbaclint.tar.gz
  rbaclint bundle build --for conftest -o rbaclint.tar.gz
  rbaclint bundle build --policy ./policy --signing-key private.pem -o rbaclint.tar.gz`,
		Args: cobra.NoArgs,
	}
	recipe := addRecipeFlags(cmd)
	output := cmd.Flags().StringP("output", "o", "", "the `FILE` to write, or - for standard output")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if *output == "" || *output == "-" && isTerminal(cmd.OutOrStdout()) {
			return usagef(cmd, "name the file to write with -o")
		}
		built, err := recipe.build(cmd.Context())
		if err != nil {
			return err
		}
		if *output == "-" {
			_, err := cmd.OutOrStdout().Write(built.Archive)
			return err
		}
		if err := os.WriteFile(*output, built.Archive, 0o644); err != nil {
			return err
		}
		fmt.Fprintf(cmd.ErrOrStderr(), "wrote %s for %s, revision %s\n", *output, built.Host, built.Revision)
		return nil
	}
	return cmd
}
