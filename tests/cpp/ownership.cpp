// The C++ layer's owners and borrowers, and its memory. Also built without exceptions.

#include "reports.hpp"
#include <memory_resource>

namespace {

using oxt::Ease;

template <class T> constexpr bool only_moves = std::is_nothrow_move_assignable_v<T> && !std::is_copy_constructible_v<T>;
static_assert(only_moves<oxt::Snapshot> && only_moves<oxt::Clip<float>> && only_moves<oxt::ScopedTween>);

struct Arena {
    std::size_t bytes = 0;
    bool is_full = false;

    void *allocate(std::size_t size, std::size_t alignment) {
#ifdef __cpp_exceptions
        if (is_full) throw std::bad_alloc();
#endif
        if (is_full) return nullptr;
        bytes += size;
        return std::pmr::new_delete_resource()->allocate(size, alignment);
    }
    void deallocate(void *block, std::size_t size, std::size_t alignment) {
        bytes -= size;
        std::pmr::new_delete_resource()->deallocate(block, size, alignment);
    }
} arena;

void memory() {
    oxt::Engine engine;
    const uint64_t empty = oxt::bytes_in_use();
    CHECK(engine.reserve(1000) && oxt::bytes_in_use() > empty + 100000 && oxt::bytes_in_use() == arena.bytes);
    CHECK(engine.trim() && oxt::bytes_in_use() < empty + 1000);
    arena.is_full = true;
    CHECK(!engine.reserve(1000) && was_refused("memory"));
    arena.is_full = false;
    CHECK(!oxt::set_allocator(*std::pmr::new_delete_resource()) && was_refused("allocator"));
}

void snapshots() {
    auto token = std::make_shared<int>();
    oxt::Snapshot outlives_its_engine;
    oxt::Engine engine;
    float x = 0;
    auto tween = engine.to(&x, 8, 2).ease(Ease::Linear).on_complete([token] { ++*token; });
    engine.update(0.5f);
    oxt::Snapshot saved = engine.snapshot();
    for (int pass = 1; pass <= 2; pass++) {
        CHECK(engine.restore(saved) && tween.is_alive() && engine.update(0.5f) && x == 4);
        CHECK(engine.update(1) && !tween.is_alive() && *token == pass && token.use_count() == 2);
    }
    oxt::Snapshot heir = std::move(saved);
    CHECK(heir && !saved && !engine.restore(saved) && was_refused("snapshot"));
    CHECK(!oxt::Engine().restore(heir) && was_refused("snapshot"));
    oxt::Snapshot &same = heir;
    heir = std::move(same);
    CHECK(token.use_count() == 2);
    heir = engine.snapshot();
    CHECK(token.use_count() == 1);

    engine.timer(1).on_complete([&] { saved = engine.snapshot(); }).complete();
    CHECK(!saved && was_refused("callback"));
    outlives_its_engine = engine.snapshot();
}

struct Gem {
    float size = 0;
    oxt::ScopedTween pulse;
};

void scoped_tweens() {
    oxt::ScopedTween outlives_its_engine;
    oxt::Engine engine;
    int kills = 0;
    auto counted = [&] { return engine.timer(1).on_kill([&] { kills++; }); };
    {
        oxt::ScopedTween scoped = counted();
        scoped = counted();
        oxt::ScopedTween heir = std::move(scoped);
        CHECK(kills == 1 && !scoped && heir.get().is_alive());
    }
    CHECK(kills == 2 && oxt::ScopedTween(counted()).release().is_alive() && kills == 2);
    oxt::ScopedTween(counted()).get().complete();
    CHECK(kills == 3);

    // A plain kill here would be followed by a write, and by OnComplete.
    auto gem = std::make_unique<Gem>();
    bool completed = false;
    gem->pulse = engine.to(&gem->size, 1, 1).on_start([&] { gem.reset(); }).on_complete([&] { completed = true; });
    CHECK(engine.update(1) && !gem && !completed);

    oxt::ScopedTween child = engine.timer(1);
    engine.sequence().append(child.get());
    child = {};
    CHECK(was_refused("sequence"));
    outlives_its_engine = engine.timer(1);
}

void borrowed_engines() {
    oxt::EngineRef borrowed;
    CHECK(!borrowed);
    {
        oxt::Engine engine;
        float x = 0;
        borrowed = engine;
        oxt::Engine heir = std::move(engine);
        borrowed->timer(1).on_complete([borrowed, &x] { borrowed->to(&x, 3, 1); }).complete();
        CHECK(oxt::EngineRef(heir.handle())->update(1) && x == 3 && (*borrowed).handle() == heir.handle());
        CHECK(heir.update(1));
    }
    CHECK(!borrowed->update(1) && was_refused("engine"));
}

void unbinding_and_rebasing() {
    oxt::Engine engine;
    std::vector<oxt::Vec2> old(3);
    std::vector<oxt::Tween> tweens;
    for (oxt::Vec2 &place : old) tweens.push_back(engine.to(&place.y, 4, 4).ease(Ease::Linear));
    engine.update(1);
    tweens[0].unbind();

    std::vector<oxt::Vec2> moved = old;
    CHECK(engine.rebase_range(old.data(), old.size(), moved.data()) == 2u);
    old = std::vector<oxt::Vec2>();
    engine.update(1);
    CHECK(engine.unbind_range(moved.data(), 2) == 1u && engine.update(1));
    CHECK(moved[0].y == 1 && moved[1].y == 2 && moved[2].y == 3);
    CHECK(!engine.unbind_range(moved.data(), SIZE_MAX / 8 + 2) && was_refused("size"));
}

} // namespace

int main() {
    oxt::set_error_handler(collect_error);
    CHECK(oxt::set_allocator(arena));
    for (auto test : {memory, snapshots, scoped_tweens, borrowed_engines, unbinding_and_rebasing}) {
        test();
        CHECK(take_errors() == 0);
    }
    return finish("C++ ownership");
}
