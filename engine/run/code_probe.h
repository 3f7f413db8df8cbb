#pragma once

#include "engine/data/loss_kind.h"
#include "engine/run/logic.h"
#include "engine/run/source_line.h"

namespace shufflescope {

/// An expression of a comparator that can lose the difference between two keys.
struct PossibleLoss {
    LossKind kind;
    QString expression;
    SourceLine source;
};

/// Where a reducer first fell into one of Hadoop's traps.
struct Misstep {
    SourceLine source;
    CallId call; ///< For the cleanup, the last call before it.
};

/// Answers the questions of Logic that look inside the code. A form has no lines, losses or missteps.
class CodeProbe {
public:
    virtual ~CodeProbe() = default;

    /// The line of a stage's code that first reads one of these fields or, failing that, its first statement.
    virtual std::optional<SourceLine> lineReading(Stage stage, const Names& fields) const = 0;
    /// The same for the reducer, from the end of its loop over the values.
    virtual std::optional<SourceLine> lineReadingAfterLoop(const Names& fields) const = 0;
    /// The line at which the call returns or throws.
    virtual std::optional<SourceLine> lineDeciding(Comparator comparator, KeyPair pair,
                                                   Progress& progress) const = 0;
    virtual std::optional<SourceLine> linePartitioning(RecordId record, int reducers,
                                                       Progress& progress) const = 0;

    virtual std::vector<PossibleLoss> possibleLosses(Comparator comparator) const = 0;
    /// What compare would return if one of its possible losses, or else all of them, lost nothing.
    virtual CallResults compareExactly(Comparator comparator, std::optional<std::size_t> loss,
                                       std::span<const KeyPair> pairs, Progress& progress) const = 0;

    // For these, the run must have reached its reducers.

    /// The first loop that gets no values, because another has used them up.
    virtual std::optional<Misstep> findSecondLoop(Progress& progress) const = 0;
    /// Where the reducer keeps a key or a value that it reads after Hadoop has overwritten it.
    virtual std::optional<Misstep> findKeptObject(Progress& progress) const = 0;
    /// Reduces again, and never overwrites a key or a value that the reducer keeps.
    virtual Run rerunWithFreshObjects(Progress& progress) const = 0;
};

} // namespace shufflescope
