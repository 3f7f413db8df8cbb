#pragma once

#include <QString>

#include <deque>
#include <vector>

namespace shufflescope {

/// What a run's code did during one step. Empty if the step ran no code.
struct CodeTrace {
    /// A method, or a condition, that ran.
    struct Listing {
        QString title;
        QString code;
    };

    struct Variable {
        QString name;
        QString value;
        bool isState = false; ///< It lives from one call to the next.
    };

    /// How things stood just after a statement had run, or as a call began.
    struct Snapshot {
        std::size_t listing = 0;
        std::size_t line = 0; ///< From 1. It is 0 as a call begins, unless the code has the method's heading.
        std::vector<Variable> variables;
        QString outcome; ///< If the call ended here: what it returned or threw.
    };

    /// Of a longer step, only the last snapshots are kept.
    static constexpr std::size_t mostSnapshots = 200;

    std::vector<Listing> listings;
    std::deque<Snapshot> snapshots;
    std::size_t dropped = 0; ///< How many came before the first of `snapshots`.
};

} // namespace shufflescope
