package log

type Event struct{}

func Info() *Event  { return nil }
func Fatal() *Event { return nil }

func (*Event) Msg(string) {}
