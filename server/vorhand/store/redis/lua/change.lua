-- ARGV: log, changes.
local owner = owner_of(ARGV[1])
check_changes(owner, 2, #ARGV)
apply_changes(owner, 2, #ARGV)
register(owner)
