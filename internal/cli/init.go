package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/rbaclint/rbaclint/internal/config"
	"github.com/rbaclint/rbaclint/internal/config/scaffold"
	"github.com/rbaclint/rbaclint/internal/load/boundary"
	"github.com/rbaclint/rbaclint/internal/report"
)

func newInit() *cobra.Command {
	return &cobra.Command{
		Use:   "init [DIR]",
		Short: "Write a commented .rbaclint.yaml for a repository",
		Long: `Look at a repository, and write down its installs and their values, what to exclude and why, and the Go source and
markers of each workload. DIR defaults to ".". A file that exists is never replaced.`,
		Example: "  rbaclint init && rbaclint check",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			dir := filepath.Clean(append(args, ".")[0])
			name := filepath.Join(dir, config.FileName)
			if _, err := os.Lstat(name); err == nil {
				return fmt.Errorf("%s exists already, and is left as it is; move it away to start anew", name)
			}
			if info, err := os.Stat(dir); err != nil || !info.IsDir() {
				return fmt.Errorf("%s: no such directory", dir)
			}
			root, err := boundary.Find("", []string{dir})
			if err != nil {
				return err
			}
			text, err := scaffold.Config(dir, root)
			if err != nil {
				return err
			}
			if err := writeNew(name, text); err != nil {
				return err
			}
			fmt.Fprintf(cmd.ErrOrStderr(), "wrote %s; read it, then run `rbaclint check`\n", report.Visible(name))
			return nil
		},
	}
}

// writeNew fails if the file exists, even as a link.
func writeNew(name, text string) error {
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return err
	}
	_, err = file.WriteString(text)
	return errors.Join(err, file.Close())
}
