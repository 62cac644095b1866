.PHONY: test-recordings

test-csharp: test-recordings

test-recordings: lib
	tests/csharp/replay-recordings
