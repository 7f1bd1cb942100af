-- ARGV: log.
local owner = owner_of(ARGV[1])
if not holds_anything(owner) then
  return false
end
local records, scores = {}, {}
for _, holding in ipairs(call('SMEMBERS', owner.held)) do
  local key, kind, name = locate(owner, holding)
  if kind == 'hash' then
    records[#records + 1] = { name, call('HGETALL', key) }
  else
    scores[#scores + 1] = { name, call('ZSCORE', key, owner.name) }
  end
end
return { call('LRANGE', owner.log, 0, -1), records, scores }
