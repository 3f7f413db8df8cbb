#pragma once

#include "engine/run/model/stage.h"

#include <QString>

#include <cstdint>
#include <optional>

namespace shufflescope {

/// What one call of a partitioner or a comparator returned.
struct Decision {
    std::optional<std::int32_t> result; ///< Nothing if it threw.
    std::size_t line = 0;               ///< Of the code, where it returned or threw.
    QString working;                    ///< The sum behind a partition, such as "1991 % 2 = 1", if known.
};

/// The answers that code gave during a run. A source may run the code again to get them, so never ask on the
/// GUI thread.
class Decisions {
public:
    virtual ~Decisions() = default;

    /// For Partition, `index` is a record: any, if the rule is code, and otherwise the one that failed. For a
    /// stage whose rule is a comparator in code, it is a position that does not start a lane, and the call was
    /// compare(the key before it, its key).
    virtual Decision at(Stage stage, std::size_t index) const = 0;
};

} // namespace shufflescope
