package model

// Rule is a rule's METADATA.
type Rule struct {
	Name        string   `json:"name"`
	Group       string   `json:"group"`
	Title       string   `json:"title"`
	Description string   `json:"description"`
	Severity    Severity `json:"severity"`
	// Broken and Fixed are example manifests: the rule fires on the first and is quiet on the second.
	Broken string `json:"broken"`
	Fixed  string `json:"fixed"`
	// SingleObject rules need nothing but the object that they judge.
	SingleObject bool `json:"singleObject"`
	// CLIOnly and NotInGatekeeper give the reason why a host cannot run the rule; empty where it can.
	CLIOnly         string `json:"cliOnly,omitempty"`
	NotInGatekeeper string `json:"notInGatekeeper,omitempty"`
	// OrderDependent rules fire while a referenced object has yet to arrive, so they must never deny at admission.
	OrderDependent bool `json:"orderDependent"`
}

// RuleNames lists the rules' names, in their order.
func RuleNames(rules []Rule) []string {
	names := make([]string, len(rules))
	for i, rule := range rules {
		names[i] = rule.Name
	}
	return names
}
