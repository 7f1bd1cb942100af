"""House rules, one to a file. The ISkO game calls them only where a rule is switched on."""
