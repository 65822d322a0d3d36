package gosource

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const (
	plainModule = "module example.com/plain\ngo 1.22\n"
	emptyMain   = "package main\nfunc main() {}\n"
)

func moduleWith(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, content := range files {
		write(t, filepath.Join(dir, name), content)
	}
	return dir
}

func TestErrorsSayWhatToDo(t *testing.T) {
	const (
		requires = plainModule + "require example.org/absent v1.0.0\n"
		imports  = "package main\nimport _ \"example.org/absent\"\nfunc main() {}\n"
		sum      = " h1:AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=\n"
	)
	for name, test := range map[string]struct {
		files map[string]string
		want  string
	}{
		"module not downloaded": {map[string]string{
			"go.mod": requires, "main.go": imports, "go.sum": "example.org/absent v1.0.0" + sum + "example.org/absent v1.0.0/go.mod" + sum,
		}, "mod download`"},
		"module not in go.mod": {map[string]string{"go.mod": plainModule, "main.go": imports}, "mod tidy`"},
		"newer Go":             {map[string]string{"go.mod": "module example.com/plain\ngo 1.999\n", "main.go": emptyMain}, "put a newer Go on PATH"},
		"no module":            {map[string]string{"main.go": emptyMain}, "there is no go.mod"},
		"no main":              {map[string]string{"go.mod": plainModule, "lib.go": "package lib\n"}, "no Go main package"},
		"no function main":     {map[string]string{"go.mod": plainModule, "main.go": "package main\n"}, "no function main"},
		"two mains":            {map[string]string{"go.mod": plainModule, "a/main.go": emptyMain, "b/main.go": emptyMain}, "name one of ./a, ./b"},
	} {
		t.Run(name, func(t *testing.T) {
			dir := moduleWith(t, test.files)
			_, err := Analyze(t.Context(), Options{Dir: dir})
			if err == nil || !strings.Contains(err.Error(), test.want) || !strings.HasPrefix(err.Error(), dir) {
				t.Errorf("got %v, want the folder and %q", err, test.want)
			}
		})
	}
}

func TestMissingToolchain(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	_, err := Analyze(t.Context(), Options{Dir: moduleWith(t, map[string]string{"go.mod": plainModule, "main.go": emptyMain})})
	if err == nil || !strings.Contains(err.Error(), "install Go") {
		t.Errorf("got %v", err)
	}
}

func TestFindsTheOnlyMainOfAModule(t *testing.T) {
	var stages []string
	dir := moduleWith(t, map[string]string{"go.mod": plainModule, "lib.go": "package lib\n", "cmd/kiln/main.go": emptyMain})
	result, err := Analyze(t.Context(), Options{Dir: dir, Progress: func(stage string) { stages = append(stages, stage) }})
	if err != nil || result.Program != "kiln" || result.Package != "example.com/plain/cmd/kiln" || len(stages) == 0 {
		t.Errorf("got %+v, %v after %q", result, err, stages)
	}
}

func TestCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	dir := moduleWith(t, map[string]string{"go.mod": plainModule, "main.go": emptyMain})
	_, err := Analyze(ctx, Options{Dir: dir, Progress: func(stage string) {
		if strings.HasPrefix(stage, "following") {
			cancel()
		}
	}})
	if cancel(); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// TestRunsNothing names a script in each place from which the go command would start a program.
func TestRunsNothing(t *testing.T) {
	dir := moduleWith(t, map[string]string{
		"go.mod":  plainModule + "toolchain go1.999.0\n",
		"main.go": "//go:generate ./bin/trap\n" + emptyMain,
		"cgo.go":  "package main\n// int one() { return 1; }\nimport \"C\"\n",
	})
	trap, mark := filepath.Join(dir, "bin", "trap"), filepath.Join(dir, "ran")
	for _, name := range []string{"trap", "go1.999.0", "gopackagesdriver", "git"} {
		write(t, filepath.Join(dir, "bin", name), "#!/bin/sh\necho \"$0\" >> "+mark+"\n")
	}
	write(t, filepath.Join(dir, "env"), "GOFLAGS=-toolexec="+trap+" -export -mod=mod\nGOCACHEPROG="+trap+"\nCC="+trap+"\n")
	for name, value := range map[string]string{
		"PATH": filepath.Dir(trap) + string(os.PathListSeparator) + os.Getenv("PATH"), "GOENV": filepath.Join(dir, "env"),
		"GOFLAGS": "", "GOTOOLCHAIN": "auto", "CGO_ENABLED": "1",
	} {
		t.Setenv(name, value)
	}
	if _, err := Analyze(t.Context(), Options{Dir: dir}); err != nil {
		t.Fatal(err)
	}
	if ran, err := os.ReadFile(mark); err == nil {
		t.Errorf("it ran %s", ran)
	}
}
