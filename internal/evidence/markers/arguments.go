package markers

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"text/scanner"
)

// argumentParser reads `key=value,key=value`. It splits text into Go tokens as controller-gen does, which decides
// the odd cases: a comment after the last value is part of it, and a quoted "a;b" is one value.
type argumentParser struct {
	tokens scanner.Scanner
	text   string
	token  rune
	err    error
}

func parseArguments(text string) (Marker, error) {
	p := &argumentParser{text: text}
	p.tokens.Init(strings.NewReader(text))
	p.tokens.Mode = scanner.ScanIdents | scanner.ScanStrings | scanner.ScanRawStrings
	p.tokens.Error = func(_ *scanner.Scanner, message string) { p.fail(errors.New(message)) }

	var m Marker
	lists := map[string]*[]string{
		"groups": &m.Groups, "resources": &m.Resources, "resourceNames": &m.ResourceNames, "verbs": &m.Verbs, "urls": &m.URLs,
	}
	scalars := map[string]*string{"namespace": &m.Namespace, "roleName": &m.RoleName}
	hasVerbs := false
	for p.advance(); text != "" && p.err == nil; p.expect(',', `","`) {
		key := p.tokens.TokenText()
		p.expect(scanner.Ident, "an argument's name")
		p.expect('=', fmt.Sprintf(`"=" after %q (a list is written a;b or {a,b})`, key))
		switch {
		case lists[key] != nil:
			*lists[key] = p.list()
		case scalars[key] != nil:
			*scalars[key] = p.value()
		default:
			p.fail(fmt.Errorf("unknown argument %q: use groups, resources, resourceNames, verbs, urls, namespace or roleName", key))
		}
		hasVerbs = hasVerbs || key == "verbs"
		if p.token == scanner.EOF {
			break
		}
	}
	if !hasVerbs {
		p.fail(errors.New(`missing argument "verbs"`))
	}
	for i, group := range m.Groups {
		if group == "core" {
			m.Groups[i] = ""
		}
	}
	return m, p.err
}

func (p *argumentParser) fail(err error) {
	if p.err == nil {
		p.err = err
	}
}

func (p *argumentParser) advance() { p.token = p.tokens.Scan() }

func (p *argumentParser) accept(token rune) bool {
	found := p.token == token
	if found {
		p.advance()
	}
	return found
}

func (p *argumentParser) expect(token rune, what string) {
	switch {
	case p.accept(token):
	case p.token == scanner.EOF:
		p.fail(fmt.Errorf("expected %s at the end", what))
	default:
		p.fail(fmt.Errorf("expected %s, found %q", what, p.tokens.TokenText()))
	}
}

func (p *argumentParser) atEndOfList() bool {
	return p.token == ',' || p.token == '}' || p.token == scanner.EOF
}

func (p *argumentParser) list() (values []string) {
	separator := ';'
	if p.accept('{') {
		separator = ','
		defer p.expect('}', `"," or "}"`)
	}
	for !p.atEndOfList() {
		if values = append(values, p.value()); !p.accept(separator) {
			break
		}
	}
	return values
}

func (p *argumentParser) value() string {
	if p.token == scanner.String || p.token == scanner.RawString {
		value, err := strconv.Unquote(p.tokens.TokenText())
		if err != nil {
			p.fail(fmt.Errorf("bad string %q", p.tokens.TokenText()))
		}
		p.advance()
		return value
	}
	// The first token belongs to the value, even if it is a separator.
	start, end := p.tokens.Offset, p.tokens.Offset
	for ; p.token != scanner.EOF && (end == start || !p.atEndOfList() && p.token != ';'); p.advance() {
		end = p.tokens.Offset + len(p.tokens.TokenText())
	}
	return p.text[start:end]
}
