// Hyperplane steps through the perceptron and SMO in a terminal, one keypress at a time.
package main

import (
	"os"

	"hyperplane/ui/cli"
)

func main() { os.Exit(cli.Main()) }
