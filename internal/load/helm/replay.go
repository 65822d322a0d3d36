package helm

import (
	"fmt"
	"reflect"
	"text/template"
)

// replay makes random template functions repeat their results in every render of a chart. Then two variants differ
// only where their values do, and an RSA key is generated once and not for each flip.
type replay struct {
	results memo[replayedCall, []reflect.Value]
}

type replayedCall struct {
	call       string
	occurrence int
}

// functions returns the functions for one render.
func (r *replay) functions() template.FuncMap {
	originals, functions, occurrences := sprigFunctions(), template.FuncMap{}, map[string]int{}
	for _, name := range []string{
		"randAlphaNum", "randAlpha", "randAscii", "randNumeric", "randBytes", "randInt", "shuffle", "uuidv4", "now",
		"genPrivateKey", "genCA", "genCAWithKey", "genSelfSignedCert", "genSelfSignedCertWithKey", "genSignedCert",
		"genSignedCertWithKey", "encryptAES", "htpasswd", "bcrypt",
	} {
		original := reflect.ValueOf(originals[name])
		functions[name] = reflect.MakeFunc(original.Type(), func(args []reflect.Value) []reflect.Value {
			call := name
			for _, arg := range args {
				call += fmt.Sprintf(" %#v", arg)
			}
			occurrences[call]++
			return r.results.get(replayedCall{call, occurrences[call]}, func() []reflect.Value { return original.Call(args) })
		}).Interface()
	}
	return functions
}
