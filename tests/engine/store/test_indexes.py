async def test_an_index_lists_each_member_once_and_newest_first(store):
    for member, at in [("a", 1), ("c", 3), ("b", 2), ("d", 4), ("c", 3)]:
        await store.indexes.add("battles", "anna", member, at)
    await store.indexes.remove("battles", "anna", "d")

    assert await store.indexes.newest("battles", "anna", 10) == ["c", "b", "a"]
    assert await store.indexes.newest("battles", "anna", 2) == ["c", "b"]
    assert await store.indexes.newest("battles", "boris", 10) == []
