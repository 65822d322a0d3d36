package shell

import (
	"encoding/json"
	"maps"
	"regexp"
	"sync"
)

type param struct {
	Name           string
	Value, Default paramValue
}

// paramValue is one string, or the items of an array. It is nil for an object, or where nothing is known.
type paramValue []string

func (v *paramValue) UnmarshalJSON(data []byte) error {
	var items []scalar
	switch data[0] {
	case '{', 'n':
		return nil
	case '[':
		_ = json.Unmarshal(data, &items)
	default:
		items = make([]scalar, 1)
		_ = json.Unmarshal(data, &items[0])
	}
	*v = paramValue{}
	for _, item := range items {
		*v = append(*v, string(item))
	}
	return nil
}

// params are a Tekton run's parameters. A reference to an unknown one stays as it is written, and so reads as a
// command substitution: a value that only run time gives.
type params map[string]paramValue

// with adds values, which may refer to the outer parameters.
func (p params) with(given []param, outer params) params {
	result := maps.Clone(p)
	for _, one := range given {
		result[one.Name] = nil
		if one.Value != nil {
			result[one.Name] = paramValue{}
		}
		for _, item := range one.Value {
			result[one.Name] = append(result[one.Name], outer.expandWord(item)...)
		}
	}
	return result
}

func (p params) withUnknown(given []param) params {
	result := maps.Clone(p)
	for _, one := range given {
		result[one.Name] = nil
	}
	return result
}

func (p params) withDefaults(declared []param) params {
	result := maps.Clone(p)
	for _, one := range declared {
		if _, given := result[one.Name]; !given {
			result[one.Name] = one.Default
		}
	}
	return result
}

var reference = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\$\((?:(?:inputs\.)?params(?:\.([\w-]+)|\[["']([\w.-]+)["']\])(?:\[\*\])?|context\.(?:task|pipeline)Run\.namespace)\)`)
})

func (p params) value(written string) paramValue {
	match := reference().FindStringSubmatch(written)
	if name := match[1] + match[2]; name != "" {
		return p[name]
	}
	return paramValue{OwnNamespace}
}

func (p params) expand(written string) string {
	room := maxScript
	return reference().ReplaceAllStringFunc(written, func(found string) string {
		value := p.value(found)
		if len(value) != 1 || len(value[0]) > room {
			return found
		}
		room -= len(value[0])
		return value[0]
	})
}

// expandWord gives all the items of an array where a reference to it is the whole word.
func (p params) expandWord(written string) []string {
	if written != "" && reference().FindString(written) == written {
		if value := p.value(written); value != nil {
			return value
		}
	}
	return []string{p.expand(written)}
}
