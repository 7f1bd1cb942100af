-- ARGV: the heads, the ids to follow (joined), every entry, every change.
-- The heads are two msgpack arrays. The first has the key of the writers, this writer, and its
-- count of commits as last confirmed. The second has four items for each append: log, position, the
-- length of the id to follow, and the number of changes.
-- Returns the writer's count, and then only the appends that were not stored, as pairs: index, and
-- '' for a conflict or else the error. The error is FOLDED if the entry at that position is folded,
-- and so cannot be compared here. Returns an empty list if Redis has lost confirmed commits.
local ARGV = ARGV
local writer, heads = cmsgpack.unpack(ARGV[1])
local afters, count = ARGV[2], #heads / 4

if count == 0 then
  local commits = tonumber(call('HMGET', writer[1], writer[2])[1] or 0)
  return commits < writer[3] and {} or { commits }
end
local commits = call('HINCRBY', writer[1], writer[2], 1)
if commits <= writer[3] then
  -- Undo the count, or retries after lost replies would raise it until it hides the lost commits.
  call('HINCRBY', writer[1], writer[2], -1)
  return {}
end

local function append(log, position, after, entry, first, last)
  local _, offset = folded_in(log)
  if id_of(call('LINDEX', log, '-1')) ~= after then
    if position < offset then
      error('FOLDED', 0)
    end
    return id_of(call('LINDEX', log, position - offset)) == id_of(entry)
  end
  local owner
  if last >= first or after == '' then
    owner = owner_of(log)
    check_changes(owner, first, last)
  end
  -- A caller may give the right id with a wrong position. Undoing is cheaper than checking first.
  if offset + call('RPUSH', log, entry) ~= position + 1 then
    call('RPOP', log)
    return false
  end
  if owner then
    apply_changes(owner, first, last)
    if after == '' then
      register(owner)
    end
  end
  return true
end

local reply = { commits }
local after_end, last = 0, 2 + count
for index = 0, count - 1 do
  local head, after_start, first = 4 * index, after_end + 1, last + 1
  after_end, last = after_end + heads[head + 3], last + 4 * heads[head + 4]
  local after, entry = sub(afters, after_start, after_end), ARGV[3 + index]
  local ran, result = pcall(append, heads[head + 1], heads[head + 2], after, entry, first, last)
  if not ran then
    reply[#reply + 1] = { index, type(result) == 'table' and result.err or result }
  elseif not result then
    reply[#reply + 1] = { index, '' }
  end
end
return reply
