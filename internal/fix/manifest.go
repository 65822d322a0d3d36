package fix

import (
	"bufio"
	"cmp"
	"crypto/sha256"
	"fmt"
	"io"
	"regexp"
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

// WriteGrants writes the remarks as comments, and then a role and a binding for each grant. Comments are kept to one
// line and values are quoted, so no text from a log can add to the YAML's structure.
func WriteGrants(w io.Writer, remarks []string, grants []Grant) error {
	out := bufio.NewWriter(w)
	for _, remark := range remarks {
		comment(out, "", remark)
	}
	for _, grant := range grants {
		kind, metadata := "ClusterRole", "metadata:\n  name: "+scalar(grant.name())+"\n"
		if grant.Namespace != "" {
			kind, metadata = "Role", metadata+"  namespace: "+scalar(grant.Namespace)+"\n"
		}
		fmt.Fprintf(out, "---\napiVersion: %s/v1\nkind: %s\n%srules:\n", rbacGroup, kind, metadata)
		for _, rule := range grant.Rules {
			writeRule(out, rule, grant.Namespace == "")
		}
		fmt.Fprintf(out, "---\napiVersion: %s/v1\nkind: %sBinding\n%s", rbacGroup, kind, metadata)
		fmt.Fprintf(out, "roleRef:\n  apiGroup: %s\n  kind: %s\n  name: %s\nsubjects:\n", rbacGroup, kind, scalar(grant.name()))
		if namespace, name, ok := model.SplitServiceAccount(grant.Subject); ok {
			fmt.Fprintf(out, "  - kind: ServiceAccount\n    name: %s\n    namespace: %s\n", scalar(name), scalar(namespace))
		} else {
			if grant.Subject == "system:anonymous" {
				comment(out, "  ", "ESCALATION RISK: this is anyone who can reach the API server")
			}
			fmt.Fprintf(out, "  - apiGroup: %s\n    kind: User\n    name: %s\n", rbacGroup, scalar(grant.Subject))
		}
	}
	return out.Flush()
}

func writeRule(out io.Writer, rule GrantRule, clusterWide bool) {
	for _, evidence := range rule.Evidence[:min(len(rule.Evidence), maxEvidence)] {
		comment(out, "  ", evidence)
	}
	if more := len(rule.Evidence) - maxEvidence; more > 0 {
		comment(out, "  ", fmt.Sprintf("and %d more", more))
	}
	for _, danger := range dangers(rule.PolicyRule, clusterWide) {
		comment(out, "  ", "ESCALATION RISK: "+danger)
	}
	for i, field := range fields(rule.PolicyRule) {
		fmt.Fprintln(out, map[bool]string{true: "  -", false: "   "}[i == 0], field)
	}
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
	who = strings.Trim(regexp.MustCompile(`[^a-z0-9]+`).ReplaceAllString(strings.ToLower(who), "-"), "-")
	digest := sha256.New()
	fmt.Fprintln(digest, g.Subject)
	for _, rule := range g.Rules {
		fmt.Fprintln(digest, fields(rule.PolicyRule))
	}
	return fmt.Sprintf("%.48s-fix-%x", cmp.Or(who, "user"), digest.Sum(nil)[:4])
}
