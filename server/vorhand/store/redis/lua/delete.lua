-- ARGV: log, after.
local owner = owner_of(ARGV[1])
if id_of(call('LINDEX', owner.log, '-1')) ~= ARGV[2] then
  return 0
end
local held = call('SMEMBERS', owner.held)
require_type(owner.owners, 'zset')
for _, holding in ipairs(held) do
  require_type(locate(owner, holding))
end
for _, holding in ipairs(held) do
  local key, kind = locate(owner, holding)
  if kind == 'hash' then
    call('UNLINK', key)
  else
    call('ZREM', key, owner.name)
  end
end
call('UNLINK', owner.log, owner.log .. FOLDED, owner.held)
call('ZREM', owner.owners, owner.name)
return 1
