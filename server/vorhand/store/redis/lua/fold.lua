-- ARGV: log, the ranking (named as in `held`), the owner's new score if entries stay loose (empty:
-- keep the score), and the fold: start, length, stub, and each part's number and bytes.
local owner, ranking, again_at = owner_of(ARGV[1]), ARGV[2], ARGV[3]
local log, start, length, stub = ARGV[1], tonumber(ARGV[4]), tonumber(ARGV[5]), ARGV[6]
local folded, offset = folded_in(log)
local key = locate(owner, ranking)
require_type(key, 'zset')
require_type(owner.held, 'set')
require_type(owner.owners, 'zset')
if length > folded then
  -- The same id at the same position means that the log up to there is the one that was read.
  local last = length - 1 - offset
  if folded < start or id_of(call('LINDEX', log, last)) ~= id_of(stub) then
    return
  end
  call('HSET', log .. FOLDED, 'length', length, unpack(ARGV, 7))
  call('LTRIM', log, last, -1)
  call('LSET', log, 0, stub)
  folded, offset = length, length - 1
end
if offset + call('LLEN', log) == folded then
  call('ZREM', key, owner.name)
  call('SREM', owner.held, ranking)
  register(owner)
elseif again_at ~= '' then
  call('ZADD', key, 'XX', again_at, owner.name)
end
