package theme

import (
	"io"
	"os"

	"github.com/charmbracelet/colorprofile"
)

// Profile returns the colours that a stream takes. Any value of NO_COLOR counts.
func Profile(out io.Writer) colorprofile.Profile {
	profile := colorprofile.Detect(out, os.Environ())
	if os.Getenv("NO_COLOR") != "" {
		return min(profile, colorprofile.ASCII)
	}
	// tmux reduces colours by itself where it must, so the user's word can be taken.
	if profile == colorprofile.ANSI256 && os.Getenv("COLORTERM") == "truecolor" {
		return colorprofile.TrueColor
	}
	return profile
}

// File returns the theme of text that is saved.
func File() *Theme { return New(nil, colorprofile.NoTTY, Unicode) }
