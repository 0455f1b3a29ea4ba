package setup

import (
	"errors"

	"hyperplane/learn"

	"github.com/spf13/pflag"
)

// Bind adds a flag for the option, which stores its value in s.
func (s *Setup) Bind(flags *pflag.FlagSet, o Option) *pflag.Flag {
	flags.FuncP(o.Name, o.Short, "", func(value string) (err error) {
		if between := map[string]string{"encode": ";", "ignore": ",", "features": ","}[o.Name]; between != "" && s.Given(o.Key) {
			value = s.Get(o.Key) + between + value
		}
		*s, err = s.With(o.Key, value)
		return err
	})
	flag := flags.Lookup(o.Name)
	if o.IsSwitch() {
		flag.NoOptDefVal = On
	}
	return flag
}

// Parse reads flags as a command line gives them. It does not Check them.
func Parse(args []string) (Setup, error) {
	var s Setup
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.Usage = func() {}
	for _, o := range Options {
		s.Bind(flags, o)
	}
	if err := flags.Parse(args); err != nil {
		return Setup{}, FlagError(err)
	}
	if flags.NArg() > 0 {
		return Setup{}, learn.Fail("setup.not-a-flag", "Text", flags.Arg(0))
	}
	return s, nil
}

// FlagError turns an error of the flag parser into one that the ui can word.
func FlagError(err error) error {
	if ours, found := errors.AsType[*learn.Error](err); found {
		return ours
	}
	if unknown, found := errors.AsType[*pflag.NotExistError](err); found {
		flag := "--" + unknown.GetSpecifiedName()
		if unknown.GetSpecifiedShortnames() != "" {
			flag = flag[1:]
		}
		return learn.Fail("setup.unknown-flag", "Flag", flag)
	}
	if bare, found := errors.AsType[*pflag.ValueRequiredError](err); found {
		return learn.Fail("setup.needs-value", "Flag", "--"+bare.GetFlag().Name)
	}
	if bad, found := errors.AsType[*pflag.InvalidValueError](err); found {
		return learn.Fail("setup.unreadable-value", "Flag", "--"+bad.GetFlag().Name, "Value", bad.GetValue())
	}
	return learn.Wrap(err, "setup.unreadable-flags")
}
