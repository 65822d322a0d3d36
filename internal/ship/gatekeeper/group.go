package gatekeeper

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rbaclint/rbaclint/internal/model"
)

// A group of rules becomes one template.
type group struct {
	name  string
	rules []string
}

// groupsOf expects rules in the order of their groups.
func groupsOf(rules []model.Rule) ([]group, error) {
	var groups []group
	for _, rule := range rules {
		if !Runs(rule) {
			continue
		}
		if len(groups) == 0 || groups[len(groups)-1].name != rule.Group {
			g := group{name: rule.Group}
			taken := slices.ContainsFunc(groups, func(other group) bool { return strings.EqualFold(other.kind(), g.kind()) })
			if taken || len(g.words()) == 0 || len(g.kind()+"List") > maxKindLength {
				return nil, fmt.Errorf("the rule group %q cannot give its name to a Kubernetes kind (%s); rename it", g.name, g.kind())
			}
			groups = append(groups, g)
		}
		last := &groups[len(groups)-1]
		last.rules = append(last.rules, rule.Name)
	}
	return groups, nil
}

const maxKindLength = 63

func (g group) words() []string {
	return strings.FieldsFunc(strings.ToLower(g.name), func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < '0' || r > '9')
	})
}

func (g group) slug() string {
	return strings.Join(g.words(), "-")
}

func (g group) kind() string {
	words := g.words()
	for i, word := range words {
		words[i] = strings.ToUpper(word[:1]) + word[1:]
	}
	return "Rbaclint" + strings.Join(words, "")
}
