-- Adds a member to an index.
return redis.call('ZADD', KEYS[1], ARGV[1], ARGV[2])
