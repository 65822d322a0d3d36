package logs

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rbaclint/rbaclint/internal/model"
)

const (
	maxLabel     = 63
	maxSubdomain = 253
	maxName      = 512
	maxGroups    = 256
	maxRoles     = 32
)

// isPlausible reports whether every field could have come from an API server. A log is untrusted text.
func (d *Denial) isPlausible() bool {
	if d.Subject != "" && !isUser(d.Subject) || d.Verb != "*" && !isWord(d.Verb, maxLabel, "-_:") {
		return false
	}
	if d.Path != "" {
		return d.Group == "" && d.Resource == "" && d.Name == "" &&
			(d.Path == "*" || d.Path[0] == '/' && isASCII(d.Path, maxName, "/-._~:@*%+=,$"))
	}
	plural, subresource, hasSubresource := strings.Cut(d.Resource, "/")
	return (plural == "*" || isWord(plural, maxLabel, "-._")) &&
		(!hasSubresource || isASCII(subresource, maxSubdomain, "-._/*")) &&
		(d.Group == "" || d.Group == "*" || isWord(d.Group, maxSubdomain, "-.")) &&
		(d.Name == "" || isName(d.Name)) &&
		(d.Namespace == "" || isDNS(d.Namespace, maxLabel, "-"))
}

// isASCII reports whether s is made of letters, digits and the given punctuation.
func isASCII(s string, limit int, punctuation string) bool {
	for i := range len(s) {
		if c := s[i]; !isLetter(c) && !isDigit(c) && strings.IndexByte(punctuation, c) < 0 {
			return false
		}
	}
	return s != "" && len(s) <= limit
}

// isWord is isASCII with punctuation only inside.
func isWord(s string, limit int, punctuation string) bool {
	return isASCII(s, limit, punctuation) && isASCII(s[:1], 1, "") && isASCII(s[len(s)-1:], 1, "")
}

func isDNS(s string, limit int, punctuation string) bool {
	return isWord(s, limit, punctuation) && s == strings.ToLower(s)
}

// isName accepts the names of objects, users and groups, which identity providers spell in many ways.
func isName(s string) bool {
	for _, r := range s {
		if r >= utf8.RuneSelf && !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) ||
			r < utf8.RuneSelf && !isLetter(byte(r)) && !isDigit(byte(r)) && !strings.ContainsRune(` -._:@/#|+=,~*'\()[]`, r) {
			return false
		}
	}
	return s != "" && len(s) <= maxName && s == strings.TrimSpace(s)
}

func isUser(s string) bool {
	if !strings.HasPrefix(s, "system:serviceaccount") {
		return isName(s) && (!strings.HasPrefix(s, "system:") || !strings.Contains(s, " "))
	}
	namespace, name, ok := model.SplitServiceAccount(s)
	return ok && isDNS(namespace, maxLabel, "-") && isDNS(name, maxSubdomain, "-.")
}

func plausibleGroups(groups []string) []string {
	groups = slices.DeleteFunc(groups, func(group string) bool { return !isName(group) })
	return slices.Clone(groups[:min(len(groups), maxGroups)])
}
