-- Deletes a document with all its parts.
return redis.call('UNLINK', unpack(KEYS))
