-- ARGV: log, the number of loose entries, the number of folded ones, the number of parts, the loose
-- entries, the parts, changes.
local owner, last_entry = owner_of(ARGV[1]), 4 + ARGV[2]
local last_part = last_entry + ARGV[4]
if holds_anything(owner) then
  return 0
end
check_changes(owner, last_part + 1, #ARGV)
call('UNLINK', owner.log .. FOLDED)
for at = last_entry + 1, last_part do
  call('HSET', owner.log .. FOLDED, 'length', ARGV[3], at - last_entry - 1, ARGV[at])
end
for at = 5, last_entry do
  call('RPUSH', owner.log, ARGV[at])
end
apply_changes(owner, last_part + 1, #ARGV)
register(owner)
return 1
