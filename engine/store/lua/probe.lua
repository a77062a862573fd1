-- Makes a small write, for only a real one meets a full disk. However often it is asked, it makes two a second.
redis.call('SET', KEYS[1], '', 'NX', 'PX', 500)
return 1
