package snapshot

import (
	"errors"
	"slices"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"
)

// ruleList stands in for OPA's index of the rules that share a name. It decodes them on first use, and offers all of
// them to every look-up, as OPA does with indexing off: a name has so few that sifting costs more than it saves.
type ruleList struct {
	policy *policy
	rules  []*ast.Rule

	once sync.Once
	all  ast.IndexResult
	err  error
}

// addIndices gives an index to the same nodes as OPA's compiler.
func (p *policy) addIndices(tree *ast.TreeNode) {
	tree.DepthFirst(func(node *ast.TreeNode) (skipChildren bool) {
		if len(node.Values) == 0 {
			return false
		}
		list := &ruleList{policy: p, rules: node.Values}
		node.Index = list
		if !slices.ContainsFunc(node.Values, hasVariableInName) {
			return false
		}
		// a[x] may define what a.b defines, so they are evaluated together.
		list.rules = nil
		node.DepthFirst(func(below *ast.TreeNode) bool {
			list.rules = append(list.rules, below.Values...)
			return false
		})
		return true
	})
}

func hasVariableInName(rule *ast.Rule) bool { return !rule.Head.Ref().IsGround() }

// Complete decodes every rule of a compiler that Decode gave. It does nothing to any other.
func Complete(c *ast.Compiler) (err error) {
	c.RuleTree.DepthFirst(func(node *ast.TreeNode) bool {
		if list, ok := node.Index.(*ruleList); ok {
			list.once.Do(list.load)
			err = errors.Join(err, list.err)
		}
		return false
	})
	return err
}

func (l *ruleList) load() {
	defer recoverAs(&l.err)
	l.policy.define(l.rules)
	l.all = ast.IndexResult{
		Kind:           l.rules[0].Head.RuleKind(),
		EarlyExit:      l.policy.exitsEarly[l.rules[0]],
		OnlyGroundRefs: !slices.ContainsFunc(l.rules, hasVariableInName),
		Else:           map[*ast.Rule][]*ast.Rule{},
	}
	for _, rule := range l.rules {
		if rule.Default {
			l.all.Default = rule
			continue
		}
		l.all.Rules = append(l.all.Rules, rule)
		for other := rule.Else; other != nil; other = other.Else {
			l.all.Else[rule] = append(l.all.Else[rule], other)
		}
	}
}

func (l *ruleList) Build([]*ast.Rule) bool { return false }

func (l *ruleList) Lookup(resolver ast.ValueResolver) (*ast.IndexResult, error) {
	return l.AllRules(resolver)
}

func (l *ruleList) AllRules(ast.ValueResolver) (*ast.IndexResult, error) {
	if l.once.Do(l.load); l.err != nil {
		return nil, l.err
	}
	// OPA gives the result back to its pool, where its slice and its map are used again.
	result := ast.IndexResultPool.Get()
	rules, branches := result.Rules[:0], result.Else
	rules = append(rules, l.all.Rules...)
	if branches == nil {
		branches = map[*ast.Rule][]*ast.Rule{}
	}
	clear(branches)
	for _, rule := range rules {
		if rule.Else != nil {
			branches[rule] = l.all.Else[rule]
		}
	}
	*result = l.all
	result.Rules, result.Else = rules, branches
	return result, nil
}
