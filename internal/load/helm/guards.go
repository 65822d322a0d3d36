package helm

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"strings"
	"sync"
	"text/template"

	"github.com/Masterminds/sprig/v3"

	"github.com/rbaclint/rbaclint/internal/load/boundary"
)

// maxValueSize is the most that one call of a template function may make. The limit on memory is only sampled, which
// is too slow for a function that asks for gigabytes at once.
const maxValueSize = 64 << 20

var errValueSize = fmt.Errorf("it was %w of %d MiB for one value", boundary.ErrLimit, maxValueSize>>20)

// guard checks the calls of one rendering.
type guard struct {
	ctx context.Context
	// cause is the first refusal. Helm turns errors into text.
	cause error
}

// allow refuses a result of count pieces of that size, and any call once the rendering has been stopped. It panics,
// which a template turns into an error, so that the functions can keep their signatures.
func (g *guard) allow(count, size int) {
	err := context.Cause(g.ctx)
	if float64(count)*float64(size) > maxValueSize {
		err = errValueSize
	}
	if err != nil {
		g.cause = cmp.Or(g.cause, err)
		panic(err)
	}
}

func (g *guard) allowAll(values []any) {
	size := 0
	for _, value := range values {
		if text, isText := value.(string); isText {
			size += len(text)
		}
	}
	g.allow(1, size)
}

// sprigFunctions are the same for every rendering.
var sprigFunctions = sync.OnceValue(sprig.TxtFuncMap)

// wrap puts a check before each function whose result can be far larger than its arguments, or is the usual way to
// double a string. It uses those in functions where there are any, and else Sprig's.
func (g *guard) wrap(functions template.FuncMap) {
	original := func(name string) any {
		if own, ok := functions[name]; ok {
			return own
		}
		return sprigFunctions()[name]
	}
	const itemSize = 8
	for _, name := range []string{"randAlphaNum", "randAlpha", "randAscii", "randNumeric"} {
		f := original(name).(func(int) string)
		functions[name] = func(count int) string { g.allow(count, itemSize); return f(count) }
	}
	for _, name := range []string{"indent", "nindent"} {
		f := original(name).(func(int, string) string)
		functions[name] = func(spaces int, text string) string {
			g.allow(spaces, 1+strings.Count(text, "\n"))
			return f(spaces, text)
		}
	}
	for name, f := range map[string]func(...any) string{
		"cat": original("cat").(func(...any) string), "print": fmt.Sprint, "println": fmt.Sprintln,
	} {
		functions[name] = func(values ...any) string { g.allowAll(values); return f(values...) }
	}
	randBytes, until := original("randBytes").(func(int) (string, error)), original("until").(func(int) []int)
	untilStep, seq := original("untilStep").(func(int, int, int) []int), original("seq").(func(...int) string)
	join := original("join").(func(string, any) string)
	maps.Copy(functions, template.FuncMap{
		"randBytes": func(count int) (string, error) { g.allow(count, 1); return randBytes(count) },
		"repeat":    func(count int, text string) string { g.allow(count, len(text)); return strings.Repeat(text, count) },
		"until":     func(count int) []int { g.allow(max(count, -count), itemSize); return until(count) },
		"untilStep": func(start, stop, step int) []int {
			g.allow(steps(start, stop, step), itemSize)
			return untilStep(start, stop, step)
		},
		"seq": func(bounds ...int) string {
			switch len(bounds) {
			case 1:
				g.allow(steps(1, bounds[0], 1), itemSize)
			case 2:
				g.allow(steps(bounds[0], bounds[1], 1), itemSize)
			case 3:
				g.allow(steps(bounds[0], bounds[2], bounds[1]), itemSize)
			}
			return seq(bounds...)
		},
		"printf": func(format string, values ...any) string {
			g.allowAll(append(slices.Clip(values), format))
			return fmt.Sprintf(format, values...)
		},
		"replace": func(old, replacement, text string) string {
			g.allow(strings.Count(text, old), len(replacement))
			return strings.ReplaceAll(text, old, replacement)
		},
		"join": func(separator string, list any) string {
			if items := reflect.ValueOf(list); items.Kind() == reflect.Slice {
				g.allow(items.Len(), len(separator))
			}
			if values, ok := list.([]any); ok {
				g.allowAll(values)
			}
			return join(separator, list)
		},
	})
}

// steps is about the length of a range, and at most maxValueSize.
func steps(start, stop, step int) int {
	if step == 0 {
		return 0
	}
	return int(min(math.Abs((float64(stop)-float64(start))/float64(step)), maxValueSize))
}
