package manifest

import (
	"flag"
	"log"
	"os"
	"testing"

	"github.com/open-policy-agent/opa/v1/ast"
)

// TestMain fixes the properties' seed. The -rapid flags on the command line still win.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "3000", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			log.Fatal(err)
		}
	}
	os.Exit(m.Run())
}

func walkValue(value ast.Value, path Path, visit func(Path)) {
	visit(path)
	switch collection := value.(type) {
	case ast.Object:
		collection.Foreach(func(key, item *ast.Term) { walkValue(item.Value, path.Key(string(key.Value.(ast.String))), visit) })
	case *ast.Array:
		for i := range collection.Len() {
			walkValue(collection.Elem(i).Value, path.Index(i), visit)
		}
	}
}
