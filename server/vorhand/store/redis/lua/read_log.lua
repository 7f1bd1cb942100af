-- ARGV: log, start, count.
local log, start, count = ARGV[1], tonumber(ARGV[2]), tonumber(ARGV[3])
local length = call('LLEN', log)
if start < 0 then
  start = math.max(0, length + start)
end
local stop = math.min(start + count, length)
return { start, stop > start and call('LRANGE', log, start, stop - 1) or {} }
