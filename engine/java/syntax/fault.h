#pragma once

#include "engine/base/text.h"
#include "engine/java/java.h"

#include <cstdint>
#include <optional>

namespace shufflescope::java {

/// A count of bytes from the start of one piece of code.
using Offset = std::uint32_t;

/// Something wrong in the code. Whoever knows which piece of code it is turns this into an Error.
struct Fault : std::exception {
    Fault(QString why, std::optional<Offset> where) : cause(std::move(why)), at(where) {}

    QString cause;
    std::optional<Offset> at; ///< The library leaves this to the node that called it.
    std::vector<Answer> answers;
};

[[noreturn]] void fail(const QString& cause, std::optional<Offset> at = {});
/// For Java that is valid, but outside the subset.
[[noreturn]] void refuse(const QString& what, Offset at);
/// For code whose meaning depends on code that was not pasted.
[[noreturn]] void ask(const QString& question, std::vector<Answer> answers, Offset at);
/// Fails as Java would, with an exception of this class.
[[noreturn]] void throwJava(const char* exception, const QString& detail, std::optional<Offset> at = {});
[[noreturn]] void failOnNull(std::string_view expression, Offset at);

} // namespace shufflescope::java
