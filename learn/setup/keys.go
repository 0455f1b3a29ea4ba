package setup

// A Key names an option. It is no string, so that a misspelt one does not compile.
type Key struct{ Name string }

// The keys of Options.
var (
	Algorithm   = Key{"algorithm"}
	Seed        = Key{"seed"}
	MaxSteps    = Key{"max-steps"}
	Picks       = Key{"picks"}
	Loss        = Key{"loss"}
	L2          = Key{"l2"}
	Decay       = Key{"decay"}
	Epochs      = Key{"epochs"}
	Steps       = Key{"steps"}
	Average     = Key{"average"}
	Rate        = Key{"rate"}
	Batch       = Key{"batch"}
	BatchOf     = Key{"batch-of"}
	Order       = Key{"order"}
	Mistake     = Key{"mistake"}
	Combine     = Key{"combine"}
	W0          = Key{"w0"}
	B0          = Key{"b0"}
	Start       = Key{"start"}
	NoBias      = Key{"no-bias"}
	Cost        = Key{"cost"}
	Tol         = Key{"tol"}
	Pairs       = Key{"pairs"}
	Kernel      = Key{"kernel"}
	Gamma       = Key{"gamma"}
	Degree      = Key{"degree"}
	Coef0       = Key{"coef0"}
	Label       = Key{"label"}
	Features    = Key{"features"}
	Ignore      = Key{"ignore"}
	Positive    = Key{"positive"}
	Classes     = Key{"classes"}
	Encode      = Key{"encode"}
	SkipMissing = Key{"skip-missing"}
	Decimal     = Key{"decimal"}
	Standardize = Key{"standardize"}
	Encoding    = Key{"encoding"}
	Sheet       = Key{"sheet"}
	N           = Key{"n"}
	Noise       = Key{"noise"}
	DataSeed    = Key{"data-seed"}
)
