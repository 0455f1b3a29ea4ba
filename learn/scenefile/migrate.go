package scenefile

import "hyperplane/learn/setup"

// ParseSetup parses s.Run or an element of s.Panes. In version 1, gradient descent had the textbook's defaults.
func (s Saved) ParseSetup(args []string) (setup.Setup, error) {
	flags, err := setup.Parse(args)
	if s.isVersion1 {
		flags = flags.WithTextbookDefaults()
	}
	return flags, err
}

// MigrateRuns gives the started runs of a version 1 scene explicit flags, so that they are saved as the current version.
func (s Saved) MigrateRuns(runs []*setup.Run) {
	for k := 0; k < len(runs) && s.isVersion1; k++ {
		runs[k].Setup = runs[k].Setup.Pin()
	}
}
