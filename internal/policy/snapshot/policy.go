package snapshot

import (
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"
)

// policy is what a snapshot holds.
type policy struct {
	modules map[string]*ast.Module
	// indexed has the same modules with only the rules in which the compiler indexed a comprehension.
	indexed    map[string]*ast.Module
	needsTypes bool
	exitsEarly map[*ast.Rule]bool

	// mutex guards the decoder, and the definitions that it has yet to read.
	mutex   sync.Mutex
	decoder *decoder
	unread  map[*ast.Rule][]byte
}

func readPolicy(payload []byte) *policy {
	d := &decoder{data: payload, size: len(payload), last: &ast.Location{}}
	d.strings = make([]text, d.length())
	for i := range d.strings {
		d.strings[i].plain = string(d.bytes())
	}
	p := &policy{
		modules: map[string]*ast.Module{}, indexed: map[string]*ast.Module{}, needsTypes: d.flag(),
		exitsEarly: map[*ast.Rule]bool{}, decoder: d, unread: map[*ast.Rule][]byte{},
	}
	for range d.length() {
		p.readModule(d.text().plain)
	}
	if len(d.data) > 0 {
		panic("bytes after the last module")
	}
	// The compiler reads these.
	for name, module := range p.indexed {
		if p.define(module.Rules); p.needsTypes {
			p.define(p.modules[name].Rules)
		}
	}
	return p
}

func (p *policy) readModule(name string) {
	d, module := p.decoder, &ast.Module{}
	module.SetRegoVersionSpan(ast.RegoVersionSpanOf(ast.RegoVersion(d.number())))
	module.Package = &ast.Package{Location: d.location(), Path: d.terms()}
	module.Rules = make([]*ast.Rule, d.length())
	indexed := &ast.Module{Package: module.Package}
	for i := range module.Rules {
		rule := d.signature(module)
		module.Rules[i], p.unread[rule] = rule, d.bytes()
		if d.flag() {
			p.exitsEarly[rule] = true
		}
		if d.flag() {
			indexed.Rules = append(indexed.Rules, rule)
		}
	}
	p.modules[name], p.indexed[name] = module, indexed
}

// define decodes those of the rules that have only their signature.
func (p *policy) define(rules []*ast.Rule) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	for _, rule := range rules {
		if definition, unread := p.unread[rule]; unread {
			p.decoder.data, p.decoder.last = definition, &ast.Location{}
			p.decoder.definition(rule)
			delete(p.unread, rule)
		}
	}
}
