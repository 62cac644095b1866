.PHONY: test-recordings

test-recordings: lib
	tests/csharp/replay-recordings
