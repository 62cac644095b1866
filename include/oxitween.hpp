// Oxitween for C++17: a thin layer over oxitween.h, whose rules all apply. MIT OR Apache-2.0.
//
//     oxt::Engine engine;
//     float x = 0;
//     engine.to(&x, 10, 1.0f).ease(oxt::Ease::OutBack).on_complete([] { std::puts("there"); });
//     while (engine.tween_count() > 0) engine.update(dt);
//
// Nothing in oxt::detail is for you to name, and it may change in any release.
//
// HANDLES. Engine, Snapshot, Clip and ScopedTween own what they name, and can only be moved. Tweens are
// small handles: copy and drop them freely, and use them after the tween or its engine has gone, which
// does nothing.
//
// ERRORS. A refused call changes nothing and goes to the error handler; a refused creation gives a
// dead handle. An exception from one of your functions stops at that function and goes to the same
// handler. The layer throws only what allocating or copying your function throws, and also builds
// with exceptions turned off.
//
// FUNCTIONS are moved to the heap, and destroyed exactly once: when the engine releases them, or at
// once if the call is refused. They may be move-only.

#ifndef OXITWEEN_HPP
#define OXITWEEN_HPP

#include "oxitween.h"

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <exception>
#include <initializer_list>
#include <iterator>
#include <memory>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

namespace oxt {

// ---- Constants

enum class Ease : OxtEase {
    Linear = OXT_EASE_LINEAR,
    InSine = OXT_EASE_IN_SINE,
    OutSine = OXT_EASE_OUT_SINE,
    InOutSine = OXT_EASE_IN_OUT_SINE,
    InQuad = OXT_EASE_IN_QUAD,
    OutQuad = OXT_EASE_OUT_QUAD,
    InOutQuad = OXT_EASE_IN_OUT_QUAD,
    InCubic = OXT_EASE_IN_CUBIC,
    OutCubic = OXT_EASE_OUT_CUBIC,
    InOutCubic = OXT_EASE_IN_OUT_CUBIC,
    InQuart = OXT_EASE_IN_QUART,
    OutQuart = OXT_EASE_OUT_QUART,
    InOutQuart = OXT_EASE_IN_OUT_QUART,
    InQuint = OXT_EASE_IN_QUINT,
    OutQuint = OXT_EASE_OUT_QUINT,
    InOutQuint = OXT_EASE_IN_OUT_QUINT,
    InExpo = OXT_EASE_IN_EXPO,
    OutExpo = OXT_EASE_OUT_EXPO,
    InOutExpo = OXT_EASE_IN_OUT_EXPO,
    InCirc = OXT_EASE_IN_CIRC,
    OutCirc = OXT_EASE_OUT_CIRC,
    InOutCirc = OXT_EASE_IN_OUT_CIRC,
    InElastic = OXT_EASE_IN_ELASTIC,
    OutElastic = OXT_EASE_OUT_ELASTIC,
    InOutElastic = OXT_EASE_IN_OUT_ELASTIC,
    InBack = OXT_EASE_IN_BACK,
    OutBack = OXT_EASE_OUT_BACK,
    InOutBack = OXT_EASE_IN_OUT_BACK,
    InBounce = OXT_EASE_IN_BOUNCE,
    OutBounce = OXT_EASE_OUT_BOUNCE,
    InOutBounce = OXT_EASE_IN_OUT_BOUNCE,
    Flash = OXT_EASE_FLASH,
    InFlash = OXT_EASE_IN_FLASH,
    OutFlash = OXT_EASE_OUT_FLASH,
    InOutFlash = OXT_EASE_IN_OUT_FLASH,
};

enum class LoopType : OxtLoopType {
    Restart = OXT_LOOP_RESTART,
    Yoyo = OXT_LOOP_YOYO,
    Incremental = OXT_LOOP_INCREMENTAL,
    PingPong = OXT_LOOP_PING_PONG,
};

// Channel{4} to Channel{255} are yours to name.
enum class Channel : OxtChannel {
    Normal = OXT_CHANNEL_NORMAL,
    Late = OXT_CHANNEL_LATE,
    Fixed = OXT_CHANNEL_FIXED,
    Manual = OXT_CHANNEL_MANUAL,
};

enum class RotateMode : uint32_t {
    Fast = OXT_ROTATE_FAST,
    FastBeyond360 = OXT_ROTATE_FAST_BEYOND_360,
    WorldAxisAdd = OXT_ROTATE_WORLD_AXIS_ADD,
    LocalAxisAdd = OXT_ROTATE_LOCAL_AXIS_ADD,
};

enum class PathType : uint32_t {
    Linear = OXT_PATH_LINEAR,
    CatmullRom = OXT_PATH_CATMULL_ROM,
    CubicBezier = OXT_PATH_CUBIC_BEZIER,
};

// Combine with |.
enum class Axes : OxtAxes { X = OXT_AXIS_X, Y = OXT_AXIS_Y, Z = OXT_AXIS_Z, W = OXT_AXIS_W, All = OXT_AXIS_ALL };

// Combine with |. Each call takes those that its C function does.
enum class Options : OxtOptions {
    SkipDelay = OXT_OPTION_SKIP_DELAY,
    Play = OXT_OPTION_PLAY,
    Callbacks = OXT_OPTION_CALLBACKS,
    Complete = OXT_OPTION_COMPLETE,
    Relative = OXT_OPTION_RELATIVE,
    Lazy = OXT_OPTION_LAZY,
    RereadStart = OXT_OPTION_REREAD_START,
    KeepVelocity = OXT_OPTION_KEEP_VELOCITY,
};

constexpr Axes operator|(Axes a, Axes b) { return Axes{OxtAxes(a) | OxtAxes(b)}; }
constexpr Options operator|(Options a, Options b) { return Options{OxtOptions(a) | OxtOptions(b)}; }

// Not inline: g++ never unloads a plug-in that holds an inline variable.
constexpr int32_t endless = OXT_ENDLESS;

// ---- Values

struct Vec2 { float x = 0, y = 0; };
struct Vec3 { float x = 0, y = 0, z = 0; };
struct Vec4 { float x = 0, y = 0, z = 0, w = 0; };
struct Color { float r = 0, g = 0, b = 0, a = 1; };
struct Quat { float x = 0, y = 0, z = 0, w = 1; };

// The OXT_VALUE_ type that T is laid out as. Specialise it to tween your own types:
//
//     template <> inline constexpr OxtValueType oxt::value_type<glm::vec3> = OXT_VALUE_VEC3;
template <class T>
inline constexpr OxtValueType value_type =
    !std::is_integral_v<T> ? OXT_VALUE_NONE
    : sizeof(T) == 4       ? (std::is_signed_v<T> ? OXT_VALUE_INT32 : OXT_VALUE_UINT32)
    : sizeof(T) == 8       ? (std::is_signed_v<T> ? OXT_VALUE_INT64 : OXT_VALUE_UINT64)
                           : OXT_VALUE_NONE;
template <> inline constexpr OxtValueType value_type<float> = OXT_VALUE_FLOAT;
template <> inline constexpr OxtValueType value_type<double> = OXT_VALUE_DOUBLE;
template <> inline constexpr OxtValueType value_type<Vec2> = OXT_VALUE_VEC2;
template <> inline constexpr OxtValueType value_type<Vec3> = OXT_VALUE_VEC3;
template <> inline constexpr OxtValueType value_type<Vec4> = OXT_VALUE_VEC4;
template <> inline constexpr OxtValueType value_type<Color> = OXT_VALUE_COLOR;
template <> inline constexpr OxtValueType value_type<Quat> = OXT_VALUE_QUAT;

// An argument that borrows an array, a vector or a braced list for the length of a call.
template <class T> class Span {
public:
    Span(const T *data, std::size_t size) : data_(data), size_(size) {}
    Span(std::initializer_list<T> list) : Span(list.begin(), list.size()) {}
    template <class Range, class = decltype(std::data(std::declval<const Range &>()))>
    Span(const Range &range) : Span(std::data(range), std::size(range)) {}

    const T *begin() const { return data_; }
    const T *end() const { return data_ + size_; }
    // Saturates, so that too many is refused rather than cut short.
    uint32_t size() const { return size_ < UINT32_MAX ? static_cast<uint32_t>(size_) : UINT32_MAX; }

private:
    const T *data_;
    std::size_t size_;
};

// ---- Errors

// A refused call, or an exception from one of your functions.
struct Error {
    OxtStatus status;             // OXT_OK for an exception.
    const char *message;          // Valid while the handler runs.
    std::exception_ptr exception; // Null for a refused call.
};

// Called on the thread that met the error. It must not throw.
using ErrorHandler = void (*)(const Error &);

namespace detail {

inline void print_error(const Error &error) {
    std::fprintf(stderr, "oxitween: %s%s\n", error.exception ? "a callback threw: " : "", error.message);
}

// The library keeps the handler, as a number, for all the modules of a process. The first handler has a number of
// its own, since each module has a copy of it and may be unloaded.
enum : uint64_t { printing_handler, no_handler };

inline uint64_t handler_number(ErrorHandler handler) {
    if (handler == print_error) return printing_handler;
    return handler ? uint64_t{reinterpret_cast<std::uintptr_t>(handler)} : uint64_t{no_handler};
}

inline ErrorHandler numbered_handler(uint64_t number) {
    if (number == printing_handler) return print_error;
    return number == no_handler ? nullptr : reinterpret_cast<ErrorHandler>(static_cast<std::uintptr_t>(number));
}

inline void report(const Error &error) noexcept {
    if (ErrorHandler handler = numbered_handler(oxt_cpp_handler_get())) handler(error);
}

inline bool check(OxtStatus status) noexcept {
    if (status != OXT_OK) report({status, oxt_last_error(), nullptr});
    return status == OXT_OK;
}

// Handles outlive what they name as a matter of course, so that is not reported.
inline bool check_handle_call(OxtStatus status) noexcept {
    return status != OXT_ERROR_NO_TWEEN && status != OXT_ERROR_NO_ENGINE && check(status);
}

// Keeps an exception from unwinding into the library.
template <class Body> void contain(Body &&body, [[maybe_unused]] void (*caught)(const Error &) = report) noexcept {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
    try {
        body();
    } catch (const std::exception &exception) {
        caught({OXT_OK, exception.what(), std::current_exception()});
    } catch (...) {
        caught({OXT_OK, "a function threw something that is not a std::exception", std::current_exception()});
    }
#else
    body();
#endif
}

} // namespace detail

// Replaces the process's handler, which at first prints to stderr, and returns the old one.
// Null ignores errors. A plug-in that sets a handler must put the old one back before it is unloaded.
inline ErrorHandler set_error_handler(ErrorHandler handler) noexcept {
    return detail::numbered_handler(oxt_cpp_handler_swap(detail::handler_number(handler)));
}

// ---- Memory

// Makes the library take its memory from `allocate(size, alignment)` and `deallocate(block, size, alignment)`, as of
// a std::pmr::memory_resource. Returning null or throwing means that there is none. The allocator must outlast all
// use of the library; see oxt_set_allocator. Your functions are still moved to the heap with `new`.
template <class Allocator> bool set_allocator(Allocator &allocator) {
    OxtAllocateFn allocate = [](void *data, uint64_t size, uint64_t alignment) noexcept {
        void *block = nullptr;
        // The handler may call the library, which an allocator must not. It hears of the refused call instead.
        detail::contain([&] { block = static_cast<Allocator *>(data)->allocate(std::size_t(size), std::size_t(alignment)); },
                        [](const Error &) {});
        return block;
    };
    OxtFreeFn deallocate = [](void *data, void *block, uint64_t size, uint64_t alignment) noexcept {
        static_cast<Allocator *>(data)->deallocate(block, std::size_t(size), std::size_t(alignment));
    };
    return detail::check(oxt_set_allocator(allocate, deallocate, std::addressof(allocator)));
}

inline uint64_t bytes_in_use() { return oxt_bytes_in_use(); }

// ---- Eases by name

// Takes "OutQuad", "out_quad" or "easeOutQuad". An unknown name is reported.
inline std::optional<Ease> ease_from_name(const char *name) {
    OxtEase found = 0;
    if (!detail::check(oxt_ease_from_name(name, &found))) return std::nullopt;
    return Ease{found};
}

inline const char *ease_name(Ease ease) { return oxt_ease_name(static_cast<OxtEase>(ease)); }

namespace detail {

// ---- Crossing to C

template <class Enum> constexpr uint32_t number(Enum value) { return static_cast<uint32_t>(value); }

inline uint64_t key(const void *address) { return reinterpret_cast<std::uintptr_t>(address); }

constexpr std::size_t size_of(OxtValueType type) {
    switch (type) {
    case OXT_VALUE_FLOAT: case OXT_VALUE_INT32: case OXT_VALUE_UINT32: return 4;
    case OXT_VALUE_VEC2: case OXT_VALUE_DOUBLE: case OXT_VALUE_INT64: case OXT_VALUE_UINT64: return 8;
    case OXT_VALUE_VEC3: return 12;
    case OXT_VALUE_VEC4: case OXT_VALUE_COLOR: case OXT_VALUE_QUAT: return 16;
    default: return 0;
    }
}

template <class T> constexpr OxtValueType checked_type() {
    static_assert(sizeof(T) == size_of(value_type<T>), "oxt::value_type<T> is missing or has another size");
    static_assert(std::is_trivially_copyable_v<T>, "the engine copies values as bytes");
    return value_type<T>;
}

template <class T> OxtValue pack(const T &value) {
    OxtValue packed{};
    std::memcpy(&packed, &value, size_of(checked_type<T>()));
    return packed;
}

template <class T> T unpack(const OxtValue &packed) {
    T value{};
    std::memcpy(static_cast<void *>(&value), &packed, size_of(checked_type<T>()));
    return value;
}

template <class Struct> Struct sized() {
    Struct made{};
    made.size = sizeof made;
    return made;
}

// Offers `object` to `call(user_data, release)`. The engine owns it only if the call succeeds.
template <class Object, class Call> OxtStatus hand_over(Object object, Call &&call) {
    auto owned = std::make_unique<Object>(std::move(object));
    OxtStatus status = call(owned.get(), [](void *data) noexcept { delete static_cast<Object *>(data); });
    if (status == OXT_OK) static_cast<void>(owned.release());
    return status;
}

// Owns something of an engine's, which `Self::end` destroys. It may outlive the engine.
template <class Self> class Owner {
public:
    Owner(Owner &&other) noexcept : engine_(other.engine_), handle_(other.disown()) {}
    Owner &operator=(Owner &&other) noexcept {
        // The old one is destroyed last, since that may call back.
        Owner taken(std::move(other));
        std::swap(engine_, taken.engine_);
        std::swap(handle_, taken.handle_);
        return *this;
    }
    ~Owner() {
        if (handle_ != 0) check_handle_call(Self::end(engine_, disown()));
    }

    // False if it is empty: making it was refused, or it has been moved from.
    explicit operator bool() const { return handle_ != 0; }
    // For calls to the C API.
    OxtEngine engine_handle() const { return engine_; }
    uint64_t handle() const { return handle_; }

protected:
    Owner() = default;
    Owner(OxtEngine engine, uint64_t owned) : engine_(engine), handle_(owned) {}

    uint64_t disown() { return std::exchange(handle_, 0); }

private:
    OxtEngine engine_ = 0;
    uint64_t handle_ = 0;
};

// ---- Targets

template <class T> struct Start { T value; };
template <class T, class Setter> struct StartAndSetter { T value; Setter set; };
template <class Getter, class Setter> struct Property { Getter get; Setter set; };

template <class T> T value_of(T *);
template <class T> T value_of(Start<T>);
template <class T, class Setter> T value_of(StartAndSetter<T, Setter>);
template <class Getter, class Setter> std::decay_t<std::invoke_result_t<Getter &>> value_of(Property<Getter, Setter>);

template <class Target> using ValueOf = decltype(detail::value_of(std::declval<Target>()));

template <class Target> inline constexpr bool is_readable = std::is_pointer_v<Target>;
template <class Getter, class Setter> inline constexpr bool is_readable<Property<Getter, Setter>> = true;

template <class Target> void call_getter(void *target, OxtValue *value) noexcept {
    contain([&] { *value = detail::pack<ValueOf<Target>>(static_cast<Target *>(target)->get()); });
}

template <class Target> void call_setter(void *target, const OxtValue *value) noexcept {
    contain([&] { static_cast<Target *>(target)->set(unpack<ValueOf<Target>>(*value)); });
}

template <class Target> OxtStatus create_bound(OxtEngine engine, OxtTweenDesc desc, Target target, OxtTween *out) {
    if constexpr (!is_readable<Target>) desc.start = detail::pack(target.value);
    if constexpr (std::is_pointer_v<Target>) {
        // A descriptor takes null for "unbound", which would hide the mistake. This call refuses it.
        if (!target) return oxt_tween_to(engine, desc.value_type, target, &desc.end, desc.duration, out);
        desc.pointer = target;
        return oxt_tween_create(engine, &desc, out);
    } else if constexpr (std::is_same_v<Target, Start<ValueOf<Target>>>) {
        return oxt_tween_create(engine, &desc, out);
    } else {
        if constexpr (is_readable<Target>) desc.getter = call_getter<Target>;
        desc.setter = call_setter<Target>;
        return detail::hand_over(std::move(target), [&](void *data, OxtReleaseFn release) {
            desc.accessor_data = data;
            desc.accessor_release = release;
            return oxt_tween_create(engine, &desc, out);
        });
    }
}

inline OxtShape shape(OxtShapeKind kind) {
    OxtShape made{};
    check(oxt_shape_init(kind, &made, sizeof made));
    return made;
}

template <class Self> class ShapeSettings {
public:
    const OxtShape &shape() const { return shape_; }

protected:
    explicit ShapeSettings(OxtShapeKind kind) : shape_(detail::shape(kind)) {}

    template <class Field, class Value> Self with(Field OxtShape::*field, Value value) const {
        Self changed = static_cast<const Self &>(*this);
        changed.shape_.*field = static_cast<Field>(value);
        return changed;
    }

private:
    OxtShape shape_;
};

} // namespace detail

// A target is what a tweener moves: a pointer, or the result of one of these three.
//
// A pointer must stay valid until unbind(), the tween's OnKill or the engine's end. Outside an update,
// kill() brings OnKill at once. During one a write may still follow it, unless strict_kill() is on.
// A sequence's child cannot be killed and lives as long as its sequence, so unbind() it instead.
// A snapshot brings its tweens' pointers back; Engine::unbind_range reaches those too.

// A getter, `T()`, and a setter, `void(T)`.
template <class Getter, class Setter> auto property(Getter getter, Setter setter) {
    return detail::Property<Getter, Setter>{std::move(getter), std::move(setter)};
}

// A start value and a setter, `void(T)`.
template <class T, class Setter> auto starting_at(T value, Setter setter) {
    return detail::StartAndSetter<T, Setter>{value, std::move(setter)};
}

// Only the engine's own copy, which you read with Tweener::value or Engine::columns.
template <class T> auto starting_at(T value) { return detail::Start<T>{value}; }

// ---- Shape settings. OxtShape gives their meanings and defaults.

struct Punch : detail::ShapeSettings<Punch> {
    Punch() : ShapeSettings(OXT_SHAPE_PUNCH) {}
    [[nodiscard]] Punch vibrato(float legs_per_second) const { return with(&OxtShape::vibrato, legs_per_second); }
    [[nodiscard]] Punch elasticity(float share) const { return with(&OxtShape::elasticity, share); }
};

struct Shake : detail::ShapeSettings<Shake> {
    Shake() : ShapeSettings(OXT_SHAPE_SHAKE) {}
    [[nodiscard]] Shake seed(uint64_t value) const { return with(&OxtShape::seed, value); }
    [[nodiscard]] Shake vibrato(float legs_per_second) const { return with(&OxtShape::vibrato, legs_per_second); }
    [[nodiscard]] Shake randomness(float degrees) const { return with(&OxtShape::randomness, degrees); }
    [[nodiscard]] Shake fade_out(bool on = true) const { return with(&OxtShape::fade_out, on); }
    [[nodiscard]] Shake harmonic(bool on = true) const { return with(&OxtShape::harmonic, on); }
};

struct Jump : detail::ShapeSettings<Jump> {
    Jump() : ShapeSettings(OXT_SHAPE_JUMP) {}
    [[nodiscard]] Jump power(float height) const { return with(&OxtShape::jump_power, height); }
    [[nodiscard]] Jump jumps(uint32_t count) const { return with(&OxtShape::jumps, count); }
};

struct Circle : detail::ShapeSettings<Circle> {
    Circle() : ShapeSettings(OXT_SHAPE_CIRCLE) {}
    [[nodiscard]] Circle relative_center(bool on = true) const { return with(&OxtShape::relative_center, on); }
};

struct Path : detail::ShapeSettings<Path> {
    Path() : ShapeSettings(OXT_SHAPE_PATH) {}
    [[nodiscard]] Path type(PathType value) const { return with(&OxtShape::mode, value); }
    [[nodiscard]] Path closed(bool on = true) const { return with(&OxtShape::closed, on); }
    [[nodiscard]] Path resolution(uint32_t steps) const { return with(&OxtShape::resolution, steps); }
};

struct Damping : detail::ShapeSettings<Damping> {
    Damping() : ShapeSettings(OXT_SHAPE_DAMPED_FOLLOWER) {}
    [[nodiscard]] Damping smooth_time(float seconds) const { return with(&OxtShape::smooth_time, seconds); }
    [[nodiscard]] Damping tolerance(float distance) const { return with(&OxtShape::tolerance, distance); }
};

struct Spring : detail::ShapeSettings<Spring> {
    Spring() : ShapeSettings(OXT_SHAPE_SPRING_FOLLOWER) {}
    [[nodiscard]] Spring frequency(float hertz) const { return with(&OxtShape::frequency, hertz); }
    [[nodiscard]] Spring damping_ratio(float ratio) const { return with(&OxtShape::damping_ratio, ratio); }
    [[nodiscard]] Spring tolerance(float distance) const { return with(&OxtShape::tolerance, distance); }
};

// ---- Stagger settings. OxtStagger gives their meanings.

class Stagger {
public:
    // The seconds between neighbours.
    [[nodiscard]] static Stagger each(float seconds) { return Stagger().with(&OxtStagger::time, seconds); }
    // The seconds from the first to go until the last.
    [[nodiscard]] static Stagger total(float seconds) { return each(seconds).with(&OxtStagger::is_total, true); }

    [[nodiscard]] Stagger from_center() const { return with(&OxtStagger::origin, OXT_STAGGER_FROM_CENTER); }
    [[nodiscard]] Stagger from_end() const { return with(&OxtStagger::origin, OXT_STAGGER_FROM_END); }
    [[nodiscard]] Stagger from_index(uint32_t index) const {
        return with(&OxtStagger::origin, OXT_STAGGER_FROM_INDEX).with(&OxtStagger::index, index);
    }
    [[nodiscard]] Stagger from_cell(uint32_t column, uint32_t row) const {
        return with(&OxtStagger::origin, OXT_STAGGER_FROM_CELL).with(&OxtStagger::column, column).with(&OxtStagger::row, row);
    }
    [[nodiscard]] Stagger columns(uint32_t count) const { return with(&OxtStagger::columns, count); }
    [[nodiscard]] Stagger ease(Ease value) const { return with(&OxtStagger::ease, value); }

    // What Engine::stagger would add to each of `count` tweens. Empty if the call is refused.
    std::vector<float> delays(uint32_t count) const {
        std::vector<float> seconds(count);
        if (!detail::check(oxt_stagger_evaluate(&settings_, count, seconds.data()))) seconds.clear();
        return seconds;
    }

private:
    friend class Engine;

    Stagger() : settings_(detail::sized<OxtStagger>()) {}

    template <class Field, class Value> Stagger with(Field OxtStagger::*field, Value value) const {
        Stagger changed = *this;
        changed.settings_.*field = static_cast<Field>(value);
        return changed;
    }

    OxtStagger settings_;
};

// ---- Tweens. Each member is the C function, or sets the flag, of the same name.

class Tween;

namespace detail {

template <class Function> void call_listener(void *, OxtEngine, OxtTween, OxtEvents, uint64_t) noexcept;

template <class Function>
float call_ease(void *data, float time, float duration, float overshoot, float period) noexcept {
    Function &ease = *static_cast<Function *>(data);
    float share = duration > 0 ? time / duration : 1;
    contain([&] {
        if constexpr (std::is_invocable_v<Function &, float>) share = static_cast<float>(ease(share));
        else share = static_cast<float>(ease(time, duration, overshoot, period));
    });
    return share;
}

class Handle {
public:
    Handle() = default;
    Handle(OxtEngine engine, OxtTween tween) : engine_(engine), tween_(tween) {}

    // For calls to the C API.
    OxtEngine engine_handle() const { return engine_; }
    OxtTween handle() const { return tween_; }

    // An engine that is busy on another thread cannot answer. That is reported, and the tween counts as alive.
    bool is_alive() const {
        auto now = sized<OxtTweenState>();
        OxtStatus status = oxt_tween_get_state(engine_, tween_, &now);
        return check_handle_call(status) || status == OXT_ERROR_BUSY;
    }
    bool is_playing() const { return has_state(OXT_STATE_PLAYING); }
    // False once the tween is dead, as it is after completing with auto-kill on.
    bool is_complete() const { return has_state(OXT_STATE_COMPLETE); }
    bool is_backward() const { return has_state(OXT_STATE_BACKWARD); }

    // Like every query that returns an optional, empty if the tween is dead.
    std::optional<OxtTweenState> state() const { return ask(sized<OxtTweenState>(), oxt_tween_get_state); }

    friend bool operator==(const Handle &a, const Handle &b) { return a.engine_ == b.engine_ && a.tween_ == b.tween_; }
    friend bool operator!=(const Handle &a, const Handle &b) { return !(a == b); }

protected:
    template <class Answer, class Query> std::optional<Answer> ask(Answer answer, Query query) const {
        if (!check_handle_call(query(engine_, tween_, &answer))) return std::nullopt;
        return answer;
    }

    template <class T, class Query> std::optional<T> ask_value(Query query) const {
        std::optional<OxtValue> packed = ask(OxtValue{}, query);
        return packed ? std::optional<T>(unpack<T>(*packed)) : std::nullopt;
    }

private:
    bool has_state(OxtStateBits bit) const {
        std::optional<OxtTweenState> now = state();
        return now && (now->state & bit) != 0;
    }

    OxtEngine engine_ = 0;
    OxtTween tween_ = 0;
};

// What every kind of tween can do. Each call returns the handle, so that calls chain.
template <class Self> class Fluent : public Handle {
public:
    using Handle::Handle;

    Self loops(int32_t count, LoopType type = LoopType::Restart) const {
        return call(oxt_tween_set_loops, count, number(type));
    }
    Self delay(float seconds) const { return call(oxt_tween_set_delay, seconds); }
    Self time_scale(float scale) const { return call(oxt_tween_set_time_scale, scale); }
    Self channel(Channel value) const { return call(oxt_tween_set_channel, number(value)); }
    Self id(uint64_t value) const { return call(oxt_tween_set_id, value); }
    // The object that Engine::with_target finds the tween by. It is only compared, and is not set for you.
    Self target(const void *object) const { return call(oxt_tween_set_target, key(object)); }
    Self tag(uint64_t value) const { return call(oxt_tween_set_tag, value); }

    Self auto_kill(bool on = true) const { return flag(OXT_FLAG_AUTO_KILL, on); }
    Self relative(bool on = true) const { return flag(OXT_FLAG_RELATIVE, on); }
    Self inverted(bool on = true) const { return flag(OXT_FLAG_INVERTED, on); }
    Self independent(bool on = true) const { return flag(OXT_FLAG_INDEPENDENT, on); }
    Self strict_kill(bool on = true) const { return flag(OXT_FLAG_STRICT_KILL, on); }
    Self coalesce_steps(bool on = true) const { return flag(OXT_FLAG_COALESCE_STEPS, on); }
    Self overwrite(bool on = true) const { return flag(OXT_FLAG_OVERWRITE, on); }
    Self exact_time(bool on = true) const { return flag(OXT_FLAG_EXACT_TIME, on); }

    Self ease(Ease value) const { return call(oxt_tween_set_ease, number(value)); }
    Self ease_parameters(float overshoot, float period = 0) const {
        return call(oxt_tween_set_ease_parameters, overshoot, period);
    }
    // `float(float share)` or `float(float time, float duration, float overshoot, float period)`.
    // When it throws, Linear stands in.
    template <class Function> Self ease(Function function) const {
        return call([&](OxtEngine engine, OxtTween tween) {
            return detail::hand_over(std::move(function), [&](void *data, OxtReleaseFn release) {
                OxtCurve custom = curve(OXT_CURVE_FUNCTION, 0);
                custom.function = call_ease<Function>;
                custom.user_data = data;
                custom.release = release;
                return oxt_tween_set_curve(engine, tween, &custom);
            });
        });
    }
    Self ease_keyframes(Span<OxtKeyframe> keys) const {
        OxtCurve keyed = curve(OXT_CURVE_KEYFRAMES, keys.size());
        keyed.keys = keys.begin();
        return call(oxt_tween_set_curve, &keyed);
    }
    Self ease_cubic_bezier(float x1, float y1, float x2, float y2) const {
        OxtCurve bezier = curve(OXT_CURVE_CUBIC_BEZIER, 0);
        const float points[] = {x1, y1, x2, y2};
        std::memcpy(bezier.control_points, points, sizeof points);
        return call(oxt_tween_set_curve, &bezier);
    }
    Self ease_steps(uint32_t count) const { return steps(OXT_CURVE_STEPS, count); }
    Self ease_steps_at_start(uint32_t count) const { return steps(OXT_CURVE_STEPS_AT_START, count); }

    // A callback takes (), (Tween) or (Tween, uint64_t detail), and replaces the event's last one.
    // nullptr removes it.
    template <class Function> Self on_start(Function f) const { return on(OXT_EVENT_START, std::move(f)); }
    template <class Function> Self on_play(Function f) const { return on(OXT_EVENT_PLAY, std::move(f)); }
    template <class Function> Self on_update(Function f) const { return on(OXT_EVENT_UPDATE, std::move(f)); }
    template <class Function> Self on_rewind(Function f) const { return on(OXT_EVENT_REWIND, std::move(f)); }
    template <class Function> Self on_step(Function f) const { return on(OXT_EVENT_STEP, std::move(f)); }
    template <class Function> Self on_complete(Function f) const { return on(OXT_EVENT_COMPLETE, std::move(f)); }
    template <class Function> Self on_pause(Function f) const { return on(OXT_EVENT_PAUSE, std::move(f)); }
    template <class Function> Self on_kill(Function f) const { return on(OXT_EVENT_KILL, std::move(f)); }

    Self play() const { return call(oxt_tween_play); }
    Self pause() const { return call(oxt_tween_pause); }
    Self toggle_pause() const { return call(oxt_tween_toggle_pause); }
    Self flip() const { return call(oxt_tween_flip); }
    Self play_forward() const { return call(oxt_tween_play_forward); }
    Self play_backwards() const { return call(oxt_tween_play_backwards); }
    Self restart(Options options = {}) const { return call(oxt_tween_restart, number(options)); }
    Self restart_with_delay(float seconds, Options options = {}) const {
        return call(oxt_tween_restart_with_delay, seconds, number(options));
    }
    Self rewind(Options options = {}) const { return call(oxt_tween_rewind, number(options)); }
    Self smooth_rewind() const { return call(oxt_tween_smooth_rewind); }
    Self go_to(float time, Options options = {}) const { return call(oxt_tween_goto, time, number(options)); }
    Self complete(Options options = {}) const { return call(oxt_tween_complete, number(options)); }
    Self kill(Options options = {}) const { return call(oxt_tween_kill, number(options)); }
    Self prepare() const { return call(oxt_tween_prepare); }
    Self finish_loop() const { return call(oxt_tween_finish_loop); }
    Self update(float delta_time) const { return update(delta_time, delta_time); }
    Self update(float delta_time, float unscaled_delta_time) const {
        return call(oxt_tween_update, delta_time, unscaled_delta_time);
    }

protected:
    // Copies the handle first: a callback may destroy the object that this one lives in.
    template <class Call, class... Arguments> Self call(Call function, Arguments... arguments) const {
        Self self(engine_handle(), handle());
        check_handle_call(function(self.engine_handle(), self.handle(), arguments...));
        return self;
    }

    // `call` for a C function that ends in a callback, its user data and its release.
    template <class Function, class Call, class... Arguments>
    Self listen(Function listener, Call function, Arguments... arguments) const {
        return call([&](OxtEngine engine, OxtTween tween) {
            return detail::hand_over(std::move(listener), [&](void *data, OxtReleaseFn release) {
                return function(engine, tween, arguments..., call_listener<Function>, data, release);
            });
        });
    }

    template <class Function> Self on(OxtEvents event, Function listener) const {
        if constexpr (std::is_null_pointer_v<Function>) {
            return call(oxt_tween_set_callback, event, nullptr, nullptr, nullptr);
        } else {
            return listen(std::move(listener), oxt_tween_set_callback, event);
        }
    }

    Self flag(OxtFlags which, bool value) const { return call(oxt_tween_set_flag, which, OxtBool{value}); }

private:
    static OxtCurve curve(OxtCurveKind kind, uint32_t count) {
        OxtCurve made = sized<OxtCurve>();
        made.kind = kind;
        made.count = count;
        return made;
    }

    Self steps(OxtCurveKind kind, uint32_t count) const {
        OxtCurve stepped = curve(kind, count);
        return call(oxt_tween_set_curve, &stepped);
    }
};

// What every tween that moves a T can do.
template <class Self, class T> class Valued : public Fluent<Self> {
public:
    using Fluent<Self>::Fluent;

    Self loop_pause(float seconds) const { return this->call(oxt_tween_set_loop_pause, seconds); }
    Self axes(Axes which) const { return this->call(oxt_tween_set_axes, number(which)); }
    Self snap(bool on = true) const { return this->flag(OXT_FLAG_SNAP, on); }
    Self speed_based(bool on = true) const { return this->flag(OXT_FLAG_SPEED_BASED, on); }
    // Only a target that is not a pointer needs one, to overwrite or to carry layers.
    Self value_key(uint64_t value) const { return this->call(oxt_tween_set_value_key, value); }

    // The engine is done with the target at once, and moves only its own copy. Call it before any kill().
    Self unbind() const { return this->call(oxt_tween_bind_pointer, nullptr); }

    std::optional<T> value() const { return this->template ask_value<T>(oxt_tween_get_value); }

protected:
    // `call` for a C function whose first argument of its own is a value.
    template <class Call, class Value, class... Arguments>
    Self send(Call function, const Value &first, Arguments... arguments) const {
        OxtValue packed = detail::pack(first);
        return this->call(function, &packed, arguments...);
    }
};

} // namespace detail

// A tween of any kind. Every other handle converts to it.
class Tween : public detail::Fluent<Tween> {
public:
    using Fluent::Fluent;
    Tween() = default;
    Tween(const detail::Handle &other) : Fluent(other.engine_handle(), other.handle()) {}

    // As for a Tweener. It does not reach a sequence's children; Engine::unbind_range does.
    Tween unbind() const { return call(oxt_tween_bind_pointer, nullptr); }
};

// Kills its tween when it is destroyed or assigned to. The kill is strict, so nothing is written or called afterwards,
// even during an update. Declare it after the variables that the tween uses. A sequence's child cannot be killed, so
// hold its outermost sequence.
class ScopedTween : public detail::Owner<ScopedTween> {
public:
    ScopedTween() = default;
    ScopedTween(const detail::Handle &tween) : Owner(tween.engine_handle(), tween.handle()) {}

    Tween get() const { return {engine_handle(), handle()}; }
    // Lets the tween play on with no owner.
    Tween release() { return {engine_handle(), disown()}; }

private:
    friend Owner;

    static OxtStatus end(OxtEngine engine, OxtTween tween) {
        OxtStatus status = oxt_tween_set_flag(engine, tween, OXT_FLAG_STRICT_KILL, true);
        return status == OXT_OK ? oxt_tween_kill(engine, tween, 0) : status;
    }
};

template <class Function>
void detail::call_listener(void *data, OxtEngine engine, OxtTween tween, OxtEvents, uint64_t extra) noexcept {
    Function &listener = *static_cast<Function *>(data);
    contain([&] {
        if constexpr (std::is_invocable_v<Function &>) listener();
        else if constexpr (std::is_invocable_v<Function &, Tween>) listener(Tween(engine, tween));
        else listener(Tween(engine, tween), extra);
    });
}

// Moves a T between two Ends, which are Ts except for a rotation's and a circle's angles.
template <class T, class End = T> class Tweener : public detail::Valued<Tweener<T, End>, T> {
public:
    using detail::Valued<Tweener, T>::Valued;

    Tweener from(Options options = {}) const { return this->call(oxt_tween_from, detail::number(options)); }
    Tweener from_value(const End &start, Options options = {}) const {
        return this->send(oxt_tween_from_value, start, detail::number(options));
    }
    Tweener change_start(const End &start) const { return change_ends(start, std::nullopt); }
    Tweener change_end(const End &end, Options options = {}) const {
        return change_ends(std::nullopt, end, std::nullopt, options);
    }
    Tweener change_ends(std::optional<End> start, std::optional<End> end, std::optional<float> duration = {},
                        Options options = {}) const {
        OxtValue first = detail::pack(start.value_or(End{})), last = detail::pack(end.value_or(End{}));
        return this->call(oxt_tween_change_ends, start ? &first : nullptr, end ? &last : nullptr,
                          duration ? &*duration : nullptr, detail::number(options));
    }

    Tweener move_end(const End &end) const { return this->send(oxt_tween_move_end, end); }
    // The pointer must stay valid as a target must, or until bind_end(nullptr).
    Tweener bind_end(const End *end) const { return this->call(oxt_tween_bind_end, end); }
    Tweener retarget(const End &end, std::optional<float> time_left = {}) const {
        return this->send(oxt_tween_retarget, end, time_left ? &*time_left : nullptr);
    }

    Tweener oklab(bool on = true) const { return this->flag(OXT_FLAG_OKLAB, on); }
};

// Moves a T along a path. Its queries need it to be prepared.
template <class T> class PathTweener : public detail::Valued<PathTweener<T>, T> {
public:
    using detail::Valued<PathTweener, T>::Valued;

    // The callback's detail is the waypoint's index.
    template <class Function> PathTweener on_waypoint(Function f) const {
        return this->on(OXT_EVENT_WAYPOINT, std::move(f));
    }
    PathTweener go_to_waypoint(uint32_t waypoint, Options options = {}) const {
        return this->call(oxt_path_goto_waypoint, waypoint, detail::number(options));
    }

    std::optional<float> length() const { return this->ask(0.0f, oxt_path_get_length); }
    std::optional<uint32_t> waypoint_count() const { return this->ask(uint32_t{}, oxt_path_get_waypoint_count); }
    std::optional<T> point(float share) const { return ask_vector(oxt_path_get_point, share); }
    std::optional<T> heading(float look_ahead = 0.01f) const { return ask_vector(oxt_path_get_heading, look_ahead); }

private:
    template <class Query> std::optional<T> ask_vector(Query query, float share) const {
        return this->template ask_value<T>([&](OxtEngine engine, OxtTween tween, OxtValue *out) {
            return query(engine, tween, share, out->as_floats);
        });
    }
};

// Chases a value that may change at any time. It completes when it settles, and lives until killed.
template <class T> class Follower : public detail::Valued<Follower<T>, T> {
public:
    using detail::Valued<Follower, T>::Valued;

    // A quaternion's is a world axis scaled by radians per second.
    using Velocity = std::conditional_t<value_type<T> == OXT_VALUE_QUAT, Vec3, T>;

    // oxt_follower_set_target. It has nothing to do with target().
    Follower chase(const T &goal) const { return this->send(oxt_follower_set_target, goal); }
    // Chases the variable. It must stay valid as a target must, or until bind_end(nullptr).
    Follower bind_end(const T *goal) const { return this->call(oxt_tween_bind_end, goal); }
    Follower track(const T &goal, const Velocity &goal_velocity) const {
        OxtValue packed = detail::pack(goal_velocity);
        return this->send(oxt_follower_track, goal, &packed);
    }
    Follower teleport(const T &place, Options options = {}) const {
        return this->send(oxt_follower_teleport, place, nullptr, detail::number(options));
    }
    Follower teleport(const T &place, const T &goal, Options options = {}) const {
        OxtValue packed = detail::pack(goal);
        return this->send(oxt_follower_teleport, place, &packed, detail::number(options));
    }
    Follower set_velocity(const Velocity &per_second) const { return this->send(oxt_follower_set_velocity, per_second); }
    std::optional<Velocity> velocity() const { return this->template ask_value<Velocity>(oxt_follower_get_velocity); }

    // A follower refuses or ignores these.
    template <class... Any> void loops(Any &&...) const = delete;
    template <class... Any> void loop_pause(Any &&...) const = delete;
    template <class... Any> void inverted(Any &&...) const = delete;
    template <class... Any> void speed_based(Any &&...) const = delete;
    template <class... Any> void ease(Any &&...) const = delete;
    template <class... Any> void ease_parameters(Any &&...) const = delete;
    template <class... Any> void ease_keyframes(Any &&...) const = delete;
    template <class... Any> void ease_cubic_bezier(Any &&...) const = delete;
    template <class... Any> void ease_steps(Any &&...) const = delete;
    template <class... Any> void ease_steps_at_start(Any &&...) const = delete;
};

class Sequence : public detail::Fluent<Sequence> {
public:
    using Fluent::Fluent;

    Sequence append(Tween tween) const { return call(oxt_sequence_append, tween.handle()); }
    Sequence join(Tween tween) const { return call(oxt_sequence_join, tween.handle()); }
    Sequence prepend(Tween tween) const { return call(oxt_sequence_prepend, tween.handle()); }
    Sequence insert(float time, Tween tween) const { return call(oxt_sequence_insert, time, tween.handle()); }
    Sequence append_interval(float seconds) const { return call(oxt_sequence_append_interval, seconds); }
    Sequence prepend_interval(float seconds) const { return call(oxt_sequence_prepend_interval, seconds); }

    template <class Function> Sequence append_callback(Function f) const {
        return listen(std::move(f), oxt_sequence_append_callback);
    }
    template <class Function> Sequence join_callback(Function f) const {
        return listen(std::move(f), oxt_sequence_join_callback);
    }
    template <class Function> Sequence prepend_callback(Function f) const {
        return listen(std::move(f), oxt_sequence_prepend_callback);
    }
    template <class Function> Sequence insert_callback(float time, Function f) const {
        return listen(std::move(f), oxt_sequence_insert_callback, time);
    }

    Sequence append_label(const char *name) const { return call(oxt_sequence_append_label, name); }
    Sequence insert_label(float time, const char *name) const { return call(oxt_sequence_insert_label, time, name); }
    Sequence go_to_label(const char *name, Options options = {}) const {
        return call(oxt_sequence_goto_label, name, detail::number(options));
    }
    // An unknown name is reported.
    std::optional<float> label_time(const char *name) const {
        return ask(0.0f, [name](OxtEngine engine, OxtTween sequence, float *out) {
            return oxt_sequence_get_label_time(engine, sequence, name, out);
        });
    }

    // Call it before delay().
    Sequence delay_once(bool on = true) const { return flag(OXT_FLAG_DELAY_ONCE, on); }
};

// ---- Groups

// The top-level tweens that match a filter at the time of each call. A command returns the number
// for which it had anything to do.
class Group {
public:
    uint32_t play() const { return command(OXT_COMMAND_PLAY); }
    uint32_t pause() const { return command(OXT_COMMAND_PAUSE); }
    uint32_t toggle_pause() const { return command(OXT_COMMAND_TOGGLE_PAUSE); }
    uint32_t flip() const { return command(OXT_COMMAND_FLIP); }
    uint32_t play_forward() const { return command(OXT_COMMAND_PLAY_FORWARD); }
    uint32_t play_backwards() const { return command(OXT_COMMAND_PLAY_BACKWARDS); }
    uint32_t restart(Options options = {}) const { return command(OXT_COMMAND_RESTART, options); }
    uint32_t restart_with_delay(float seconds, Options options = {}) const {
        return command(OXT_COMMAND_RESTART_WITH_DELAY, options, seconds);
    }
    uint32_t rewind(Options options = {}) const { return command(OXT_COMMAND_REWIND, options); }
    uint32_t smooth_rewind() const { return command(OXT_COMMAND_SMOOTH_REWIND); }
    uint32_t go_to(float time, Options options = {}) const { return command(OXT_COMMAND_GOTO, options, time); }
    uint32_t complete(Options options = {}) const { return command(OXT_COMMAND_COMPLETE, options); }
    uint32_t kill(Options options = {}) const { return command(OXT_COMMAND_KILL, options); }
    uint32_t prepare() const { return command(OXT_COMMAND_PREPARE); }
    uint32_t finish_loop() const { return command(OXT_COMMAND_FINISH_LOOP); }

    uint32_t count() const { return list(false, nullptr, 0); }
    uint32_t playing_count() const { return list(true, nullptr, 0); }

    // Oldest first.
    std::vector<Tween> tweens() const {
        std::vector<OxtTween> handles(count());
        list(false, handles.data(), static_cast<uint32_t>(handles.size()));
        std::vector<Tween> found;
        found.reserve(handles.size());
        for (OxtTween handle : handles) found.emplace_back(engine_, handle);
        return found;
    }

private:
    friend class Engine;

    Group(OxtEngine engine, OxtFilterKind kind, uint64_t id, const void *target, Span<Tween> listed = {})
        : engine_(engine), kind_(kind), id_(id), target_(detail::key(target)) {
        for (const Tween &tween : listed) listed_.push_back(tween.handle());
    }

    OxtFilter filter(const std::vector<OxtTween> &listed) const {
        return {sizeof(OxtFilter), kind_, id_, target_, Span<OxtTween>(listed).size(), 0, listed.data()};
    }

    uint32_t command(OxtCommand which, Options options = {}, float time = 0) const {
        const std::vector<OxtTween> listed = listed_; // A callback may destroy this group.
        const OxtFilter matching = filter(listed);
        uint32_t affected = 0;
        detail::check_handle_call(oxt_group_command(engine_, &matching, which, time, detail::number(options), &affected));
        return affected;
    }

    uint32_t list(bool playing_only, OxtTween *out, uint32_t capacity) const {
        const OxtFilter matching = filter(listed_);
        uint32_t found = 0;
        detail::check_handle_call(oxt_group_list(engine_, &matching, playing_only, out, nullptr, capacity, &found));
        return found;
    }

    OxtEngine engine_;
    OxtFilterKind kind_;
    uint64_t id_, target_;
    std::vector<OxtTween> listed_;
};

// ---- Clips and snapshots

template <class T> struct ClipKey {
    float time;
    T value;
    Ease ease = Ease::Linear; // On the way to this key.
};

// Keys that any number of one engine's tweens can play. Those that do carry on when it is destroyed.
template <class T> class Clip : public detail::Owner<Clip<T>> {
public:
    Clip() = default;

private:
    friend class Engine;
    friend detail::Owner<Clip>;

    Clip(OxtEngine engine, OxtClip clip) : detail::Owner<Clip>(engine, clip) {}
    static OxtStatus end(OxtEngine engine, OxtClip clip) { return oxt_clip_destroy(engine, clip); }
};

// A saved state of one engine. It keeps its tweens' functions alive, but does not save what they have captured.
class Snapshot : public detail::Owner<Snapshot> {
public:
    Snapshot() = default;

private:
    friend class Engine;
    friend Owner;

    Snapshot(OxtEngine engine, OxtSnapshot snapshot) : Owner(engine, snapshot) {}
    static OxtStatus end(OxtEngine engine, OxtSnapshot snapshot) { return oxt_snapshot_destroy(engine, snapshot); }
};

// ---- The engine

// Owns an engine. Destroying it destroys its tweens and their functions, without OnKill.
// Members that return bool say whether the call was accepted.
class Engine {
    template <class Target> using ValueOf = detail::ValueOf<Target>;

public:
    Engine() { detail::check(oxt_engine_create(&engine_)); }
    Engine(Engine &&other) noexcept : engine_(std::exchange(other.engine_, 0)) {}
    Engine &operator=(Engine &&other) noexcept {
        destroy(std::exchange(engine_, std::exchange(other.engine_, 0)));
        return *this;
    }
    ~Engine() { destroy(engine_); }

    // False if creating it was refused, or it has been moved from.
    explicit operator bool() const { return engine_ != 0; }
    // For calls to the C API.
    OxtEngine handle() const { return engine_; }

    bool update(float delta_time) { return update(Channel::Normal, delta_time, delta_time); }
    bool update(Channel channel, float delta_time, float unscaled_delta_time) {
        return detail::check(oxt_update(engine_, detail::number(channel), delta_time, unscaled_delta_time));
    }

    template <class Target> auto to(Target target, const ValueOf<Target> &end, float duration) {
        return create<Tweener<ValueOf<Target>>>(std::move(target), end, duration);
    }
    // A layer: it adds `offset` over time, on top of whatever else moves the target, and takes it back if it is killed.
    // So do add_punch, add_shake and add_clip.
    template <class Target> auto add(Target target, const ValueOf<Target> &offset, float duration) {
        return create<Tweener<ValueOf<Target>>>(std::move(target), offset, duration, nullptr, OXT_FLAG_ADDITIVE);
    }
    template <class Target>
    auto punch(Target target, const ValueOf<Target> &strength, float duration, const Punch &settings = {}) {
        return create<Tweener<ValueOf<Target>>>(std::move(target), strength, duration, &settings.shape());
    }
    template <class Target>
    auto shake(Target target, const ValueOf<Target> &strength, float duration, const Shake &settings = {}) {
        return create<Tweener<ValueOf<Target>>>(std::move(target), strength, duration, &settings.shape());
    }
    template <class Target>
    auto add_punch(Target target, const ValueOf<Target> &strength, float duration, const Punch &settings = {}) {
        return create<Tweener<ValueOf<Target>>>(std::move(target), strength, duration, &settings.shape(), OXT_FLAG_ADDITIVE);
    }
    template <class Target>
    auto add_shake(Target target, const ValueOf<Target> &strength, float duration, const Shake &settings = {}) {
        return create<Tweener<ValueOf<Target>>>(std::move(target), strength, duration, &settings.shape(), OXT_FLAG_ADDITIVE);
    }
    template <class Target>
    auto jump(Target target, const ValueOf<Target> &end, float duration, const Jump &settings = {}) {
        return create<Tweener<ValueOf<Target>>>(std::move(target), end, duration, &settings.shape());
    }
    // Turns a quaternion through Euler angles. to() turns one by the shortest arc.
    template <class Target> auto rotate(Target target, Vec3 degrees, float duration, RotateMode mode = RotateMode::Fast) {
        static_assert(detail::is_readable<Target>, "a rotation needs a pointer or a property");
        OxtShape shape = detail::shape(OXT_SHAPE_ROTATION);
        shape.mode = detail::number(mode);
        return create<Tweener<ValueOf<Target>, Vec3>>(std::move(target), degrees, duration, &shape);
    }
    template <class Target>
    auto circle(Target target, Vec2 center, float degrees, float duration, const Circle &settings = {}) {
        OxtShape shape = settings.shape();
        shape.center[0] = center.x;
        shape.center[1] = center.y;
        return create<Tweener<ValueOf<Target>, float>>(std::move(target), degrees, duration, &shape);
    }
    template <class Target>
    auto path(Target target, Span<ValueOf<Target>> points, float duration, const Path &settings = {}) {
        OxtShape shape = settings.shape();
        shape.points = reinterpret_cast<const float *>(points.begin());
        shape.point_count = points.size();
        return create<PathTweener<ValueOf<Target>>>(std::move(target), 0.0f, duration, &shape);
    }
    // Visits each leg's value in turn, taking that leg's seconds to reach it.
    template <class Target> auto chain(Target target, Span<std::pair<ValueOf<Target>, float>> legs) {
        std::vector<ValueOf<Target>> points;
        std::vector<float> durations;
        for (const auto &[point, seconds] : legs) {
            points.push_back(point);
            durations.push_back(seconds);
        }
        OxtShape shape = detail::shape(OXT_SHAPE_CHAIN);
        shape.points = reinterpret_cast<const float *>(points.data());
        shape.durations = durations.data();
        shape.point_count = legs.size();
        return create<Tweener<ValueOf<Target>>>(std::move(target), 0.0f, 0, &shape);
    }
    template <class Target> auto follow(Target target, const ValueOf<Target> &goal, const Damping &settings = {}) {
        return create<Follower<ValueOf<Target>>>(std::move(target), goal, 0, &settings.shape());
    }
    template <class Target> auto follow(Target target, const ValueOf<Target> &goal, const Spring &settings) {
        return create<Follower<ValueOf<Target>>>(std::move(target), goal, 0, &settings.shape());
    }

    template <class T> [[nodiscard]] Clip<T> clip(Span<ClipKey<T>> keys) {
        std::vector<OxtClipKey> packed;
        for (const ClipKey<T> &key : keys) packed.push_back({key.time, detail::number(key.ease), detail::pack(key.value)});
        OxtClip made = 0;
        detail::check(oxt_clip_create(engine_, detail::checked_type<T>(), packed.data(), keys.size(), &made));
        return {engine_, made};
    }
    // A duration of 0 is the clip's own length, and any other stretches it.
    template <class Target> auto play_clip(Target target, const Clip<ValueOf<Target>> &keys, float duration = 0) {
        return create_from_clip(std::move(target), keys.handle(), duration, 0);
    }
    template <class Target> auto add_clip(Target target, const Clip<ValueOf<Target>> &offsets, float duration = 0) {
        return create_from_clip(std::move(target), offsets.handle(), duration, OXT_FLAG_ADDITIVE);
    }

    // A tween with no value, for its callbacks.
    Tween timer(float duration) {
        return describe<Tween>([&](OxtTweenDesc &desc, OxtTween *out) {
            desc.value_type = OXT_VALUE_NONE;
            desc.duration = duration;
            return oxt_tween_create(engine_, &desc, out);
        });
    }
    Sequence sequence() {
        OxtTween made = 0;
        detail::check(oxt_sequence_create(engine_, &made));
        return {engine_, made};
    }

    // `tweens` is a braced list, or any range of handles.
    template <class Range = std::initializer_list<Tween>> bool stagger(const Range &tweens, const Stagger &settings) {
        std::vector<OxtTween> handles;
        for (const auto &tween : tweens) handles.push_back(tween.handle());
        return detail::check(oxt_tween_stagger(engine_, handles.data(), Span<OxtTween>(handles).size(), &settings.settings_));
    }

    Group all() { return {engine_, OXT_FILTER_ALL, 0, nullptr}; }
    Group with_id(uint64_t id) { return {engine_, OXT_FILTER_ID, id, nullptr}; }
    Group with_target(const void *target) { return {engine_, OXT_FILTER_TARGET, 0, target}; }
    Group with_id_or_target(uint64_t id, const void *target) { return {engine_, OXT_FILTER_ID_OR_TARGET, id, target}; }
    Group with_id_and_target(uint64_t id, const void *target) { return {engine_, OXT_FILTER_ID_AND_TARGET, id, target}; }
    Group only(Span<Tween> tweens) { return {engine_, OXT_FILTER_ONLY, 0, nullptr, tweens}; }
    Group all_except(Span<Tween> tweens) { return {engine_, OXT_FILTER_ALL_EXCEPT, 0, nullptr, tweens}; }

    // For the tweens that have this id, now or later. Unlike Group::pause, it leaves each one's own state alone.
    bool set_group_paused(uint64_t id, bool paused) { return detail::check(oxt_group_set_paused(engine_, id, paused)); }
    bool set_group_time_scale(uint64_t id, float scale) { return detail::check(oxt_group_set_time_scale(engine_, id, scale)); }
    bool is_group_paused(uint64_t id) const {
        OxtBool paused = false;
        detail::check(oxt_group_get_pace(engine_, id, nullptr, &paused));
        return paused != 0;
    }
    float group_time_scale(uint64_t id) const {
        float scale = 1;
        detail::check(oxt_group_get_pace(engine_, id, &scale, nullptr));
        return scale;
    }

    [[nodiscard]] Snapshot snapshot() {
        OxtSnapshot made = 0;
        detail::check(oxt_engine_snapshot(engine_, &made));
        return {engine_, made};
    }
    bool restore(const Snapshot &saved) { return detail::check(oxt_engine_restore(engine_, saved.handle())); }

    // For an array of `count` objects that is about to be freed, or has moved. Each returns how many pointers it
    // changed, or nothing if the call is refused.
    template <class T> std::optional<uint32_t> unbind_range(const T *begin, std::size_t count) {
        return relocate(oxt_engine_unbind_range, begin, count);
    }
    template <class T> std::optional<uint32_t> rebase_range(const T *old_begin, std::size_t count, T *new_begin) {
        return relocate(oxt_engine_rebase_range, old_begin, count, new_begin);
    }

    bool reserve(uint32_t tweens) { return detail::check(oxt_engine_reserve(engine_, tweens)); }
    bool trim() { return detail::check(oxt_engine_trim(engine_)); }
    bool set_backend(OxtBackend backend) { return detail::check(oxt_engine_set_backend(engine_, backend)); }
    bool set_time_scale(float scale) { return detail::check(oxt_engine_set_time_scale(engine_, scale)); }
    bool set_unscaled_time_scale(float scale) { return detail::check(oxt_engine_set_unscaled_time_scale(engine_, scale)); }
    bool set_defaults(const OxtDefaults &changed) { return detail::check(oxt_engine_set_defaults(engine_, &changed)); }
    bool set_default_overwrite(bool on) { return set_default_flag(OXT_FLAG_OVERWRITE, on); }
    bool set_default_exact_time(bool on) { return set_default_flag(OXT_FLAG_EXACT_TIME, on); }

    // `void(Tween, const char *message)`.
    template <class Function> bool set_log(Function function) {
        auto log = [engine = engine_, function = std::move(function)](OxtTween tween, const char *message) mutable {
            function(Tween(engine, tween), message);
        };
        using Log = decltype(log);
        OxtLogFn call_log = [](void *data, OxtTween tween, const char *message) noexcept {
            detail::contain([&] { (*static_cast<Log *>(data))(tween, message); });
        };
        return detail::check(detail::hand_over(std::move(log), [&](void *data, OxtReleaseFn release) {
            return oxt_engine_set_log(engine_, call_log, data, release);
        }));
    }

    // Zeros, if the call is refused.
    OxtEngineState state() const { return ask(oxt_engine_get_state); }
    OxtDefaults defaults() const { return ask(oxt_engine_get_defaults); }
    OxtColumns columns() const { return ask(oxt_engine_get_columns); }
    uint32_t tween_count() const { return state().tween_count; }

private:
    friend class EngineRef;

    explicit Engine(OxtEngine engine) : engine_(engine) {}

    static void destroy(OxtEngine engine) {
        if (engine != 0) detail::check(oxt_engine_destroy(engine));
    }

    template <class Struct> Struct ask(OxtStatus (*query)(OxtEngine, Struct *)) const {
        Struct answer = detail::sized<Struct>();
        detail::check(query(engine_, &answer));
        return answer;
    }

    bool set_default_flag(OxtFlags flag, bool on) {
        auto changed = detail::sized<OxtDefaults>();
        if (!detail::check(oxt_engine_get_defaults(engine_, &changed))) return false;
        changed.flags = on ? changed.flags | flag : changed.flags & ~flag;
        return set_defaults(changed);
    }

    template <class Call, class T, class... Destination>
    std::optional<uint32_t> relocate(Call function, const T *begin, std::size_t count, Destination... destination) {
        // Saturates, so that too many is refused rather than cut short.
        const uint64_t size = count <= UINT64_MAX / sizeof(T) ? uint64_t{count} * sizeof(T) : UINT64_MAX;
        uint32_t changed = 0;
        if (!detail::check(function(engine_, begin, size, destination..., &changed))) return std::nullopt;
        return changed;
    }

    template <class Made, class Finish> Made describe(Finish finish) {
        OxtTweenDesc desc;
        OxtTween made = 0;
        if (detail::check(oxt_tween_desc_init(engine_, OXT_KIND_TWEENER, &desc, sizeof desc))) {
            detail::check(finish(desc, &made));
        }
        return Made(engine_, made);
    }

    template <class Made, class Target, class End>
    Made create(Target target, const End &end, float duration, const OxtShape *shape = nullptr, OxtFlags flags = 0,
                OxtClip keys = 0) {
        return describe<Made>([&](OxtTweenDesc &desc, OxtTween *out) {
            desc.value_type = detail::checked_type<ValueOf<Target>>();
            desc.flags |= flags;
            desc.end = detail::pack(end);
            desc.duration = duration;
            desc.shape = shape;
            desc.clip = keys;
            return detail::create_bound(engine_, desc, std::move(target), out);
        });
    }

    template <class Target> auto create_from_clip(Target target, OxtClip keys, float duration, OxtFlags flags) {
        // A descriptor takes 0 for "no clip", which would hide the mistake. No clip has this handle, so it is refused.
        const OxtClip named = keys != 0 ? keys : UINT64_MAX;
        return create<Tweener<ValueOf<Target>>>(std::move(target), 0.0f, duration, nullptr, flags, named);
    }

    OxtEngine engine_ = 0;
};

// Points at an engine that something else owns, such as C code or another module: `ref->to(&x, 1, 0.5f)`. It can be
// copied, and stays good when an Engine is moved. Once the engine is gone, calls are refused.
class EngineRef {
public:
    explicit EngineRef(OxtEngine engine = 0) noexcept : borrowed_(engine) {}
    EngineRef(Engine &engine) noexcept : borrowed_(engine.handle()) {}
    EngineRef(const EngineRef &other) noexcept : borrowed_(other->handle()) {}
    EngineRef &operator=(const EngineRef &other) noexcept {
        borrowed_.engine_ = other->handle();
        return *this;
    }
    ~EngineRef() { borrowed_.engine_ = 0; }

    explicit operator bool() const { return static_cast<bool>(borrowed_); }
    // The result lasts as long as this does. Do not move from it or assign to it.
    Engine &operator*() const { return borrowed_; }
    Engine *operator->() const { return &borrowed_; }

private:
    mutable Engine borrowed_;
};

} // namespace oxt

#endif // OXITWEEN_HPP
