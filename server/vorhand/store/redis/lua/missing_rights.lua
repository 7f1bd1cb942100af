-- ARGV: commands with their arguments, as msgpack. Returns those that the user may not run.
local missing = {}
for _, words in ipairs(cmsgpack.unpack(ARGV[1])) do
  -- A managed Redis may serve a command, such as WAIT, that its scripts do not know.
  local is_known, is_allowed = pcall(redis.acl_check_cmd, unpack(words))
  if is_known and not is_allowed then
    missing[#missing + 1] = words[1]
  end
end
return missing
