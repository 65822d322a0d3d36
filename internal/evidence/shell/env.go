package shell

import "strings"

type envVar struct {
	Name      string
	Value     scalar
	ValueFrom *struct {
		FieldRef        struct{ FieldPath string }
		ConfigMapKeyRef struct{ Name, Key string }
	}
}

type envSource struct {
	Prefix       string
	ConfigMapRef struct{ Name string }
}

// environment is what the manifests set. It is open where envFrom may set more.
type environment struct {
	values map[string]string
	open   bool
}

func (c container) readEnv(configMaps configMaps) environment {
	env := environment{values: map[string]string{}}
	for _, source := range c.EnvFrom {
		object, data := configMaps.find(c.owner, source.ConfigMapRef.Name)
		env.open = env.open || object == nil
		for key, value := range data {
			env.values[source.Prefix+key] = string(value)
		}
	}
	for _, entry := range c.Env {
		value := placeholder(entry.Name)
		switch from := entry.ValueFrom; {
		case from == nil:
			value = env.expand(string(entry.Value))
		case from.FieldRef.FieldPath == "metadata.namespace":
			value = OwnNamespace
		case from.ConfigMapKeyRef.Name != "":
			_, data := configMaps.find(c.owner, from.ConfigMapKeyRef.Name)
			if known, ok := data[from.ConfigMapKeyRef.Key]; ok {
				value = string(known)
			}
		}
		env.values[entry.Name] = value
	}
	return env
}

// expand fills in $(NAME) as the kubelet does: $$ is one $, and an unknown name stays.
func (e environment) expand(input string) string {
	var out strings.Builder
	for {
		before, rest, found := strings.Cut(input, "$")
		out.WriteString(before)
		if !found {
			return out.String()
		}
		input = strings.TrimPrefix(rest, "$")
		name, _, closed := strings.Cut(rest[:min(len(rest), maxName)], ")")
		name, opened := strings.CutPrefix(name, "(")
		if value, known := e.values[name]; opened && closed && known && out.Len()+len(value) <= maxScript {
			out.WriteString(value)
			input = rest[len("()")+len(name):]
		} else {
			out.WriteByte('$')
		}
	}
}

// placeholder stands for a value that only run time gives. A nested shell reads it as the same variable.
func placeholder(name string) string {
	return "${" + name + "}"
}
