package kingpin

type FlagClause struct{}

func Flag(name, help string) *FlagClause                   { return nil }
func (f *FlagClause) Default(values ...string) *FlagClause { return f }
func (f *FlagClause) Envar(name string) *FlagClause        { return f }
func (f *FlagClause) String() *string                      { return nil }
func (f *FlagClause) BoolVar(target *bool)                 {}
