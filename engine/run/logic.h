#pragma once

#include "engine/run/run.h"

namespace shufflescope {

enum class Comparator { Sort, Grouping };

/// The arguments of one call of compare(a, b).
struct KeyPair {
    RecordId a;
    RecordId b;
};

/// What a comparator says of two keys, and how it got there.
struct KeyComparison {
    /// A statement that ran or, without a line, a field that a form compared.
    struct Step {
        std::size_t line = 0;
        QString text;
    };

    std::optional<std::int32_t> result; ///< Nothing if it threw.
    std::vector<Step> path;
};

/// Answers questions about the code behind a run, on that run's records. The code may be slow, or in another
/// process, so ask in batches and never on the GUI thread. Safe to call from several threads.
class Logic {
public:
    virtual ~Logic() = default;

    /// What compare returns for each pair. Throws an Error if the code does.
    virtual std::vector<std::int32_t> compare(Comparator comparator, std::span<const KeyPair> pairs,
                                              Progress& progress) const = 0;
    virtual KeyComparison explain(Comparator comparator, KeyPair pair, Progress& progress) const = 0;
};

} // namespace shufflescope
