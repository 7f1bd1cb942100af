-- ARGV: the mark's key, a new mark's origin, the increment. A positive origin (a restore) resets.
local key, origin = ARGV[1], ARGV[2]
if tonumber(origin) > 0 or call('EXISTS', key) == 0 then
  call('HSET', key, 'origin', origin, 'count', 0)
end
if ARGV[3] ~= '0' then
  call('HINCRBY', key, 'count', ARGV[3])
end
return call('HMGET', key, 'origin', 'count')
