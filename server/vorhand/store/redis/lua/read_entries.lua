-- ARGV: log, the ascending positions in msgpack.
-- Returns the log's length, how many entries are folded, parts as in `read_range`, loose entries.
local log = ARGV[1]
local folded, offset = folded_in(log)
local length, parts, loose = offset + call('LLEN', log), {}, {}
for _, position in ipairs(cmsgpack.unpack(ARGV[2])) do
  local part = math.floor(position / PART)
  if position >= length then
    break
  elseif position >= folded then
    loose[#loose + 1] = call('LINDEX', log, position - offset)
  elseif #parts == 0 or parts[#parts][1] ~= part then
    parts[#parts + 1] = read_part(log, part)
  end
end
return { length, folded, parts, loose }
