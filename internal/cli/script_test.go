package cli_test

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/rbaclint/rbaclint/internal/cli"
	"github.com/rbaclint/rbaclint/internal/testutil/corpus"
)

// exitCodeFile carries the last exit code to the `exits` command, since testscript tells only zero from the rest.
const exitCodeFile = "EXIT_CODE_FILE"

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"rbaclint": func() {
		code := cli.Main()
		_ = os.WriteFile(os.Getenv(exitCodeFile), []byte(strconv.Itoa(code)), 0o600)
		os.Exit(code)
	}})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: filepath.Join(corpus.Root(), "testdata", "scripts"),
		Setup: func(env *testscript.Env) error {
			env.Setenv("TESTDATA", filepath.Join(corpus.Root(), "testdata"))
			env.Setenv(exitCodeFile, filepath.Join(env.WorkDir, ".exit"))
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			// exits CODE ARGS... runs rbaclint, and wants that exit code.
			"exits": func(ts *testscript.TestScript, _ bool, args []string) {
				_ = ts.Exec("rbaclint", args[1:]...)
				if got := ts.ReadFile(ts.Getenv(exitCodeFile)); got != args[0] {
					ts.Fatalf("rbaclint %s exited %s, want %s", strings.Join(args[1:], " "), got, args[0])
				}
			},
		},
	})
}
