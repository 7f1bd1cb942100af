-- ARGV: log, the number of entries, those, changes.
local owner, last_entry = owner_of(ARGV[1]), 2 + ARGV[2]
if holds_anything(owner) then
  return 0
end
check_changes(owner, last_entry + 1, #ARGV)
for at = 3, last_entry do
  call('RPUSH', owner.log, ARGV[at])
end
apply_changes(owner, last_entry + 1, #ARGV)
register(owner)
return 1
