//go:build e2e

package packaging

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/rbaclint/rbaclint/internal/testutil/corpus"
)

const (
	tag     = "v9.8.7"
	finding = "lacks permission for `kubectl delete po`"
)

// user has a folder of their own, outside the checkout, with a broken and a fixed manifest.
type user struct {
	*testing.T
	dir string
	env []string
}

func newUser(t *testing.T) *user {
	t.Helper()
	u := &user{T: t, dir: filepath.Join(t.TempDir(), "my work")}
	u.must(os.CopyFS(u.dir, os.DirFS(filepath.Join(corpus.Root(), "testdata/kubectl/delete-by-label"))))
	// With the caches and flags of this build, an install compiles only the project's own packages.
	u.env = []string{
		"CGO_ENABLED=0", "GOMODCACHE=" + strings.TrimSpace(u.run(0, "go", "env", "GOMODCACHE")),
		"GIT_CONFIG_GLOBAL=" + os.DevNull, "GIT_AUTHOR_NAME=test", "GIT_AUTHOR_EMAIL=test@example.com",
		"GIT_COMMITTER_NAME=test", "GIT_COMMITTER_EMAIL=test@example.com",
	}
	return u
}

func (u *user) must(err error) {
	u.Helper()
	if err != nil {
		u.Fatal(err)
	}
}

// run returns all that a program printed, which must exit with code.
func (u *user) run(code int, program string, args ...string) string {
	u.Helper()
	cmd := exec.CommandContext(u.Context(), program, args...)
	cmd.Dir = u.dir
	cmd.Env = append(cmd.Environ(), u.env...)
	output, err := cmd.CombinedOutput()
	if exit := new(exec.ExitError); !errors.As(err, &exit) {
		u.must(err)
	}
	if got := cmd.ProcessState.ExitCode(); got != code {
		u.Fatalf("%s exited %d, want %d:\n%s", cmd, got, code, output)
	}
	return string(output)
}

func (u *user) expect(output string, parts ...string) {
	u.Helper()
	for _, part := range parts {
		if !strings.Contains(output, part) {
			u.Errorf("no %q in:\n%s", part, output)
		}
	}
}

func (u *user) read(file string) string {
	u.Helper()
	data, err := os.ReadFile(file)
	u.must(err)
	return string(data)
}

func (u *user) write(name, text string) {
	u.Helper()
	file := filepath.Join(u.dir, name)
	u.must(os.MkdirAll(filepath.Dir(file), 0o750))
	u.must(os.WriteFile(file, []byte(text), 0o600))
}

func (u *user) checkWith(binary string) {
	u.Helper()
	u.expect(u.run(1, binary, "check", "broken.yaml"), finding)
	u.run(0, binary, "check", "fixed.yaml")
}

func (u *user) clone(url string) string {
	u.Helper()
	dir := filepath.Join(u.TempDir(), "rbaclint")
	u.run(0, "git", "clone", "--quiet", url, dir)
	return dir
}

// publish commits the files of the checkout, as they are now, to a new repository, and returns its URL.
func publish(t *testing.T) string {
	t.Helper()
	u, dir := newUser(t), filepath.Join(t.TempDir(), "rbaclint")
	u.run(0, "git", "init", "--quiet", "--initial-branch=main", dir)
	u.run(0, "git", "-C", dir, "--work-tree", corpus.Root(), "add", "--all")
	u.run(0, "git", "-C", dir, "commit", "--quiet", "--message=Publish")
	u.run(0, "git", "-C", dir, "tag", tag)
	u.run(0, "git", "-C", dir, "reset", "--quiet", "--hard")
	return "file://" + filepath.ToSlash(dir)
}

func TestInstalls(t *testing.T) {
	url := publish(t)
	for name, route := range map[string]func(*user, string){
		"archive": fromArchive, "go install": withGoInstall, "pre-commit": asHook, "helm": asHelmPlugin, "action": asAction,
	} {
		t.Run(name, func(t *testing.T) { route(newUser(t), url) })
	}
}

func fromArchive(u *user, url string) {
	clone := u.clone(url)
	hostOnly := regexp.MustCompile(`goos: \[.*\]\n( *)goarch: \[.*\]`).ReplaceAllString(
		u.read(filepath.Join(clone, ".goreleaser.yaml")), fmt.Sprintf("goos: [%s]\n${1}goarch: [%s]", runtime.GOOS, runtime.GOARCH))
	u.write("goreleaser.yaml", hostOnly)
	builder := *u
	builder.dir = clone
	builder.run(0, "goreleaser", "release", "--snapshot", "--config", filepath.Join(u.dir, "goreleaser.yaml"))

	archives, err := filepath.Glob(filepath.Join(clone, "dist", "*.tar.gz"))
	if err != nil || len(archives) != 1 {
		u.Fatal("want one archive, got ", archives, err)
	}
	u.expect(u.run(0, "tar", "-xvzf", archives[0]), "LICENSE", "docs/ci.md")
	u.must(os.RemoveAll(clone))
	u.expect(u.run(0, "./rbaclint", "version"), tag)
	u.checkWith("./rbaclint")
}

func withGoInstall(u *user, url string) {
	clone := u.clone(url)
	u.env = append(u.env, "GOBIN="+u.dir)
	u.run(0, "go", "install", "-C", clone, "./cmd/rbaclint")
	u.must(os.RemoveAll(clone))
	u.checkWith("./rbaclint")
}

func asHook(u *user, url string) {
	u.env = append(u.env, "PRE_COMMIT_HOME="+u.TempDir())
	u.write(".pre-commit-config.yaml", fmt.Sprintf("repos: [{repo: %q, rev: %s, hooks: [{id: rbaclint, args: [deploy]}]}]", url, tag))
	u.run(0, "git", "init", "--quiet")
	u.run(0, "pre-commit", "install")
	commit := func(code int, manifest string) string {
		u.write("deploy/app.yaml", u.read(filepath.Join(u.dir, manifest)))
		u.run(0, "git", "add", "--all")
		return u.run(code, "git", "commit", "--message=Deploy")
	}
	u.expect(commit(1, "broken.yaml"), finding)
	u.expect(commit(0, "fixed.yaml"), "Passed")
}

func asHelmPlugin(u *user, url string) {
	for _, variable := range []string{"HELM_DATA_HOME", "HELM_CACHE_HOME", "HELM_CONFIG_HOME"} {
		u.env = append(u.env, variable+"="+filepath.Join(u.dir, variable))
	}
	u.env = append(u.env, "KUBECONFIG="+os.DevNull)
	for _, chart := range []string{"broken", "fixed"} {
		u.write(chart+"/Chart.yaml", "{apiVersion: v2, name: chores, version: 1.0.0}")
		u.write(chart+"/templates/all.yaml", strings.ReplaceAll(u.read(filepath.Join(u.dir, chart+".yaml")), "shop", "{{ .Release.Namespace }}"))
	}
	for installer, source := range map[string][]string{"helm": {"--verify=false", url}, "helm3.16": {u.clone(url)}} {
		u.run(0, installer, append([]string{"plugin", "install"}, source...)...)
		for _, helm := range []string{"helm", "helm3", "helm3.16"} {
			u.expect(u.run(1, helm, "rbaclint", "broken", "-n", "billing"), finding, "billing/chores", "templates/all.yaml")
		}
		u.run(0, installer, "rbaclint", "fixed")
		u.expect(u.run(0, installer, "rbaclint", "needs", "fixed"), "default/chores")
		u.run(0, installer, "plugin", "uninstall", "rbaclint")
	}
}

// asAction runs the action's shell step as a runner would, with the inputs that action.yml passes to it.
func asAction(u *user, url string) {
	clone := u.clone(url)
	var action struct {
		Inputs map[string]struct{ Default string }
		Runs   struct {
			Steps []struct {
				Run string
				Env map[string]string
			}
		}
	}
	u.must(yaml.Unmarshal([]byte(u.read(filepath.Join(clone, "action.yml"))), &action))
	step := action.Runs.Steps[len(action.Runs.Steps)-1]
	u.env = append(u.env, "GITHUB_ACTION_PATH="+clone, "RUNNER_TEMP="+u.TempDir())
	with := func(code int, inputs map[string]string) string {
		for variable, expression := range step.Env {
			name := strings.TrimSuffix(strings.TrimPrefix(expression, "${{ inputs."), " }}")
			value, given := inputs[name]
			if !given {
				value = action.Inputs[name].Default
			}
			u.env = append(u.env, variable+"="+value)
		}
		return u.run(code, "bash", "-eo", "pipefail", "-c", step.Run)
	}
	const oddName = "-my $(exit 3); *.yaml"
	u.write(oddName, u.read(filepath.Join(u.dir, "fixed.yaml")))
	with(0, map[string]string{"paths": oddName})
	u.expect(with(1, map[string]string{"paths": "broken.yaml\nfixed.yaml\n", "args": "--each"}), "::error file=broken.yaml,", finding)
	with(0, map[string]string{"paths": "broken.yaml", "fail-on": "never", "output": "sarif", "output-file": "out.sarif"})
	u.expect(u.read(filepath.Join(u.dir, "out.sarif")), `"2.1.0"`, finding)

	u.write(".rbaclint.yaml", "{version: 1, paths: [broken.yaml], failOn: never}")
	u.expect(with(0, nil), finding)
	with(1, map[string]string{"fail-on": "error"})
	u.write(".rbaclint.yaml", "{version: 1, paths: [fixed.yaml], each: true}")
	with(0, nil)
	with(1, map[string]string{"args": "fixed.yaml"})
	u.must(os.Remove(filepath.Join(u.dir, ".rbaclint.yaml")))
	u.expect(with(1, map[string]string{"args": "--each"}), finding)

	summary := filepath.Join(u.TempDir(), "summary.md")
	u.env = append(u.env, "GITHUB_STEP_SUMMARY="+summary)
	u.run(0, "git", "init", "-q")
	u.run(0, "git", "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-q", "--allow-empty", "-m", "empty")
	with(0, map[string]string{"paths": "fixed.yaml", "diff-base": "HEAD", "args": "--notes"})
	u.expect(u.read(summary), "### RBAC: 0 permissions lost", "**gained** by `ServiceAccount")
	with(2, map[string]string{"paths": "fixed.yaml", "diff-base": "no-such-branch"})
}
