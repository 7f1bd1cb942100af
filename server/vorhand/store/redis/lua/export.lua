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
local folded, offset = folded_in(owner.log)
local length = offset + call('LLEN', owner.log)
return { read_range(owner.log, folded, offset, 0, length), records, scores }
