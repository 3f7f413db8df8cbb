#pragma once

#include "engine/findings/comparison_matrix.h"
#include "ui/session/session.h"

class QVBoxLayout;

namespace shufflescope {

/// What the sort and the grouping comparator say of some records.
struct Comparisons {
    struct Answers {
        Comparator comparator;
        ComparisonMatrix matrix;
        std::optional<KeyComparison> forward;  ///< For up to two records.
        std::optional<KeyComparison> backward; ///< The other way round, if that contradicts it.
    };

    std::vector<RecordId> records;
    bool complete = true; ///< Whether those are all that were asked about.
    std::vector<Answers> answers;
};

/// Asks the run's logic, so never call it on the GUI thread.
Comparisons compareRecords(const Run& run, std::vector<RecordId> records, Progress& progress);

/// Shows, for two records, each answer with its path. For more, or where there is a contradiction, it shows the
/// whole matrix.
void addComparisons(QVBoxLayout& layout, Session& session, const Comparisons& comparisons);

} // namespace shufflescope
