package panel

// A Layer is a part of the plot that can be hidden, as scenes and lessons spell it.
type Layer string

// The layers.
const (
	Line       Layer = "line"
	Sides      Layer = "sides"
	Arrow      Layer = "arrow"
	LineBefore Layer = "before"
	Mistakes   Layer = "mistakes"
	Picks      Layer = "picks"
	Margins    Layer = "margins"
	Slack      Layer = "slack"
	Support    Layer = "support"
	Names      Layer = "names"
)

// Layers lists them all.
var Layers = []Layer{Line, Sides, Arrow, LineBefore, Mistakes, Picks, Names, Margins, Slack, Support}

// OnlyForSVM reports whether no other learner has the layer.
func (l Layer) OnlyForSVM() bool { return l == Margins || l == Slack || l == Support }
