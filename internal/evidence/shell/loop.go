package shell

import (
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

func (w *walker) whileClause(c *syntax.WhileClause, f frame) {
	condition := f
	// A refusal that keeps the loop going is retried for ever. One that ends it is lived with.
	condition.tolerated = f.tolerated || c.Until == trueOnFailure(c.Cond)
	answer := w.statements(c.Cond, condition).status
	enters, skips := succeeds, fails
	if c.Until {
		enters, skips = fails, succeeds
	}
	if answer != skips {
		w.loop(c.Do, answer == enters, f)
	}
}

// loop follows one round of a body that runs an unknown number of times.
func (w *walker) loop(body []*syntax.Stmt, atLeastOnce bool, f frame) {
	w.catch(leaveLoop, func() {
		w.maybe(f, func(round frame) {
			round.conditional = f.conditional || !atLeastOnce
			w.statements(body, round)
		})
	})
}

func (w *walker) forClause(c *syntax.ForClause, f frame) {
	iteration, ok := c.Loop.(*syntax.WordIter)
	if !ok {
		w.loop(c.Do, false, f)
		return
	}
	var items []string
	if !iteration.InPos.IsValid() {
		items = f.params.values
	}
	for _, item := range iteration.Items {
		items = append(items, w.fields(item, f)...)
	}
	for _, item := range items {
		if w.taken != noJump || !w.spend(stepCost, f) {
			return
		}
		if strings.ContainsAny(strings.ReplaceAll(item, OwnNamespace, ""), "$*{") {
			w.setAtRunTime(iteration.Name.Value)
			w.loop(c.Do, false, f)
			continue
		}
		w.set(iteration.Name.Value, variable{values: []string{item}})
		w.catch(leaveLoop, func() {
			w.statements(c.Do, f)
			// The later items are reached only if this round does not break.
			f.conditional = f.conditional || w.taken == leaveLoop || w.uncertain == leaveLoop
		})
	}
}
