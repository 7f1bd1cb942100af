-- ARGV: the highest score, a count, and a ranking's key in each shard. Returns `count` per shard.
local found = {}
for at = 3, #ARGV do
  local top = call(
    'ZRANGE', ARGV[at], ARGV[1], '-inf', 'BYSCORE', 'REV', 'LIMIT', 0, ARGV[2], 'WITHSCORES')
  if #top > 0 then
    found[#found + 1] = top
  end
end
return found
