package explain_test

import (
	"context"
	"slices"
	"testing"

	"hyperplane/learn"
	"hyperplane/learn/setup"
)

func TestEveryLearnerIsExplainedAsRegistered(t *testing.T) {
	for _, l := range setup.Learners {
		flags := "--max-steps 9 -a " + l.Name
		if l.Descends() {
			flags += " --loss hinge --l2 0.1"
		}
		analysis, most := analysisOf(plane("3,3 4,3 1,2", "1,1 0,2 3,2"), flags), 0
		analysis.Proof = analysis.Prove(context.Background())
		for snapshot := range analysis.Snapshots(context.Background(), learn.End) {
			most = max(most, snapshot.StageCount())
			if len(english.Stages(snapshot)) != snapshot.StageCount() {
				t.Errorf("%s, step %d: %d stages, but code for %d", l.Name, snapshot.Progress.Step, len(english.Stages(snapshot)), snapshot.StageCount())
			}
			if !slices.Contains(snapshot.Analysis.Panels(), snapshot.FirstPanel()) || (english.Ending(snapshot) != nil) != snapshot.Last {
				t.Errorf("%s, step %d: opens on %s and ends with %q", l.Name, snapshot.Progress.Step, snapshot.FirstPanel(), english.Ending(snapshot))
			}
			for _, id := range snapshot.Analysis.Panels() {
				if p := english.Panels().Panel(id, snapshot, 0); p.Lines == nil && p.Table == nil && p.Pictures == nil {
					t.Errorf("%s, step %d: the %s panel is empty", l.Name, snapshot.Progress.Step, id)
				}
			}
		}
		if most != l.Stages {
			t.Errorf("%s has %d stages, and registers %d", l.Name, most, l.Stages)
		}
	}
}
