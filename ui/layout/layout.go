// Package layout holds every size at which a screen changes its layout. Widths are in columns, and heights in rows.
package layout

// The whole screen.
const (
	MinScreenWidth         = 60
	MinScreenHeight        = 18
	MinPaddedBodyHeight    = 34 // with a blank row under the header
	MinTabsWidth           = 20
	MaxUnpaddedFooterWidth = 80
	MinLongFormatWidth     = 120 // below it, lists and vectors are abbreviated sooner
)

// Lessons and practice.
const (
	MaxListWidth            = 84
	MinWideLessonWidth      = 111
	MinTallLessonHeight     = 40
	MinSpacedTextWidth      = 45 // with blank rows between blocks
	MinUnbrokenFormulaWidth = 30 // short formulas are not wrapped
	MinSpacedHomeworkHeight = 31
	MinHomeworkTableHeight  = 7
	MaxHomeworkPlotHeight   = 28
)

// The stepper.
const (
	MinSideBySideWidth       = 58 // the plot is beside the arithmetic
	MinLessonSideBySideWidth = 100
	MinTallPanelColumnHeight = 34
	MinSpacedModelHeight     = 30
	MinHeightWithCode        = 42 // the pseudo-code is shown with another panel
	MinStackedPlotHeight     = 8
	MinSpacedStagesHeight    = 13
	MinDetailedStagesHeight  = 12
	MinPanelPlotHeight       = 7
)

// Compare.
const (
	MinLessonPaneWidth      = 26
	MinHeightWithChart      = 20
	MinOneLineModelWidth    = 44 // w and b share a row
	MinOneLineStatusWidth   = 24 // b and the status share a row
	MinHeightWithLastChange = 26
	MinWideOverlayWidth     = 70
)

// Plots.
const (
	MinTwoPlotsHeight        = 30 // the data is above weight space
	MinTwoPlotsWidth         = 70 // the data is beside weight space
	MinHeightWithNumberLine  = 20
	MinHeightWithDataStrip   = 21
	MinHeightWithLegend      = 13
	MinAnnotatedPlotWidth    = 60
	MinAnnotatedPlotHeight   = 20
	MinOverlappingLabelWidth = 28 // below it, a point's name is drawn only on free cells
	MinOneLineLegendWidth    = 100
)
