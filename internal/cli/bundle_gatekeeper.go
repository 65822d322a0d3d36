package cli

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/rbaclint/rbaclint/internal/ship/gatekeeper"
)

func newBundleGatekeeper() *cobra.Command {
	var (
		opts gatekeeper.Options
		own  policyFlags
		dir  string
	)
	cmd := &cobra.Command{
		Use:   "gatekeeper",
		Short: "Generate Gatekeeper's ConstraintTemplates, Constraints and SyncSet",
		Long: `Generate one ConstraintTemplate and Constraint for each group of rules, and the SyncSet that they need.

The constraints warn and audit; --deny makes chosen rules refuse the object. A finding that rests on an object
that may yet arrive only ever warns. docs/gatekeeper.md has the commands that install the result.`,
		Example: `  rbaclint bundle gatekeeper -o gatekeeper
  rbaclint bundle gatekeeper --deny cluster-scoped-in-role,wrong-group > gatekeeper.yaml`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			sources, err := own.sources()
			if err != nil {
				return err
			}
			sources.KeepCore = true
			overlay, err := sources.Load(cmd.Context())
			if err != nil {
				return err
			}
			files, err := gatekeeper.Generate(overlay, opts)
			if err != nil {
				return err
			}
			for _, name := range gatekeeper.Oversized(files) {
				fmt.Fprintf(cmd.ErrOrStderr(), "rbaclint: %s is too large for a plain kubectl apply; add --server-side\n", name)
			}
			if dir != "" && dir != "-" {
				return writeGatekeeperFiles(dir, files)
			}
			_, err = cmd.OutOrStdout().Write(gatekeeper.Stream(files))
			return err
		},
	}
	cmd.Flags().StringVarP(&dir, "output", "o", "", "write the files into `DIR`, not one YAML stream to stdout")
	cmd.Flags().StringSliceVar(&opts.Deny, "deny", nil, "refuse objects that break these `RULES`, separated by commas")
	cmd.Flags().BoolVar(&opts.SyncConfigMaps, "sync-configmaps", false, "sync ConfigMaps too, which some profiles read")
	own.add(cmd)
	return cmd
}

func writeGatekeeperFiles(dir string, files map[string][]byte) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(dir, name), content, 0o644); err != nil {
			return err
		}
	}
	return nil
}
