-- ARGV: log, start, count. An empty start means the first position that the next fold will write.
local log, start, count = ARGV[1], tonumber(ARGV[2]), tonumber(ARGV[3])
local folded, offset = folded_in(log)
local length = offset + call('LLEN', log)
if not start then
  start = folded - folded % PART
elseif start < 0 then
  start = math.max(0, length + start)
end
return read_range(log, folded, offset, start, math.min(start + count, length))
