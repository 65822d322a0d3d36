package program

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
)

// listed is a package as go list describes it.
type listed struct {
	ImportPath, Name, Dir string
	GoFiles, Imports      []string
	ImportMap             map[string]string
	DepOnly               bool
	Module                *Module
	Error                 *struct{ Pos, Err string }
}

// Module is the module of a package.
type Module struct {
	Path, Version, Dir string
	Main               bool
	Replace            *Module
}

// toolchain runs the go command in one folder.
type toolchain struct {
	dir string
	env []string
}

// findToolchain sets the go command up so that it downloads nothing, changes no file of the project and starts no
// other program. Of the user's Go settings it keeps only where the caches are, and the build tags.
func findToolchain(ctx context.Context, dir string) (toolchain, error) {
	if _, err := exec.LookPath("go"); err != nil {
		return toolchain{}, errors.New("reading Go source needs the go command, which is not on PATH: install Go from https://go.dev/dl")
	}
	tool := toolchain{dir: os.TempDir(), env: append(os.Environ(), "GOTOOLCHAIN=local", "CGO_ENABLED=0", "GO111MODULE=on")}
	out, err := tool.run(ctx, "env", "-json", "GOMODCACHE", "GOFLAGS")
	if err != nil {
		return tool, err
	}
	var user struct{ GOMODCACHE, GOFLAGS string }
	if err := json.Unmarshal(out, &user); err != nil {
		return tool, fmt.Errorf("reading the output of go env: %w", err)
	}
	flags := "-buildvcs=false"
	for _, flag := range strings.Fields(user.GOFLAGS) {
		if strings.HasPrefix(flag, "-tags=") {
			flags += " " + flag
		}
	}
	tool.dir = dir
	tool.env = append(tool.env, "PWD="+dir, "GOENV=off", "GOMODCACHE="+user.GOMODCACHE, "GOFLAGS="+flags, "GOCACHEPROG=",
		"GOPROXY=off", "GONOPROXY=none", "GOSUMDB=off", "GOVCS=*:off", "GOAUTH=off", "GOOS=linux", "GOARCH=amd64")
	return tool, nil
}

func (t toolchain) run(ctx context.Context, args ...string) ([]byte, error) {
	command := exec.CommandContext(ctx, "go", args...)
	command.Dir, command.Env = t.dir, t.env
	var stderr bytes.Buffer
	command.Stderr = &stderr
	out, err := command.Output()
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case err != nil && stderr.Len() > 0:
		return nil, t.explain(stderr.String())
	case err != nil:
		return nil, fmt.Errorf("running go %s: %w", args[0], err)
	}
	return out, nil
}

// explain adds the command to run to a complaint of the go command.
func (t toolchain) explain(complaint string) error {
	complaint = regexp.MustCompile(`(?m)^go: downloading .*\n|^go: `).ReplaceAllString(complaint, "")
	complaint = strings.Join(strings.Fields(complaint), " ")
	says := func(pattern string) bool { return regexp.MustCompile(pattern).MatchString(complaint) }
	switch {
	case says(`requires go >=`):
		return fmt.Errorf("%s: put a newer Go on PATH, from https://go.dev/dl", complaint)
	case says(`go\.mod file not found|cannot find main module|does not contain main module`):
		return errors.New("it is not in a Go module: there is no go.mod in this folder or above it")
	case says(`vendor`):
		return fmt.Errorf("the vendor folder is out of date (%s): run `go -C %s mod vendor`", complaint, t.dir)
	case says(`GOPROXY=off`):
		return fmt.Errorf("a module is not downloaded (%s): run `go -C %s mod download`", complaint, t.dir)
	case says(`go\.sum|updates to go\.mod needed|no required module`):
		return fmt.Errorf("go.mod or go.sum lacks a module (%s): run `go -C %s mod tidy`", complaint, t.dir)
	}
	return fmt.Errorf("the go command failed: %s", complaint)
}

func (t toolchain) list(ctx context.Context, args ...string) ([]*listed, error) {
	fields := "-json=ImportPath,Name,Dir,GoFiles,Imports,ImportMap,DepOnly,Module,Error"
	out, err := t.run(ctx, append([]string{"list", "-e", fields}, args...)...)
	if err != nil {
		return nil, err
	}
	var packages []*listed
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		packages = append(packages, new(listed))
		if err := decoder.Decode(packages[len(packages)-1]); err != nil {
			return nil, fmt.Errorf("reading the output of go list: %w", err)
		}
	}
	return packages, nil
}

// mainPackage gives the pattern of the main package that is in the folder, or of the only one below it.
func (t toolchain) mainPackage(ctx context.Context) (string, error) {
	for _, pattern := range []string{".", "./..."} {
		packages, err := t.list(ctx, "-find", pattern)
		if err != nil {
			return "", err
		}
		var mains []string
		for _, pkg := range packages {
			if relative, err := filepath.Rel(t.dir, pkg.Dir); err == nil && pkg.Name == "main" {
				mains = append(mains, "./"+filepath.ToSlash(relative))
			}
		}
		if len(mains) == 1 {
			return mains[0], nil
		}
		if len(mains) > 1 {
			return "", fmt.Errorf("it has several main packages; name one of %s", strings.Join(mains, ", "))
		}
	}
	return "", errors.New("it has no Go main package")
}

// missingModule reports the first package that is absent because its module is. A package that is missing from the
// program's own module, as generated code may be, is left to the type checker.
func (t toolchain) missingModule(packages []*listed) error {
	own := packages[len(packages)-1].Module
	absent := regexp.MustCompile(`GOPROXY=off|go\.sum|no required module|-mod=|requires go >=|replacement directory`)
	for _, pkg := range packages {
		if pkg.Error == nil || len(pkg.GoFiles) > 0 || !absent.MatchString(pkg.Error.Err) {
			continue
		}
		if own == nil || !within(pkg.ImportPath, own.Path) || strings.Contains(pkg.Error.Err, "GOPROXY=off") {
			return t.explain(pkg.ImportPath + ": " + pkg.Error.Err)
		}
	}
	return nil
}

func within(path, prefix string) bool {
	rest, ok := strings.CutPrefix(path, prefix)
	return ok && (rest == "" || rest[0] == '/')
}
