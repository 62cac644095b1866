// Collects what the C++ layer reports, and compares floats.

#ifndef REPORTS_HPP
#define REPORTS_HPP

#include "../c/check.h"
#include <cmath>
#include <oxitween.hpp>
#include <string>

inline std::vector<std::string> errors;
inline std::exception_ptr last_exception;

inline void collect_error(const oxt::Error &error) {
    errors.push_back(error.message);
    last_exception = error.exception;
}

inline std::size_t take_errors() { return std::exchange(errors, {}).size(); }

// Whether exactly one error has come since the last look, and it mentions `subject`.
inline bool was_refused(const char *subject) {
    const auto taken = std::exchange(errors, {});
    return taken.size() == 1 && taken[0].find(subject) != std::string::npos;
}

inline bool near(float a, float b) { return std::fabs(a - b) < 1e-3f; }
inline bool near(oxt::Vec2 a, oxt::Vec2 b) { return near(a.x, b.x) && near(a.y, b.y); }

#endif
