package scenefile

import (
	"strings"

	"hyperplane/learn"

	"go.yaml.in/yaml/v4"
)

// checkStructure refuses YAML whose structure would cost far more memory or time than its points do.
// The points are one scalar, so a scene has only a node for each name and a few for each column.
func checkStructure(text string) error {
	const spareNodes, nodesPerLine, maxNameNodes, maxKeys = 50_000, 3, 1_000_000, 100
	nodeCount := 0
	for _, indicator := range []string{",", ":", "[", "{", "?", "- ", "-\n", "-\r", "-\t"} {
		nodeCount += strings.Count(text, indicator)
	}
	if nodeCount > spareNodes+min(nodesPerLine*strings.Count(text, "\n"), maxNameNodes) {
		return learn.Fail("scene.too-complex")
	}
	// The decoder compares every two keys of a mapping. Few keys, or a syntax error, need no closer look.
	var root yaml.Node
	if strings.Count(text, ":")+strings.Count(text, "?") <= maxKeys && !strings.Contains(text, "{") || yaml.Unmarshal([]byte(text), &root) != nil {
		return nil
	}
	if countMaxKeys(&root) > maxKeys {
		return learn.Fail("scene.too-complex")
	}
	return nil
}

func countMaxKeys(node *yaml.Node) (keyCount int) {
	if node.Kind == yaml.MappingNode {
		keyCount = len(node.Content) / 2
	}
	for _, child := range node.Content {
		keyCount = max(keyCount, countMaxKeys(child))
	}
	return keyCount
}
