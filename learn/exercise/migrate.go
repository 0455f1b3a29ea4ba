package exercise

// migrateRules upgrades rules of format 1, whose data files are beside RulesFile rather than in handouts.
func migrateRules(rules *Rules) {
	if rules.Version != 1 {
		return
	}
	rules.Version = version
	for index := range rules.Exercises {
		rules.Exercises[index].dataDirectory = ""
	}
}
