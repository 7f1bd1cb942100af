-- ARGV, per append: log, after, entry, position, the number of change arguments, and those.
-- Returns only the appends that were not stored, as pairs: index, and '' or what went wrong.
local ARGV = ARGV

local function append(at, last)
  local log, after, entry, position = ARGV[at], ARGV[at + 1], ARGV[at + 2], ARGV[at + 3]
  if id_of(call('LINDEX', log, '-1')) ~= after then
    return id_of(call('LINDEX', log, position)) == id_of(entry)
  end
  local owner
  if last > at + 4 or after == '' then
    owner = owner_of(log)
    check_changes(owner, at + 5, last)
  end
  -- The right id at the wrong position is a caller's mistake: cheaper to undo than to look for.
  if call('RPUSH', log, entry) ~= position + 1 then
    call('RPOP', log)
    return false
  end
  if owner then
    apply_changes(owner, at + 5, last)
  end
  return true
end

local failures, index, at, size = {}, 0, 1, #ARGV
while at <= size do
  local last = at + 4 + ARGV[at + 4]
  local ran, result = pcall(append, at, last)
  if not ran then
    failures[#failures + 1] = { index, type(result) == 'table' and result.err or result }
  elseif not result then
    failures[#failures + 1] = { index, '' }
  end
  index, at = index + 1, last + 1
end
return failures
