package featuregate

type (
	Feature     string
	FeatureSpec struct{ Default bool }
	Gates       interface {
		Add(map[Feature]FeatureSpec) error
		Enabled(Feature) bool
	}
)

func NewFeatureGate() Gates { return nil }
