.PHONY: bench bench-peers bench-kinds bench-features bench-games

# Criterion: every back end, and the `tween` crate.
bench:
	cargo bench --bench update

# ROWS picks rows by name: `make bench-peers ROWS="mixed churn"`.
bench-peers: build/tweeny
	OXITWEEN_TWEENY=$(CURDIR)/build/tweeny cargo bench --bench peers -- $(ROWS)

# Everyday kinds of tween, as multiples of a plain one.
bench-kinds: lib
	mkdir -p build
	$(CC) -O2 -Iinclude benches/cliffs.c -o build/cliffs $(LINK)
	build/cliffs

# Snapshots, clips, overwriting and the opt-in kinds of tween. PARTS picks by name: `make bench-features PARTS=clips`.
bench-features: lib
	mkdir -p build
	$(CC) -O2 -Iinclude benches/features.c -o build/features $(LINK)
	build/features $(PARTS)

# SCENES picks scenes by name: `make bench-games SCENES="cards hover"`.
bench-games: lib
	benches/csharp/games $(SCENES)

build/tweeny: benches/peers/tweeny.cpp | /usr/include/tweeny
	mkdir -p build
	$(CXX) -std=c++17 -O3 -DNDEBUG $(WARNINGS) $< -o $@

/usr/include/tweeny:
	tools/apt-install libtweeny-dev
