#include "engine/java/running/program.h"

#include <algorithm>

namespace shufflescope::java {

Error Routine::errorOf(const Fault& fault) const {
    const std::string_view before = std::string_view(source).substr(0, fault.at.value_or(0));
    const std::string_view lineStart = before.substr(before.rfind('\n') + 1);
    return Error(fault.cause,
                 {.line = static_cast<std::size_t>(std::count(before.begin(), before.end(), '\n')) + 1,
                  .column = static_cast<std::size_t>(toQString(lineStart).size()) + 1,
                  .jobKey = jobKey});
}

const Usage& usageOf(const Program& program) {
    return program.usage;
}

} // namespace shufflescope::java
