-- KEYS: the format mark. ARGV: our format. Never lowers a mark that a later release has set.
if tonumber(redis.call('GET', KEYS[1]) or 0) < tonumber(ARGV[1]) then
  redis.call('SET', KEYS[1], ARGV[1])
end
