.PHONY: bench bench-peers

# Criterion: every back end, and the `tween` crate.
bench:
	cargo bench --bench update

# ROWS picks rows by name: `make bench-peers ROWS="mixed churn"`.
bench-peers: build/tweeny
	OXITWEEN_TWEENY=$(CURDIR)/build/tweeny cargo bench --bench peers -- $(ROWS)

build/tweeny: benches/peers/tweeny.cpp | /usr/include/tweeny
	mkdir -p build
	$(CXX) -std=c++17 -O3 -DNDEBUG $(WARNINGS) $< -o $@

/usr/include/tweeny:
	tools/apt-install libtweeny-dev
