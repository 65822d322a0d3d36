package fix

import (
	"bufio"
	"cmp"
	"crypto/sha256"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/rbaclint/rbaclint/internal/model"
	"github.com/rbaclint/rbaclint/internal/report"
)

const (
	rbacGroup   = "rbac.authorization.k8s.io"
	maxEvidence = 5
)

// Write writes the remarks as comments, and then a role and a binding for each grant. Comments are kept to one line
// and values are quoted, so no text from a log can add to the YAML's structure.
func (p Proposal) Write(w io.Writer) error {
	out := bufio.NewWriter(w)
	for _, remark := range p.Remarks {
		comment(out, "", remark)
	}
	for _, grant := range p.Grants {
		grant.write(out, true)
	}
	return out.Flush()
}

// write leaves out the namespaces where withNamespace is false, so that the objects go where the others do.
func (g Grant) write(out io.Writer, withNamespace bool) {
	kind, metadata := "ClusterRole", "metadata:\n  name: "+scalar(g.name())+"\n"
	if g.Namespace != "" {
		kind = "Role"
	}
	if g.Namespace != "" && withNamespace {
		metadata += "  namespace: " + scalar(g.Namespace) + "\n"
	}
	fmt.Fprintf(out, "---\napiVersion: %s/v1\nkind: %s\n%srules:\n", rbacGroup, kind, metadata)
	for _, rule := range g.Rules {
		rule.write(out)
	}
	fmt.Fprintf(out, "---\napiVersion: %s/v1\nkind: %sBinding\n%s", rbacGroup, kind, metadata)
	fmt.Fprintf(out, "roleRef:\n  apiGroup: %s\n  kind: %s\n  name: %s\nsubjects:\n", rbacGroup, kind, scalar(g.name()))
	namespace, name, isAccount := model.SplitServiceAccount(g.Subject)
	if !isAccount {
		fmt.Fprintf(out, "  - apiGroup: %s\n    kind: User\n    name: %s\n", rbacGroup, scalar(g.Subject))
		return
	}
	fmt.Fprintf(out, "  - kind: ServiceAccount\n    name: %s\n", scalar(name))
	if withNamespace {
		fmt.Fprintf(out, "    namespace: %s\n", scalar(namespace))
	}
}

func (r GrantRule) write(out io.Writer) {
	var evidence []string
	for _, need := range r.Needs {
		evidence = append(evidence, need.Evidence)
	}
	evidence = sortedSet(evidence)
	for _, line := range evidence[:min(len(evidence), maxEvidence)] {
		comment(out, "  ", line)
	}
	if more := len(evidence) - maxEvidence; more > 0 {
		comment(out, "  ", fmt.Sprintf("and %d more", more))
	}
	for _, risk := range r.risks() {
		comment(out, "  ", riskMark+": "+risk)
	}
	lead := "  -"
	for _, field := range fields(r.PolicyRule) {
		fmt.Fprintln(out, lead, field)
		lead = "   "
	}
}

func (r GrantRule) risks() (risks []string) {
	for _, need := range r.Needs {
		risks = append(risks, need.Risks...)
	}
	return sortedSet(risks)
}

// fields spells each of a rule's non-empty lists as "key: [a, b]".
func fields(rule model.PolicyRule) []string {
	var lines []string
	add := func(key string, values []string) {
		spelt := make([]string, len(values))
		for i, value := range values {
			spelt[i] = scalar(value)
		}
		if len(values) > 0 {
			lines = append(lines, key+": ["+strings.Join(spelt, ", ")+"]")
		}
	}
	add("apiGroups", rule.APIGroups)
	add("resources", rule.Resources)
	add("resourceNames", rule.ResourceNames)
	add("nonResourceURLs", rule.NonResourceURLs)
	add("verbs", rule.Verbs)
	return lines
}

func comment(out io.Writer, indent, text string) {
	fmt.Fprintf(out, "%s# %s\n", indent, report.Visible(text))
}

// scalar leaves a value bare only where no YAML version could read it as anything but that string.
func scalar(value string) string {
	bare := value != "" && value[0] >= 'a' && value[0] <= 'z' &&
		strings.Trim(value, "abcdefghijklmnopqrstuvwxyz0123456789-./") == "" &&
		!slices.Contains([]string{"y", "n", "yes", "no", "on", "off", "true", "false", "null"}, value)
	if bare {
		return value
	}
	return strconv.QuoteToASCII(strings.ToValidUTF8(value, "\uFFFD"))
}

// name ends in a digest of the grant, so that applying a later fix never replaces an earlier one.
func (g Grant) name() string {
	who := g.Subject
	if _, name, ok := model.SplitServiceAccount(who); ok {
		who = name
	}
	who = strings.Join(strings.FieldsFunc(strings.ToLower(who), func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < '0' || r > '9')
	}), "-")
	digest := sha256.New()
	fmt.Fprintln(digest, g.Subject)
	for _, rule := range g.Rules {
		fmt.Fprintln(digest, fields(rule.PolicyRule))
	}
	return fmt.Sprintf("%.48s-fix-%x", cmp.Or(who, "user"), digest.Sum(nil)[:4])
}
