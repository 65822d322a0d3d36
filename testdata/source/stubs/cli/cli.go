package cli

type (
	Context struct{}
	Flag    any
	App     struct {
		Flags    []Flag
		Commands []Command
		Action   any
	}
	Command struct {
		Name   string
		Flags  []Flag
		Action any
	}
	StringFlag struct {
		Name, EnvVar, Value string
		Destination         *string
	}
	BoolFlag struct {
		Name        string
		Destination *bool
	}
)

func NewApp() *App                         { return nil }
func (*App) Run(arguments []string) error  { return nil }
func (*Context) String(name string) string { return "" }
