-- Precedes every script. Redis undoes nothing after an error, so scripts check before they write.
local call, sub = redis.call, string.sub

local function id_of(entry)
  return entry and sub(entry, 1, ENTRY_ID_SIZE) or ''
end

local FOLDED = '/folded'

-- How many entries are folded, and the position of the first item in the log's list.
local function folded_in(log)
  local folded = tonumber(call('HGET', log .. FOLDED, 'length')) or 0
  return folded, folded > 0 and folded - 1 or 0
end

local function read_part(log, number)
  return { number, call('HGET', log .. FOLDED, number) }
end

-- Returns start, stop, how many entries are folded, the parts with their numbers, loose entries.
local function read_range(log, folded, offset, start, stop)
  local parts, first_loose = {}, math.max(start, folded)
  if start < math.min(stop, folded) then
    for number = math.floor(start / PART), math.floor((math.min(stop, folded) - 1) / PART) do
      parts[#parts + 1] = read_part(log, number)
    end
  end
  local loose = first_loose < stop and call('LRANGE', log, first_loose - offset, stop - 1 - offset)
  return { start, stop, folded, parts, loose or {} }
end

-- `held` is the set of the owner's records and rankings, which spares export and delete a search.
local function owner_of(log)
  local prefix, name = string.match(log, '^(.-}:)log:(.*)$')
  return {
    name = name,
    log = log,
    held = prefix .. 'held:' .. name,
    owners = prefix .. 'owners',
    records = prefix .. 'record:' .. name .. '/',
    rankings = prefix .. 'ranking:',
  }
end

-- A member of `held` is 'f' and a record's name, or 's' and a ranking's name.
local function locate(owner, holding)
  local name = sub(holding, 2)
  if sub(holding, 1, 1) == 'f' then
    return owner.records .. name, 'hash', name
  end
  return owner.rankings .. name, 'zset', name
end

local function require_type(key, wanted)
  local found = call('TYPE', key).ok
  if found ~= wanted and found ~= 'none' then
    error('WRONGTYPE ' .. key .. ' holds a ' .. found, 0)
  end
end

local function holds_anything(owner)
  return call('EXISTS', owner.log, owner.held) > 0
end

-- Changes are ARGV[first..last], four each: command, holding, field or ZADD's option, value.
local function check_changes(owner, first, last)
  require_type(owner.held, 'set')
  require_type(owner.owners, 'zset')
  for at = first, last, 4 do
    require_type(locate(owner, ARGV[at + 1]))
  end
end

local function apply_changes(owner, first, last)
  for at = first, last, 4 do
    local command, holding, field, value = unpack(ARGV, at, at + 3)
    local key = locate(owner, holding)
    local still_held = true
    if command == 'HSET' then
      call('HSET', key, field, value)
    elseif command == 'ZADD' then
      call('ZADD', key, field, value, owner.name)
    elseif command == 'HDEL' then
      call('HDEL', key, field)
      still_held = call('EXISTS', key) == 1
    else
      call('ZREM', key, owner.name)
      still_held = false
    end
    call(still_held and 'SADD' or 'SREM', owner.held, holding)
  end
end

local function register(owner)
  if holds_anything(owner) then
    call('ZADD', owner.owners, '0', owner.name)
  else
    call('ZREM', owner.owners, owner.name)
  end
end
