package shell

import (
	"encoding/json"
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/model"
)

const surroundings = `
apiVersion: v1
kind: ConfigMap
metadata: {name: files}
data:
  lib.sh: |
    clean() { kubectl delete "$@"; }
  tool.py: "#!/usr/bin/env python3\nrun('kubectl')"
  web.yaml: "kind: Service"
---
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  volumes: [{name: v, projected: {sources: [{configMap: {name: files}}]}}]
  containers:
    - volumeMounts: [{name: v, mountPath: /files}]
      env:
        - {name: KIND, value: pods}
        - {name: BOTH, value: "$(KIND),jobs"}
        - {name: OWN, valueFrom: {fieldRef: {fieldPath: metadata.namespace}}}
        - {name: NODE, valueFrom: {fieldRef: {fieldPath: spec.nodeName}}}
      `

type failer interface{ Fatal(...any) }

func inContainer(t failer, field string) []model.Command {
	parsed, err := manifest.Parse("pod.yaml", []byte(surroundings+field))
	if err != nil {
		t.Fatal(err)
	}
	return Find(parsed.Objects, 0, "")
}

func inScript(t failer, source string) []model.Command {
	encoded, _ := json.Marshal(source)
	return inContainer(t, "command: [sh, -c, "+string(encoded)+"]")
}

// summary marks a likely command with ?, an optional one with ~, and a problem with !.
func summary(commands []model.Command) string {
	var lines []string
	for _, c := range commands {
		line := map[model.Level]string{model.Likely: "?", model.Optional: "~", "": "!"}[c.Level] + strings.Join(c.Args, " ")
		for _, arg := range c.Args {
			if input, ok := c.Inputs[arg]; ok {
				line += " <" + input.Text + strings.Join(input.Args, " ")
			}
		}
		if len(c.Env) > 0 {
			line += fmt.Sprint(" ", c.Env)
		}
		lines = append(lines, line)
	}
	return strings.ReplaceAll(strings.Join(lines, "; "), OwnNamespace, "own")
}

var examples = map[string]string{
	`kubectl get $BOTH -n "$OWN" $(KIND) $NODE`:                    "get pods,jobs -n own pods ${NODE}",
	`kubectl -n $(cat /var` + namespaceFile + `) get x`:            "-n own get x",
	`K="kubectl -n a"; $K get x; ${UNSET:-kubectl} get y`:          "-n a get x; get y",
	`K=$(command -v kubectl); alias k=kubectl; "$K" a; k b`:        "a; b",
	`flags=(-n a); flags+=(-w); kubectl get x "${flags[@]}"`:       "get x -n a -w",
	`kubectl get x $UNSET "$UNSET" ${KIND%s}`:                      "get x ${UNSET[@]} ${UNSET} $(...)",
	`n=a; if [ -f x ]; then n=b; fi; (n=c); kubectl -n "$n" a`:     "-n ${n} a",
	`n=a; (n=b); n=c true; kubectl $n`:                             "a",
	`for k in a b; do kubectl $k; done`:                            "a; b",
	`for p in $(kubectl get x); do kubectl delete pod $p; done`:    "get x; ?delete pod ${p}",
	`kubectl get x | while read p; do kubectl a $p; done`:          "get x; ?a ${p}",
	`kubectl get x | xargs -r -I{} kubectl a job/{}`:               "get x; ?a job/$(...)",
	`f() { kubectl a "$1"; shift; kubectl b "$@"; }; f x y`:        "a x; b y",
	`unused() { kubectl a; }; echo kubectl b # kubectl c`:          "",
	`kubectl a || true; kubectl b || { echo; exit 1; }; kubectl c`: "~a; b; c",
	`kubectl a && kubectl b; kubectl get x && kubectl c`:           "a; b; get x; ?c",
	`if kubectl a; then kubectl b; else kubectl c; fi; kubectl d`:  "~a; ?b; ?c; d",
	`if [ "false" = true ]; then kubectl a; else kubectl b; fi`:    "b",
	`[[ $KIND == pods ]] && kubectl a; [[ a == a* ]] || kubectl b`: "a; ?b",
	`[ -f x ] && exit 0; kubectl a`:                                "?a",
	`f() { [ -f x ] && return; kubectl a; }; f; kubectl b`:         "?a; b",
	`f() { kubectl a && return; exit 1; }; f; kubectl b`:           "a; b",
	`n=a; f() { local n=b; kubectl $n; }; f; kubectl $n`:           "b; a",
	`if ! kubectl a; then echo; exit 1; fi`:                        "a",
	`kubectl a; if [ $? -eq 0 ]; then echo; fi`:                    "~a",
	`exit; kubectl a`: "",
	`until kubectl a; do :; done; while ! kubectl b; do :; done`:   "a; b",
	`while [ "$(kubectl a)" != x ]; do :; done`:                    "a",
	`while kubectl a; do :; done; while true; do kubectl b; done`:  "~a; b",
	`case $1 in a) kubectl a;; esac; trap 'kubectl b' EXIT`:        "?a; ?b",
	`timeout -s KILL 5 env A=b bash -euo pipefail -c 'kubectl $A'`: "b",
	`a=b; export c=d; sh -c 'exec kubectl "$a" $c $1' sh e`:        "${a} d e",
	`eval "kubectl get $KIND"`:                                     "get pods",
	`cd /files; . ./lib.sh; clean pod x`:                           "delete pod x",
	"kubectl apply -f - <<-EOF\n\ta: $KIND\n\tEOF":                 "apply -f - <a: pods\n",
	"cat >f <<'EOF'\n$KIND\nEOF\nkubectl apply -f f":               "apply -f f <$KIND\n",
	`echo a >f; sed -i s/a/b/ f; kubectl apply -f f`:               "apply -f f",
	`envsubst </files/web.yaml | kubectl apply -f -`:               "apply -f - <kind: Service",
	`kubectl create ns a | kubectl apply -f -`:                     "create ns a; apply -f - <create ns a",
	`KUBECONFIG=k kubectl a; POD_NAMESPACE=b; kubectl b`:           "a map[KUBECONFIG:k]; b",
	`aws eks update-kubeconfig; kubectl a`:                         "a map[KUBECONFIG:${KUBECONFIG}]",
	`retry 3 kubectl a; /files/tool.py; python3 /files/tool.py`:    "!; !; !",
	`if kubectl a`: "!",
}

func TestScripts(t *testing.T) {
	for source, want := range examples {
		if got := summary(inScript(t, source)); got != want {
			t.Errorf("%s\n got %q\nwant %q", source, got, want)
		}
	}
}

func TestWhatTheKubeletRuns(t *testing.T) {
	for field, want := range map[string]string{
		`command: [kubectl, get, pods]`:                                       "",
		`command: [timeout, 5, kubectl, get, $(KIND), $$(KIND)]`:              "get pods $(KIND)",
		`args: [-c, kubectl a]`:                                               "a",
		`lifecycle: {preStop: {exec: {command: [kubectl, a]}}}`:               "a",
		`readinessProbe: {exec: {command: [sh, -c, kubectl a]}}`:              "a",
		`command: {kubectl: a}`:                                               "",
		"args: [sh, -c, 'kubectl ${A:-a}']\n      envFrom: [{secretRef: {}}]": "${A[@]}",
	} {
		if got := summary(inContainer(t, field)); got != want {
			t.Errorf("%s\n got %q\nwant %q", field, got, want)
		}
	}
}

func TestLinesInsideBlockScalars(t *testing.T) {
	const field = "command:\n      - sh\n      - -c\n      - |-\n\n        . /files/lib.sh\n          kubectl a\n        clean x\n"
	lines := strings.Split(surroundings+field, "\n")
	var got []string
	for _, command := range inContainer(t, field) {
		at := command.Location
		if at.Excerpt != lines[at.Line-1] {
			t.Errorf("line %d is not %q", at.Line, at.Excerpt)
		}
		got = append(got, at.Excerpt[at.Column-1:at.EndColumn-1])
	}
	if diff := cmp.Diff([]string{"kubectl a", `clean() { kubectl delete "$@"; }`}, got); diff != "" {
		t.Error(diff)
	}
}

func TestHostileScriptsEndInAProblem(t *testing.T) {
	for name, source := range map[string]string{
		"recursion":  "f() { f; f; }; f; kubectl a",
		"doubling":   "a=kubectl; " + strings.Repeat("a=$a$a; ", 60),
		"loops":      strings.Repeat("for a in 1 2 3 4 5 6 7 8; do ", 20) + "echo kubectl" + strings.Repeat("; done", 20),
		"brackets":   "kubectl $" + strings.Repeat("(", 100_000),
		"pipes":      strings.Repeat("a|", 50_000) + "kubectl",
		"eval":       `a='eval "$a"'; eval "$a"; kubectl a`,
		"many calls": strings.Repeat("kubectl a;", 2*maxCommands),
	} {
		if found := inScript(t, source); len(found) == 0 || found[len(found)-1].Problem == "" {
			t.Errorf("%s: no problem among %d commands", name, len(found))
		}
	}
}

func TestNestingKeepsTheCommandAndOnlyWeakensIt(t *testing.T) {
	if flag.Lookup("rapid.seed").Value.String() == "0" {
		_ = flag.Set("rapid.seed", "1")
	}
	quote := func(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }
	strength := []model.Level{model.Required, model.Likely, model.Optional}
	forms := []struct {
		format string
		level  model.Level
	}{
		{"( %s )", model.Required}, {"out=$( %s )", model.Required}, {"{ %s; } | cat", model.Required}, {"until %s; do :; done", model.Required},
		{"sh -c", model.Required}, {"if [ -f x ]; then %s; fi", model.Likely}, {"{ %s; } || true", model.Optional},
	}
	rapid.Check(t, func(t *rapid.T) {
		args := rapid.SliceOfN(rapid.StringMatching(`[a-c "'\\;#*é|-]{0,6}`), 1, 4).Draw(t, "args")
		source, level := "kubectl", 0
		for _, arg := range args {
			source += " " + quote(arg)
		}
		for _, form := range rapid.SliceOfN(rapid.SampledFrom(forms), 0, 5).Draw(t, "forms") {
			if level = max(level, slices.Index(strength, form.level)); form.format == "sh -c" {
				source = "sh -c " + quote(source)
			} else {
				source = fmt.Sprintf(form.format, source)
			}
		}
		if found := inScript(t, source); len(found) != 1 || !slices.Equal(found[0].Args, args) || found[0].Level != strength[level] {
			t.Fatalf("%s gave %+v", source, found)
		}
	})
}

func FuzzScript(f *testing.F) {
	for source := range examples {
		f.Add(source)
	}
	owner, err := manifest.Parse("pod.yaml", []byte(surroundings))
	if err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(t *testing.T, source string) {
		c := container{owner: owner.Objects[1], containerSpec: containerSpec{Command: []scalar{"sh", "-c", scalar(source)}}}
		for _, command := range c.commands() {
			if (command.Problem == "") == (command.Level == "") || command.Location.Line == 0 {
				t.Errorf("neither a command nor a problem, or not located: %+v", command)
			}
		}
	})
}
